import { clamp, easeOut } from '../../../../kit/rules.js';
import type { Point } from '../../../../kit/view.js';
import { middleOf } from '../../rules/board.js';
import { nearestRat } from '../../rules/food.js';
import type { Snake } from '../../rules/snake.js';
import type { World } from '../../rules/world.js';

/** A snake's expression. It follows from the world and the tick, so a pause freezes it. */
export interface Pose {
  /** Radians clockwise from heading right. */
  angle: number;
  /** Where its eyes turn. */
  gaze?: Point;
  /** How wide the mouth is, and how far out the tongue, from 0 to 1. */
  gape: number;
  tongue: number;
  /** How far down the body its last meal is, in cells. */
  lump: number;
  /** How far the head is thrown forward by a crash, in cells. */
  lunge: number;
}

const TICKS_PER_FLICK = 14;

/** `crash` runs from 0 to 1 after a crash. */
export function poseOf(
  world: World,
  snake: Snake,
  blend: number,
  crash: number,
  isCalm: boolean,
): Pose {
  const { board, itemAt, tick } = world;
  const { head, way, alive, mealTick } = snake;
  const rat = nearestRat(world, head);
  const bend = ((way - snake.wayOf(1) + 5) % 4) - 1;
  const ahead = board.links[head * 4 + way];
  const isHungry = alive && itemAt[ahead] && itemAt[ahead].kind !== 'poison';
  const isBiting = mealTick === tick;
  // The tongue keeps its own time, however the levels multiply the pace.
  const haste = world.pace === 'classic' ? world.level : 1;
  const flick = (((tick + blend) / haste) % TICKS_PER_FLICK) / 2;
  return {
    angle: ((way - 1 - bend * (1 - easeOut(blend * 1.3))) * Math.PI) / 2,
    gaze: rat && middleOf(board, rat.cell),
    gape: isBiting ? clamp((1 - blend) * 3, 0, 1) : isHungry ? easeOut(blend * 1.5) : 0,
    tongue: alive && !isCalm && flick < 1 ? Math.sin(flick * Math.PI) : 0,
    lump: isCalm || mealTick < 0 || world.end ? Infinity : tick - mealTick + blend - 1,
    lunge: alive ? 0 : 0.3 * Math.sin(crash * 3 * Math.PI) * (1 - crash),
  };
}
