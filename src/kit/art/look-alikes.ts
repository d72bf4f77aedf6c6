import type { Alike } from '../../engine/alike.js';
import { colOf, rowOf, type Grid } from '../../engine/grid.js';
import { clamp, range } from '../../engine/numbers.js';
import { readPixels } from '../../platform/canvas.js';

/** What differences an eye misses, in levels of 255: in one sample, and over a whole tile. */
const PEAK_TOLERANCE = 20;
const MEAN_TOLERANCE = 2.5;

/** The first tile of its kind, and after how many quarter turns it looks the same again. */
type Leader = [tile: number, period: number];

/** Whether a tile of this width ÷ height still fills its cell after a quarter turn. */
export function isSquarish(aspect: number): boolean {
  return aspect > 0.9 && aspect < 1.11;
}

/**
 * Finds the tiles of a picture that look the same, for `setup.alike`. `turned` compares turned
 * tiles too, and a `leniency` above 1 admits near matches. Undefined if the pixels cannot be read.
 */
export function findAlike(
  picture: HTMLCanvasElement | ImageBitmap,
  grid: Grid,
  turned = false,
  leniency = 1,
): Alike | undefined {
  const { cols, rows } = grid;
  const side = clamp(Math.floor(384 / Math.sqrt(cols * rows)), 8, 64);
  const pixels = readPixels(picture, cols * side, rows * side);
  if (!pixels) return undefined;

  const stride = cols * side * 4;
  const far = side - 1;
  /** For each turn, where the top left sample is, and the steps to the right and down. */
  const walks = [
    [0, 4, stride],
    [far * stride, -stride, 4],
    [far * (stride + 4), -4, -stride],
    [far * 4, stride, -4],
  ];
  const cornerOf = (tile: number): number =>
    side * (rowOf(grid, tile) * stride + colOf(grid, tile) * 4);

  const between = (a: number, b: number): number => Math.abs(pixels[a] - pixels[b]);
  const matches = (upright: number, tile: number, turn: number): boolean => {
    const [first, right, down] = walks[turn];
    const [cornerA, cornerB] = [cornerOf(upright), cornerOf(tile) + first];
    let allowance = MEAN_TOLERANCE * leniency * 3 * (side - 2) ** 2;
    // The outermost samples are left out: scaling has mixed the neighbours into them.
    for (let y = 1; y < far; y++) {
      for (let x = 1; x < far; x++) {
        const a = cornerA + y * stride + x * 4;
        const b = cornerB + y * down + x * right;
        for (let channel = 0; channel < 3; channel++) {
          const at = a + channel;
          // Along an edge, a shift by part of a sample is no difference.
          const slope = between(at - 4, at + 4) + between(at - stride, at + stride);
          const difference = Math.max(0, between(at, b + channel) - slope / 4);
          allowance -= difference;
          if (difference > PEAK_TOLERANCE * leniency || allowance < 0) return false;
        }
      }
    }
    return true;
  };

  const tiles = range(cols * rows);
  const brightness = tiles.map((tile) => {
    let sum = 0;
    for (let y = 1; y < far; y++) {
      for (let x = 1; x < far; x++) sum += pixels[cornerOf(tile) + y * stride + x * 4 + 1];
    }
    return Math.floor(sum / (side - 2) ** 2 / (3 * MEAN_TOLERANCE * leniency));
  });
  const aspect = (picture.width * rows) / (picture.height * cols);
  const turns = turned ? (isSquarish(aspect) ? [0, 1, 2, 3] : [0, 2]) : [0];

  // Each tile joins a leader, and its turned looks follow from the leader's. Noise can then never
  // let one tile take another's place without the other fitting the place that it left.
  const classes = new Map<number, number[]>();
  const join = (tile: number, turn: number, [leader, period]: Leader): void => {
    for (const extra of turns) {
      const look = leader * 4 + (extra % period);
      if (!classes.has(look)) classes.set(look, []);
      classes.get(look)!.push(tile + ((turn + extra) % 4) / 4);
    }
  };
  /** By brightness, so that few need comparing. */
  const leaders: Leader[][] = [];
  for (const tile of tiles) {
    const level = brightness[tile];
    const hasJoined = [level, level - 1, level + 1].some((near) =>
      leaders[near]?.some((leader) => {
        const turn = turns.find((quarters) => matches(leader[0], tile, quarters));
        if (turn !== undefined) join(tile, turn, leader);
        return turn !== undefined;
      }),
    );
    if (hasJoined) continue;
    const leader: Leader = [tile, turns.find((turn) => turn % 3 && matches(tile, tile, turn)) ?? 4];
    (leaders[level] ??= []).push(leader);
    join(tile, 0, leader);
  }
  return [...classes.values()].filter(
    (members) => members.length > 1 && members.some(Number.isInteger),
  );
}
