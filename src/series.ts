import { define } from './host/define.js';
import { PlaytagsSeries } from './wrappers/series/element.js';

export { PlaytagsSeries };
export type {
  CompleteDetail,
  Door,
  SeriesEventMap,
  SeriesResult,
  SeriesState,
} from './wrappers/series/types.js';

define('playtags-series', PlaytagsSeries);

declare global {
  interface HTMLElementTagNameMap {
    'playtags-series': PlaytagsSeries;
  }
}
