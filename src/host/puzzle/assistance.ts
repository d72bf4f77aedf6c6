import type { Puzzle, PuzzleTypes } from '../../engine/puzzle.js';
import { ASSIST, HINT } from '../../engine/record.js';
import type { Part } from '../../features/part.js';
import type { Host } from '../host.js';
import type { PuzzleDefinition, PuzzleView, Solver } from './definition.js';
import { playOut } from './play-out.js';

interface Assistance extends Part<PuzzleTypes, Puzzle> {
  /** True while `solve()` makes the moves. */
  readonly blocksInput: boolean;
  hint(view: PuzzleView): Promise<PuzzleTypes['action'] | undefined>;
  solve(): Promise<boolean>;
}

/** Gives hints, and plays a puzzle to its end. */
export function assistanceOf(host: Host<Puzzle>, code: PuzzleDefinition['solver']): Assistance {
  const { session, element, optionals } = host;
  /** Aborted by every move, and when the game leaves the board or the element leaves the page. */
  let position = new AbortController();
  let solver: Solver | undefined;
  let solving: { game: Puzzle; done: Promise<boolean> } | undefined;
  let wake: (() => void) | undefined;

  const solverFor = (game: Puzzle): Solver => (solver ??= code.value!.createSolver(game));
  const leavePosition = (): void => {
    // With no reason the browser makes an exception and its stack trace, for every move.
    position.abort(null);
    position = new AbortController();
  };
  const solve = async (game: Puzzle): Promise<boolean> => {
    await playOut({
      isOn: () => session.game === game && game.phase === 'playing' && element.isConnected,
      paused: () =>
        session.playing ? session.source?.decided?.() : new Promise((resolve) => (wake = resolve)),
      position: () => position.signal,
      plan: (signal) => solverFor(game).solution(signal),
      move: (action) => session.act(action, true),
      slowestMs: host.looks.value.reducedMotion ? 60 : 220,
    });
    if (solving?.game === game) solving = undefined;
    element.requestUpdate();
    return game.phase === 'solved';
  };

  return {
    get blocksInput(): boolean {
      return !!solving && solving.game === session.game;
    },

    async hint(view): Promise<PuzzleTypes['action'] | undefined> {
      if (!optionals.held(code) && !(await optionals.load(code))) return;
      if (session.phase === 'loading') await session.loaded();
      if (session.phase === 'ready') element.start();
      const game = session.playing;
      if (!game || (game.hintsLeft <= 0 && !game.hasHintForPosition)) return;
      const { signal } = position;
      const hint = await solverFor(game).hint(signal);
      if (signal.aborted || !hint || session.playing !== game) return;
      // To see the same hint again is free.
      if (!game.hasHintForPosition) {
        if (game.isNextHintHelp) session.send(ASSIST);
        if (!session.send(HINT)) return;
      }
      view.showHint(hint, game);
      host.snapshots.invalidate();
      host.drawing.request();
      return hint.action;
    },

    async solve(): Promise<boolean> {
      if (!optionals.held(code) && !(await optionals.load(code))) return false;
      if (session.phase === 'loading') await session.loaded();
      const game = session.live;
      if (game?.phase !== 'playing' || game.options.hints === 0) return game?.phase === 'solved';
      element.start();
      if (solving?.game !== game) {
        host.input.pointers.cancelAll();
        solving = { game, done: solve(game) };
        element.requestUpdate();
      }
      return solving.done;
    },

    changed: ({ isShown }) => isShown || leavePosition(),

    shown(): void {
      solver = undefined;
      leavePosition();
    },

    activityChanged(): void {
      if (!session.live || !element.isConnected) leavePosition();
      wake?.();
    },
  };
}
