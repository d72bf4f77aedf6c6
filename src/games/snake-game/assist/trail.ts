import type { Lanes } from './lanes.js';

/**
 * A snake on the lanes, kept as the time at which its head last passed each cell and post.
 *
 * A body that comes back to a post, other than along its own track, closes a loop and cuts cells
 * off. A body with no loop is sound: it is part of a cycle through every cell, so it always has a
 * move that keeps it sound, and any run of such moves meets all free cells before the tail.
 */
export class Trail {
  readonly lanes: Lanes;
  readonly stamps: Int32Array;
  head = 0;
  /** The head's stamp. */
  now = 0;
  /** The newest stamp outside the body. */
  gone = 0;
  /** The stamp that has to leave the body before it is sound. */
  knot = 0;

  constructor(lanes: Lanes) {
    this.lanes = lanes;
    this.stamps = new Int32Array(lanes.area * 2 + 1);
    // "No cell" is never free.
    this.stamps[lanes.area] = 2 ** 30 - 1;
  }

  get isSound(): boolean {
    return this.knot <= this.gone;
  }

  copy(other: Trail): void {
    this.stamps.set(other.stamps);
    this.head = other.head;
    this.now = other.now;
    this.gone = other.gone;
    this.knot = other.knot;
  }

  /** The oldest stamp of the loop that a move would close, or 0. */
  loopOf(move: number): number {
    const { targets, posts } = this.lanes;
    const stamp = this.stamps[posts[targets[move] * 2 + (move & 1)]];
    // Had the body left that post through the other move's cell, this would be its way back.
    return stamp > this.stamps[targets[move ^ 1]] ? stamp : 0;
  }

  /** The stamp that has to leave the body before the head can soundly step into `cell`. */
  knotAt(cell: number): number {
    const { targets } = this.lanes;
    const move = this.head * 2 + +(targets[this.head * 2] !== cell);
    return targets[move] === cell ? Math.max(this.loopOf(move), this.stamps[cell]) : this.now;
  }

  /** Moves the head on. The tail stays until `gone` is set. */
  enter(cell: number): void {
    const { stamps } = this;
    const { posts } = this.lanes;
    this.knot = Math.max(this.knot, this.knotAt(cell));
    this.head = cell;
    stamps[cell] = stamps[posts[cell * 2]] = stamps[posts[cell * 2 + 1]] = ++this.now;
  }

  /** Sums, over each place where the body lies against itself or the edge, how long it will. */
  snugness(): number {
    const { stamps, gone } = this;
    const { cols, area } = this.lanes;
    let sum = 0;
    for (let first = 0; first < area; first += cols) {
      let left = this.now;
      for (let cell = first; cell < first + cols; cell++) {
        const stamp = stamps[cell];
        if (stamp > gone) {
          const above = first ? stamps[cell - cols] : stamp;
          sum += Math.max(Math.min(stamp, left) - gone, 0);
          sum += Math.max(Math.min(stamp, above) - gone, 0);
          if (cell === first + cols - 1) sum += stamp - gone;
          if (first === area - cols) sum += stamp - gone;
        }
        left = stamp;
      }
    }
    return sum;
  }
}
