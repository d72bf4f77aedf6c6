import { DIRECTIONS, STEPS, clamp, colOf, lerp, rowOf, type Grid } from '../../../../kit/rules.js';
import type { Point } from '../../../../kit/view.js';
import { isPlainStep } from '../../rules/board.js';
import type { Snake } from '../../rules/snake.js';
import type { World } from '../../rules/world.js';

/** The samples of a bend that is only partly drawn. */
const SAMPLES = 5;

/**
 * A snake's centre line between two ticks. A place on it counts cells back from the cell that the
 * head is entering, so part 3 of the body is at 3.
 */
export class Spine {
  constructor(
    readonly grid: Grid,
    readonly snake: Snake,
    readonly front: number,
    readonly back: number,
  ) {}

  pointAt(place: number, part = Math.round(place)): Point {
    const { grid, snake } = this;
    const cell = snake.cellOf(part);
    const [inX, inY] = STEPS[DIRECTIONS[snake.wayOf(part)]];
    const [outX, outY] = STEPS[DIRECTIONS[snake.wayOf(Math.max(part - 1, 0))]];
    // A bend starts sharp and rounds off as the head leaves it, so that the head never jumps.
    const radius = clamp(part - this.front, 1e-6, 0.5);
    const offset = place - part;
    const share = clamp((radius - offset) / (2 * radius), 0, 1);
    const before = Math.max(offset, radius * (1 - share) ** 2);
    const after = Math.max(-offset, radius * share ** 2);
    return {
      x: colOf(grid, cell) + 0.5 - inX * before + outX * after,
      y: rowOf(grid, cell) + 0.5 - inY * before + outY * after,
    };
  }

  /** A path along a stretch of the line. It breaks at a portal or an edge. */
  trace(from: number, to: number): Path2D {
    const path = new Path2D();
    const { grid, snake } = this;
    const first = Math.round(from);
    const last = Math.ceil(to - 0.5);
    const lineTo = (place: number, part: number): void => {
      const { x, y } = this.pointAt(place, part);
      path.lineTo(x, y);
    };
    let isBroken = true;
    for (let part = first; part <= last; part++) {
      const start = Math.max(from, part - 0.5);
      const end = Math.min(to, part + 0.5);
      const cell = snake.cellOf(part);
      if (isBroken) {
        const { x, y } = this.pointAt(start, part);
        path.moveTo(x, y);
      }
      isBroken = !isPlainStep(grid, snake.cellOf(part + 1), cell, snake.wayOf(part));
      if (!part || snake.wayOf(part) === snake.wayOf(part - 1)) {
        if (isBroken || part === last) lineTo(end, part);
      } else if (end - start === 1) {
        const { x, y } = this.pointAt(end, part);
        lineTo(start, part);
        path.quadraticCurveTo(colOf(grid, cell) + 0.5, rowOf(grid, cell) + 0.5, x, y);
      } else {
        for (let step = 0; step <= SAMPLES; step++) lineTo(lerp(start, end, step / SAMPLES), part);
      }
    }
    return path;
  }
}

/** `blend` is how far the last tick has come. The tail of a snake that has just grown stands still. */
export function spineOf({ board, tick }: World, snake: Snake, blend: number): Spine {
  const hasGrown = snake.mealTick === tick && snake.meal!.kind !== 'poison';
  return new Spine(board, snake, 1 - blend, snake.length - (hasGrown ? 1 : blend));
}
