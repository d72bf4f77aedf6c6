import { DIRECTIONS, STEPS, clamp, easeOut } from '../../../../kit/rules.js';
import { mix, type Look } from '../../../../kit/view.js';
import type { Pen } from './pen.js';
import type { Pose } from './pose.js';
import type { Spine } from './spine.js';

export interface BodyCell {
  player: number;
  /** The ways by which the snake entered it and left it. */
  entry: number;
  exit: number;
}

type Figure = Pose & { player: number; cellPx: number };

/** This many parts at each end of a snake move between ticks. Those between them stand still. */
export const NECK_PARTS = 8;
export const TAIL_PARTS = 4;
/** The side of a head's sprite, in cells. */
export const HEAD_CELLS = 1.5;
/** Where cells are narrower than this, in canvas pixels, the head is drawn as if they were not. */
export const MIN_HEAD_PX = 10;

const SECOND_COLOR = '#f58a1f';
const WIDTH = 0.74;
const OUTLINE = 0.06;
/** The tail narrows by a step for every few canvas pixels of its length. */
const TAIL_STEP_PX = 9;

export function colorOf({ colors, accent, text, forcedColors }: Look, player: number): string {
  return player ? (colors.rival ?? (forcedColors ? text : SECOND_COLOR)) : (colors.snake ?? accent);
}

/** A body's strokes, from the widest. The second player's has a dark line down its back. */
function layersOf(pen: Pen, player: number): [color: string, share: number, extra: number][] {
  const color = colorOf(pen.look, player);
  return [
    [pen.ink, 1, OUTLINE * 2],
    [color, 1, 0],
    player
      ? [pen.tint(mix(color, '#300', 55)), 0.16, 0]
      : [pen.look.forcedColors ? color : mix(color, '#fff', 13), 0.46, 0],
  ];
}

/** Begins a path along the body's centre line through one cell, round the origin. */
export function traceBodyCell(
  context: CanvasRenderingContext2D,
  entry: number,
  exit: number,
): void {
  const [[inX, inY], [outX, outY]] = [entry, exit].map((way) => STEPS[DIRECTIONS[way]]);
  context.beginPath();
  context.moveTo(-inX / 2, -inY / 2);
  context.quadraticCurveTo(0, 0, outX / 2, outY / 2);
}

export function drawBodyCell(pen: Pen, { player, entry, exit }: BodyCell): void {
  traceBodyCell(pen.context, entry, exit);
  for (const [color, share, extra] of layersOf(pen, player))
    pen.stroke(color, WIDTH * share + extra);
}

function drawPattern(pen: Pen, spine: Spine, { player }: Figure, tailLength: number): void {
  const { front, back } = spine;
  const end = NECK_PARTS - 1.5;
  pen.context.beginPath();
  for (let gap = 1; gap < Math.min(end, back - front); gap += 0.8) {
    const place = front + gap;
    const part = Math.round(place);
    const { x, y } = spine.pointAt(place);
    const next = spine.pointAt(place + 0.01, part);
    const fade = Math.min(0.3 + (end - gap) / 4, 0.4 + (back - place) / tailLength / 1.6, 1);
    const angle = Math.atan2(next.y - y, next.x - x);
    pen.addOval(x, y, (player ? 0.1 : 0.2) * fade, (player ? 0.34 : 0.15) * fade, angle);
  }
  pen.fill(pen.tint(player ? '#5a200080' : '#ffffff70'));
}

/** Draws the neck and the tail. With `isWhole`, or on a short snake, it draws what is between them too. */
export function drawBody(pen: Pen, spine: Spine, figure: Figure, isWhole?: boolean): void {
  const { context } = pen;
  const { front, back, snake } = spine;
  const { lump, cellPx, player } = figure;
  const tailLength = clamp((back - front) * 0.6, 1, TAIL_PARTS - 0.5);
  const waist = back - tailLength;
  const hips = snake.length - TAIL_PARTS - 0.5;
  const stretches =
    isWhole || hips < NECK_PARTS
      ? [[front, waist]]
      : [
          [front, NECK_PARTS - 0.5],
          [hips, waist],
        ];
  const steps = clamp(Math.round((tailLength * cellPx) / TAIL_STEP_PX), 4, 16);
  const strokes = stretches.map(([from, to]): [Path2D, number] => [spine.trace(from, to), 1]);
  for (let step = 0; step < steps; step++) {
    const from = waist + (tailLength * step) / steps;
    strokes.push([
      spine.trace(from, from + tailLength / steps),
      1 - 0.55 * ((step + 1) / steps) ** 1.6,
    ]);
  }
  const lumpCells = NECK_PARTS - 2;
  const swelling =
    lump > 0 && lump < Math.min(lumpCells, waist - front) && spine.pointAt(front + lump);
  context.lineJoin = context.lineCap = 'round';
  for (const [color, share, extra] of layersOf(pen, player)) {
    context.strokeStyle = color;
    for (const [path, taper] of strokes) {
      context.lineWidth = WIDTH * share * taper + extra;
      context.stroke(path);
    }
    if (swelling)
      pen.oval(
        color,
        swelling.x,
        swelling.y,
        share * (WIDTH / 2 + 0.2 * (1 - lump / lumpCells)) + extra / 2,
      );
  }
  drawPattern(pen, spine, figure, tailLength);
}

/** Drawn round the origin, facing right, 20 units to a cell. */
function drawFace(
  pen: Pen,
  { player, gape, tongue }: Figure,
  lookAngle: number,
  isAlive: boolean,
): void {
  const { ink } = pen;
  if (tongue > 0 && !gape) {
    // In steps, since the pen keeps each path that it is given.
    const path = `M8 0h${4 + Math.round(tongue * 20) / 4}l3-2m-3 2l3 2`;
    pen.stroke(pen.look.forcedColors ? ink : '#f0385a', 1.6, path);
  }
  // The back of the head has no outline, so that it runs into the body.
  const skull = 'M-8-7.4C-3-12 12-11 12 0S-3 12-8 7.4';
  pen.stroke(ink, 2.4, skull);
  pen.fill(colorOf(pen.look, player), `${skull}h-1.5q6-7.4 0-14.8z`);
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

/** `sprite` is the author's head, which is turned and squashed as the built-in one is. */
export function drawHead(pen: Pen, spine: Spine, figure: Figure, sprite?: HTMLCanvasElement): void {
  const { x, y } = spine.pointAt(spine.front);
  const { angle, gaze, lunge, lump, gape, cellPx } = figure;
  const lookAngle = gaze ? Math.atan2(gaze.y - y, gaze.x - x) - angle : 0;
  const swell = 1 + 0.2 * (1 - easeOut(Math.abs(lump))) + (sprite ? 0.12 * gape : 0);
  const scale = (swell * Math.max(1, MIN_HEAD_PX / cellPx)) / 20;
  const half = HEAD_CELLS * 10;
  const head = (): void => {
    pen.context.translate(lunge * 20, 0);
    if (sprite) pen.context.drawImage(sprite, -half, -half, half * 2, half * 2);
    else drawFace(pen, figure, lookAngle, spine.snake.alive);
  };
  pen.at(x, y, head, angle, scale * (1 - lunge), scale * (1 + lunge));
}
