/** All that the jumper needs for questions. A page without any never fetches it. */
export { askingRules } from '../../rules/questions.js';
export { RowView } from './row-view.js';
export { strings } from './strings.js';
