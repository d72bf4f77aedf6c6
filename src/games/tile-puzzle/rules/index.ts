import {
  createRandom,
  isIndex,
  looksOf,
  puzzleEngine,
  range,
  readAlike,
  type Alike,
  type Deal,
  type Grid,
  type PuzzleRules,
  type PuzzleTypes,
} from '../../../kit/rules.js';
import { cellsOf, copyBoard, isLegal, isRight, lockRightTiles, move } from './board.js';
import type { TileAction, TileBoard } from './board.js';
import { resolveOptions, tileFields, type TileOptions, type TileValues } from './options.js';
import { countPar } from './par.js';
import { shuffleByNeighbors, shuffleFreely, type Shuffled } from './shuffle.js';
import { equalInAnyTypography } from './typography.js';
import { equalWords, readWords } from './words.js';

export type { TileOptions };

export interface TileWorld extends TileBoard {
  /** The tiles as they were dealt, and the fewest swaps that send each of them home. */
  readonly dealt: readonly number[];
  readonly wayBack: Shuffled['swaps'];
  /** The fewest moves with no help from the page's look-alikes. Only this par enters the score. */
  readonly strictPar: number;
  readonly par: number;
  /** Set where the deal looked solved already: look-alikes then count as different tiles. */
  readonly numbered: boolean;
  /** By home cell, the text of a puzzle of words. */
  readonly words?: readonly string[];
}

export interface TileSnapshot extends Grid {
  /** By cell, the home cell of the tile there. */
  tiles: number[];
  /** By cell, how many quarters clockwise the tile there is turned. */
  turns: number[];
  /** By cell, whether the tile there can no longer move. */
  locked: boolean[];
  /** The fewest moves that solve the deal; with look-alike tiles, the fewest that are known. */
  par: number;
  /** Only with `questions`: by cell, the question's line and text, and the answer beside it. A spare tile has no question. */
  pairs?: { index: number | null; text: string | null; answer: string }[];
}

export interface TileTypes extends PuzzleTypes {
  values: TileValues;
  options: TileOptions;
  setup: { alike?: Alike };
  world: TileWorld;
  action: TileAction | { type: 'check' };
  snapshot: TileSnapshot;
}

function boardOf(options: TileOptions, tiles: number[], turns: number[], alike?: Alike): TileBoard {
  const { cols, rows, swap, rotate, lock } = options;
  const cells = range(tiles.length);
  const locked = cells.map(() => false);
  const lookOf = looksOf(cells.length, alike);
  const board = { cols, rows, swap, rotate, lock, tiles, turns, locked, lookOf, wrong: 0 };
  board.wrong = cells.filter((cell) => !isRight(board, cell)).length;
  lockRightTiles(board, cells);
  return board;
}

const shuffleFor = ({ swap }: TileOptions): typeof shuffleFreely =>
  swap === 'any' ? shuffleFreely : shuffleByNeighbors;

function dealPicture({ seed, options, setup }: Deal<TileTypes>): TileWorld {
  const { tiles, swaps } = shuffleFor(options)(options, createRandom(seed, 'tiles'));
  const turning = createRandom(seed, 'turns');
  const turns = tiles.map(() => (options.rotate ? turning.below(4) : 0));
  const asSeen = boardOf(options, tiles, turns, setup.alike);
  const board = asSeen.wrong ? asSeen : boardOf(options, tiles, turns);
  const strictPar = turns.reduce((sum, turn) => sum + ((4 - turn) % 4), swaps.length);
  const canSave = setup.alike && options.swap === 'any';
  const par = Math.min(strictPar, canSave ? countPar(board) : Infinity);
  return { ...board, dealt: [...tiles], wayBack: swaps, strictPar, par, numbered: !asSeen.wrong };
}

function dealWords({ seed, options }: Deal<TileTypes>, findEquals = equalWords): TileWorld {
  const list = readWords(options.words!).flat();
  const equals = findEquals(list);
  const random = createRandom(seed, 'tiles');
  // Equal words may happen to land in order. Not all are equal, so a later shuffle will not.
  for (;;) {
    const { tiles, swaps } = shuffleFor(options)(options, random);
    const board = boardOf(options, tiles, Array<number>(tiles.length).fill(0), equals);
    if (!board.wrong) continue;
    const par = equals.length ? countPar(board) : swaps.length;
    const words = list.map(({ text }) => text);
    const dealt = [...tiles];
    return { ...board, words, dealt, wayBack: swaps, strictPar: par, par, numbered: false };
  }
}

const version1: PuzzleRules<TileTypes> = {
  game: 'tile-puzzle',
  version: 1,
  fields: tileFields,
  releasedOptions: [
    'cols',
    'rows',
    'swap',
    'rotate',
    'lock',
    'preview',
    'timeLimit',
    'moveLimit',
    'hints',
  ],
  codes: { swap: ['s', 'a', 'b'], turn: ['t', 'cell'], check: ['c'] },
  resolve: resolveOptions,
  readSetup: ({ alike }, { cols, rows, words }) => (words ? {} : readAlike(alike, cols * rows)),
  deal: (deal) => (deal.options.words ? dealWords(deal) : dealPicture(deal)),
  readAction({ type, a, b, cell }, { tiles: { length } }) {
    if (type === 'swap' && isIndex(a, length) && isIndex(b, length)) return { type, a, b };
    return type === 'turn' && isIndex(cell, length) ? { type, cell } : undefined;
  },
  apply(world, action) {
    if (action.type === 'check' || !isLegal(world, action)) return undefined;
    const { lock, swap, tiles } = world;
    const undo = move(world, action);
    // Only locking among neighbours searches the board.
    const hasSearched =
      lock && swap !== 'any' && cellsOf(action).some((cell) => isRight(world, cell));
    return { undo, work: hasSearched ? tiles.length * 4 : 1 };
  },
  isSolved: ({ wrong }) => !wrong,
  progress: ({ wrong, tiles }) => 1 - wrong / tiles.length,
  difficulty: (world) => ({ pieces: world.tiles.length, par: world.strictPar }),
  shownPar: ({ par }) => par,
  snapshot(world) {
    const { cols, rows, tiles, turns, locked } = copyBoard(world);
    return { cols, rows, tiles, turns, locked, par: world.par };
  },
};

/** Words that differ only in typography can trade places. */
const version2: PuzzleRules<TileTypes> = {
  ...version1,
  version: 2,
  deal: (deal) => (deal.options.words ? dealWords(deal, equalInAnyTypography) : dealPicture(deal)),
  playsAs({ options }) {
    const list = readWords(options.words ?? '').flat();
    const isSame = equalWords(list).join('|') === equalInAnyTypography(list).join('|');
    return isSame ? version1 : undefined;
  },
};

/** Every released version, the newest last. */
export const tileRules = [version1, version2];

export const tileEngine = puzzleEngine(tileRules);
