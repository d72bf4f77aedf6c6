import type { Puzzle } from '../../../kit/rules.js';
import { optional, type PuzzleStage, type Share } from '../../../kit/view.js';
import { MAX_EXACT_CELLS } from '../assist/limits.js';
import type { SlidingPlanner } from '../assist/planner.js';
import type { SlidingTypes } from '../rules/index.js';
import { isExactScramble } from '../rules/scramble.js';

type SlidingGame = Puzzle<SlidingTypes>;

const optionalTools = optional(() => import('../assist/solver.js'));

/** Adds the best possible to a win. It searches only while one is on show, so that play costs nothing. */
export function showFewestMoves(stage: PuzzleStage<SlidingTypes>): void {
  const { play, t, text } = stage;
  /** The search from the deal of the game that was won last. */
  let review: { game: SlidingGame; planner: SlidingPlanner; isThinking?: boolean } | undefined;

  /** The length of the deal's shortest solution, where that is known. */
  const fewestIn = (game: SlidingGame): number | undefined => {
    const { options, moves, difficulty } = game;
    if (options.scramble && isExactScramble(options, options.scramble)) return options.scramble;
    if (moves === difficulty.par) return moves;
    if (review?.game === game && review.planner.optimal) return review.planner.plan!.length;
  };

  stage.add({
    async activityChanged(): Promise<void> {
      const { game } = play;
      const isShown = (): boolean =>
        game === play.game &&
        play.phase === 'solved' &&
        play.isInSight &&
        stage.attributes.screens !== 'none';
      if (!game || !isShown() || play.isReplay || fewestIn(game)) return;
      const { dealt, cols } = game.world;
      if (dealt.length > MAX_EXACT_CELLS) return;
      const tools = await stage.optionals.load(optionalTools);
      if (!tools) return;
      if (review?.game !== game) review = { game, planner: new tools.SlidingPlanner(dealt, cols) };
      const search = review;
      if (search.isThinking) return;
      search.isThinking = true;
      await tools.think(search.planner, Infinity, isShown);
      search.isThinking = false;
      stage.refresh();
    },

    present(game): Share | void {
      const fewest = game.phase === 'solved' && fewestIn(game);
      if (!fewest) return;
      const isPerfect = game.moves === fewest && !game.assisted && !game.hints;
      const figure = { id: 'fewest', label: t('sliding.fewest'), value: text.number(fewest) };
      const stats = [{ ...figure, after: 'moves' }];
      return { result: { stats, text: isPerfect ? t('sliding.perfect') : undefined } };
    },
  });
}
