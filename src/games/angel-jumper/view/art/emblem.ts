import { createCanvas } from '../../../../kit/view.js';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../../rules/world.js';
import { drawAngel } from './angel.js';
import { Pen, type Stamp } from './pen.js';
import { skinOf } from './skins.js';
import type { Stamps } from './stamps.js';

/** The foot of the view, in its units. */
const HEIGHT = 190;
const SIDE = 11;
const THINGS: [kind: string, x: number, y: number][] = [
  ['spring', 22, 452],
  ['normal', 232, 420],
  ['star', 262, 384],
  ['star', 226, 342],
  ['star', 58, 372],
];

/** The start screen's picture: the hero, in mid-leap. `own` is the author's. */
export function paintEmblem(stamps: Stamps, ratio: number, own?: Stamp): HTMLCanvasElement {
  const { look } = stamps;
  const pixels = 1.6 * Math.max(2, ratio);
  const [width, top] = [VIEW_WIDTH + 2 * SIDE, VIEW_HEIGHT - HEIGHT];
  const context = createCanvas(width * pixels, HEIGHT * pixels);
  const pen = new Pen(context, look, pixels);
  const backdrop = !look.forcedColors && stamps.own.picture('backdrop');
  context.setTransform(pixels, 0, 0, pixels, SIDE * pixels, -top * pixels);
  context.roundRect(-SIDE, top, width, HEIGHT, 16);
  context.clip();
  const sky = { side: SIDE, top, height: 120, liftOff: 0, seconds: 0, wind: 0 };
  if (backdrop) backdrop.cover(context);
  else {
    skinOf(look).sky(pen, sky, 0);
    skinOf(look).scenery(pen, sky);
  }
  THINGS.forEach(([kind, x, y], id) => pen.place(stamps.thing({ kind, id }), x, y));
  pen.context.setLineDash([1, 9]);
  pen.line('M60 430q14-26 44-24', '#fff', 4);
  pen.context.setLineDash([]);
  const hero = (): void => {
    if (own) pen.pose(own);
    else drawAngel(pen, { flap: 1, gaze: 0.5, fall: -0.5, mood: 'joy', isWinged: false });
  };
  pen.at(142, 468, hero, 0.16, 1.45);
  context.canvas.setAttribute('aria-hidden', 'true');
  return context.canvas;
}
