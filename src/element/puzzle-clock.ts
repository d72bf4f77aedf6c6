import type { LitElement } from 'lit';
import { Timer } from '../controllers/lifetime.js';
import type { Game } from '../core/game.js';
import type { GameTypes } from '../core/rules.js';

/** Feeds real time to a puzzle. It wakes once a second and at the time limit, and draws nothing. */
export class PuzzleClock {
  #game?: Game<GameTypes>;
  /** When the clock would have read zero. */
  #origin = 0;
  readonly #timer: Timer;
  readonly #woke: () => void;

  constructor(host: LitElement, woke: () => void) {
    this.#timer = new Timer(host);
    this.#woke = woke;
  }

  /** Runs for `game`, from its own time on, or with none stands still. */
  run(game?: Game<GameTypes>): void {
    if (game && game !== this.#game) this.#origin = performance.now() - game.timeMs;
    this.#game = game;
    if (!game) return this.#timer.clear();
    const elapsedMs = performance.now() - this.#origin;
    const leftMs = (game.options.timeLimit ?? Infinity) * 1000 - elapsedMs;
    this.#timer.set(Math.min(1000 - (elapsedMs % 1000), leftMs) + 1, () => {
      this.run(game);
      this.#woke();
    });
  }

  sync(): void {
    this.#game?.advanceTo(performance.now() - this.#origin);
  }
}
