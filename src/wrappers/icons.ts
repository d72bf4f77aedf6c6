// Stroked paths on a 24 × 24 grid, as in ui/icons.ts.
export const NEXT = 'M5 12h14M13 6l6 6-6 6';
export const BACK = 'M19 12H5M11 6l-6 6 6 6';
export const LOCK = 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2';
export const KEY = 'M8 11a4.5 4.5 0 1 0 .01 0M11.2 12.3 20 3.5M16 7.5l3 3';
export const PERSON = 'M12 3.5a4 4 0 1 0 .01 0M4 21a8 7 0 0 1 16 0';
export const HAND_IN = 'M21 3 3 10l7 4 4 7zM21 3 10 14';
export const COPY = 'M9 9h11v11H9zM15 5V4H4v11h1';
export const GALLERY = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
export const PEOPLE =
  'M9 4.5a3.3 3.3 0 1 0 .01 0M3 20v-1q0-5 6-5t6 5v1M16 4.8a3.3 3.3 0 0 1 0 6M18 14.4q3 1 3 4.6V20';
export const LINK =
  'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11';
export const LIST = 'M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1';
export const PENCIL = 'M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5';
export const LEAVE = 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4';

/** What stands for a game that has no picture. */
export const EMBLEMS: Record<string, string> = {
  'jigsaw-board':
    'M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20h-4.5a2.6 2.6 0 1 0-3 0H4z',
  'tile-puzzle': 'M4 4h7v7H4zM13 13h7v7h-7zM15 6h3v4l2-2M9 18H6v-4l-2 2',
  'sliding-puzzle': 'M4 4h16v8h-8v8H4zM12 4v8H4M15 17h5M18 15l2 2-2 2',
  'snake-game': 'M3 19h12a3.2 3.2 0 0 0 0-6.5H9A3.2 3.2 0 0 1 9 6h6M17.5 3.5a2.5 2.5 0 1 0 .01 0',
  'angel-jumper': 'M3 20h7M14 14h7M6.5 16q0-8 6.5-8M17 3.5a3 3 0 1 0 .01 0',
};
