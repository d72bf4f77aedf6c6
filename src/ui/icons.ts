import { html, type TemplateResult } from 'lit';

// Stroked paths on a 24 × 24 grid.
export const PLAY = 'M8 5v14l11-7z';
export const FILM = 'M12 3a9 9 0 1 0 .01 0M10 8.5v7l5.5-3.5z';
export const PAUSE = 'M9 5v14M15 5v14';
export const SOUND_ON = 'M4 9v6h3l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12';
export const SOUND_OFF = 'M4 9v6h3l5 4V5L7 9zM16 9l5 6M21 9l-5 6';
export const EXPAND = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
export const SHRINK = 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5';
export const NEW_TAB = 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6';
export const HELP = 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 19.5v.1';
export const MORE = 'M12 4.3a.7.7 0 1 0 .01 0M12 11.3a.7.7 0 1 0 .01 0M12 18.3a.7.7 0 1 0 .01 0';
export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const RESTART = 'M6 5v14M19 5 9 12l10 7z';
export const NEW = 'M3 7h4l9 10h5M3 17h4l3-3.3M14 9.3 16 7h5M18 4l3 3-3 3M18 14l3 3-3 3';
export const SETTINGS = 'M4 8h16M4 16h16M9 5v6M15 13v6';
export const SIZE = 'M9 4v16M15 4v16M4 9h16M4 15h16';
export const STAR = 'M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5-4.8-4.6 6.6-.9z';
export const SHARE =
  'M6 9.5a2.5 2.5 0 1 0 .01 0M18 3a2.5 2.5 0 1 0 .01 0M18 16a2.5 2.5 0 1 0 .01 0M8.5 10.8l7-4M8.5 13.2l7 4';
export const HINT = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4';
export const UNDO = 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-2';
export const REDO = 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h2';
export const PICTURE = 'M3 5h18v14H3zM3 17l6-6 5 5 3-3 4 4M16 9v.1';
export const EXCHANGE = 'M5 9h14l-4-4M19 15H5l4 4';
export const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const CHECK = 'M5 13l5 5L20 7';
export const SAVE = 'M12 4v11M8 11l4 4 4-4M5 20h14';
export const OPEN = 'M3 6h6l2 3h10v10H3z';
export const SLOW = 'M6 4h12M6 20h12M8 4c0 8 8 8 8 16M16 4c0 8-8 8-8 16';
export const CUES = 'M4 14a8 8 0 1 1 16 0v6h-4v-6h4M4 14h4v6H4z';

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
