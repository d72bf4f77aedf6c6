import { range } from '../../core/numbers.js';
import { copyBoard, isLegal, isPassage, isRight, lockRightTiles } from './board.js';
import { looseNeighbors, move, type TileAction, type TileBoard } from './board.js';
import type { TileWorld } from './rules.js';

/** Moves that finish a board. Each is made on that board once the next is asked for. */
type Plan = Generator<TileAction, void>;

/** Gives hints. It keeps its plan while the player follows it, so hints always finish the game. */
export class TilePlanner {
  /** Whether the last move given is known to start a shortest solution. */
  optimal = false;
  #board?: TileBoard;
  #plan?: Plan;
  #action: TileAction | void = undefined;

  next(world: TileWorld): TileAction | undefined {
    const isOnPlan = (): boolean => !!this.#board && isSameBoard(this.#board, world);
    if (!isOnPlan()) this.#action = this.#plan?.next().value;
    if (!isOnPlan() || !this.#action || !isLegal(world, this.#action)) {
      const board = (this.#board = copyBoard(world));
      [this.#plan, this.optimal] = planFor(world, board);
      this.#action = this.#plan.next().value;
    }
    return this.#action ?? undefined;
  }
}

/** Every move from here to the end. */
export function solveTiles(world: TileWorld): TileAction[] {
  return [...planFor(world, copyBoard(world))[0]];
}

function planFor(world: TileWorld, board: TileBoard): [plan: Plan, isShortest: boolean] {
  const isPlain = hasNoLookAlikes(world);
  if (world.swap === 'any') return [sendHome(board), isPlain];
  const rest = isPlain && restOfWayBack(world);
  return [rest ? follow(board, rest) : walkHome(board), !!rest];
}

function isSameBoard(a: TileBoard, b: TileBoard): boolean {
  return a.tiles.every((tile, cell) => tile === b.tiles[cell] && a.turns[cell] === b.turns[cell]);
}

function hasNoLookAlikes({ tiles, lookOf }: TileBoard): boolean {
  return range(tiles.length * 4).every((face) => lookOf(face >> 2, face % 4) === face);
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

function* make(board: TileBoard, action: TileAction): Plan {
  yield action;
  move(board, action);
}

function* turnRight(board: TileBoard, cell: number): Plan {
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
function* walkHome(board: TileBoard): Plan {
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

/** What is left of the deal's own shortest solution, if the board lies on it. */
function restOfWayBack({ tiles, dealt, wayBack }: TileWorld): TileWorld['wayBack'] | undefined {
  const rest = [...dealt];
  const differs = (cell: number): number => +(rest[cell] !== tiles[cell]);
  let differences = rest.filter((_, cell) => differs(cell)).length;
  let step = 0;
  for (; differences && step < wayBack.length; step++) {
    const [a, b] = wayBack[step];
    differences -= differs(a) + differs(b);
    [rest[a], rest[b]] = [rest[b], rest[a]];
    differences += differs(a) + differs(b);
  }
  return differences ? undefined : wayBack.slice(step);
}

function* follow(board: TileBoard, swaps: TileWorld['wayBack']): Plan {
  for (const [a, b] of swaps) yield* make(board, { type: 'swap', a, b });
  for (const cell of board.tiles) yield* turnRight(board, cell);
}
