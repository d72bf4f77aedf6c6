import { range } from '../../../kit/rules.js';
import { copyBoard, isLegal, type TileAction, type TileBoard } from '../rules/board.js';
import { make, sendHome, turnRight, walkHome, type Plan } from '../rules/par.js';
import type { TileWorld } from '../rules/index.js';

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
