import type { GamePhase } from '../core/game.js';
import type { GameRecord } from '../core/record.js';
import type { Action, Reason } from '../core/rules.js';

export type Phase = GamePhase | 'loading' | 'ready' | 'paused' | 'error';

export interface PhaseDetail {
  game: string;
  seed: string;
}

export interface ResultDetail extends PhaseDetail {
  score: number;
  moves: number;
  timeMs: number;
  hints: number;
  assisted: boolean;
  record: GameRecord;
  /** In a game of two snakes: 0, 1, or null for a draw. */
  winner?: number | null;
}

export interface GameOverDetail extends ResultDetail {
  reason: Reason;
}

export interface ErrorDetail {
  code: 'attribute' | 'image' | 'record' | 'storage';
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
  move: CustomEvent<{ action: A; moves: number; progress: number; joined?: number[] }>;
  score: CustomEvent<{ score: number; level: number }>;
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
