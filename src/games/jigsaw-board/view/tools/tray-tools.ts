import { sortByColor } from './sort.js';
import { renderTrays } from './tray-bar.js';
import { trayStyles } from './tray-styles.js';

/** All that only a puzzle with trays needs. */
export const trayTools = { renderTrays, sortByColor, styles: trayStyles };
