import { GOLD, INK, WHITE, discs, stamp, type Pen, type Stamp } from './pen.js';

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
const MOUTH = '#f2707f';

/** One wing, from its root at the origin. */
export function drawWing(pen: Pen, isGolden: boolean): void {
  pen.solid(
    'M0 0C2-12 12-21 26-21q3 6-3 10 4 5-3 9 1 6-7 6Q6 9 0 0z',
    isGolden ? '#ffe27a' : WHITE,
  );
  pen.line('M23-11q-5 3-11 3M20-2q-5 1-10-1', isGolden ? HAIR : '#aab7e6', 1.2);
}

const WINGS = [false, true].map((isGolden) =>
  stamp([-2, -23, 32, 32], (pen) => drawWing(pen, isGolden)),
);

const FOOT = stamp([-5, -12, 12, 14], (pen) => pen.solid('M-3-10v7c0 4 8 4 7-1l-1-6z', SKIN));

const ARM = stamp([-7, -2, 14, 22], (pen) => {
  pen.solid(discs(0, 15, 3.2), SKIN);
  pen.solid('M-2 0h4l3 12q-5 2-10 0z', WHITE);
});

const ROBE = stamp([-21, -48, 42, 44], (pen) => {
  pen.solid('M-8-46Q-15-32-19-12q4 6 10 3 4 4 9 2 5 2 9-2 6 3 10-3Q15-32 8-46z', WHITE);
  pen.tint('M4-46Q12-28 9-9q6 3 10-3Q15-32 8-46z', '#d3dcf7');
  pen.line('M-16-17q16 7 32 0', GOLD, 2.4);
});

const HEAD = stamp([-26, -87, 52, 53], (pen) => {
  pen.solid('M0-41l-5-2v6l5-2 5 2v-6z', '#6fb7ff');
  pen.solid(
    discs(-18, -60, 5, -17, -69, 7, -9, -76, 8, 2, -77, 8, 12, -74, 8, 18, -67, 6, 18, -59, 5),
    HAIR,
  );
  pen.solid('M-19-62q1-8 9-10h20q8 2 9 10c1 13-8 18-19 18s-20-5-19-18z', SKIN);
  pen.tint(discs(-14, -70, 6, -6, -73, 7, 4, -74, 6.5, 13, -71, 6.5), HAIR);
  pen.line('M-12-73q2-5 7-4M3-78q5-1 7 3', '#ffe08f', 1.8);
});

const HALO = stamp([-16, -7, 32, 14], (pen) => {
  const ring = 'M-13 0a13 3.6 0 1 1 26 0 13 3.6 0 1 1-26 0';
  pen.line(ring, '#c98412', 4.6);
  pen.line(ring, '#ffe866', 2.6);
});

/** Without `shutEyes` they are wide open; without `mouth` it smiles. */
function face(shutEyes?: string, mouth?: string): Stamp {
  return stamp([-16, -64, 32, 19], (pen) => {
    pen.tint(discs(-12, -53, 3.6, 12, -53, 3.6), '#ff9d9d99');
    pen.line(shutEyes ?? 'M-7.5-59.6v1.8M7.5-59.6v1.8', INK, shutEyes ? 1.7 : 5);
    if (!shutEyes) pen.tint(discs(-6.6, -60.4, 1.1, 8.4, -60.4, 1.1), WHITE);
    if (mouth) pen.solid(mouth, MOUTH);
    else pen.line('M-3-52q3 3.5 6 0');
  });
}

const GASP = discs(0, -50.5, 2);
const FACES = {
  calm: face(),
  blink: face('M-10-58q2.5 2 5 0M5-58q2.5 2 5 0'),
  joy: face('M-11-57q3.5-5 7 0M4-57q3.5-5 7 0', 'M-3-52h6c0 5-6 5-6 0z'),
  fright: face(undefined, GASP),
  dazed: face('M-10-61l5 5m0-5-5 5M5-61l5 5m0-5-5 5', GASP),
};

/** The angel, 65 × 95, with the origin between its feet. */
export function drawAngel(pen: Pen, { flap, gaze, fall, mood, isWinged }: Pose): void {
  const span = isWinged ? 1.5 : 1;
  for (const side of [-1, 1]) {
    pen.pose(WINGS[+isWinged], side * 8, -34, side * (0.25 - 0.4 * flap), side * span, span);
    pen.pose(FOOT, side * 6, -1, side * 0.2 * fall - 0.2 * gaze, side);
  }
  pen.pose(ROBE);
  const reach = mood === 'joy' ? 1.9 : 0.9 + 0.6 * fall;
  for (const side of [-1, 1]) pen.pose(ARM, side * 8, -41, -side * reach);
  pen.pose(HEAD);
  pen.pose(FACES[mood], 3 * gaze, fall);
  pen.pose(HALO, -2 * gaze, -90 - 2.5 * fall, -0.1 - 0.15 * gaze);
}
