import { clamp, createRandom, lerp, range } from '../../../../kit/rules.js';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../../rules/world.js';
import { WHITE, discs, stamp, type Pen, type Stamp } from './pen.js';
import { STAR } from './things.js';

/** What shows of the sky, in the view's units: it reaches `side` past each edge, and up to `top`. */
export interface Sky {
  side: number;
  top: number;
  height: number;
  /** How far the view has left the ground behind. */
  liftOff: number;
  seconds: number;
  wind: number;
  hasBackdrop?: boolean;
  /** The landmarks of the later stages. Without them, the first stage's go on. */
  highPlaces?: Stamp[][];
}

/** The sky's top and bottom, one pair for each `STAGE_HEIGHT`: day, evening, dusk, night, space. */
const LIGHT_STAGES = [
  0x7cc0f4, 0xd0e7f9, 0x6fa5ec, 0xffdccb, 0x5a4ca8, 0xff9f8a, 0x171c52, 0x57408f, 0x080a26,
  0x14406a,
];
const DARK_STAGES = [
  0x142c54, 0x386a96, 0x212a5e, 0x87607c, 0x221a52, 0x8a456a, 0x0e1138, 0x38296b, 0x05061a,
  0x0e2f50,
];
export const STAGE_HEIGHT = 4500;
const STAGE_STEPS = 24;
const BANDS = 48;

export const CLOUD =
  'M-70 34a28 28 0 0 1 2-56 40 40 0 0 1 74-18 31 31 0 0 1 52 20 27 27 0 0 1 14 54z';
const HILLS = 'M0 0C90 0 110-60 210-60S330-14 400-14s90-26 140-26S600 0 641 0v200H0z';
const PEAKS = 'M0 60L90-70l50 56 80-106 90 120 50-52 70 70 70-96 141 138v140H0z';
const SNOW =
  'M220-120l33 44-20-8-13 16-12-16-20 7zM90-70l22 25-15-4-8 10-6-10-13 8zM500-78l27 26-19-4-8 12-7-12-13 5z';
const TREES = discs(70, -14, 11, 86, -22, 9, 236, -60, 13, 252, -55, 9, 520, -42, 11, 536, -41, 8);

const random = createRandom('sky', 'scenery');
const SPECKS = range(60).map(() => range(4).map(random.next));

export const wrap = (value: number, span: number): number =>
  value - span * Math.floor(value / span);

function mixRgb(from: number, to: number, share: number): number {
  return [16, 8, 0].reduce(
    (color, shift) => color | (lerp((from >> shift) & 255, (to >> shift) & 255, share) << shift),
    0,
  );
}

export function fillSky({ context }: Pen, color: string): void {
  context.save();
  context.resetTransform();
  context.fillStyle = color;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
}

/** Flat bands on whole pixels cost a fraction of a gradient where there is no GPU. */
export function drawGradient({ context, look }: Pen, stage: number): void {
  const { width, height } = context.canvas;
  const stages = look.dark ? DARK_STAGES : LIGHT_STAGES;
  const index = Math.min(3, Math.floor(stage));
  const [top, bottom] = [2 * index, 2 * index + 1].map((at) =>
    mixRgb(stages[at], stages[at + 2], stage - index),
  );
  const band = Math.ceil(height / BANDS);
  context.save();
  context.resetTransform();
  for (let y = 0; y < height; y += band) {
    context.fillStyle = `#${mixRgb(top, bottom, y / height)
      .toString(16)
      .padStart(6, '0')}`;
    context.fillRect(0, y, width, band);
  }
  context.restore();
}

const SUN = stamp([-62, -62, 124, 124], (pen) => {
  for (const radius of [62, 45]) pen.tint(discs(0, 0, radius), '#fff6c930');
  pen.tint(discs(0, 0, 30), '#fff3b8');
});
const MOON = stamp([-27, -27, 54, 54], (pen) =>
  pen.tint('M8-25a26 26 0 1 0 17 33A22 22 0 0 1 8-25z', '#fff3c9'),
);
const STARS = [0.1, 0.14, 0.2, 0.3].map((size) =>
  stamp([-4, -4, 8, 8], (pen) => pen.at(0, 0, () => pen.tint(STAR, '#fffd'), 0, size)),
);

/** From 0, day, to 4, space, in steps too small to see. The far sky is painted once for each. */
export function stageOf(height: number): number {
  return Math.min(4, Math.floor((height / STAGE_HEIGHT) * STAGE_STEPS) / STAGE_STEPS);
}

