import { DIRECTIONS, neighbor, rowOf, type Grid } from '../../core/grid.js';
import { createRandom } from '../../core/random.js';
import type { CutName } from './options.js';
import type { Point } from './table.js';

/** What an outline is drawn with: a `Path2D`, for one. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  closePath(): void;
}

/**
 * The points of an edge between its corners, as pairs: along it from 0 to `length`, and across
 * it. `dice` are five numbers from -1 to 1.
 */
type Profile = (length: number, dice: Float32Array) => number[];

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

const tab: Profile = (length, [side, slide, lean, girth, bow]) => {
  const sign = side < 0 ? -1 : 1;
  const middle = length * (0.5 + slide * 0.06);
  const points = [middle * 0.45, bow * 0.035];
  for (const [u, v] of WHOLE_TAB) {
    points.push(middle + u * (1 + girth * 0.1) + v * lean * 0.15, v * sign * (0.96 + girth * 0.04));
  }
  points.push(length - (length - middle) * 0.45, (Math.abs(side) - 0.5) * 0.07);
  return points;
};

const wave: Profile = (length, [side, slide, first, second, width]) => {
  const sign = side < 0 ? -1 : 1;
  const crest = sign * (0.085 + first * 0.025);
  const trough = -sign * (0.085 + second * 0.025);
  const a = 0.32 + slide * 0.05 - width * 0.02;
  const b = 0.68 + slide * 0.05 + width * 0.02;
  const along = [0.12, a - 0.13, a, a + 0.15, b - 0.15, b, b + 0.13, 0.88];
  const across = [0, crest, crest, crest, trough, trough, trough, 0];
  return along.flatMap((share, index) => [share * length, across[index]]);
};

const kink: Profile = (length, [side, slide]) => [length * (0.5 + slide * 0.15), side * 0.075];

/** Each cut's profile, and how far its corners stray from the grid. */
const STYLES: Record<CutName, [stray: number, profile?: Profile]> = {
  classic: [0.03, tab],
  wavy: [0.025, wave],
  shards: [0.17, kink],
  blocks: [0],
};

/** Two for the corner, and five each for the edges that run right and down from it. */
const DICE = 12;

/**
 * The lines that the picture is cut along, in short sides of a cell. Each edge is made once, from
 * the seed, so the pieces on its two sides fit exactly.
 */
export class Cut {
  readonly #grid: Grid;
  readonly #cell: Point;
  readonly #name: CutName;
  readonly #dice: Float32Array;
  /** From a corner to the next, going along a piece's top, right, bottom and left. */
  readonly #steps: number[];

  constructor(seed: string, name: CutName, grid: Grid, cell: Point) {
    const { next } = createRandom(seed, 'cut');
    this.#grid = grid;
    this.#cell = cell;
    this.#name = name;
    this.#dice = new Float32Array((grid.cols + 1) * (grid.rows + 1) * DICE).map(
      () => next() * 2 - 1,
    );
    this.#steps = [1, grid.cols + 1, -1, -grid.cols - 1];
  }

  /** Draws the outline of the area that `pieces` cover. `rough` leaves out the curves. */
  outline(pen: Pen, pieces: number[], rough = false): void {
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
    const [stray] = STYLES[this.#name];
    const col = corner % (cols + 1);
    const row = (corner - col) / (cols + 1);
    return [
      col * this.#cell[0] + (col % cols && stray * this.#dice[corner * DICE]),
      row * this.#cell[1] + (row % rows && stray * this.#dice[corner * DICE + 1]),
    ];
  }

  /** Continues the pen's line from a corner along one side of a piece. */
  #draw(pen: Pen, from: number, side: number, rough: boolean): void {
    const { cols, rows } = this.#grid;
    const [, profile] = STYLES[this.#name];
    const to = from + this.#steps[side];
    const first = Math.min(from, to);
    const isDown = side & 1;
    const isInside = isDown ? (first % (cols + 1)) % cols : Math.floor(first / (cols + 1)) % rows;
    if (rough || !profile || !isInside) return pen.lineTo(...this.#corner(to));

    const a = this.#corner(first);
    const b = this.#corner(from + to - first);
    const length = b[isDown] - a[isDown];
    const slope = (b[1 - isDown] - a[1 - isDown]) / length;
    const dice = first * DICE + 2 + isDown * 5;
    const shape = profile(length, this.#dice.subarray(dice, dice + 5));
    const points = [a];
    for (let i = 0; i < shape.length; i += 2) {
      const along = a[isDown] + shape[i];
      const across = a[1 - isDown] + shape[i] * slope + shape[i + 1];
      points.push(isDown ? [across, along] : [along, across]);
    }
    points.push(b);
    if (first !== from) points.reverse();
    for (let i = 1; i < points.length; i++) {
      if (profile === kink) pen.lineTo(...points[i]);
      else pen.bezierCurveTo(...points[i++], ...points[i++], ...points[i]);
    }
  }
}
