import type { Look } from '../../../../kit/view.js';
import { drawPlaces } from './places.js';
import { discs, type Pen, type Stamp } from './pen.js';
import { drawPillars, drawWalls } from './sides.js';
import {
  STAGE_HEIGHT,
  drawGradient,
  drawClouds,
  drawNight,
  drawSun,
  drawLand,
  fillSky,
  type Sky,
} from './sky.js';
import { THINGS, bars } from './things.js';

/** A whole set of built-in art. An author's picture replaces one thing of it, by name. */
export interface JumperSkin {
  /** Whether it has sparks, the score in the sky, a title picture and a long fall. */
  isLively: boolean;
  /** The far sky, which stands still. `stage` is how far the climb has come: see `stageOf`. */
  sky(pen: Pen, sky: Sky, stage: number): void;
  /** What drifts by between that and the game. */
  scenery(pen: Pen, sky: Sky): void;
  /** What marks the edges of the column, where the element is wider than it. */
  sides(pen: Pen, sky: Sky): void;
  wind: string;
  /** By kind. */
  things: Record<string, Stamp>;
}

const standard: JumperSkin = {
  isLively: true,
  sky(pen, sky, stage) {
    const { colors, forcedColors, background } = pen.look;
    const flat = forcedColors ? background : colors.sky;
    if (flat) return fillSky(pen, flat);
    drawGradient(pen, stage);
    drawNight(pen, sky, stage);
  },
  scenery(pen, sky) {
    const { dark, colors, forcedColors } = pen.look;
    if (forcedColors) return;
    if (colors.sky) return drawClouds(pen, sky, 0.6);
    const stage = sky.height / STAGE_HEIGHT;
    if (!dark) drawSun(pen, sky, stage);
    drawPlaces(pen, sky);
    drawClouds(pen, sky, (dark ? 0.35 : 1) * (1 - stage / 3.4));
    drawLand(pen, sky);
  },
  sides: (pen, sky) => (pen.look.forcedColors ? drawWalls : drawPillars)(pen, sky),
  wind: '#fff',
  things: { ...THINGS, ...bars('M10 1h50a9 9 0 0 1 0 18H10a9 9 0 0 1 0-18z', true) },
};

const DISC = discs(0, 0, 100);

const classic: JumperSkin = {
  isLively: false,
  sky(pen) {
    const { colors, forcedColors, background } = pen.look;
    fillSky(pen, forcedColors ? background : (colors.sky ?? '#d0e7f9'));
  },
  scenery: (pen, sky) => drawClouds(pen, sky, 1, DISC, 10),
  sides: drawWalls,
  wind: '#6f9cc4',
  things: { ...THINGS, ...bars('M1 1h68v18H1z') },
};

export const skinOf = (look: Look): JumperSkin => (look.classic ? classic : standard);
