import { isSeated } from '../rules/sorting.js';
import type { Box, Point } from '../rules/table.js';
import { centreOf, type Group, type World } from '../rules/world.js';
import { contains } from './geometry.js';
import { IN_STRIP, type Layout } from './layout.js';

/**
 * Which loose pieces wait in the strip. The rules know nothing of it: these pieces lie on the
 * table as ever, and are only shown elsewhere. So undo, saves and replays need nothing more.
 */
export class Strip {
  isOn = false;
  /** What the view shows of the table while the board just fits it. */
  workArea: Box = [0, 0, 0, 0];
  readonly #world: World;
  #listed?: { layout: Layout; groups: Group[] };

  constructor(world: World) {
    this.#world = world;
  }

  /** A single piece waits unless the player has put it down on the board or in sight of it. */
  holds(piece: number): boolean {
    const world = this.#world;
    const { x, y, tray, members } = world.groups[piece];
    if (!this.isOn || members.length > 1 || tray !== null || isSeated(world, piece)) return false;
    return (world.dealt[2 * piece] === x && world.dealt[2 * piece + 1] === y) || this.takes([x, y]);
  }

  /** Whether a single piece that is put down at a point, in cells, goes to the strip. */
  takes([x, y]: Point): boolean {
    const { table } = this.#world;
    const isNear = contains(this.workArea, x * table.cell[0], y * table.cell[1]);
    return this.isOn && (!isNear || table.isSpot(x, y));
  }

  /** In the order of the deal, which gives nothing away. */
  groupsIn(layout: Layout): Group[] {
    if (this.#listed?.layout !== layout) {
      const { order, groups } = this.#world;
      const waiting = order.filter((piece) => layout.flags[piece] & IN_STRIP);
      this.#listed = { layout, groups: waiting.map((piece) => groups[piece]) };
    }
    return this.#listed.groups;
  }

  /** Where to drop a piece to put it back. */
  freeSpot(): Point {
    const world = this.#world;
    const taken = world.groups.flatMap(({ tray }, piece) => (tray ? [] : centreOf(world, piece)));
    const [x = -1e9, y = -1e9] = world.table.freeSpots(1, taken);
    return [x, y];
  }
}
