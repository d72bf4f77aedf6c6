/** A rival's snake in a challenge. Only a game that has one fetches this. */
import { clamp } from '../../../kit/rules.js';
import { createCanvas, type Point } from '../../../kit/view.js';
import { middleOf } from '../rules/board.js';
import type { World } from '../rules/world.js';
import type { Pen } from './art/pen.js';
import { traceBodyCell } from './art/snake.js';
import { spineOf, type Spine } from './art/spine.js';
import type { Trunks } from './trunks.js';

/** It is gone this many ticks after its game has ended. */
const FADE_TICKS = 8;
/** The head's sprite, in cells. */
const HEAD_SIDE = 1.2;
const NAME_HEIGHT_PX = 18;
const NAME_MOST_PX = 120;

/**
 * Draws a ghost on the snakes' own canvas, since another canvas would have to be copied for each
 * frame. It goes last, and under what is there. As with `Trunks`, its middle stays from frame to
 * frame, and is drawn again only in the cells that have been cleared.
 */
export class GhostPainter {
  /** For each cell of its middle, a bit for each way in and way out. */
  #shapes = new Map<number, number>();
  #world?: World;
  #tick = 0;
  #opacity = 0;
  readonly #sprites = new Map<string, HTMLCanvasElement>();
  /** A pale core in a dark rim shows on any ground. The core comes first, as what is drawn later goes under. */
  readonly #layers: [color: string, width: number, opacity: number][];
  readonly #pen: Pen;
  readonly #trunks: Trunks;
  readonly #ratio: number;

