import { colOf, rowOf, type Grid } from '../../../core/grid.js';
import { clamp, easeOut } from '../../../core/numbers.js';
import type { Snake } from '../snake.js';
import type { Pen } from './pen.js';
import type { Pose } from './pose.js';
import type { Spine } from './spine.js';

/** The second player's snake has stripes in place of spots. */
type Figure = Pose & { player: number; color: string; cellPx: number };

const WIDTH = 0.74;
const OUTLINE = 0.06;
/** The tail narrows by a step for every few canvas pixels of its length. */
const TAIL_STEP_PX = 6;
/** Where cells are narrower than this, in canvas pixels, the head is drawn as if they were not. */
const MIN_HEAD_PX = 10;
const LUMP_CELLS = 9;
/** The pattern fades out over this many cells, which bounds its cost. */
const PATTERN_CELLS = 80;

function drawBody(
  pen: Pen,
  spine: Spine,
  { color, lump, cellPx }: Figure,
  tailLength: number,
): void {
  const { context } = pen;
  const { front, back } = spine;
  const waist = back - tailLength;
  const steps = clamp(Math.round((tailLength * cellPx) / TAIL_STEP_PX), 4, 30);
  for (const [paint, extra] of [[pen.ink, OUTLINE * 2] as const, [color, 0] as const]) {
    spine.trace(context, front, waist);
    pen.stroke(paint, WIDTH + extra);
    for (let step = 0; step < steps; step++) {
      const share = step / steps;
      const from = waist + tailLength * share;
      spine.trace(context, from, from + tailLength / steps);
      pen.stroke(paint, WIDTH * (1 - 0.55 * (share + 1 / steps) ** 1.6) + extra);
    }
    if (lump > 0 && lump < Math.min(LUMP_CELLS, waist - front)) {
      const { x, y } = spine.pointAt(front + lump);
      pen.oval(paint, x, y, (WIDTH + extra) / 2 + 0.16 * (1 - lump / LUMP_CELLS));
    }
  }
}

function drawPattern(pen: Pen, spine: Spine, { player }: Figure, tailLength: number): void {
  const { front, back } = spine;
  pen.context.beginPath();
  for (let gap = 1; gap < Math.min(PATTERN_CELLS, back - front); gap += 0.8) {
    const place = front + gap;
    const part = Math.round(place);
    const { x, y } = spine.pointAt(place);
    const next = spine.pointAt(place + 0.01, part);
    const fade = Math.min((PATTERN_CELLS - gap) / 30, 0.4 + (back - place) / tailLength / 1.6, 1);
    const angle = Math.atan2(next.y - y, next.x - x);
    pen.addOval(x, y, (player ? 0.1 : 0.2) * fade, (player ? 0.34 : 0.15) * fade, angle);
  }
  pen.fill(pen.tint(player ? '#5a200080' : '#ffffff70'));
}

/** Drawn round the origin, facing right, 20 units to a cell. */
function drawHead(pen: Pen, pose: Figure, lookAngle: number, isAlive: boolean): void {
  const { ink } = pen;
  const { color, gape, tongue } = pose;
  if (tongue > 0 && !gape) {
    const path = `M8 0h${4 + tongue * 5}l3-2m-3 2l3 2`;
    pen.stroke(pen.look.forcedColors ? ink : '#f0385a', 1.6, path);
  }
  // The back of the head has no outline, so that it runs into the body.
  const skull = 'M-8-7.4C-3-12 12-11 12 0S-3 12-8 7.4';
  pen.stroke(ink, 2.4, skull);
  pen.fill(color, `${skull}h-1.5v-14.8z`);
  if (gape) {
    pen.oval(pen.tint('#8c1232'), 11 - gape * 2, 0, 1 + gape * 3, 2 + gape * 4, 0.6);
    pen.oval(pen.tint('#ff8098'), 10 - gape * 2, 0, gape * 1.8, gape * 2.4);
  }
  for (const side of [-1, 1]) {
    const y = side * 5.4;
    if (!gape) pen.oval(ink, 8.6, side * 2.2, 0.8);
    pen.oval(pen.tint('#fff'), 0, y, 4.2, 4.2, 0.8);
    if (isAlive) pen.oval(ink, Math.cos(lookAngle) * 1.6, y + Math.sin(lookAngle) * 1.6, 2.3);
    else pen.stroke(ink, 1.4, `M-2 ${y - 2}l4 4m0-4l-4 4`);
  }
}

export function drawSnake(pen: Pen, spine: Spine, pose: Figure): void {
  const { front, back, snake } = spine;
  const tailLength = clamp((back - front) * 0.6, 1, 3.5);
  drawBody(pen, spine, pose, tailLength);
  drawPattern(pen, spine, pose, tailLength);
  const { x, y } = spine.pointAt(front);
  const { angle, gaze, lunge } = pose;
  const lookAngle = gaze ? Math.atan2(gaze.y - y, gaze.x - x) - angle : 0;
  const swell = 1 + 0.15 * (1 - easeOut(Math.abs(pose.lump)));
  const head = (): void => {
    pen.context.translate(lunge * 20, 0);
    drawHead(pen, pose, lookAngle, snake.alive);
  };
  pen.at(x, y, head, angle, (swell * Math.max(1, MIN_HEAD_PX / pose.cellPx)) / 20);
}

/** The classic look. The second player's squares are hollow. */
export function drawSquares(
  { context, look }: Pen,
  grid: Grid,
  snake: Snake,
  player: number,
): void {
  [0.05, 0.25].slice(0, player + 1).forEach((inset, layer) => {
    const side = 1 - inset * 2;
    context.fillStyle = layer ? look.background : look.text;
    for (let part = 0; part < snake.length; part++) {
      const cell = snake.cellOf(part);
      context.fillRect(colOf(grid, cell) + inset, rowOf(grid, cell) + inset, side, side);
    }
  });
}
