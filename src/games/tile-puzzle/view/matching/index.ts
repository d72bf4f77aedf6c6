/** All that the tile puzzle needs for `questions`, as one optional part. */
export { askingRules } from '../../rules/questions.js';
export { strings } from './strings.js';
export { styles } from './styles.js';
export { MatchingView } from './view.js';
