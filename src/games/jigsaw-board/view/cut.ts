import { DIRECTIONS, createRandom, neighbor, rowOf, type Grid } from '../../../kit/rules.js';
import type { CutName } from '../rules/options.js';
import type { Point } from '../rules/table.js';

/** What an outline is drawn with: a `Path2D`, for one. */
export type Pen = Pick<Path2D, 'moveTo' | 'lineTo' | 'bezierCurveTo' | 'closePath'>;

/**
 * Gives the points of an edge between its corners to `put`: along it from 0 to `length`, and
 * across it. `random(0)` to `random(4)` are numbers from -1 to 1.
 */
type Profile = (
  length: number,
  random: (index: number) => number,
  put: (along: number, across: number) => void,
) => void;

/** The left half of a tab, as three cubic curves less their first control point. */
const TAB = [
  [-0.062, -0.115],
  [-0.068, 0.015],
  [-0.07, 0.06],
  [-0.128, 0.075],
  [-0.128, 0.138],
  [-0.128, 0.2],
  [-0.072, 0.238],
];
const WHOLE_TAB = [...TAB, [0, 0.238], ...TAB.map(([u, v]) => [-u, v]).reverse()];

const tab: Profile = (length, random, put) => {
  const middle = length * (0.5 + random(1) * 0.06);
  const lean = random(2) * 0.15;
  const width = 1 + random(3) * 0.1;
  const height = (random(0) < 0 ? -1 : 1) * (0.96 + random(3) * 0.04);
  put(middle * 0.45, random(4) * 0.035);
  for (const point of WHOLE_TAB)
    put(middle + point[0] * width + point[1] * lean, point[1] * height);
  put(length - (length - middle) * 0.45, (Math.abs(random(0)) - 0.5) * 0.07);
};

const wave: Profile = (length, random, put) => {
  const sign = random(0) < 0 ? -1 : 1;
  const crest = sign * (0.085 + random(2) * 0.025);
  const trough = -sign * (0.085 + random(3) * 0.025);
  const a = 0.32 + random(1) * 0.05 - random(4) * 0.02;
  const b = 0.68 + random(1) * 0.05 + random(4) * 0.02;
  put(0.12 * length, 0);
  for (const share of [a - 0.13, a, a + 0.15]) put(share * length, crest);
  for (const share of [b - 0.15, b, b + 0.13]) put(share * length, trough);
  put(0.88 * length, 0);
};

const kink: Profile = (length, random, put) =>
  put(length * (0.5 + random(1) * 0.15), random(0) * 0.075);

/** One edge's points by axis. They are reused: a first painting makes a million of them. */
const POINTS = [new Float64Array(20), new Float64Array(20)];

/** Each cut's profile, and how far its corners stray from the grid. */
const STYLES: Record<CutName, [stray: number, profile?: Profile]> = {
  classic: [0.03, tab],
  wavy: [0.025, wave],
  shards: [0.17, kink],
  blocks: [0],
};

/** Two for the corner, and five each for the edges that run right and down from it. */
const RANDOMS_PER_CORNER = 12;

/**
 * The lines that the picture is cut along, in short sides of a cell. Each edge is made once, from
 * the seed, so the pieces on its two sides fit exactly.
 */
export class Cut {
  readonly #grid: Grid;
  readonly #cell: Point;
  readonly #name: CutName;
  readonly #randoms: Float32Array;
  /** From a corner to the next, going along a piece's top, right, bottom and left. */
  readonly #steps: number[];

