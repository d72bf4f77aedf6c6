import { groupsOf, isSeated, store, type Sorted } from './sorting.js';
import { quantize, type Box, type Point } from './table.js';
import { centreOf, undoPoint, type Group, type World } from './world.js';

/** The box around the centres of a group's pieces, from the point where the group lies. */
function extentOf(world: World, group: Group): Box {
  const box: Box = [0, 0, 0, 0];
  for (const piece of group.members) {
    const [x, y] = centreOf(world, piece, { ...group, x: 0, y: 0 });
    box[0] = Math.min(box[0], x);
    box[1] = Math.min(box[1], y);
    box[2] = Math.max(box[2], x);
    box[3] = Math.max(box[3], y);
  }
  return box;
}

function putOnTable(world: World, group: Group, x: number, y: number): void {
  Object.assign(group, { x: quantize(x), y: quantize(y), tray: null, z: ++world.top });
}

/** Puts each list of pieces in the tray of the same index. No group may be listed twice. */
export function sortIntoTrays(
  world: World,
  lists: number[][],
  names: string[],
): Sorted | undefined {
  const pieces = lists.flat();
  const groups = groupsOf(world, pieces);
  if (groups.length < pieces.length || groups.some(({ id }) => isSeated(world, id))) return;
  const undo = undoPoint(world, groups);
  lists.forEach((list, index) => {
    for (const piece of list) {
      Object.assign(world.groups[piece], { tray: names[index], z: ++world.top });
    }
  });
  return { work: pieces.length, undo };
}

/** Lays whole groups side by side around a point, out of any tray. It joins nothing. */
export function gather(world: World, pieces: number[], at: Point): Sorted | undefined {
  const { table } = world;
  const groups = groupsOf(world, pieces);
  if (groups.some(({ id }) => isSeated(world, id))) return undefined;
  const [across, down] = table.footprint;
  const work = groups.reduce((sum, { members }) => sum + members.length, 0);
  const rowWidth = Math.ceil(Math.sqrt(work)) * across - 0.01;
  let [x, y, width, height] = [0, 0, 0, 0];
  const places = groups.map((group): Point => {
    const [left, top, right, bottom] = extentOf(world, group);
    if (x > rowWidth) [x, y] = [0, height];
    const place: Point = [x - left + across / 2, y - top + down / 2];
    x += right - left + across;
    width = Math.max(width, x);
    height = Math.max(height, y + bottom - top + down);
    return place;
  });
  const undo = undoPoint(world, groups);
  groups.forEach((group, index) => {
    const [dx, dy] = places[index];
    putOnTable(world, group, ...table.confine(at[0] + dx - width / 2, at[1] + dy - height / 2));
  });
  return { work: 4 * work, undo };
}

/** Which cells of the table hold the board or the centre of a piece. */
class Occupancy {
  /** How many cells have been looked at. */
  work = 0;
  readonly #cells: Uint8Array;
  readonly #world: World;

  constructor(world: World) {
    const [left, top, right, bottom] = world.table.limits;
    this.#world = world;
    this.#cells = new Uint8Array((right - left + 1) * (bottom - top + 1));
    world.groups.forEach((group, piece) => {
      this.#cells[this.#indexOf(piece % world.cols, piece / world.cols)] = 1;
      if (group.tray === null) this.add(piece);
    });
  }

  add(piece: number): void {
    const index = this.#indexOf(...centreOf(this.#world, piece));
    if (index >= 0) this.#cells[index] = 1;
  }

  /** Whether pieces with their centres in `box` would touch nothing. */
  isClear([left, top, right, bottom]: Box): boolean {
    const [across, down] = this.#world.table.footprint;
    const { limits } = this.#world.table;
    const [from, to] = [Math.floor(left - across), Math.floor(right + across)];
    const [first, last] = [Math.max(from, limits[0]), Math.min(to, limits[2])];
    const cells = this.#cells;
    // A large group looks at a hundred million cells, so each row is found only once.
    for (let y = Math.floor(top - down); y <= bottom + down; y++) {
      for (let x = first, index = this.#indexOf(x, y); index >= 0 && x <= last; x++) {
        if (!cells[index++]) continue;
        this.work += x - from + 1;
        return false;
      }
      this.work += to - from + 1;
    }
    return true;
  }

  /** -1 beyond the table. */
  #indexOf(x: number, y: number): number {
    const [left, top, right, bottom] = this.#world.table.limits;
    if (x < left || y < top || x >= right + 1 || y >= bottom + 1) return -1;
    return (Math.floor(y) - top) * (right - left + 1) + Math.floor(x) - left;
  }
}

/** Takes whole groups out of their trays, and lays each where it covers no other piece. */
export function unpack(world: World, pieces: number[]): Sorted | undefined {
  const groups = groupsOf(world, pieces).filter(({ tray }) => tray !== null);
  if (!groups.length) return undefined;
  const undo = undoPoint(world, groups);
  const [left, top, right, bottom] = world.table.limits;
  const spots = world.table.freeSpots((right - left) * (bottom - top));
  const occupancy = new Occupancy(world);
  const joined = groups.filter(({ members }) => members.length > 1);
  // The smallest go first, so a spot that one group has passed over is seldom of use to the next.
  let next = 0;
  for (const group of joined.sort((a, b) => a.members.length - b.members.length)) {
    const extent = extentOf(world, group);
    // Where no spot is left, it lies beyond the last.
    let at: Point = [right - extent[0], group.y];
    for (; next < spots.length; next += 2) {
      const centred = [0, 1].map((i) => spots[next + i] - (extent[i] + extent[i + 2]) / 2) as Point;
      if (!occupancy.isClear(extent.map((side, i) => side + centred[i & 1]) as Box)) continue;
      at = centred;
      break;
    }
    putOnTable(world, group, ...at);
    for (const piece of group.members) occupancy.add(piece);
  }
  const singles = groups.filter(({ members }) => members.length === 1).map(({ id }) => id);
  const work = store(world, singles, null)?.work ?? 0;
  return { work: work + occupancy.work + 4 * spots.length, undo };
}
