import { isSeated } from '../rules/sorting.js';
import { REACH, type Box } from '../rules/table.js';
import { centreOf, homeOf, type World } from '../rules/world.js';
import { grow } from './geometry.js';

/** In a tray, in the strip, or filtered out. */
export const HIDDEN = 1;
/** Shown by a sprite, above the table. */
export const ON_SPRITE = 2;
/** Flush with the board, with no shadow. */
export const SEATED = 4;
export const SELECTED = 8;
/** Under the keyboard's cursor, or hinted at. */
export const POINTED = 16;
/** A block in the wrong slot, where the player cannot be expected to see that. */
export const WRONG = 32;
/** Shown in the strip, and so hidden on the table. */
export const IN_STRIP = 64;

/** Where every piece lies at one moment, in short sides of a cell: all that painting needs. */
export class Layout {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly turn: Uint8Array;
  readonly group: Int32Array;
  readonly z: Int32Array;
  readonly flags: Uint8Array;
  /** From the centre of an upright piece to its furthest tab, across and down. */
  readonly #half: number[];

  constructor(world: World) {
    const count = world.groups.length;
    const { cell } = world.table;
    this.x = new Float64Array(count);
    this.y = new Float64Array(count);
    this.turn = new Uint8Array(count);
    this.group = new Int32Array(count);
    this.z = new Int32Array(count);
    this.flags = new Uint8Array(count);
    this.#half = cell.map((side) => side / 2 + REACH[world.options.cut]);
    // A picture that was finished on its side or head is shown upright, on the board.
    const isRighted = world.groupCount === 1 && world.groups[0].turn > 0;
    world.groups.forEach((group, piece) => {
      const centre = isRighted ? homeOf(world, piece) : centreOf(world, piece);
      const seated = isRighted || isSeated(world, piece);
      this.x[piece] = centre[0] * cell[0];
      this.y[piece] = centre[1] * cell[1];
      this.turn[piece] = isRighted ? 0 : group.turn;
      this.group[piece] = group.id;
      this.z[piece] = seated ? -1 : group.z;
      this.flags[piece] = seated ? SEATED : group.tray === null ? 0 : HIDDEN;
    });
  }

  /** The box around `pieces`, grown by `margin`. */
  boxOf(pieces: Iterable<number>, margin = 0): Box {
    const box: Box = [Infinity, Infinity, -Infinity, -Infinity];
    for (const piece of pieces) {
      const odd = this.turn[piece] & 1;
      const across = this.#half[odd] + margin;
      const down = this.#half[1 - odd] + margin;
      box[0] = Math.min(box[0], this.x[piece] - across);
      box[1] = Math.min(box[1], this.y[piece] - down);
      box[2] = Math.max(box[2], this.x[piece] + across);
      box[3] = Math.max(box[3], this.y[piece] + down);
    }
    return box;
  }

  /**
   * The pieces that come within `margin` of `box` and have none of the flags in `skip`. A plain
   * scan: at 20,000 pieces it is far cheaper than painting one of them.
   */
  within(box: Box, skip: number, margin = 0): number[] {
    const { x, y, flags } = this;
    const reach = Math.max(...this.#half) + margin;
    const [left, top, right, bottom] = grow(box, reach);
    const found = [];
    for (let piece = 0; piece < x.length; piece++) {
      const isInside = x[piece] > left && x[piece] < right && y[piece] > top && y[piece] < bottom;
      if (isInside && !(flags[piece] & skip)) found.push(piece);
    }
    return found;
  }

  /** `pieces` by group, the lowest group first. */
  stack(pieces: number[]): number[][] {
    const { z, group } = this;
    const stacks: number[][] = [];
    for (const piece of [...pieces].sort((a, b) => z[a] - z[b] || group[a] - group[b])) {
      const last = stacks.at(-1);
      if (last && group[last[0]] === group[piece]) last.push(piece);
      else stacks.push([piece]);
    }
    return stacks;
  }

  hasMoved(piece: number, since: Layout): boolean {
    const distance =
      Math.abs(this.x[piece] - since.x[piece]) + Math.abs(this.y[piece] - since.y[piece]);
    return distance > 1e-6 || this.turn[piece] !== since.turn[piece];
  }

  looksDifferent(piece: number, since: Layout): boolean {
    return (
      this.flags[piece] !== since.flags[piece] ||
      this.z[piece] !== since.z[piece] ||
      this.group[piece] !== since.group[piece] ||
      this.hasMoved(piece, since)
    );
  }
}
