import type { LitElement } from 'lit';
import type { Game } from '../engine/game.js';
import type { Session } from '../session/session.js';
import type { PickerWord } from './controls.js';
import type { Frame } from './frame.js';

interface Owner {
  readonly element: LitElement;
  readonly session: Session;
  readonly frame: Frame;
  readonly definition: { best?(game: Game): { score?: number } };
  readonly play: { readonly holdsPrize: boolean };
}

/** An object asks before `run`, by default whether to give up the game. Without `run`, it is only a message. */
export type Dialog =
  | 'help'
  | 'menu'
  | PickerWord
  | { label: string; title?: string; text?: string; body?: unknown; run?(): void };

/** Which dialog is open, and the pause that it brings. */
export class Dialogs {
  current?: Dialog;
  #hasPaused = false;
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  open(dialog: Dialog): void {
    const { session, frame } = this.#owner;
    // The player of a game that runs by itself cannot look away, even at a menu.
    if (session.playing && (dialog !== 'menu' || session.playing.isRealTime)) {
      session.pause();
      this.#hasPaused = true;
    }
    this.current = dialog;
    frame.focusSoon();
  }

  /** Closes the dialog, and plays on if it had paused the game. */
  readonly close = (): void => {
    const hasPaused = this.#hasPaused;
    this.closeWithoutResume();
    if (hasPaused) this.#owner.session.resume();
  };

  closeWithoutResume(): void {
    this.current = undefined;
    this.#hasPaused = false;
    this.#owner.element.requestUpdate();
  }

  /** Runs something that throws the game away, asking first where that would lose progress. */
  confirm(label: string, run: () => void): void {
    const { session, play, definition } = this.#owner;
    const { game } = session;
    // The points are those that count for a best, so in a duel they are either player's.
    const pointsOf = (game: Game): number => definition.best?.(game).score ?? game.score;
    const hasProgress =
      game?.phase === 'playing'
        ? (game.isRealTime ? pointsOf(game) : game.moves) > 0
        : play.holdsPrize;
    if (hasProgress) this.open({ label, run });
    else run();
  }
}
