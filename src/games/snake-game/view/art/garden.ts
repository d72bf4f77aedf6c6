import { createRandom, range, type Grid } from '../../../../kit/rules.js';
import { mix } from '../../../../kit/view.js';
import type { Terrain } from '../../rules/board.js';
import type { Scene } from './floor.js';
import type { Pen } from './pen.js';

/** How far apart bushes and fence posts stand, in CSS pixels. */
const BUSH_PX = 62;
const POST_PX = 56;
/** On smaller cells, tufts would be taken for food. */
const TUFT_MIN_PX = 18;
const TUFT = 'M-4 2l-2-5M0 2v-7M4 2l2-5';
const PETALS = ['#fff', '#ffd54d', '#ff9db8'];

/** The colour of leaves in a given depth of shade, in keeping with the page's own surface. */
function leafOf({ look }: Pen, percent: number): string {
  const [red, green, blue] = look.surface.match(/[\d.]+/g)!.map(Number);
  const shade = look.dark ? '#03130d' : green > red && green > blue ? '#06521f' : '#20141c';
  return mix(look.surface, shade, percent);
}

/** Round the origin, about 40 units each way. `roll` gives it its own shape. */
export function drawBush(pen: Pen, roll: () => number): void {
  const turn = roll() * 7;
  const depth = 50 + roll() * 22;
  const lobes = range(7).map((i) => [Math.cos(turn + i * 0.9), Math.sin(turn + i * 0.9), roll()]);
  const layer = (color: string, x: number, y: number, size: number): void => {
    pen.context.beginPath();
    pen.addOval(x, y, 24 * size);
    for (const [dx, dy, more] of lobes)
      pen.addOval(x + dx * 23 * size, y + dy * 21 * size, (12 + 5 * more) * size);
    pen.fill(color);
  };
  layer('#0002', 3, 7, 1.03);
  layer(leafOf(pen, depth + 14), 0, 0, 1);
  layer(leafOf(pen, depth), -2, -4, 0.84);
  layer(leafOf(pen, depth - 12), -6, -10, 0.46);
  const petal = PETALS[Math.floor(roll() * 7)];
  if (!petal) return;
  pen.context.globalAlpha = pen.look.dark ? 0.55 : 1;
  for (const [dx, dy, more] of lobes.slice(2)) {
    const [x, y] = [dx * (9 + 16 * more), dy * (9 + 16 * more) - 3];
    for (const i of range(5))
      pen.oval(petal, x + 2.6 * Math.cos(i * 1.26), y + 2.6 * Math.sin(i * 1.26), 1.9);
    pen.oval('#e89a1c', x, y, 1.5);
  }
}

/** The squares of the field. Over a backdrop they are only a tint. */
export function drawLawn(
  pen: Pen,
  { cols, rows }: Grid,
  { cellPx, hasBackdrop }: Pick<Scene, 'cellPx' | 'hasBackdrop'>,
): void {
  const { context, look } = pen;
  const { field } = look.colors;
  if (field || !hasBackdrop) {
    context.fillStyle = field ?? look.surface;
    context.fillRect(0, 0, cols, rows);
  }
  context.fillStyle = hasBackdrop ? '#8080801c' : look.dark ? '#ffffff09' : '#0a40000e';
  for (let y = 0; y < rows; y++) {
    for (let x = y % 2; x < cols; x += 2) context.fillRect(x, y, 1, 1);
  }
  if (hasBackdrop || field || cellPx < TUFT_MIN_PX) return;
  const random = createRandom('garden', 'tufts');
  const tuft = (): void => pen.stroke(look.dark ? '#ffffff14' : '#0a400024', 1.6, TUFT);
  for (let count = (cols * rows) / 11; count > 0; count--) {
    pen.at(random.below(cols) + 0.28, random.below(rows) + 0.84, tuft, 0, 1 / 38);
  }
}

function drawShrubbery(pen: Pen, { cols, rows }: Grid, { cellPx, reach }: Scene): void {
  const { next } = createRandom('garden', 'bushes');
  const step = BUSH_PX / cellPx;
  pen.context.fillStyle = leafOf(pen, 34);
  pen.context.fillRect(-reach.x, -reach.y, cols + 2 * reach.x, rows + 2 * reach.y);
  for (let y = -reach.y; y < rows + reach.y + step; y += step * 0.8) {
    for (let x = -reach.x; x < cols + reach.x + step; x += step) {
      const [left, top] = [x + (next() - 0.5) * step, y + (next() - 0.5) * step * 0.6];
      // In steps from the fence. The growth thickens with distance.
      const away = Math.max(-left, left - cols, -top, top - rows) / step;
      if (away < -0.3) continue;
      if (next() < 0.3 + away / 3) {
        pen.at(
          left,
          top,
          () => drawBush(pen, next),
          0,
          (0.6 + next() * 0.4 + Math.min(away, 4) / 9) / cellPx,
        );
      } else pen.at(left, top, () => pen.stroke(leafOf(pen, 56), 2, TUFT), 0, 1.3 / cellPx);
    }
  }
}

function drawFence(pen: Pen, { cols, rows, wrap }: Terrain, { rim, cellPx }: Scene): void {
  const { context, look } = pen;
  const wood = look.colors.fence ?? (look.dark ? '#8a6a48' : '#c8935a');
  const [edge, out] = [mix(wood, '#1c0c00', 55), rim * 0.8];
  const rail = (color: string, width: number, drop = 0): void => {
    context.beginPath();
    context.rect(-out, drop - out, cols + 2 * out, rows + 2 * out);
    pen.stroke(color, width);
  };
  // A fence of posts alone can be passed.
  if (!wrap) {
    rail('#0002', rim * 1.5, rim * 0.6);
    rail(edge, rim * 1.5);
    rail(wood, rim);
  }
  const post = (x: number, y: number): void => {
    const size = rim * (wrap ? 0.75 : 1.15);
    pen.oval(edge, x, y, size);
    pen.oval(mix(wood, '#fff', 22), x, y - size / 10, size * 0.74);
  };
  const along = (cells: number): number[] => {
    const gaps = Math.ceil((cells * cellPx) / POST_PX);
    return range(gaps + 1).map((gap) => ((cells + 2 * out) * gap) / gaps - out);
  };
  for (const x of along(cols)) for (const y of [-out, rows + out]) post(x, y);
  for (const y of along(rows)) for (const x of [-out, cols + out]) post(x, y);
}

/** A fenced lawn among bushes, which fill the rest of the surface. */
export function drawGarden(pen: Pen, terrain: Terrain, scene: Scene): void {
  if (!scene.hasBackdrop) drawShrubbery(pen, terrain, scene);
  drawLawn(pen, terrain, scene);
  drawFence(pen, terrain, scene);
}
