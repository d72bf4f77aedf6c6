import { isSquarish } from '../../controllers/alike.js';
import type { GridLayout } from '../../controllers/grid-layout.js';
import type { Look } from '../../controllers/look.js';
import type { Box } from '../../controllers/surface.js';
import { colOf, rowOf } from '../../core/grid.js';
import { clamp, lerp } from '../../core/numbers.js';
import { isRight, type TileBoard } from './board.js';
import type { TileInput } from './input.js';
import { Poses, type Pose } from './poses.js';

export interface TileScene {
  board: TileBoard;
  picture: HTMLCanvasElement;
  layout: GridLayout;
  look: Look;
  input: TileInput;
  /** Before the shuffle the picture is whole. */
  isWhole: boolean;
  /** What to write on the tiles that are wrong, if they are to be marked. */
  label?(tile: number): string;
}

const MOVE_MS = 200;
const SHUFFLE_MS = 550;
const FLASH_MS = 600;
/** After the winning move the borders stay this long, and then fade. */
const REVEAL_DELAY_MS = 500;
const REVEAL_MS = 300;

/** Draws the board. It works in canvas pixels, on which every tile at rest is copied unscaled. */
export class TileView {
  readonly #pen: CanvasRenderingContext2D;
  readonly #poses = new Poses();
  /** By cell, when its tile became right. */
  #flashes: number[] = [];
  #wonAt = -Infinity;
  #wasWhole = false;
  #scene!: TileScene;
  #sheet!: HTMLCanvasElement;

  constructor(pen: CanvasRenderingContext2D) {
    this.#pen = pen;
  }

  reset(): void {
    this.#poses.clear();
    this.#flashes = [];
    this.#wonAt = -Infinity;
  }

  /** Greets the tiles that a move has just made right. */
  placed(cells: number[], isWin: boolean): void {
    const now = performance.now();
    for (const cell of cells) this.#flashes[cell] = now;
    if (isWin) this.#wonAt = now;
  }

