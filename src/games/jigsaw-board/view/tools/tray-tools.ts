/** All that only a puzzle with trays needs. */
export { sortByColor } from './sort.js';
export { renderTrays } from './tray-bar.js';
export { fitNames } from './tray-names.js';
export { trayStrings as strings } from './tray-strings.js';
export { trayStyles as styles } from './tray-styles.js';
