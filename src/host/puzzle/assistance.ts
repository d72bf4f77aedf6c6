import type { Change } from '../../engine/game.js';
import type { Puzzle, PuzzleTypes } from '../../engine/puzzle.js';
import { HINT } from '../../engine/record.js';
import type { Part } from '../../features/part.js';
import type { Host } from '../host.js';
import type { PuzzleDefinition, PuzzleView, Solver } from './definition.js';
import { playOut } from './play-out.js';

/** Gives hints, and plays a puzzle to its end. */
export class Assistance implements Part<PuzzleTypes, Puzzle> {
  /** Aborted by every move, and when the game leaves the board or the element leaves the page. */
  #position = new AbortController();
  #solver?: Solver;
  #solving?: { game: Puzzle; done: Promise<boolean> };
  #wake?: () => void;
  readonly #host: Host<Puzzle>;
  readonly #createSolver: PuzzleDefinition['solver'];

  constructor(host: Host<Puzzle>, createSolver: PuzzleDefinition['solver']) {
    this.#host = host;
    this.#createSolver = createSolver;
  }

  /** True while `solve()` makes the moves. */
  get blocksInput(): boolean {
    return !!this.#solving && this.#solving.game === this.#host.session.game;
  }

  async hint(view: PuzzleView): Promise<PuzzleTypes['action'] | undefined> {
    const host = this.#host;
    const { session, optionals } = host;
    if (!optionals.held(this.#createSolver) && !(await optionals.load(this.#createSolver))) return;
    const game = await this.#playNow();
    if (!game || (game.hintsLeft <= 0 && !game.hasHintForPosition)) return;
    const { signal } = this.#position;
    const hint = await this.#solverFor(game).hint(signal);
    if (signal.aborted || !hint || session.playing !== game) return;
    // To see the same hint again is free.
    if (!game.hasHintForPosition && !session.send(HINT)) return;
    view.showHint(hint, game);
    host.snapshots.invalidate();
    host.drawing.request();
    return hint.action;
  }

  async solve(): Promise<boolean> {
    const { session, element, input, optionals } = this.#host;
    if (!optionals.held(this.#createSolver) && !(await optionals.load(this.#createSolver)))
      return false;
    if (session.phase === 'loading') await session.loaded();
    const game = session.live;
    if (game?.phase !== 'playing' || game.options.hints === 0) return game?.phase === 'solved';
    element.start();
    if (this.#solving?.game !== game) {
      input.pointers.cancelAll();
      this.#solving = { game, done: this.#playOut(game) };
      element.requestUpdate();
    }
    return this.#solving.done;
  }

  shown(): void {
    this.#solver = undefined;
    this.changed();
  }

  changed(change?: Change): void {
    if (change?.isShown) return;
    this.#position.abort();
    this.#position = new AbortController();
  }

  activityChanged(): void {
    const { session, element } = this.#host;
    if (!session.live || !element.isConnected) this.changed();
    this.#wake?.();
  }

  #solverFor(game: Puzzle): Solver {
    return (this.#solver ??= this.#createSolver.value!(game));
  }

  /** Waits out a load, and gets past the start screen. */
  async #playNow(): Promise<Puzzle | undefined> {
    const { session, element } = this.#host;
    if (session.phase === 'loading') await session.loaded();
    if (session.phase === 'ready') element.start();
    return session.playing;
  }

  async #playOut(game: Puzzle): Promise<boolean> {
    const { session, element, looks } = this.#host;
    await playOut({
      isOn: () => session.game === game && game.phase === 'playing' && element.isConnected,
      paused: () =>
        session.playing
          ? session.source?.decided?.()
          : new Promise((resolve) => (this.#wake = resolve)),
      position: () => this.#position.signal,
      plan: (signal) => this.#solverFor(game).solution(signal),
      move: (action) => session.act(action, true),
      slowestMs: looks.value.reducedMotion ? 60 : 220,
    });
    if (this.#solving?.game === game) this.#solving = undefined;
    element.requestUpdate();
    return game.phase === 'solved';
  }
}
