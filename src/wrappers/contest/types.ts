import type { ErrorDetail } from '../../host/dom-events.js';

export interface EnteredDetail {
  /** The place of the player's best entry. Null past 1,000. */
  place: number | null;
  prize: string | null;
}

export interface ContestEventMap {
  entered: CustomEvent<EnteredDetail>;
  error: CustomEvent<ErrorDetail>;
}
