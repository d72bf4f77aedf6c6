import { asking, dealQuiz, type Applied, type PuzzleRules, type Quiz } from '../../../kit/rules.js';
import { tileRules, type TileTypes } from './index.js';
import {
  SET_SIZE,
  answerAt,
  canCheck,
  dealSet,
  isLocked,
  judgeSet,
  swapTiles,
  type MatchSet,
} from './match-set.js';

export interface MatchWorld {
  readonly seed: string;
  readonly quiz: Quiz;
  /** The last one stays once it is finished. */
  set: MatchSet;
}

export interface MatchTypes extends Omit<TileTypes, 'world' | 'effect'> {
  world: MatchWorld;
  /** Of a Check: the set as it was judged, which may have left the board. */
  effect: MatchSet | undefined;
}

function swap(world: MatchWorld, a: number, b: number): Applied<MatchTypes> | undefined {
  const { set } = world;
  if (a === b || isLocked(set, a) || isLocked(set, b)) return;
  world.set = swapTiles(set, a, b);
  return { undo: () => (world.set = set) };
}

function check(world: MatchWorld): Applied<MatchTypes> | undefined {
  const { seed, quiz, set } = world;
  if (!canCheck(set)) return;
  const restoreQuiz = quiz.bookmark();
  const checked = judgeSet(quiz, set);
  const goesOn = !quiz.isDone && checked.judged.every(({ isRight }) => isRight);
  world.set = goesOn ? dealSet(quiz, seed, set.number + 1) : checked;
  return {
    cost: 0,
    // Judging an answer searches the list.
    work: 2 * set.tiles.length * quiz.list.length,
    isFinal: true,
    effect: checked,
    undo(): void {
      restoreQuiz();
      world.set = set;
    },
  };
}

/** Nothing of the picture's world is left: these rules keep only its fields and its codes. */
const base = tileRules[1] as unknown as PuzzleRules<MatchTypes>;

/** The matching board. Until a Check, nothing that these rules give out depends on which answers are right. */
export const askingRules = asking<MatchTypes, PuzzleRules<MatchTypes>>(base, {
  resolve({ swap, rotate, preview, timeLimit, moveLimit }, refuse) {
    if (rotate) refuse('rotate was refused: answers are always upright.');
    if (preview) refuse('preview was refused: it would show the answers.');
    if (swap !== 'any') refuse('swap was refused: with questions, any two answers can swap.');
    return {
      cols: 1,
      rows: SET_SIZE,
      swap: 'any',
      rotate: false,
      lock: false,
      preview: null,
      timeLimit,
      moveLimit,
      // Any hint, and `solve()`, would be an answer.
      hints: 0,
    };
  },

  readSetup: () => ({}),

  deal(deal) {
    const quiz = dealQuiz(deal);
    return { seed: deal.seed, quiz, set: dealSet(quiz, deal.seed, 0) };
  },

  readAction({ type, a, b }, { set }) {
    if (type === 'check') return { type };
    const isCell = (cell: unknown): cell is number => set.tiles.includes(cell as number);
    return type === 'swap' && isCell(a) && isCell(b) ? { type, a, b } : undefined;
  },

  apply(world, action, movesLeft) {
    if (action.type === 'check') return check(world);
    return action.type === 'swap' && movesLeft > 0 ? swap(world, action.a, action.b) : undefined;
  },

  isSolved: ({ quiz }) => quiz.isDone,
  // The last move that `move-limit` allows can still be checked.
  needsMoves: ({ set }) => !canCheck(set),
  progress: ({ quiz }) => quiz.progress,
  // The fewest swaps would tell how many answers start right.
  difficulty: ({ quiz }) => ({ pieces: quiz.count, par: quiz.count }),
  shownPar: undefined,

  snapshot: ({ quiz, set }) => ({
    cols: 1,
    rows: set.tiles.length,
    tiles: [...set.tiles],
    turns: set.tiles.map(() => 0),
    locked: set.tiles.map((_, cell) => isLocked(set, cell)),
    par: quiz.count,
    pairs: set.tiles.map((_, cell) => {
      const index = set.questions.at(cell) ?? null;
      const text = index === null ? null : quiz.list[index].text;
      return { index, text, answer: answerAt(set, cell) };
    }),
  }),
});
