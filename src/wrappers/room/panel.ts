import type { Place } from './places.js';
import type { Terms } from './server.js';

export interface Answers {
  name: string;
  passphrase?: string;
}

/** A question for a name. `others` are the players who can be taken up again instead. */
export interface Question {
  purpose: 'invite' | 'join' | 'rename' | 'newcomer';
  terms?: Terms;
  hasPhoto?: boolean;
  others?: Place[];
}

/** A step that cannot be undone. `option` labels a box whose state `run` is given. */
export interface Confirmation {
  label: string;
  text: string;
  option?: string;
  run(isChecked: boolean): void;
}

/** What the dialog shows. */
export type Panel =
  | { kind: 'room' | 'rooms' | 'hostLink' }
  | ({ kind: 'confirm' } & Confirmation)
  | ({ kind: 'ask'; answer(answers?: Answers): void } & Question);