export function drawSun(pen: Pen, { side }: Sky, stage: number): void {
  if (stage < 2.6) pen.place(SUN, 262 + side / 2, 84 + 72 * stage * stage);
}

export function drawNight(pen: Pen, { side, top }: Sky, stage: number): void {
  pen.at(0, 0, () => {
    pen.fade(pen.look.dark ? 1 : clamp(stage - 1.6, 0, 1));
    for (const [across, down, size] of SPECKS.slice(0, 30 + side / 10)) {
      pen.place(
        STARS[Math.floor(4 * size * size)],
        across * (VIEW_WIDTH + 2 * side) - side,
        lerp(top, VIEW_HEIGHT, down),
      );
    }
    pen.place(MOON, 58 - side / 2, 96);
  });
}

export function drawClouds(
  pen: Pen,
  { side, top, height, seconds }: Sky,
  opacity: number,
  shape = CLOUD,
  count = side > 90 ? 7 : 4,
): void {
  if (opacity <= 0) return;
  const [wide, high] = [VIEW_WIDTH + 2 * side + 200, VIEW_HEIGHT - top + 200];
  SPECKS.slice(0, count).forEach(([across, , size, thickness], index) => {
    const y = (index / count) * high + height / 2;
    // A cloud that has left by the bottom comes back elsewhere.
    const x = (across + 0.38 * Math.floor(y / high)) * wide + (3 + 7 * size) * seconds;
    const cloud = (): void => {
      pen.fade(opacity * (0.2 + 0.3 * thickness));
      pen.tint(shape, WHITE);
    };
    pen.at(wrap(x, wide) - side - 100, wrap(y, high) + top - 100, cloud, 0, 0.3 + 0.7 * size);
  });
}

export function drawLand(pen: Pen, { side, height, liftOff }: Sky): void {
  const colors = pen.look.dark
    ? ['#2f5a78', '#27605f', '#1d4d44']
    : ['#aed6dc', '#a3d9a0', '#74c476'];
  const peaks = (): void => {
    pen.tint(PEAKS, pen.look.dark ? '#2b5280' : '#a9cdee');
    pen.tint(SNOW, pen.look.dark ? '#6f93bd' : '#f2f9ff');
  };
  const peaksY = 400 + height / 9;
  for (
    let x = -60 - 640 * Math.ceil(side / 640);
    peaksY < VIEW_HEIGHT + 120 && x < VIEW_WIDTH + side;
    x += 640
  )
    pen.at(x, peaksY, peaks);
  const ranges = [
    [-250, 425 + height / 5, 1.3],
    [-120, 476 + height / 3, 0.8],
    [-350, 492 + liftOff, 0.2],
  ];
  ranges.forEach(([shift, y, steep], index) => {
    const hills = (): void => {
      if (index === 1) pen.tint(TREES, colors[2]);
      pen.tint(HILLS, colors[index]);
    };
    if (y - 85 * steep > VIEW_HEIGHT) return;
    for (let x = shift - 640 * Math.ceil(side / 640); x < VIEW_WIDTH + side; x += 640) {
      pen.at(x, y, hills, 0, 1, steep);
    }
  });
}

export function drawWind(pen: Pen, { wind, seconds }: Sky, color: string): void {
  for (const [row, [across, , size]] of SPECKS.slice(0, 6).entries()) {
    const gust = (): void => {
      pen.fade(Math.abs(wind) / 2.5);
      pen.line('M-40 0H10c12 0 12-13 3-12-4 1-4 5-2 6M-26 7H4', color, 2);
    };
    const way = Math.sign(wind);
    const x = wrap(across * 420 + way * seconds * (160 + 120 * size), 420) - 50;
    pen.at(x, 50 + 80 * row, gust, 0, way, 1);
  }
}

/** Streaks of air that rush up past a fall. `fall` runs from 0 to 1. */
export function drawRush(pen: Pen, { top }: Sky, fall: number): void {
  for (const [across, down, size] of SPECKS.slice(0, 14)) {
    const streak = (): void => {
      pen.fade(Math.sin(Math.PI * fall) * (0.3 + size / 2));
      pen.line('M0 0v70', WHITE, 2.5);
    };
    pen.at(
      across * VIEW_WIDTH,
      top - 70 + wrap(down - fall * (2 + size), 1) * (VIEW_HEIGHT - top + 70),
      streak,
    );
  }
}
