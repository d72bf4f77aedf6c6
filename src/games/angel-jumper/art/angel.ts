import { GOLD, INK, WHITE, discs, type Pen } from './pen.js';

export interface Pose {
  /** The wings' lift, from -1 to 1. */
  flap: number;
  /** Where it looks, from -1 (left) to 1. */
  gaze: number;
  /** From -1, rising fast, to 1, falling fast: arms, feet and halo trail behind. */
  fall: number;
  mood: 'calm' | 'blink' | 'joy' | 'fright' | 'dazed';
  /** Flying on a pair of golden wings. */
  isWinged: boolean;
}

const SKIN = '#ffdcc0';
const HAIR = '#f7b13c';
const SHADE = '#d3dcf7';
const WING = 'M0 0C2-12 12-21 26-21q3 6-3 10 4 5-3 9 1 6-7 6Q6 9 0 0z';
const ROBE = 'M-8-46Q-15-32-19-12q4 6 10 3 4 4 9 2 5 2 9-2 6 3 10-3Q15-32 8-46z';
const HEAD = 'M-19-62q1-8 9-10h20q8 2 9 10c1 13-8 18-19 18s-20-5-19-18z';
const CURLS = discs(
  -18,
  -60,
  5,
  -17,
  -69,
  7,
  -9,
  -76,
  8,
  2,
  -77,
  8,
  12,
  -74,
  8,
  18,
  -67,
  6,
  18,
  -59,
  5,
);
const FRINGE = discs(-14, -70, 6, -6, -73, 7, 4, -74, 6.5, 13, -71, 6.5);
const HALO = 'M-13 0a13 3.6 0 1 1 26 0 13 3.6 0 1 1-26 0';
const HAND = discs(0, 15, 3.2);
const CHEEKS = discs(-12, -53, 3.6, 12, -53, 3.6);
const GLINTS = discs(-6.6, -60.4, 1.1, 8.4, -60.4, 1.1);
const OPEN_MOUTH = discs(0, -50.5, 2);
const OPEN_EYES = 'M-7.5-59.6v1.8M7.5-59.6v1.8';
const SHUT_EYES = {
  blink: 'M-10-58q2.5 2 5 0M5-58q2.5 2 5 0',
  joy: 'M-11-57q3.5-5 7 0M4-57q3.5-5 7 0',
  dazed: 'M-10-61l5 5m0-5-5 5M5-61l5 5m0-5-5 5',
};

/** One wing, from its root at the origin. */
export function drawWing(pen: Pen, isGolden: boolean): void {
  pen.solid(WING, isGolden ? '#ffe27a' : WHITE);
  pen.line('M23-11q-5 3-11 3M20-2q-5 1-10-1', isGolden ? HAIR : '#aab7e6', 1.2);
}

function drawFace(pen: Pen, mood: Pose['mood']): void {
  pen.tint(CHEEKS, '#ff9d9d99');
  if (mood === 'calm' || mood === 'fright') {
    pen.line(OPEN_EYES, INK, 5);
    pen.tint(GLINTS, WHITE);
  } else pen.line(SHUT_EYES[mood], INK, 1.7);
  if (mood === 'joy') pen.solid('M-3-52h6c0 5-6 5-6 0z', '#f2707f');
  else if (mood === 'fright' || mood === 'dazed') pen.solid(OPEN_MOUTH, '#f2707f');
  else pen.line('M-3-52q3 3.5 6 0');
}

/** The angel, 65 × 95, with the origin between its feet. */
export function drawAngel(pen: Pen, { flap, gaze, fall, mood, isWinged }: Pose): void {
  const span = isWinged ? 1.5 : 1;
  for (const side of [-1, 1]) {
    const wing = (): void => drawWing(pen, isWinged);
    pen.at(side * 8, -34, wing, side * (0.25 - 0.4 * flap), side * span, span);
    const foot = (): void => pen.solid('M-3-10v7c0 4 8 4 7-1l-1-6z', SKIN);
    pen.at(side * 6, -1, foot, side * 0.2 * fall - 0.2 * gaze, side, 1);
  }
  pen.solid(ROBE, WHITE);
  pen.tint('M4-46Q12-28 9-9q6 3 10-3Q15-32 8-46z', SHADE);
  pen.line('M-16-17q16 7 32 0', GOLD, 2.4);
  for (const side of [-1, 1]) {
    const arm = (): void => {
      pen.solid(HAND, SKIN);
      pen.solid('M-2 0h4l3 12q-5 2-10 0z', WHITE);
    };
    pen.at(side * 8, -41, arm, -side * (mood === 'joy' ? 1.9 : 0.9 + 0.6 * fall));
  }
  pen.solid('M0-41l-5-2v6l5-2 5 2v-6z', '#6fb7ff');
  pen.solid(CURLS, HAIR);
  pen.solid(HEAD, SKIN);
  pen.tint(FRINGE, HAIR);
  pen.line('M-12-73q2-5 7-4M3-78q5-1 7 3', '#ffe08f', 1.8);
  pen.at(3 * gaze, fall, () => drawFace(pen, mood));
  const halo = (): void => {
    pen.line(HALO, '#c98412', 4.6);
    pen.line(HALO, '#ffe866', 2.6);
  };
  pen.at(-2 * gaze, -90 - 2.5 * fall, halo, -0.1 - 0.15 * gaze);
}
