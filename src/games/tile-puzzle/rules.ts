import { looksOf, readAlike, type Alike } from '../../core/alike.js';
import type { ValuesOf } from '../../core/field.js';
import {
  chosenSides,
  gridFields,
  keywordField,
  switchField,
  timeField,
} from '../../core/fields.js';
import type { Grid } from '../../core/grid.js';
import { isIndex, range } from '../../core/numbers.js';
import { puzzleEngine, puzzleFields, puzzleLimits } from '../../core/puzzle.js';
import type { PuzzleLimits, PuzzleRules, PuzzleTypes } from '../../core/puzzle.js';
import { createRandom } from '../../core/random.js';
import type { Deal } from '../../core/rules.js';
import { cellsOf, copyBoard, isLegal, isRight, lockRightTiles, move } from './board.js';
import type { TileAction, TileBoard } from './board.js';
import { sendHome } from './plan.js';
import { shuffleByNeighbors, shuffleFreely, type Shuffled } from './shuffle.js';

export const tileFields = {
  ...gridFields(2, 32),
  swap: keywordField(['any', 'neighbors'], {
    neighbor: 'neighbors',
    neighbour: 'neighbors',
    neighbours: 'neighbors',
  }),
  rotate: switchField('rotate'),
  lock: switchField('lock'),
  preview: { ...timeField(600), bare: 3 },
  ...puzzleFields,
};

export interface TileOptions extends Grid, PuzzleLimits {
  swap: TileBoard['swap'];
  rotate: boolean;
  lock: boolean;
  preview: number | null;
}

export interface TileWorld extends TileBoard {
  /** The tiles as they were dealt, and the fewest swaps that send each of them home. */
  readonly dealt: readonly number[];
  readonly wayBack: Shuffled['swaps'];
  /** The fewest moves with no help from look-alikes. Only this par enters the score. */
  readonly strictPar: number;
  readonly par: number;
  /** Set where the deal looked solved already: look-alikes then count as different tiles. */
  readonly numbered: boolean;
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
}

export interface TileTypes extends PuzzleTypes {
  values: ValuesOf<typeof tileFields>;
  options: TileOptions;
  setup: { alike?: Alike };
  world: TileWorld;
  action: TileAction;
  snapshot: TileSnapshot;
}

function deal({ seed, options, setup }: Deal<TileTypes>): TileWorld {
  const { cols, rows, swap, rotate, lock } = options;
  const cells = range(cols * rows);
  const mix = swap === 'any' ? shuffleFreely : shuffleByNeighbors;
  const { tiles, swaps } = mix(options, createRandom(seed, 'tiles'));
  const turning = createRandom(seed, 'turns');
  const turns = cells.map(() => (rotate ? turning.below(4) : 0));
  const boardWith = (alike?: Alike): TileBoard => {
    const locked = cells.map(() => false);
    const lookOf = looksOf(cells.length, alike);
    const board = { cols, rows, swap, rotate, lock, tiles, turns, locked, lookOf, wrong: 0 };
    board.wrong = cells.filter((cell) => !isRight(board, cell)).length;
    lockRightTiles(board, cells);
    return board;
  };
  const asSeen = boardWith(setup.alike);
  const board = asSeen.wrong ? asSeen : boardWith();
  const strictPar = turns.reduce((sum, turn) => sum + ((4 - turn) % 4), swaps.length);
  const canSave = setup.alike && swap === 'any';
  const par = Math.min(strictPar, canSave ? [...sendHome(copyBoard(board))].length : Infinity);
  return { ...board, dealt: [...tiles], wayBack: swaps, strictPar, par, numbered: !asSeen.wrong };
}

const rules: PuzzleRules<TileTypes> = {
  game: 'tile-puzzle',
  version: 1,
  fields: tileFields,
  codes: { swap: ['s', 'a', 'b'], turn: ['t', 'cell'] },
  resolve(values) {
    const { cols, rows } = chosenSides(values);
    const { swap, rotate, lock, preview } = values;
    const grid = { cols: cols ?? 4, rows: rows ?? 4 };
    return { ...grid, swap, rotate, lock, preview, ...puzzleLimits(values) };
  },
  readSetup: ({ alike }, { cols, rows }) => readAlike(alike, cols * rows),
  deal,
  readAction({ type, a, b, cell }, { tiles: { length } }) {
    if (type === 'swap' && isIndex(a, length) && isIndex(b, length)) return { type, a, b };
    return type === 'turn' && isIndex(cell, length) ? { type, cell } : undefined;
  },
  apply(world, action) {
    if (!isLegal(world, action)) return undefined;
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
  snapshot(world) {
    const { cols, rows, tiles, turns, locked } = copyBoard(world);
    return { cols, rows, tiles, turns, locked, par: world.par };
  },
};

export const tileEngine = puzzleEngine(rules);
