// Records depend on the par that is counted here. Never change these moves: write better hints in assist/.
import { range } from '../../../kit/rules.js';
import {
  copyBoard,
  isLegal,
  isPassage,
  isRight,
  lockRightTiles,
  looseNeighbors,
  move,
  type TileAction,
  type TileBoard,
} from './board.js';

/** Moves that finish a board. Each is made on that board once the next is asked for. */
export type Plan = Generator<TileAction, void>;

/** The fewest moves that are known to solve a board with look-alikes. */
export function countPar(board: TileBoard): number {
  return [...(board.swap === 'any' ? sendHome : walkHome)(copyBoard(board))].length;
}

/** By tile, the first cell that it fits, turned if need be. Tiles of a kind can trade places. */
function kindsOf({ tiles, lookOf, rotate }: TileBoard): number[] {
  const cells = range(tiles.length);
  const firstCell: number[] = [];
  for (const cell of cells) firstCell[lookOf(cell)] ??= cell;
  const turns = range(rotate ? 4 : 1);
  return cells.map((tile) =>
    Math.min(...turns.map((turn) => firstCell[lookOf(tile, turn)] ?? tile)),
  );
}

export function* make(board: TileBoard, action: TileAction): Plan {
  yield action;
  move(board, action);
}

export function* turnRight(board: TileBoard, cell: number): Plan {
  for (let left = board.rotate ? 3 : 0; left && !isRight(board, cell); left--) {
    yield* make(board, { type: 'turn', cell });
  }
}

/** Swaps at any distance: fills the rarest kinds first, and two cells at once where it can. */
export function* sendHome(board: TileBoard): Plan {
  const { tiles } = board;
  const kinds = kindsOf(board);
  const counts: number[] = [];
  for (const kind of kinds) counts[kind] = (counts[kind] ?? 0) + 1;
  const cells = range(tiles.length).sort((a, b) => counts[kinds[a]] - counts[kinds[b]]);
  for (const b of cells) {
    if (kinds[tiles[b]] !== kinds[b]) {
      const sources = cells.filter((a) => kinds[tiles[a]] === kinds[b] && kinds[a] !== kinds[b]);
      const a = sources.find((source) => kinds[source] === kinds[tiles[b]]) ?? sources[0];
      yield* make(board, { type: 'swap', a, b });
    }
    yield* turnRight(board, b);
  }
}

/** Swaps of neighbours: plays as if right tiles locked, so that finished cells are left alone. */
export function* walkHome(board: TileBoard): Plan {
  const kinds = kindsOf(board);
  const cells = range(kinds.length);
  lockRightTiles(Object.assign(board, { lock: true }), cells);
  // Each round locks at least one tile.
  for (let rounds = cells.length; board.wrong && rounds--;) {
    const target = cells.find((cell) => !board.locked[cell] && !isPassage(board, cell))!;
    const nextStep = new Map([[target, target]]);
    let a = target;
    for (a of nextStep.keys()) {
      if (kinds[board.tiles[a]] === kinds[target]) break;
      for (const cell of looseNeighbors(board, a)) if (!nextStep.has(cell)) nextStep.set(cell, a);
    }
    for (let b; isLegal(board, { type: 'swap', a, b: (b = nextStep.get(a)!) }); a = b) {
      yield* make(board, { type: 'swap', a, b });
    }
    if (a === target) yield* turnRight(board, target);
  }
}