  /** `ratio` is the canvas's pixels to one CSS pixel. */
  constructor(pen: Pen, trunks: Trunks, ratio: number) {
    const { forcedColors, dark, background, text } = pen.look;
    this.#pen = pen;
    this.#trunks = trunks;
    this.#ratio = ratio;
    this.#layers = [
      forcedColors ? [background, 0.48, 0.8] : ['#fff', 0.5, dark ? 0.2 : 0.5],
      forcedColors ? [text, 0.62, 0.6] : [dark ? '#9ab' : '#1c2630', 0.62, 0.26],
    ];
  }

  /** Before the frame is cleared: marks the cells that change. `tick` is the live game's. */
  follow(world: World | undefined, tick: number): void {
    const opacity = world ? clamp(1 - (tick - world.tick) / FADE_TICKS, 0, 1) : 0;
    const isFading = opacity !== this.#opacity;
    if (!isFading && world === this.#world && (world?.tick ?? 0) === this.#tick) return;
    const [before, now] = [this.#shapes, new Map<number, number>()];
    const snake = opacity ? world!.snakes[0] : undefined;
    for (let part = 2; snake && part < snake.length - 1; part++) {
      const cell = snake.cellOf(part);
      now.set(cell, (now.get(cell) ?? 0) | (1 << (snake.wayOf(part) * 4 + snake.wayOf(part - 1))));
    }
    for (const [cell, bits] of now) if (isFading || bits !== before.get(cell)) this.#touch(cell);
    for (const cell of before.keys()) if (!now.has(cell)) this.#touch(cell);
    this.#shapes = now;
    this.#world = world;
    this.#tick = world?.tick ?? 0;
    this.#opacity = opacity;
  }

  /** After all else in the frame. `blend` is the live game's. */
  draw(name: string, blend: number): void {
    if (!this.#opacity) return;
    const { context } = this.#pen;
    const world = this.#world!;
    const [snake] = world.snakes;
    if (this.#opacity < 1 || !snake.alive) blend = 1;
    const spine = spineOf(world, snake, blend);
    const head = spine.pointAt(spine.front);
    context.save();
    context.globalCompositeOperation = 'destination-over';
    context.globalAlpha = this.#opacity;
    this.#drawName(name, head);
    this.#drawHead(head, snake.way);
    this.#trunks.fillCleared(this.#shapes, (bit) => this.#bodySprite(bit >> 2, bit & 3));
    this.#drawEnds(spine);
    context.restore();
  }

  #touch(cell: number): void {
    const { x, y } = middleOf(this.#trunks.grid, cell);
    this.#trunks.touch(x, y, 0.5);
  }

  /** The neck and the tail, which move between ticks. */
  #drawEnds(spine: Spine): void {
    const { context } = this.#pen;
    const { snake, front, back, grid } = spine;
    const path = spine.trace(front + 0.4, 1.5);
    path.addPath(spine.trace(snake.length - 1.5, back));
    const tip = spine.pointAt(back);
    const before = spine.pointAt(back - 0.01, Math.round(back));
    const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
    // Round caps would overlap the middle, and show through it.
    context.lineCap = 'butt';
    context.lineJoin = 'round';
    for (const [color, width, opacity] of this.#layers) {
      context.globalAlpha = opacity * this.#opacity;
      context.strokeStyle = context.fillStyle = color;
      context.lineWidth = width;
      context.stroke(path);
      context.beginPath();
      context.arc(tip.x, tip.y, width / 2, angle - Math.PI / 2, angle + Math.PI / 2);
      context.fill();
    }
    for (const part of [1, snake.length - 1, snake.length]) {
      const { x, y } = middleOf(grid, snake.cellOf(part));
      this.#trunks.touch(x, y, 1);
    }
  }

  #drawHead({ x, y }: Point, way: number): void {
    const sprite = this.#sprite(`head ${way}`, HEAD_SIDE, HEAD_SIDE, (context) => {
      const own = this.#trunks.sprites.head(0);
      context.rotate(((way - 1) * Math.PI) / 2);
      context.globalAlpha = own ? 0.45 : 0.6;
      if (own) return context.drawImage(own, -HEAD_SIDE / 2, -HEAD_SIDE / 2, HEAD_SIDE, HEAD_SIDE);
      const disc = (color: string, x: number, y: number, radius: number): void => {
        context.fillStyle = color;
        context.beginPath();
        context.arc(x, y, radius, 0, 2 * Math.PI);
        context.fill();
      };
      for (const side of [-0.19, 0.19]) disc(this.#pen.look.text, 0.1, side, 0.09);
      for (const [color, width, opacity] of this.#layers) {
        context.globalAlpha = opacity;
        disc(color, 0, 0, width / 2 + 0.16);
      }
    });
    this.#pen.context.drawImage(sprite, x - HEAD_SIDE / 2, y - HEAD_SIDE / 2, HEAD_SIDE, HEAD_SIDE);
    this.#trunks.touch(x, y, HEAD_SIDE / 2 + 0.2);
  }

  #drawName(name: string, head: Point): void {
    if (!name) return;
    const { context, look } = this.#pen;
    const { grid, sprites } = this.#trunks;
    const cellPx = sprites.side / this.#ratio;
    const font = `600 12px ${look.font}`;
    const key = `name ${name}`;
    let widthPx = 0;
    if (!this.#sprites.has(key)) {
      context.font = font;
      widthPx = Math.min(context.measureText(name).width, NAME_MOST_PX) + 12;
    }
    const sprite = this.#sprite(key, widthPx / cellPx, NAME_HEIGHT_PX / cellPx, (label) => {
      label.scale(1 / cellPx, 1 / cellPx);
      Object.assign(label, { font, textAlign: 'center', fillStyle: look.text });
      label.fillText(name, 0, 4, NAME_MOST_PX);
      Object.assign(label, { globalAlpha: 0.6, fillStyle: look.background });
      label.roundRect(-widthPx / 2, -NAME_HEIGHT_PX / 2, widthPx, NAME_HEIGHT_PX, 9);
      label.fill();
    });
    const [across, down] = [sprite.width / sprites.side / 2, sprite.height / sprites.side / 2];
    const x = clamp(head.x, across, grid.cols - across);
    const y = head.y + (head.y < 0.6 + 2 * down ? 1 : -1) * (0.6 + down);
    // On whole pixels it is sharp, and a plain copy.
    const snap = (cells: number): number => Math.round(cells * sprites.side) / sprites.side;
    context.drawImage(sprite, snap(x - across), snap(y - down), 2 * across, 2 * down);
    this.#trunks.touch(x, y, across + 0.2, down + 0.2);
  }

  #bodySprite(entry: number, exit: number): HTMLCanvasElement {
    return this.#sprite(`${entry} ${exit}`, 1, 1, (context) => {
      traceBodyCell(context, entry, exit);
      for (const [strokeStyle, lineWidth, globalAlpha] of this.#layers)
        Object.assign(context, { strokeStyle, lineWidth, globalAlpha }).stroke();
    });
  }

  /** `paint` draws round the origin, in cells, from the top layer down. */
  #sprite(
    key: string,
    cols: number,
    rows: number,
    paint: (context: CanvasRenderingContext2D) => void,
  ): HTMLCanvasElement {
    if (!this.#sprites.has(key)) {
      const { side } = this.#trunks.sprites;
      const context = createCanvas(cols * side, rows * side);
      const { width, height } = context.canvas;
      context.setTransform(width / cols, 0, 0, height / rows, width / 2, height / 2);
      context.globalCompositeOperation = 'destination-over';
      paint(context);
      this.#sprites.set(key, context.canvas);
    }
    return this.#sprites.get(key)!;
  }
}
