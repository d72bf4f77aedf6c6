import type { LitElement } from 'lit';
import type { Optional } from '../platform/optional.js';
import type { Translate } from '../platform/text.js';
import type { Dealer } from '../session/dealer.js';
import type { Session } from '../session/session.js';
import type { Dialogs } from './dialogs.js';
import type { Frame } from './frame.js';

/** What the bar and the screens read, and send their commands to. */
export interface Shell {
  readonly element: LitElement & {
    hud: string[] | null;
    screens: string;
    theme: string;
    muted: boolean;
    autostart: boolean;
  };
  readonly session: Session;
  readonly dealer: Dealer;
  readonly dialogs: Dialogs;
  readonly frame: Frame;
  readonly optionals: { use<Value>(part: Optional<Value>, run: (value: Value) => unknown): void };
  readonly t: Translate;
}
