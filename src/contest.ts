import { define } from './host/define.js';
import { PlaytagsContest } from './wrappers/contest/element.js';

export { PlaytagsContest };
export type { ContestEventMap, EnteredDetail } from './wrappers/contest/types.js';

define('playtags-contest', PlaytagsContest);

declare global {
  interface HTMLElementTagNameMap {
    'playtags-contest': PlaytagsContest;
  }
}
