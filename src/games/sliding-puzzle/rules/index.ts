import {
  chosenSides,
  colOf,
  countField,
  createRandom,
  gridFields,
  isIndex,
  puzzleEngine,
  puzzleFields,
  puzzleLimits,
  questionsField,
  quote,
  range,
  rowOf,
  shuffle,
  stepsApart,
  type Deal,
  type Grid,
  type PuzzleLimits,
  type PuzzleRules,
  type PuzzleTypes,
  type Refuse,
  type ValuesOf,
} from '../../../kit/rules.js';
import { boardField, dealFault, readBoard, writeBoard } from './board-field.js';
import { distanceSum } from './board.js';
import { scrambleBoard } from './scramble.js';

export const slidingFields = {
  ...gridFields(2, 32),
  board: boardField,
  scramble: countField(1, 10_000, null),
  questions: questionsField,
  ...puzzleFields,
};

export interface SlidingOptions extends Grid, PuzzleLimits {
  board: string | null;
  scramble: number | null;
}

export interface SlidingSnapshot extends Grid {
  /** By cell, the number of the tile there, 0 for the gap. The goal is 1, 2, …, 0. */
  tiles: number[];
}

export interface SlidingWorld extends SlidingSnapshot {
  gap: number;
  /** How many tiles are away from home. */
  wrong: number;
  readonly dealt: readonly number[];
}

export interface SlidingAction {
  type: 'slide';
  cell: number;
}

export interface SlidingTypes extends PuzzleTypes {
  values: ValuesOf<typeof slidingFields>;
  options: SlidingOptions;
  world: SlidingWorld;
  action: SlidingAction;
  snapshot: SlidingSnapshot;
}

/** The cells whose tiles a slide from `cell` moves, nearest the gap first. None if out of line. */
export function cellsToSlide(world: SlidingWorld, cell: number): number[] {
  const { gap } = world;
  const isInLine = [rowOf, colOf].some((lineOf) => lineOf(world, cell) === lineOf(world, gap));
  const count = isInLine ? stepsApart(world, cell, gap) : 0;
  return range(count).map((index) => gap + ((index + 1) * (cell - gap)) / count);
}

function slide(world: SlidingWorld, cells: number[]): void {
  const { tiles } = world;
  for (const cell of cells) {
    const tile = tiles[cell];
    world.wrong += +(tile === cell + 1) - +(tile === world.gap + 1);
    tiles[world.gap] = tile;
    tiles[(world.gap = cell)] = 0;
  }
}

function resolve(values: SlidingTypes['values'], refuse: Refuse): SlidingOptions {
  const sides = chosenSides(values);
  const limits = puzzleLimits(values);
  if (values.board) {
    const { tiles, cols: written } = readBoard(values.board);
    const { length } = tiles;
    const cols = written ?? sides.cols ?? (sides.rows ? length / sides.rows : Math.sqrt(length));
    const fault = cols % 1 ? `${length} numbers do not fill the rows` : dealFault(tiles, cols);
    if (!fault) {
      const board = writeBoard({ tiles, cols });
      return { cols, rows: length / cols, board, scramble: null, ...limits };
    }
    refuse(`board=${quote(values.board)} was refused: ${fault}. It accepts ${boardField.accepts}.`);
  }
  const grid = { cols: sides.cols ?? 4, rows: sides.rows ?? 4 };
  return { ...grid, board: null, scramble: values.scramble, ...limits };
}

function dealTiles({ seed, options }: Deal<SlidingTypes>): number[] {
  const { cols, rows, board, scramble } = options;
  if (board) return readBoard(board).tiles;
  const random = createRandom(seed, 'tiles');
  if (scramble) return scrambleBoard(options, scramble, random);
  // Trying again, and not mending a bad shuffle, leaves every good board equally likely.
  const tiles = range(cols * rows);
  do shuffle(tiles, random);
  while (dealFault(tiles, cols));
  return tiles;
}

const version1: PuzzleRules<SlidingTypes> = {
  game: 'sliding-puzzle',
  version: 1,
  fields: slidingFields,
  releasedOptions: ['cols', 'rows', 'board', 'scramble', 'timeLimit', 'moveLimit', 'hints'],
  codes: { slide: ['s', 'cell'] },
  resolve,
  deal(deal) {
    const { cols, rows } = deal.options;
    const tiles = dealTiles(deal);
    const wrong = tiles.filter((tile, cell) => tile && tile !== cell + 1).length;
    return { cols, rows, tiles, gap: tiles.indexOf(0), wrong, dealt: [...tiles] };
  },
  dealWork: ({ scramble }) => (scramble ? 3_000_000 : 0),
  readAction: ({ type, cell }, { tiles }) =>
    type === 'slide' && isIndex(cell, tiles.length) ? { type, cell } : undefined,
  apply(world, { cell }, movesLeft) {
    const { gap } = world;
    const cells = cellsToSlide(world, cell);
    if (!cells.length || cells.length > movesLeft) return undefined;
    slide(world, cells);
    const cost = cells.length;
    return { cost, work: cost, undo: () => slide(world, cellsToSlide(world, gap)) };
  },
  isSolved: ({ wrong }) => !wrong,
  progress: ({ wrong, tiles }) => 1 - wrong / (tiles.length - 1),
  // Its par is only a lower bound.
  starFactors: [4, 8],
  difficulty: (world) => ({
    pieces: world.tiles.length - 1,
    // No solution is shorter than the tiles' distances from home, so every move saved scores.
    par: distanceSum(world.tiles, world.cols),
  }),
  snapshot: ({ cols, rows, tiles }) => ({ cols, rows, tiles: [...tiles] }),
};

/** Every released version, the newest last. */
export const slidingRules = [version1];

export const slidingEngine = puzzleEngine(slidingRules);
