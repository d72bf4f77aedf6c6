import type { StateOf } from '../engine/headless.js';
import type { GameTypes } from '../engine/rules.js';
import type { Best, Rival } from '../features/play.js';
import { FrameRequest } from '../platform/lifetime.js';
import type { Phase } from '../session/events.js';
import type { Session } from '../session/session.js';
import { emit } from './dom-events.js';
import type { HostElement } from './host-element.js';

/** An element's `state`. The game's own fields are there once it has loaded. */
export type ElementState<T extends GameTypes = GameTypes> = Omit<StateOf<T>, 'phase' | 'best'> & {
  phase: Phase;
  best: Best | null;
  /** Days in a row with a finished daily game. */
  streak: number;
  /** The results in the challenge that is being played, the best first. */
  rivals: Rival[];
  replaying: boolean;
};

/** The public `state`, made only when it is asked for, and its `statechange` event. */
export class Snapshots {
  /** Fires `statechange` at the next frame. */
  readonly event: FrameRequest;
  #state?: ElementState;
  #revision?: number;

  /** `partsState` gives the fields that the features add. */
  constructor(
    readonly element: HostElement,
    readonly session: Session,
    readonly partsState: () => object,
  ) {
    this.event = new FrameRequest(element, () => emit(element, 'statechange'));
  }

  get current(): ElementState {
    const { session, element } = this;
    const { game, phase, replay } = session;
    if (!this.#state || this.#revision !== game?.revision) {
      const blank = { game: session.engine.rules.game, seed: element.seed ?? '' };
      this.#revision = game?.revision;
      this.#state = {
        ...(game?.snapshot() ?? { ...blank, moves: 0, score: 0, timeMs: 0, progress: 0, stars: 0 }),
        ...(!game && { question: null, answers: [], grade: 0 }),
        streak: 0,
        ...this.partsState(),
        phase,
        replaying: !!replay,
      } as ElementState;
    }
    return this.#state;
  }

  /** `isUrgent` fires the event now, so that a clock at rest asks for no frames. */
  invalidate(isUrgent?: boolean): void {
    const { element } = this;
    this.#state = undefined;
    element.requestUpdate();
    if (!isUrgent) this.event.request();
    else if (!this.event.isPending) emit(element, 'statechange');
  }
}
