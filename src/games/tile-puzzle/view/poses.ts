import { easeOut, lerp } from '../../../kit/rules.js';

/** Where a tile is drawn: its column, its row and its clockwise quarter turns, none need be whole. */
export type Pose = readonly [col: number, row: number, turn: number];

interface Glide {
  from: Pose;
  to: Pose;
  start: number;
  durationMs: number;
}

/** Derives the tiles' motion from where the state says they are, so no move waits for another. */
export class Poses {
  #glides: Glide[] = [];

  /** The next poses are taken up at once. */
  clear(): void {
    this.#glides = [];
  }

  /** The pose to draw on the way to `to`, and the share of the time that has passed. */
  toward(tile: number, to: Pose, now: number, durationMs: number): [Pose, share: number] {
    const glide = this.#glides[tile];
    if (!glide || to.some((value, axis) => value !== glide.to[axis])) {
      const [col, row, turn] = glide ? poseOf(glide, now) : to;
      // From three quarters to none is a quarter on, not three back.
      const from = [col, row, turn + 4 * Math.round((to[2] - turn) / 4)] as const;
      this.#glides[tile] = { from, to, start: now, durationMs: glide ? durationMs : 0 };
    }
    const current = this.#glides[tile];
    const elapsed = Math.max(0, now - current.start);
    if (elapsed >= current.durationMs) return [to, 1];
    return [poseOf(current, now), elapsed / current.durationMs];
  }
}

function poseOf({ from, to, start, durationMs }: Glide, now: number): Pose {
  const share = durationMs ? easeOut((now - start) / durationMs) : 1;
  const along = (axis: number): number => lerp(from[axis], to[axis], share);
  return [along(0), along(1), along(2)];
}