  constructor(seed: string, name: CutName, grid: Grid, cell: Point) {
    const { next } = createRandom(seed, 'cut');
    this.#grid = grid;
    this.#cell = cell;
    this.#name = name;
    this.#randoms = new Float32Array((grid.cols + 1) * (grid.rows + 1) * RANDOMS_PER_CORNER).map(
      () => next() * 2 - 1,
    );
    this.#steps = [1, grid.cols + 1, -1, -grid.cols - 1];
  }

  /** Draws the outline of the area that `pieces` cover. `rough` leaves out the curves. */
  outline(pen: Pen, pieces: number[], rough = false): void {
    if (pieces.length === 1) {
      // Most outlines are of one piece, which needs no search for its rim.
      this.#eachSide(pieces, (corner, side) => {
        if (!side) pen.moveTo(...this.#corner(corner));
        this.#draw(pen, corner, side, rough);
      });
      return pen.closePath();
    }
    const rim = new Set<number>();
    this.#eachSide(pieces, (corner, side, isShared) => isShared || rim.add(corner * 4 + side));
    for (let key of rim) {
      pen.moveTo(...this.#corner(key >> 2));
      while (rim.delete(key)) {
        const side = key & 3;
        const end = (key >> 2) + this.#steps[side];
        this.#draw(pen, key >> 2, side, rough);
        for (const bend of [1, 0, 3]) if (rim.has((key = end * 4 + ((side + bend) & 3)))) break;
      }
      pen.closePath();
    }
  }

  /** Draws the edges that lie between `pieces`, each once. */
  seams(pen: Pen, pieces: number[]): void {
    this.#eachSide(pieces, (corner, side, isShared) => {
      if (!isShared || side > 1) return;
      pen.moveTo(...this.#corner(corner));
      this.#draw(pen, corner, side, false);
    });
  }

  #eachSide(
    pieces: number[],
    visit: (corner: number, side: number, isShared: boolean) => void,
  ): void {
    const among = pieces.length > 1 ? new Set(pieces) : undefined;
    for (const piece of pieces) {
      let corner = piece + rowOf(this.#grid, piece);
      for (let side = 0; side < 4; side++) {
        visit(corner, side, !!among?.has(neighbor(this.#grid, piece, DIRECTIONS[side])));
        corner += this.#steps[side];
      }
    }
  }

  #corner(corner: number): Point {
    const { cols, rows } = this.#grid;
    const stray = STYLES[this.#name][0];
    const col = corner % (cols + 1);
    const row = (corner - col) / (cols + 1);
    return [
      col * this.#cell[0] + (col % cols && stray * this.#randoms[corner * RANDOMS_PER_CORNER]),
      row * this.#cell[1] + (row % rows && stray * this.#randoms[corner * RANDOMS_PER_CORNER + 1]),
    ];
  }

  /** Continues the pen's line from a corner along one side of a piece. */
  #draw(pen: Pen, from: number, side: number, rough: boolean): void {
    const { cols, rows } = this.#grid;
    const profile = STYLES[this.#name][1];
    const to = from + this.#steps[side];
    const first = Math.min(from, to);
    const isDown = side & 1;
    const isInside = isDown ? (first % (cols + 1)) % cols : Math.floor(first / (cols + 1)) % rows;
    if (rough || !profile || !isInside) return pen.lineTo(...this.#corner(to));

    const a = this.#corner(first);
    const b = this.#corner(from + to - first);
    const length = b[isDown] - a[isDown];
    const slope = (b[1 - isDown] - a[1 - isDown]) / length;
    const firstRandom = first * RANDOMS_PER_CORNER + 2 + isDown * 5;
    const alongs = POINTS[isDown];
    const acrosses = POINTS[1 - isDown];
    let count = 0;
    const put = (along: number, across: number): void => {
      alongs[count] = a[isDown] + along;
      acrosses[count++] = a[1 - isDown] + along * slope + across;
    };
    put(0, 0);
    profile(length, (index) => this.#randoms[firstRandom + index], put);
    put(length, 0);

    const x = POINTS[0];
    const y = POINTS[1];
    const step = first === from ? 1 : -1;
    for (let i = step > 0 ? 1 : count - 2; i >= 0 && i < count; i += step) {
      if (profile === kink) pen.lineTo(x[i], y[i]);
      else pen.bezierCurveTo(x[i], y[i], x[(i += step)], y[i], x[(i += step)], y[i]);
    }
  }
}
