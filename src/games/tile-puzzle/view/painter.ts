import { clamp, colOf, easeOut, lerp, rowOf } from '../../../kit/rules.js';
import { isSquarish, type Box } from '../../../kit/view.js';
import { isRight } from '../rules/board.js';
import { Poses, type Pose } from './poses.js';
import type { TileScene } from './scene.js';
import { TileFaces } from './tile-faces.js';

export interface PictureScene extends TileScene {
  picture: HTMLCanvasElement;
  /** What to write on the tiles that are wrong, if they are to be marked. */
  label?(tile: number): string;
}

/** How one tile stands at this moment. */
interface Stance {
  pose: Pose;
  /** From 0, on the board, to 1, in the hand. */
  lift: number;
  /** Falls from 1 to 0 after the tile has come home. */
  glow: number;
}

const MOVE_MS = 200;
/** In a shuffle the tiles land one after another, between these times. */
const SHUFFLE_MS = [450, 1000];
const GLOW_MS = 650;
/** After the winning move the gaps stay this long, and then close. */
const REVEAL_DELAY_MS = 400;
const REVEAL_MS = 450;
/** Shadows under more tiles than this would cost frames. */
const MAX_SHADOWS = 40;

/** Draws the board. It works in canvas pixels, on which every tile at rest is copied unscaled. */
export class TilePainter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #poses = new Poses();
  /** By cell, when its tile became right. */
  #placedAt: number[] = [];
  #wonAt = -Infinity;
  #wasInOrder = false;
  #scene?: PictureScene;
  #faces!: TileFaces;

  constructor(pen: CanvasRenderingContext2D) {
    this.#pen = pen;
  }

  reset(): void {
    this.#poses.clear();
    this.#placedAt = [];
    this.#wonAt = -Infinity;
    this.#clear();
  }

  /** Frees the tiles' faces. The next draw cuts them again. */
  release(): void {
    if (this.#scene) this.#faces.free();
    this.#scene = undefined;
  }

  /** Starts the glow of the tiles that a move has just made right. */
  placed(cells: number[], isWin: boolean): void {
    const now = performance.now();
    for (const cell of cells) this.#placedAt[cell] = now;
    if (isWin) this.#wonAt = now;
  }

  /** Returns whether anything is still moving. */
  draw(now: number, scene: PictureScene): boolean {
    const { board, layout, look, input, moment } = scene;
    const pen = this.#pen;
    if (layout !== this.#scene?.layout || scene.picture !== this.#scene.picture) {
      this.release();
      this.#faces = new TileFaces(scene.picture, layout, look);
    }
    this.#scene = scene;
    const isInOrder = moment !== 'play';
    const isWhole = moment === 'preview' || (isInOrder && !this.#faces.inset);
    const sinceWin = now - this.#wonAt - REVEAL_DELAY_MS;
    const reveal = isWhole ? 1 : board.wrong ? 0 : clamp(sinceWin / REVEAL_MS, 0, 1);
    const stances = board.tiles.map((_, cell) => this.#stanceOf(cell, now, isInOrder));
    this.#wasInOrder = isInOrder;

    this.#clear();
    const drawn = reveal < 1 ? [...stances.entries()] : [];
    const raised = drawn.filter(([, { lift, glow }]) => lift || glow);
    const closing = look.reducedMotion ? 0 : easeOut(reveal);
    if (reveal < 1) this.#drawTray(1 - reveal);
    for (const [cell, stance] of drawn)
      if (!stance.lift && !stance.glow) this.#drawTile(cell, stance, closing, false);
    for (const target of input.targets) this.#markTarget(layout.boxOf(target));
    for (const [cell, stance] of raised.sort(([, a], [, b]) => a.lift - b.lift))
      this.#drawTile(cell, stance, closing, raised.length <= MAX_SHADOWS);
    const { x, y } = this.#faces.inPixels(layout);
    pen.globalAlpha = reveal ** 3;
    if (reveal) pen.drawImage(this.#faces.sheet, x, y);
    return (!board.wrong && reveal < 1) || raised.some(([, { lift, glow }]) => lift < 1 || glow);
  }

  #clear(): void {
    const pen = this.#pen;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  }

  #stanceOf(cell: number, now: number, isInOrder: boolean): Stance {
    const { board, layout, look, input } = this.#scene!;
    const tile = board.tiles[cell];
    const at = isInOrder ? tile : cell;
    const dragger = input.draggerOf(cell);
    const [dx, dy] = dragger ? layout.inCells(dragger.start, dragger) : [0, 0];
    const turns = isInOrder ? 0 : board.turns[at];
    const to: Pose = [colOf(board, at) + dx, rowOf(board, at) + dy, turns];
    const shuffleMs = lerp(SHUFFLE_MS[0], SHUFFLE_MS[1], cell / board.tiles.length);
    const glideMs = look.reducedMotion || dragger ? 0 : this.#wasInOrder ? shuffleMs : MOVE_MS;
    const [pose, share] = this.#poses.toward(tile, to, now, glideMs);
    const isInHand = dragger || (input.picked === cell && share === 1 && !look.classic);
    const glow = look.reducedMotion ? 0 : 1 - (now - this.#placedAt[cell]) / GLOW_MS;
    return {
      pose,
      lift: isInHand ? 1 : share < 1 ? 0.05 + 0.9 * Math.sin(share * Math.PI) : 0,
      glow: glow > 0 ? Math.min(glow, 1) : 0,
    };
  }

  #drawTray(opacity: number): void {
    const { layout, look } = this.#scene!;
    const [pen, faces] = [this.#pen, this.#faces];
    if (!faces.inset) return;
    const { x, y, width, height } = faces.inPixels(layout);
    const rim = Math.min(faces.inset, 4 * layout.ratio);
    pen.globalAlpha = opacity;
    pen.fillStyle = look.dark ? '#000a' : '#241a10cc';
    pen.beginPath();
    pen.roundRect(x - rim, y - rim, width + 2 * rim, height + 2 * rim, faces.corner + 2 * rim);
    pen.fill();
  }

  #markTarget(box: Box): void {
    const { look } = this.#scene!;
    const { x, y, width, height } = this.#faces.inPixels(box);
    this.#pen.fillStyle = look.classic ? '#009900' : look.accent;
    this.#pen.globalAlpha = 0.4;
    this.#pen.fillRect(x, y, width, height);
  }

  /** `closing` runs from 0 to 1 as the gaps close. */
  #drawTile(cell: number, stance: Stance, closing: number, hasShadow: boolean): void {
    const { board, layout, look, label, input, moment } = this.#scene!;
    const [pen, faces, tile] = [this.#pen, this.#faces, board.tiles[cell]];
    const { pose, lift, glow } = stance;
    const [col, row, turn] = pose;
    const { x, y, width, height } = faces.inPixels(layout.boxAt(col, row));
    const home = faces.homeOf(tile);
    const isFixed = board.locked[cell] && moment === 'play';
    const isCutOut = !!faces.inset && !isFixed;
    const box = { x: 0, y: 0, width, height };
    const swell = faces.inset ? 1 + 0.07 * lift + 0.05 * Math.sin(glow * Math.PI) : 1;
    const grown = (side: number): number =>
      swell * (isCutOut ? lerp(1, side / (side - 2 * faces.inset), closing) : 1);

    pen.save();
    pen.globalAlpha = !faces.inset && input.draggerOf(cell) ? 0.6 : 1;
    pen.translate(x + width / 2, y + height / 2);
    pen.scale(grown(width), grown(height));
    pen.save();
    if (turn) this.#turn(turn, width / height);
    if (lift && hasShadow && faces.inset) {
      pen.shadowColor = '#0009';
      pen.shadowBlur = 16 * lift * layout.ratio;
      pen.shadowOffsetY = 7 * lift * layout.ratio;
    }
    pen.translate(-width / 2, -height / 2);
    // Cells differ by a pixel at most, so a tile borrows that from its neighbour and is not scaled.
    const left = Math.min(home.x, faces.sheet.width - width);
    const top = Math.min(home.y, faces.sheet.height - height);
    pen.drawImage(
      isCutOut ? faces.cut : faces.sheet,
      left,
      top,
      width,
      height,
      0,
      0,
      width,
      height,
    );
    pen.shadowColor = '#0000';
    if (!faces.inset && !isFixed) {
      const line = (pen.lineWidth = Math.max(1, Math.floor(layout.ratio)));
      pen.strokeStyle = look.text;
      pen.strokeRect(line / 2, line / 2, width - line, height - line);
    }
    pen.restore();
    pen.translate(-width / 2, -height / 2);
    if (isCutOut && faces.bevel && this.#fillsCell(turn)) {
      pen.globalAlpha = 1 - closing;
      pen.drawImage(faces.bevel, 0, 0, width, height);
    }
    if (glow) this.#drawGlow(box, glow);
    pen.restore();
    pen.globalAlpha = 1;
    if (label && moment === 'play' && !isRight(board, cell))
      this.#drawLabel(label(tile), x + faces.inset, y + faces.inset);
  }

  #drawGlow(box: Box, glow: number): void {
    const pen = this.#pen;
    pen.beginPath();
    this.#faces.trace(pen, box);
    pen.fillStyle = '#fff';
    pen.globalAlpha = 0.6 * glow * glow;
    pen.fill();
    if (!this.#faces.inset) return;
    pen.strokeStyle = '#ffd75e';
    pen.lineWidth = 2 * this.#faces.inset;
    pen.globalAlpha = glow;
    pen.stroke();
  }

  get #isSquarish(): boolean {
    const { width, height, cols, rows } = this.#scene!.layout;
    return isSquarish((width * rows) / (height * cols));
  }

  #fillsCell(turn: number): boolean {
    return turn % (this.#isSquarish ? 1 : 2) === 0;
  }

  /** Turns the pen. On its side, an oblong tile shrinks to fit its cell. */
  #turn(turn: number, aspect: number): void {
    const sideways = Math.abs(Math.sin((turn * Math.PI) / 2));
    const shrunk = Math.min(aspect, 1 / aspect);
    const [across, down] = this.#isSquarish ? [1 / aspect, aspect] : [shrunk, shrunk];
    this.#pen.rotate((turn * Math.PI) / 2);
    this.#pen.scale(lerp(1, across, sideways), lerp(1, down, sideways));
  }

  #drawLabel(text: string, x: number, y: number): void {
    const pen = this.#pen;
    const { layout, look } = this.#scene!;
    const size = clamp(layout.unit / 4, 8, 18) * layout.ratio;
    pen.font = `700 ${size}px ${look.font}`;
    const width = pen.measureText(text).width + size * 0.7;
    pen.lineWidth = Math.max(1, Math.floor(layout.ratio));
    pen.fillStyle = look.text;
    pen.fillRect(x, y, width, size * 1.4);
    pen.strokeStyle = pen.fillStyle = look.background;
    pen.strokeRect(x, y, width, size * 1.4);
    pen.fillText(text, x + size * 0.35, y + size * 1.05);
  }
}
