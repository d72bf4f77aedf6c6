// What the rising course holds at each altitude. A typical player climbs about 13,000 px a minute.
// The figures were tuned with `npm run bench -- feel`, and records depend on every one.
import { lerp } from '../../../kit/rules.js';
import type { Feature } from './world.js';

/** The height at which `adventure` brings in each mode. */
export const RISING_ADVENTURE: Record<Feature, number> = {
  wrap: 0,
  powerups: 600,
  crumble: 6500,
  storm: 14_000,
};
export const MOVING_FROM = 3000;
/** In `adventure`. Where `crumble` is named, they are there from the start. */
export const VANISHING_FROM = 10_500;
/** Gusts have half their force until here. */
export const GALES_FROM = 20_000;
/** A bridge is several vanishing rungs in a row. */
export const BRIDGES_FROM = 25_000;
/** Rungs that both move and vanish. */
export const DRIFTING_FROM = 31_000;

/** The altitudes of the figures in each curve. Past the last, the course is at its hardest. */
const ALTITUDES = [0, 4000, 11_000, 18_000, 28_000, 50_000];
const CURVES = {
  /** The least and the most from one rung up to the next. A jump is 153 px high. */
  minGap: [34, 44, 70, 100, 120, 130],
  maxGap: [46, 70, 108, 130, 138, 140],
  /** The least that a still rung is to one side of the last, where there is room. */
  aside: [20, 30, 60, 90, 110, 120],
  /** Of a hundred rungs that may. */
  moving: [0, 18, 40, 70, 88, 100],
  vanishing: [10, 12, 20, 28, 36, 40],
  /** The top speed of a moving rung, in quarters of a pixel a tick. */
  speed: [4, 6, 11, 15, 16, 16],
  /** The least from one thundercloud to the next. */
  enemyGap: [2000, 1800, 1500, 1000, 600, 500],
};

export function planAt(name: keyof typeof CURVES, altitude: number): number {
  const curve = CURVES[name];
  const next = ALTITUDES.findIndex((from) => from > altitude);
  if (next < 0) return curve[curve.length - 1];
  const share = (altitude - ALTITUDES[next - 1]) / (ALTITUDES[next] - ALTITUDES[next - 1]);
  return Math.floor(lerp(curve[next - 1], curve[next], share));
}
