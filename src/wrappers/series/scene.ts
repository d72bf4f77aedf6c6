import type { TextController, Translate } from '../../platform/text.js';
import type { WrapperElement } from '../wrapper-element.js';
import type { Journey } from './journey.js';
import type { Pupils } from './pupils.js';

export type Panel = 'clues' | 'handIn' | 'startOver';

/** What a series' screens, and its part in each game, may read and do. */
export interface Scene {
  readonly series: WrapperElement & {
    headline: string | null;
    handIn: boolean;
    name: string | null;
    report: string;
    reset(): void;
    resultText(): string;
    unlock(text: string): boolean;
  };
  readonly journey: Journey;
  readonly pupils: Pupils;
  readonly text: TextController;
  readonly t: Translate;
  /** Whether the wins earn something, so that nobody may pick an easier game. */
  readonly hasPrize: boolean;
  /** As typed or as a course knows it, or else empty. */
  readonly pupilName: string;
  /** The page's address when the settings were read. An automatic key follows it. */
  address: string;
  /** The dialog that is open. */
  panel?: Panel;
  /** The month of a long calendar that the player has turned to, such as `2027-12`. */
  month?: string;
  /** Whether the result of the complete series has been handed in. */
  isHandedIn: boolean;
  /** Opens a dialog, or closes it. */
  open(panel?: Panel): void;
  /** Gives the focus to what shows next. */
  focusSoon(): void;
}
