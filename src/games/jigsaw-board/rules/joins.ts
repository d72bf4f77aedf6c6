import type { Point } from './table.js';
import { centreOf, homeOf, offset, undoPoint, type Group, type World } from './world.js';

/** How near, in cells, a piece must come to where it fits. */
export const SNAP = 0.3;

/** What testing one neighbour costs, in the unit of `Applied.work`. */
const SEAM_WORK = 2;

/** What a drop or a turn did. */
export interface Landing {
  /** The pieces on both sides of each new seam. */
  joined: number[];
  /** Whether the piece went into the board. */
  seated: boolean;
  /** How many pieces were looked at. */
  work: number;
  undo(): void;
}

function isNear(a: Point, b: Point): boolean {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return dx * dx + dy * dy <= SNAP * SNAP;
}

/** Whether `group` is within snapping distance of where it would lie as a part of `frame`. */
function linesUp(world: World, group: Group, frame: Group): boolean {
  return (
    group.turn === frame.turn &&
    group.tray === null &&
    isNear([group.x, group.y], centreOf(world, group.id, frame))
  );
}

/** Calls `visit` for each member of `group` and each of its true neighbours outside it. */
export function eachSeam(
  world: World,
  group: Group,
  visit: (own: number, other: number) => void,
): void {
  // The one loop that grows with a group, so it is spelled out.
  const { groups, cols } = world;
  for (const own of group.members) {
    const col = own % cols;
    if (own >= cols && groups[own - cols] !== group) visit(own, own - cols);
    if (col + 1 < cols && groups[own + 1] !== group) visit(own, own + 1);
    if (own + cols < groups.length && groups[own + cols] !== group) visit(own, own + cols);
    if (col > 0 && groups[own - 1] !== group) visit(own, own - 1);
  }
}

function largest(groups: Iterable<Group>): Group {
  return [...groups].reduce((a, b) => (b.members.length > a.members.length ? b : a));
}

/** Puts a piece's group down with the piece at `at`, and makes every join that then fits. */
export function land(world: World, piece: number, at: Point, turn: number): Landing {
  const { groups } = world;
  const moved = groups[piece];
  const restoreMoved = undoPoint(world, [moved]);
  const [dx, dy] = offset(world, piece, moved.id, turn);
  Object.assign(moved, { x: at[0] + dx, y: at[1] + dy, turn, tray: null, z: ++world.top });

  const parts = new Set([moved]);
  const joined = new Set<number>();
  let work = 0;
  const gather = (group: Group, frame: Group): void => {
    work += group.members.length;
    eachSeam(world, group, (own, other) => {
      work += SEAM_WORK;
      if (!parts.has(groups[other]) && !linesUp(world, groups[other], frame)) return;
      parts.add(groups[other]);
      joined.add(own).add(other);
    });
  };
  gather(moved, moved);

  // The parts line up with the board if any is near home, and else with the largest group met.
  const met = [...parts].slice(1);
  const anchor = met.length ? largest(met) : moved;
  const [x, y] = homeOf(world, anchor.id);
  const home = { ...anchor, x, y, turn: 0 };
  const seated = [...parts].some((part) => linesUp(world, part, home));
  const frame = seated ? home : { ...anchor };
  // Pulling a part into line can bring it up to further neighbours.
  if (seated || met.length) {
    for (const part of parts) {
      if (!part.placed && (seated || part !== anchor)) gather(part, frame);
    }
  }

  const whole = largest(parts);
  const restoreWhole = undoPoint(world, [whole]);
  const absorbed = [...parts].filter((part) => part !== whole);
  const placed = [...parts].filter((part) => part.placed);
  const isPlaced = seated || placed.length > 0;
  world.groupCount -= absorbed.length;
  world.loose -= parts.size - placed.length - (isPlaced ? 0 : 1);
  [whole.x, whole.y] = isPlaced ? homeOf(world, whole.id) : centreOf(world, whole.id, frame);
  whole.placed = isPlaced;
  whole.z = anchor.z;
  for (const { members } of absorbed) {
    work += members.length;
    for (const member of members) (groups[member] = whole).members.push(member);
  }
  return {
    joined: [...joined],
    seated: isPlaced,
    work,
    undo(): void {
      for (const part of absorbed) for (const member of part.members) groups[member] = part;
      restoreWhole();
      restoreMoved();
    },
  };
}
