import { colOf, rowOf } from '../../../core/grid.js';
import type { Terrain } from '../board.js';
import type { Pen } from './pen.js';

/** One path has no seams, but a huge one is slow to fill. */
const STONES_PER_PATH = 300;
const PORTAL_COLORS = ['#22d3ee', '#f472b6', '#fbbf24'];

/** Everything that stays put. `rim` is the width of the fence, in cells. */
export function drawFloor(pen: Pen, terrain: Terrain, rim: number): void {
  const { context, look } = pen;
  const { cols, rows, wrap, walls, portals } = terrain;
  const isPlain = look.classic || look.forcedColors;
  context.fillStyle = isPlain ? look.background : look.surface;
  context.fillRect(0, 0, cols, rows);
  if (!isPlain) {
    context.fillStyle = look.dark ? '#ffffff09' : '#0a40000e';
    for (let y = 0; y < rows; y++) {
      for (let x = y % 2; x < cols; x += 2) context.fillRect(x, y, 1, 1);
    }
  }

  // A fence with gaps in it can be passed.
  context.save();
  context.beginPath();
  context.rect(-rim / 2, -rim / 2, cols + rim, rows + rim);
  if (wrap) context.setLineDash([rim, rim * 2]);
  pen.stroke(
    isPlain ? look.text : look.dark ? '#5d8571' : '#4d7c3f',
    wrap || isPlain ? rim / 2 : rim,
  );
  context.restore();

  const isWall = new Set(walls);
  const stone = isPlain ? look.text : look.dark ? '#7b8896' : '#8b96a3';
  // An outline, the side of the stone, and its top. Neighbours run together.
  const layers: [color: string, inset: number, lift: number][] = [
    [pen.ink, 0, 0],
    [isPlain ? look.background : '#58626e', 0.07, 0],
    [stone, isPlain ? 0.25 : 0.07, isPlain ? 0 : 0.18],
  ];
  for (const [color, inset, lift] of layers) {
    const round = isPlain ? 0 : 0.22 - inset;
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

  portals.forEach((ends, pair) => {
    const color = isPlain ? look.text : PORTAL_COLORS[pair % 3];
    const portal = (): void => {
      if (!isPlain) pen.oval(`${color}44`, 0, 0, 16);
      pen.oval(color, 0, 0, 10.5, 10.5, 0.8);
      pen.oval(isPlain ? look.background : pen.ink, 0, 0, 7.8);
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
