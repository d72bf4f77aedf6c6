import { colOf, rowOf } from '../../../../kit/rules.js';
import type { Point } from '../../../../kit/view.js';
import type { Terrain } from '../../rules/board.js';
import type { Pen } from './pen.js';

/** Where a floor is drawn. Lengths are in cells. */
export interface Scene {
  /** A cell's side, in CSS pixels. */
  cellPx: number;
  /** The width of the fence. */
  rim: number;
  /** How far the surface goes on past the board. */
  reach: Point;
  hasBackdrop: boolean;
  /** The author's pictures for stones, each as large as a cell. */
  obstacles: HTMLCanvasElement[];
}

/** One path has no seams, but a huge one is slow to fill. */
const STONES_PER_PATH = 300;

/** In one colour on another, for `classic` and for forced colours. */
export function drawPlainFloor(pen: Pen, terrain: Terrain, scene: Scene): void {
  const { context, look } = pen;
  const { text, background, colors } = look;
  const { cols, rows, wrap } = terrain;
  const { rim } = scene;
  context.fillStyle = colors.field ?? (scene.hasBackdrop ? '#0000' : background);
  context.fillRect(0, 0, cols, rows);
  // A fence with gaps in it can be passed.
  context.save();
  context.beginPath();
  context.rect(-rim / 2, -rim / 2, cols + rim, rows + rim);
  if (wrap) context.setLineDash([rim, rim * 2]);
  pen.stroke(colors.fence ?? text, rim / 2);
  context.restore();
  drawStones(pen, terrain, scene, 0, [
    [text, 0, 0],
    [background, 0.07, 0],
    [text, 0.25, 0],
  ]);
  drawPortals(pen, terrain, [text], background);
}

/** `layers` are an outline, the side of the stone, and its top. Neighbours run together. */
export function drawStones(
  pen: Pen,
  terrain: Terrain,
  { obstacles }: Scene,
  radius: number,
  layers: [color: string, inset: number, lift: number][],
): void {
  const { context } = pen;
  const { cols, walls } = terrain;
  if (obstacles.length) {
    return walls.forEach((cell, index) =>
      context.drawImage(
        obstacles[index % obstacles.length],
        colOf(terrain, cell),
        rowOf(terrain, cell),
        1,
        1,
      ),
    );
  }
  const isWall = new Set(walls);
  for (const [color, inset, lift] of layers) {
    const round = Math.max(0, radius - inset);
    const side = 1 - inset * 2;
    context.beginPath();
    walls.forEach((cell, index) => {
      const [x, y] = [colOf(terrain, cell), rowOf(terrain, cell)];
      const right = x + 1 < cols && isWall.has(cell + 1);
      const below = isWall.has(cell + cols);
      const block = (wide: boolean, high: boolean): void =>
        context.roundRect(x + inset, y + inset, side + +wide, side + +high - lift, round);
      block(right, right && below && isWall.has(cell + cols + 1));
      if (below) block(false, true);
      if ((index + 1) % STONES_PER_PATH) return;
      pen.fill(color);
      context.beginPath();
    });
    pen.fill(color);
  }
}

export function drawPortals(
  pen: Pen,
  terrain: Terrain,
  colors: string[],
  hole: string,
  glows?: boolean,
): void {
  const { context, look } = pen;
  terrain.portals.forEach((ends, pair) => {
    const color = colors[pair % colors.length];
    const portal = (): void => {
      if (glows) pen.oval(`${color}44`, 0, 0, 16);
      pen.oval(glows ? hole : color, 0, 0, 11.3);
      pen.oval(color, 0, 0, 10.5);
      pen.oval(hole, 0, 0, 7.8);
      context.font = `800 13px ${look.font}`;
      context.textAlign = 'center';
      context.fillStyle = color;
      context.fillText(`${pair + 1}`, 0, 4.6);
    };
    for (const cell of ends) {
      pen.at(colOf(terrain, cell) + 0.5, rowOf(terrain, cell) + 0.5, portal, 0, 1 / 20);
    }
  });
}
