import { clamp } from '../../../kit/rules.js';
import { slotOf } from './blocks.js';
import { quantize } from './table.js';
import { centreOf, isEdge, undoPoint, type Group, type World } from './world.js';

/** A move that sorts pieces and joins none. */
export interface Sorted {
  work: number;
  undo(): void;
}

/** Whether a piece is locked at home or, for a block, sits in a slot. */
export function isSeated(world: World, piece: number): boolean {
  return world.options.cut === 'blocks' ? slotOf(world, piece) >= 0 : world.groups[piece].placed;
}

export function groupsOf(world: World, pieces: number[]): Group[] {
  return [...new Set(pieces.map((piece) => world.groups[piece]))];
}

/** Laying out looks at every piece several times, and remembers each. */
function layOutWork(world: World): number {
  return 4 * world.groups.length;
}

/** Lays `singles` out around the board, clear of every other piece on the table. */
function layOut(world: World, singles: Group[]): Sorted | undefined {
  const { groups } = world;
  const isMoving = new Uint8Array(groups.length);
  for (const { id } of singles) isMoving[id] = 1;
  const taken = new Float64Array(2 * groups.length);
  let end = 0;
  groups.forEach((group, piece) => {
    if (isMoving[piece] || group.tray !== null) return;
    const centre = group.id === piece ? undefined : centreOf(world, piece);
    taken[end++] = centre ? centre[0] : group.x;
    taken[end++] = centre ? centre[1] : group.y;
  });
  const spots = world.table.freeSpots(singles.length, taken.subarray(0, end));
  // What undo needs of each piece that moves: its number and its place, in 256ths of a cell.
  const places = new Int32Array(3 * singles.length);
  end = 0;
  for (let i = 0; i < spots.length; i += 2) {
    const single = singles[i / 2];
    const x = quantize(spots[i]);
    const y = quantize(spots[i + 1]);
    if (x === single.x && y === single.y) continue;
    places[end++] = single.id;
    places[end++] = single.x * 256;
    places[end++] = single.y * 256;
    single.x = x;
    single.y = y;
  }
  return end ? { work: layOutWork(world), undo: putBack(groups, places.slice(0, end)) } : undefined;
}

/** Apart from `layOut`, so that the history keeps none of its scratch lists alive. */
function putBack(groups: Group[], places: Int32Array): () => void {
  return () => {
    for (let i = 0; i < places.length; i += 3) {
      groups[places[i]].x = places[i + 1] / 256;
      groups[places[i]].y = places[i + 2] / 256;
    }
  };
}

/** Lines up the single loose pieces, with the edge pieces nearest the board. */
export function tidy(world: World): Sorted | undefined {
  const edges: Group[] = [];
  const others: Group[] = [];
  for (const piece of world.order) {
    const group = world.groups[piece];
    if (group.members.length > 1 || group.tray !== null || isSeated(world, piece)) continue;
    (world.options.cut !== 'blocks' && isEdge(world, piece) ? edges : others).push(group);
  }
  return layOut(world, edges.concat(others));
}

/** Moves whole groups together, as far as the table allows. */
export function shift(world: World, pieces: number[], dx: number, dy: number): Sorted | undefined {
  const groups = groupsOf(world, pieces);
  if (groups.some(({ id, tray }) => tray !== null || isSeated(world, id))) return undefined;
  const [left, top, right, bottom] = world.table.limits;
  for (const piece of pieces) {
    const [x, y] = centreOf(world, piece);
    dx = quantize(clamp(dx, Math.min(0, left - x), Math.max(0, right - x)));
    dy = quantize(clamp(dy, Math.min(0, top - y), Math.max(0, bottom - y)));
  }
  const undo = undoPoint(world, groups);
  for (const group of [...groups].sort((a, b) => a.z - b.z)) {
    group.x += dx;
    group.y += dy;
    group.z = ++world.top;
  }
  return { work: pieces.length, undo };
}

/** Puts whole groups in the named tray or, with no name, back on the table. */
export function store(world: World, pieces: number[], name: string | null): Sorted | undefined {
  const groups = groupsOf(world, pieces).filter(({ tray }) => tray !== name);
  if (!groups.length || groups.some(({ id }) => isSeated(world, id))) return undefined;
  const undo = undoPoint(world, groups);
  for (const group of groups) {
    group.tray = name;
    group.z = ++world.top;
  }
  if (name !== null) return { work: pieces.length, undo };
  // Other pieces may have taken their old places.
  layOut(
    world,
    groups.filter(({ members }) => members.length === 1),
  );
  return { work: layOutWork(world), undo };
}
