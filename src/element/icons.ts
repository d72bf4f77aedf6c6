import { html, type TemplateResult } from 'lit';

// Stroked paths on a 24 × 24 grid.
export const PLAY = 'M8 5v14l11-7z';
export const FILM = 'M3 5h18v14H3zM10 9v6l5-3z';
export const PAUSE = 'M9 5v14M15 5v14';
export const SOUND_ON = 'M4 9v6h3l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12';
export const SOUND_OFF = 'M4 9v6h3l5 4V5L7 9zM16 9l5 6M21 9l-5 6';
export const EXPAND = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
export const SHRINK = 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5';
export const HELP = 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 19.5v.1';
export const MORE = 'M4 7h16M4 12h16M4 17h16';
export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const RESTART = 'M4.5 14a8 8 0 1 0 1-6M5 3v5h5';
export const NEW = 'M12 5v14M5 12h14';
export const SETTINGS = 'M4 8h16M4 16h16M9 5v6M15 13v6';
export const SHARE = 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7';
export const HINT = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4';
export const UNDO = 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-2';
export const REDO = 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h2';
export const PICTURE = 'M3 5h18v14H3zM3 17l6-6 5 5 3-3 4 4M16 9v.1';
export const CHECK = 'M5 13l5 5L20 7';
export const SAVE = 'M12 4v11M8 11l4 4 4-4M5 20h14';
export const OPEN = 'M3 6h6l2 3h10v10H3z';
export const SLOW = 'M6 4h12M6 20h12M8 4c0 8 8 8 8 16M16 4c0 8-8 8-8 16';
export const CUES = 'M4 14a8 8 0 1 1 16 0v6h-4v-6h4M4 14h4v6H4z';

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