  /** Returns whether anything is still moving. */
  draw(now: number, scene: TileScene): boolean {
    const { board, layout, look, input, isWhole } = scene;
    const pen = this.#pen;
    if (layout !== this.#scene?.layout) this.#sheet = layout.fit(scene.picture);
    this.#scene = scene;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    const glideMs = look.reducedMotion ? 0 : this.#wasWhole ? SHUFFLE_MS : MOVE_MS;
    const sinceWin = now - this.#wonAt - REVEAL_DELAY_MS;
    const reveal = isWhole ? 1 : board.wrong ? 0 : clamp(sinceWin / REVEAL_MS, 0, 1);
    const { press, target } = input;
    const dragged = press?.pointer.dragged ? press.cell : -1;
    const airborne: (() => void)[] = [];
    let isMoving = !board.wrong && reveal < 1;
    this.#wasWhole = isWhole;

    if (reveal < 1) this.#fill(layout, look.text, look.classic ? 0 : 0.16);
    board.tiles.forEach((tile, cell) => {
      const at = isWhole ? tile : cell;
      const isDragged = cell === dragged;
      const [dx, dy] = isDragged ? layout.inCells(press!.pointer.start, press!.pointer) : [0, 0];
      const to: Pose = [
        colOf(board, at) + dx,
        rowOf(board, at) + dy,
        isWhole ? 0 : board.turns[at],
      ];
      const pose = this.#poses.toward(tile, to, now, isDragged ? 0 : glideMs);
      if (reveal === 1) return;
      const flash = look.reducedMotion ? 0 : 1 - (now - this.#flashes[cell]) / FLASH_MS;
      isMoving ||= pose !== to || flash > 0;
      if (isDragged) airborne.push(() => this.#drawTile(cell, pose, 0.6, 0));
      else if (pose !== to) airborne.unshift(() => this.#drawTile(cell, pose, 1, 0));
      else this.#drawTile(cell, pose, 1, flash);
    });
    if (target >= 0) this.#fill(layout.boxOf(target), look.classic ? '#009900' : look.accent, 0.4);
    for (const drawTile of airborne) drawTile();
    const { x, y } = this.#inPixels(layout);
    pen.globalAlpha = reveal;
    if (reveal) pen.drawImage(this.#sheet, x, y);
    return isMoving;
  }

  #inPixels(box: Box): Box {
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((length) =>
      Math.round(length * this.#scene.layout.ratio),
    );
    return { x, y, width, height };
  }

  #fill(box: Box, color: string, opacity: number): void {
    const { x, y, width, height } = this.#inPixels(box);
    this.#pen.fillStyle = color;
    this.#pen.globalAlpha = opacity;
    this.#pen.fillRect(x, y, width, height);
  }

  #drawTile(cell: number, [col, row, turn]: Pose, opacity: number, flash: number): void {
    const { board, layout, look, label } = this.#scene;
    const [pen, sheet, tile] = [this.#pen, this.#sheet, board.tiles[cell]];
    const { x, y, width, height } = this.#inPixels(layout.boxAt(col, row));
    const home = this.#inPixels(layout.boxOf(tile));
    const origin = this.#inPixels(layout);
    // Cells differ by a pixel at most, so a tile borrows that from its neighbour and is not scaled.
    const left = Math.min(home.x - origin.x, sheet.width - width);
    const top = Math.min(home.y - origin.y, sheet.height - height);
    const line = Math.max(1, Math.floor(layout.ratio));
    const outline = (color: string, inset: number): void => {
      pen.strokeStyle = color;
      pen.strokeRect(inset, inset, width - 2 * inset, height - 2 * inset);
    };

    pen.globalAlpha = opacity;
    pen.lineWidth = line;
    pen.translate(x, y);
    if (turn) this.#turn(turn, width, height);
    pen.drawImage(sheet, left, top, width, height, 0, 0, width, height);
    if (!board.locked[cell]) {
      outline(look.classic || look.forcedColors ? look.text : '#0007', line / 2);
      if (!look.classic && layout.unit > 24) outline('#fff4', line * 1.5);
    }
    if (opacity < 1 && !look.classic) {
      pen.globalAlpha = 1;
      pen.lineWidth = 2 * line;
      pen.shadowColor = '#000';
      pen.shadowBlur = 8 * line;
      outline('#fff', 0);
      pen.shadowColor = '#0000';
    }
    pen.resetTransform();
    if (flash > 0) this.#fill(layout.boxOf(cell), '#fff', 0.7 * flash * flash);
    pen.globalAlpha = opacity;
    if (label && !isRight(board, cell)) this.#drawLabel(label(tile), x, y);
  }

  /** Turns the pen about a tile's centre. On its side, an oblong tile shrinks to fit its cell. */
  #turn(turn: number, width: number, height: number): void {
    const pen = this.#pen;
    const { layout } = this.#scene;
    const aspect = width / height;
    const sideways = Math.abs(Math.sin((turn * Math.PI) / 2));
    const shrunk = Math.min(aspect, 1 / aspect);
    const fills = isSquarish((layout.width * layout.rows) / (layout.height * layout.cols));
    const [across, down] = fills ? [1 / aspect, aspect] : [shrunk, shrunk];
    pen.translate(width / 2, height / 2);
    pen.rotate((turn * Math.PI) / 2);
    pen.scale(lerp(1, across, sideways), lerp(1, down, sideways));
    pen.translate(-width / 2, -height / 2);
  }

  #drawLabel(text: string, x: number, y: number): void {
    const pen = this.#pen;
    const { layout, look } = this.#scene;
    const size = clamp(layout.unit / 4, 8, 18) * layout.ratio;
    pen.font = `700 ${size}px ${look.font}`;
    const width = pen.measureText(text).width + size * 0.7;
    pen.fillStyle = look.text;
    pen.fillRect(x, y, width, size * 1.4);
    pen.strokeStyle = pen.fillStyle = look.background;
    pen.strokeRect(x, y, width, size * 1.4);
    pen.fillText(text, x + size * 0.35, y + size * 1.05);
  }
}
