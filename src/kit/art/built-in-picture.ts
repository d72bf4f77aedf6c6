import { createRandom } from '../../engine/random.js';
import { LASTING, createCanvas } from '../../platform/canvas.js';
import { nextTask } from '../../platform/lifetime.js';

const [WIDTH, HEIGHT, SCALE] = [600, 400, 3.2];
/** Where the lake begins. */
const SHORE = 250;

let scene: HTMLCanvasElement | undefined;

/** The built-in picture, painted once for all the games on a page. Do not draw on it. */
export const canvas = (): HTMLCanvasElement => (scene ??= paintScene());

/** Paints it a little in each task, so that the page does not stall. */
export async function prepare(): Promise<void> {
  for (const painted of paintInSteps()) {
    scene = painted;
    await nextTask();
  }
}

export function paintScene(): HTMLCanvasElement {
  return [...paintInSteps()].pop()!;
}

/** Balloons over a lakeside village at sunrise, always the same. The last step gives the canvas. */
function* paintInSteps(): Generator<HTMLCanvasElement | undefined> {
  const pen = createCanvas(WIDTH * SCALE, HEIGHT * SCALE, LASTING);
  pen.scale(SCALE, SCALE);

  const { next } = createRandom('sunrise', 'scene');
  const any = (from: number, to: number): number => from + next() * (to - from);
  const times = (count: number, paint: (index: number) => void): void => {
    for (let index = 0; index < count; index++) paint(index);
  };
  const hsl = (hue: number, saturation: number, light: number, alpha = 1): string =>
    `hsl(${hue} ${saturation}% ${light}%/${alpha})`;
  const fade = (top: number, bottom: number, ...colors: string[]): CanvasGradient => {
    const gradient = pen.createLinearGradient(0, top, 0, bottom);
    colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
    return gradient;
  };
  /** Fills an SVG path, moved to `x`, `y` and scaled. */
  const shape = (fill: string | CanvasGradient, path: string, x = 0, y = 0, size = 1): void => {
    pen.save();
    pen.transform(size, 0, 0, size, x, y);
    pen.fillStyle = fill;
    pen.fill(new Path2D(path));
    pen.restore();
  };
  const oval = (fill: string, x: number, y: number, wide: number, high = wide): void =>
    shape(fill, `M${-wide} 0a${wide} ${high} 0 1 0 0-.01`, x, y);
  const pine = (x: number, y: number, size: number, light: number): void => {
    const hue = any(150, 195);
    shape(hsl(hue, 48, light), 'M0-20l4 7H2l4 6H3l5 6H1v3h-2v-3h-7l5-6h-3l4-6h-2', x, y, size);
    shape(hsl(hue - 40, 45, light + 11), 'M0-20l4 7H2l4 6H3l5 6H0', x, y, size);
  };

  // The sky, with the last stars, the moon, the sun and its rays.
  shape(fade(0, 225, '#27348b', '#6a58b8', '#e2759f', '#ffab76', '#ffe9a3'), 'M0 0H600V400H0');
  times(170, () => oval('#fffb', any(0, WIDTH), any(0, 9) ** 2, any(0.3, 0.9)));
  shape('#fff6d5', 'M0 0a15 15 0 1 0 17 20A13 13 0 0 1 0 0', 40, 18);
  yield;
  times(14, (ray) => {
    const [a, b] = [ray / 4.3, ray / 4.3 + 0.11];
    const tip = (angle: number): string => `${Math.cos(angle) * 500} ${-Math.sin(angle) * 500}`;
    shape(fade(0, -200, '#ffd5', '#ffd0'), `M0 0L${tip(a)} ${tip(b)}`, 372, 188);
  });
  times(5, (ring) => oval(ring < 4 ? '#fff3b030' : '#fffbe0', 372, 188, 78 - ring * 13));
  times(11, (cloud) => {
    const [x, y] = [cloud * 57 - 30, 32 + ((cloud * 47 + 58) % 116)];
    const path = 'M0 0q2-8 12-7q4-12 17-8q10-11 22 0q11-2 14 8q11-1 14 7';
    const fill = fade(-20, 0, hsl(335 + y / 4, 95, 90, 0.9), hsl(275 + y / 1.5, 80, 76, 0.6));
    shape(fill, path, x, y, any(0.55, 1.15));
  });
  times(9, (bird) =>
    shape(
      '#423',
      'M0 0q4-3 7 1q3-5 8-3q-5 0-8 5q-3-4-7-3',
      330 + bird * 11,
      any(112, 148),
      any(0.5, 1),
    ),
  );
  yield;

  // Mountains: a shaded side, a sunny side and snow.
  for (const [x, y, hue] of [
    [585, 135, 285],
    [285, 172, 315],
    [500, 158, 300],
    [25, 128, 250],
    [205, 138, 275],
    [115, 104, 258],
  ]) {
    const size = (SHORE - y) / 100;
    const ridge = 'M0 0l-4 17 7 12-9 20 11 22-6 29';
    const peak = (fill: string | CanvasGradient, path: string): void =>
      shape(fill, path, x, y, size);
    peak(fade(0, 110, hsl(hue, 38, 34), hsl(hue + 25, 45, 58)), `${ridge}H-105l45-48 14-5 22-27`);
    peak(fade(0, 110, hsl(hue + 45, 50, 56), '#f9b595'), `${ridge}H105L62 56 48 52 22 19`);
    peak('#cfc6f2', 'M0 0l-24 20-9 11 14-6 1 9 10-9 11 4-7-12');
    peak('#fff1e6', 'M0 0l22 19 10 13-13-6-3 9-6-11-7 5-7-12');
  }
  yield;

  // Wooded hills and the village.
  const hills = 'M0 205q70-18 150 14t190 12t260-22v45H0';
  shape(fade(195, SHORE, '#3f8f8a', '#8cc474'), hills);
  times(110, (tree) => pine(any(0, 260) + (tree % 2) * 400, 224 + tree / 4.5, any(0.5, 0.9), 28));
  times(15, (house) => {
    const [x, y, size] = [28 + house * 19, SHORE + 1, any(0.9, 1.15)];
    const high = house === 8 ? 46 : any(15, 29);
    const roof = house === 8 ? 26 : 9;
    shape(
      hsl([8, 42, 190, 345, 25, 215, 48][house % 7], 82, any(68, 84)),
      `M0 0v${-high}h17V0`,
      x,
      y,
      size,
    );
    shape('#3143', `M0 0v${-high}h4V0`, x, y, size);
    shape(hsl(any(-25, 20), 58, 43), `M-2 ${-high}l10.5 ${-roof} 10.5 ${roof}`, x, y, size);
    times(2 * Math.floor(high / 7.5), (pane) => {
      const path = `M${5.5 + (pane % 2) * 5.5} ${3 - high + (pane >> 1) * 7}h3v4h-3`;
      shape(next() < 0.5 ? '#fffbd0' : '#446', path, x, y, size);
    });
  });
  shape('#544468', 'M-45 1q15-18 40-15t50 15', 528, SHORE);
  times(5, (band) => {
    const half = 10 - band;
    shape(
      band % 2 ? '#e23d4b' : '#fff5ea',
      `M${-half} 0l1-11h${2 * half - 2}l1 11`,
      525,
      238 - band * 11,
    );
  });
  shape('#ffe45c', 'M-4 0v-9h8v9', 525, 183);
  shape('#35305e', 'M-8 1v-3H8v3M-7-8l7-7 7 7', 525, 183);
  yield;

  // The lake mirrors all that, a rippled strip at a time.
  // A canvas drawn on itself is copied whole each time, so the strips come from one small copy.
  const mirror = createCanvas(WIDTH, HEIGHT, LASTING);
  mirror.drawImage(pen.canvas, 0, 0, WIDTH, HEIGHT);
  times(60, (strip) => {
    const from = SHORE - 3 - strip * 3.2;
    pen.drawImage(mirror.canvas, 0, from, WIDTH, 2, any(-3, 0), SHORE + strip * 2, WIDTH + 3, 2.5);
  });
  shape(fade(SHORE, 370, '#2aa5c855', '#136fb0dd'), 'M0 250H600V400H0');
  times(200, () => oval('#dff5', any(0, WIDTH), any(254, 370), any(2, 10), 0.4));
  times(50, (glint) =>
    oval('#fff0b8cc', 372 + any(-1, 1) * (12 + glint / 2), 253 + glint * 1.6, any(3, 13), 0.6),
  );
  for (const [x, y, size, hue] of [
    [455, 284, 0.7, 45],
    [130, 290, 0.6, 20],
    [262, 322, 1.25, 355],
  ]) {
    oval('#0354', x, y + 6 * size, 24 * size, 3 * size);
    shape('#fffaf0', 'M1-3v-44q17 20 19 44', x, y, size);
    shape(hsl(hue, 90, 60), 'M-1-3v-38q-14 16-18 38M1-47v-6l9 3', x, y, size);
    shape('#5a2f3c', 'M-22-1h21v-52h1.5v52H23l-8 7h-31', x, y, size);
  }
  yield;

  // The near bank, in flower.
  shape(fade(310, HEIGHT, '#a5cf4f', '#1d7a4d'), 'M0 318q90-8 190 28t230 0t180-32v90H0');
  pine(22, 345, 4.6, 19);
  pine(62, 340, 2.8, 23);
  pine(580, 338, 3.6, 20);
  times(900, (plant) => {
    const [x, y, size] = [any(0, WIDTH), 362 + plant / 21, 0.5 + plant / 900];
    const top = y - (Math.abs(x - 300) ** 2 / 3000) * (1 - plant / 900) - 9 * size;
    shape(hsl(any(80, 150), 55, any(24, 48)), 'M0 0q2 5 1 11h-2q2-6 1-11', x, top, size);
    if (plant % 4) return;
    const petal = next() < 0.2 ? '#fff' : hsl(420 - x / 3.2 + any(-14, 14), 92, any(60, 76));
    times(5, (side) => {
      const angle = side * 1.257 + plant;
      oval(petal, x + Math.cos(angle) * 2.6 * size, top + Math.sin(angle) * 2.6 * size, 1.9 * size);
    });
    oval('#fd4', x, top, 1.4 * size);
  });
  yield;

  // Balloons, striped by ever narrower gores.
  for (const [x, y, size, hue] of [
    [205, 28, 0.5, 185],
    [562, 70, 0.46, 200],
    [292, 62, 0.72, 15],
    [362, 14, 0.4, 270],
    [468, 20, 1.25, 350],
    [118, 36, 0.34, 320],
  ]) {
    const gore = (wide: number): string =>
      `M0 0C${wide * 1.2} 0 ${wide * 1.2} 38 ${wide / 5} 62H${-wide / 5}C${-wide * 1.2} 38 ${-wide * 1.2} 0 0 0`;
    [34, 28, 18, 6].forEach((wide, stripe) => {
      const [tint, light] = stripe % 2 ? [45, 90] : [hue + stripe * 12, 58];
      shape(
        fade(10, 70, hsl(tint, 90, light), hsl(tint - 15, 80, light - 16)),
        gore(wide),
        x,
        y,
        size,
      );
    });
    shape('#5a3030', 'M-7 61H7L5 71v8H-5v-8zm1.5 3l1.5 7h8l1.5-7', x, y, size);
  }
  yield pen.canvas;
}
