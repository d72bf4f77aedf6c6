import type { PuzzleRules, PuzzleTypes } from '../puzzle.js';
import { asking, dealQuiz } from './asking.js';
import type { Quiz } from './quiz.js';

interface Cards {
  quiz: Quiz;
  /** The puzzle's progress at the deal. */
  dealtProgress: number;
}

/** Has a puzzle ask its questions on cards: at even steps of its progress, and those left before the win. */
export function askOnCards<T extends PuzzleTypes>(base: PuzzleRules<T>): PuzzleRules<T> {
  const cardsOf = (world: T['world']): Cards => world as Cards;
  /** In practice there is no puzzle to do. */
  const isFinished = (world: T['world']): boolean =>
    cardsOf(world).quiz.isPractice || base.isSolved(world);
  const askIfDue = (world: T['world']): void => {
    const { quiz, dealtProgress } = cardsOf(world);
    const share = (base.progress(world) - dealtProgress) / (1 - dealtProgress);
    // A fifth of five steps may come out a hair under one.
    const due = Math.floor(share * (quiz.count + 1) + 1e-9);
    if (isFinished(world) || quiz.log.length < due) quiz.ask();
  };

  return asking<T, PuzzleRules<T>>(base, {
    deal(deal) {
      const world = base.deal(deal);
      Object.assign(world, { quiz: dealQuiz(deal), dealtProgress: base.progress(world) });
      askIfDue(world);
      return world;
    },

    // An undo takes back the move alone: a question that it has brought stays.
    apply(world, action, movesLeft) {
      const applied = isFinished(world) ? undefined : base.apply(world, action, movesLeft);
      if (applied) askIfDue(world);
      return applied;
    },

    answer(world, choice) {
      cardsOf(world).quiz.answer(choice);
      askIfDue(world);
      return undefined;
    },

    isSolved: (world) => cardsOf(world).quiz.isDone && isFinished(world),
    needsMoves: (world) => !isFinished(world),
  });
}
