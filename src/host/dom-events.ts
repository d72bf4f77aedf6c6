import type { GameRecord } from '../engine/record.js';
import { resultOf, type GameResult } from '../engine/result.js';
import type { Action, Reason } from '../engine/rules.js';
import type { Listener } from '../session/events.js';
import type { Session } from '../session/session.js';

export interface PhaseDetail {
  game: string;
  seed: string;
}

export interface ResultDetail extends GameResult {
  record: GameRecord;
}

export interface GameOverDetail extends ResultDetail {
  reason: Reason;
}

export interface ErrorDetail {
  code: 'attribute' | 'audio' | 'image' | 'record' | 'script' | 'storage';
  message: string;
}

/** Every event of a game whose actions are `A`. */
export interface GameEventMap<A = Action> {
  solved: CustomEvent<ResultDetail>;
  gameover: CustomEvent<GameOverDetail>;
  ready: CustomEvent<PhaseDetail>;
  start: CustomEvent<PhaseDetail>;
  pause: CustomEvent<PhaseDetail>;
  resume: CustomEvent<PhaseDetail>;
  move: CustomEvent<{
    action: A;
    moves: number;
    progress: number;
    joined?: number[];
    player?: number;
  }>;
  score: CustomEvent<{ score: number; level: number }>;
  answer: CustomEvent<{ index: number; given: string; isRight: boolean }>;
  statechange: CustomEvent<null>;
  error: CustomEvent<ErrorDetail>;
}

export type EventsOf<A> = GameEventMap<A> & Omit<HTMLElementEventMap, keyof GameEventMap>;

declare global {
  // These two bubble, so any ancestor may hear them.
  interface GlobalEventHandlersEventMap {
    solved: GameEventMap['solved'];
    gameover: GameEventMap['gameover'];
  }
}

export function emit(target: EventTarget, type: keyof GameEventMap, detail?: object): void {
  const bubbles = type === 'solved' || type === 'gameover';
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
}

/** Tells the author that something was refused: once in the console, and once as an event. */
export function report(host: Element, code: ErrorDetail['code'], message: string): void {
  console.warn(`<${host.localName}> ${message}`);
  emit(host, 'error', { code, message });
}

/** Tells the page of each phase and result. */
export function pageEvents(
  element: HTMLElement,
  internals: ElementInternals,
  session: Session,
): Listener {
  return {
    phaseChanged(): void {
      try {
        internals.states.clear();
        internals.states.add(session.phase);
      } catch {
        // Safari before 17.4 has no custom states: see docs/styling.md.
        element.dataset.phase = session.phase;
      }
    },

    reached(milestone): void {
      emit(element, milestone, { game: session.engine.rules.game, seed: session.live?.seed });
    },

    decided(finished): void {
      const { reason } = finished;
      emit(element, reason ? 'gameover' : 'solved', {
        ...resultOf(finished.snapshot()),
        record: finished.save(),
        ...(reason && { reason }),
      });
    },
  };
}
