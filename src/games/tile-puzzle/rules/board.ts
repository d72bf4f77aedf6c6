import { DIRECTIONS, neighbor, type Grid, type LookOf } from '../../../kit/rules.js';

export type TileAction = { type: 'swap'; a: number; b: number } | { type: 'turn'; cell: number };

export interface TileBoard extends Grid {
  /** By cell, the home cell of the tile there. */
  tiles: number[];
  /** By cell, how many quarters clockwise the tile there is turned. */
  turns: number[];
  /** By cell, whether the tile there can no longer move. */
  locked: boolean[];
  /** How many cells do not look right. */
  wrong: number;
  readonly lookOf: LookOf;
  readonly swap: 'any' | 'neighbors';
  readonly rotate: boolean;
  readonly lock: boolean;
}

export function isRight({ tiles, turns, lookOf }: TileBoard, cell: number): boolean {
  return lookOf(tiles[cell], turns[cell]) === lookOf(cell);
}

export function copyBoard(board: TileBoard): TileBoard {
  const { tiles, turns, locked } = board;
  return { ...board, tiles: [...tiles], turns: [...turns], locked: [...locked] };
}

export function cellsOf(action: TileAction): number[] {
  return action.type === 'swap' ? [action.a, action.b] : [action.cell];
}

/** The cells beside `cell` whose tiles are not locked. */
export function looseNeighbors(board: TileBoard, cell: number): number[] {
  const beside = DIRECTIONS.map((direction) => neighbor(board, cell, direction));
  return beside.filter((next) => next >= 0 && !board.locked[next]);
}

export function isLegal(board: TileBoard, action: TileAction): boolean {
  if (cellsOf(action).some((cell) => board.locked[cell])) return false;
  if (action.type === 'turn') return board.rotate;
  const { a, b } = action;
  return board.swap === 'any' ? a !== b : looseNeighbors(board, a).includes(b);
}

/** Makes a legal move, and returns how to take it back. */
export function move(board: TileBoard, action: TileAction): () => void {
  const { tiles, turns, wrong } = board;
  const cells = cellsOf(action);
  const shift = (quarters: number): void => {
    const [a, b] = cells;
    if (action.type === 'turn') turns[a] = (turns[a] + quarters) % 4;
    else for (const list of [tiles, turns]) [list[a], list[b]] = [list[b], list[a]];
  };
  for (const cell of cells) board.wrong += +isRight(board, cell);
  shift(1);
  for (const cell of cells) board.wrong -= +isRight(board, cell);
  const newlyLocked = lockRightTiles(board, cells);
  return () => {
    shift(3);
    board.wrong = wrong;
    for (const cell of newlyLocked) board.locked[cell] = false;
  };
}

/**
 * Locks those of `cells` that are right, and returns them. Where only neighbours swap, a tile that
 * would wall the loose ones off from each other waits until they no longer need to pass.
 */
export function lockRightTiles(board: TileBoard, cells: number[]): number[] {
  const newlyLocked: number[] = [];
  const queue = board.lock ? [...cells] : [];
  for (const cell of queue) {
    if (board.locked[cell] || !isRight(board, cell)) continue;
    if (board.swap !== 'any') {
      if (isPassage(board, cell)) continue;
      queue.push(...looseNeighbors(board, cell));
    }
    board.locked[cell] = true;
    newlyLocked.push(cell);
  }
  return newlyLocked;
}

/** Whether the only way between some loose tiles leads through `cell`. */
export function isPassage(board: TileBoard, cell: number): boolean {
  const beside = looseNeighbors(board, cell);
  const reached = new Set(beside.slice(0, 1));
  for (const from of reached) {
    if (beside.every((target) => reached.has(target))) return false;
    for (const next of looseNeighbors(board, from)) if (next !== cell) reached.add(next);
  }
  return beside.length > 0;
}
