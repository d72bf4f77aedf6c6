// Stroked paths on a 24 × 24 grid, as in ui/icons.ts.
export const PEOPLE =
  'M9 4.5a3.3 3.3 0 1 0 .01 0M3 20v-1q0-5 6-5t6 5v1M16 4.8a3.3 3.3 0 0 1 0 6M18 14.4q3 1 3 4.6V20';
export const LINK =
  'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11';
export const LIST = 'M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1';
export const KEY = 'M8 11a4.5 4.5 0 1 0 .01 0M11.3 12.2 20 3.5M16.5 7l3 3';
export const PENCIL = 'M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5';
export const LEAVE = 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4';
