import { VIEW_HEIGHT, VIEW_WIDTH } from '../world.js';
import { GOLD, WHITE, discs, stamp, type Pen } from './pen.js';
import { wrap, type Sky } from './sky.js';

/** A pillar's shading, as strips from the inside out. */
const FLUTES = {
  light: ['#aeb9e2', '#f4f6ff', WHITE, '#dde3f7', WHITE, '#eef1fc', '#d3daf2', '#aeb9e2'],
  dark: ['#353a6b', '#757cb3', '#868dc2', '#646ba3', '#7c83b9', '#6b72aa', '#555b92', '#353a6b'],
};
const FLUTE_WIDTH = 2.5;
const RING_GAP = 260;
/** Sides narrower than this have no room for balloons. */
const ROOMY = 90;

const RING = stamp([-2, -2, 29, 78], (pen) => {
  pen.line('M20 8Q0 20 1 34M20 52Q4 60 2 74', '#4f9e58');
  pen.tint(discs(15, 14, 3.5, 5, 20, 3.5, 4, 33, 3, 15, 53, 3, 8, 65, 3.5), '#66bd6d');
  pen.solid('M0 0h21a3 3 0 0 1 0 7H0z', GOLD, '#c98412');
});

const BALLOONS = ['#ff8fa3', '#ffc65c', '#9b8cf2'].map((color) =>
  stamp([-23, -27, 46, 68], (pen) => {
    pen.fade(pen.look.dark ? 0.7 : 1);
    pen.tint('M-6 26C-10 16-22 10-22-4a22 22 0 0 1 44 0C22 10 10 16 6 26z', color);
    pen.tint('M-2 26C-12 0-12-26 0-26S12 0 2 26z', '#fffb');
    pen.tint('M-5 26h1v6h8v-6h1v14H-5z', '#a9774f');
  }),
);

/** Draws outward from the edge of the playing column, to the right. */
function drawSide(pen: Pen, { side, top, height, seconds }: Sky, offset: number): void {
  const { context, look } = pen;
  const high = VIEW_HEIGHT - top;
  if (look.classic || look.forcedColors) {
    context.fillStyle = look.surface;
    context.fillRect(0, top, side, high);
    context.fillStyle = look.text;
    return context.fillRect(0, top, 1, high);
  }
  if (side > ROOMY) {
    const rise = 330 + offset + height / 4 - 4 * seconds;
    const lap = Math.floor(rise / (high + 100)) + offset;
    const x = 50 + (side - 80) * wrap(0.55 + 0.38 * lap, 1);
    pen.pose(BALLOONS[wrap(lap, 3)], x, top - 50 + wrap(rise, high + 100));
  }
  FLUTES[look.dark ? 'dark' : 'light'].forEach((color, index) => {
    context.fillStyle = color;
    const [from, to] = [index, index + 1].map((edge) => pen.snap(edge * FLUTE_WIDTH));
    context.fillRect(from, top - 1, to - from, high + 2);
  });
  for (let y = top + wrap(height + 140, RING_GAP) - RING_GAP; y < VIEW_HEIGHT; y += RING_GAP) {
    pen.pose(RING, 0, y);
  }
}

/** Frames the playing column with two endless pillars, where the element is wider than it. */
export function drawSides(pen: Pen, sky: Sky): void {
  if (sky.side < 1) return;
  pen.at(0, 0, () => drawSide(pen, sky, 0), 0, -1, 1);
  pen.at(pen.snap(VIEW_WIDTH), 0, () => drawSide(pen, sky, 82));
}
