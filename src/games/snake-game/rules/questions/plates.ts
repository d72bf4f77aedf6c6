/** Lays the answers on the field. Nothing here knows which one is right. */
import { colOf, range, rowOf, shuffle, type Grid, type Random } from '../../../../kit/rules.js';
import { cellsOf } from '../board.js';
import type { Plate } from '../snapshot.js';
import type { World } from '../world.js';
import { lanesOf, stepsFromHead, stepsTo } from './routes.js';

type Shape = Pick<Plate, 'width' | 'height'>;

/** The rules know no screen, so plates are sized for a phone's, in CSS pixels. */
const PHONE = { field: 340, line: 20, letter: 7.5, padding: 10, least: 40 };
/** With a choice that is wider than this many Latin letters, the plates hold only A to D. */
const MAX_LETTERS = 14;
/** Small, narrow type still fits this share of a text's width. */
const TIGHT_SHARE = 0.8;
/** No answer is nearer to the head than this many steps. */
const LEAST_STEPS = 2;
/** These bound the search, whatever the board's size. */
const MAX_SPOTS = 400;
const ROUNDS = 8;
const MAX_ROUTE_CHECKS = 40;

/** How much room a layout gives its plates. Every layout is fair. */
interface Comfort {
  shape: 'text' | 'tight' | 'letter' | 'cell';
  /** Whether each plate has open floor all round, and so lies against no fence. */
  isIsland?: boolean;
  /** Whether plates keep out of one another's rows, or columns too, on the same side of the head. */
  apart?: 'rows' | 'lines';
}

/** The best first. */
const COMFORTS: Comfort[] = [
  { shape: 'text', isIsland: true, apart: 'lines' },
  { shape: 'text', isIsland: true, apart: 'rows' },
  { shape: 'text', apart: 'rows' },
  { shape: 'tight', apart: 'rows' },
  { shape: 'tight' },
  { shape: 'letter', apart: 'rows' },
  { shape: 'cell', apart: 'rows' },
  { shape: 'cell' },
];

/** In Latin letters. It goes by fixed ranges, since engines know different versions of Unicode. */
function widthOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + (letter >= '\u2e80' ? 2 : 1), 0);
}

/** All the plates of a question have one shape, so that none stands out. */
function shapesFor({ cols, rows }: Grid, choices: string[]): Record<Comfort['shape'], Shape> {
  // A wide board is shown on a wide screen, and a tall one is bounded by the panel.
  const cellPx = PHONE.field / Math.max(Math.min(cols, Math.max(rows, 14)), rows * 0.9);
  const cells = (px: number): number => Math.ceil(px / cellPx);
  const letters = Math.max(...choices.map(widthOf));
  const textPx = letters > MAX_LETTERS ? 0 : letters * PHONE.letter + PHONE.padding;
  const height = cells(PHONE.line);
  return {
    text: { width: cells(Math.max(textPx, PHONE.least)), height },
    tight: { width: cells(Math.max(textPx * TIGHT_SHARE, PHONE.least)), height },
    letter: { width: height, height },
    cell: { width: 1, height: 1 },
  };
}

/** Whether each can be reached, and none lies where one steer would lead. */
export function canStay(world: World, plates: readonly Plate[]): boolean {
  const { board } = world;
  const lanes = new Set(lanesOf(world, plates));
  const steps = stepsFromHead(world, plates);
  return plates.every(
    (plate) =>
      stepsTo(board, steps, plate) < Infinity &&
      !cellsOf(board, plate).some((cell) => lanes.has(cell)),
  );
}

/** One search for the places of a question's answers, from where the snake lies. */
export class PlateLayer {
  /** The cells that the snake can reach. */
  readonly reachable: number[];
  private readonly steps: Int32Array;
  private readonly lanes: Set<number>;

  constructor(
    private readonly world: World,
    private readonly random: Random,
  ) {
    this.steps = stepsFromHead(world, []);
    this.lanes = new Set(lanesOf(world, []));
    this.reachable = range(this.steps.length).filter((cell) => this.steps[cell]);
  }

  /** No plate is in a lane, touches another, or makes the way to another any longer. */
  lay(choices: string[]): Plate[] | undefined {
    const { reachable, random } = this;
    const shapes = shapesFor(this.world.board, choices);
    const corners =
      reachable.length > MAX_SPOTS
        ? range(MAX_SPOTS).map(() => reachable[random.below(reachable.length)])
        : reachable;
    for (const comfort of COMFORTS) {
      const spots = corners
        .map((corner) => this.plateOn(corner, shapes[comfort.shape]))
        .filter((spot) => this.isClear(spot) && (!comfort.isIsland || this.isIsland(spot)));
      const plates = this.pick(spots, choices.length, comfort);
      if (plates) return plates;
    }
    // In a maze, the search may miss the few cells that lie on the way to no other.
    const ends = reachable
      .filter((cell) => this.isFarEnd(cell))
      .map((cell) => this.plateOn(cell, shapes.cell))
      .filter((spot) => this.isClear(spot));
    return this.pick(ends, choices.length, { shape: 'cell' });
  }

  private pick(spots: Plate[], count: number, comfort: Comfort): Plate[] | undefined {
    let checks = MAX_ROUTE_CHECKS;
    for (let round = 0; round < ROUNDS; round++) {
      const plates: Plate[] = [];
      for (const spot of shuffle(spots, this.random)) {
        if (plates.some((plate) => this.clash(plate, spot, comfort))) continue;
        if (!checks--) return;
        if (plates.length && this.hasDetour([...plates, spot])) continue;
        // The first to be picked has the most room, which must not favour a letter.
        if (plates.push(spot) === count) return shuffle(plates, this.random);
      }
    }
  }

  private plateOn(corner: number, shape: Shape): Plate {
    const { board } = this.world;
    return { x: colOf(board, corner), y: rowOf(board, corner), ...shape };
  }

  private isInside({ x, y, width, height }: Plate): boolean {
    const { cols, rows } = this.world.board;
    return x >= 0 && y >= 0 && x + width <= cols && y + height <= rows;
  }

  private isClear(plate: Plate): boolean {
    const isFair = (cell: number): boolean =>
      this.steps[cell] >= LEAST_STEPS && !this.lanes.has(cell);
    return this.isInside(plate) && cellsOf(this.world.board, plate).every(isFair);
  }

  /** The head is no part of the open floor, so an island is not diagonally next to it either. */
  private isIsland({ x, y, width, height }: Plate): boolean {
    const { board, crowd, snakes } = this.world;
    const around = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
    const isOpen = (cell: number): boolean =>
      this.steps[cell] > 0 || (crowd[cell] > 0 && cell !== snakes[0].head);
    return this.isInside(around) && cellsOf(board, around).every(isOpen);
  }

  private isFarEnd(cell: number): boolean {
    const exits = this.world.board.links.subarray(cell * 4, cell * 4 + 4);
    return exits.every((to) => to < 0 || this.steps[to] <= this.steps[cell]);
  }

  private clash(a: Plate, b: Plate, { shape, apart }: Comfort): boolean {
    const { board, snakes } = this.world;
    // The empty columns and rows between them. Below 0, they share some.
    const across = Math.abs(a.x - b.x) - a.width;
    const down = Math.abs(a.y - b.y) - a.height;
    // As a last resort, single cells may touch at a corner.
    if (!apart) return across <= 0 && down <= 0 && (shape !== 'cell' || across + down < 0);
    const [col, row] = [colOf(board, snakes[0].head), rowOf(board, snakes[0].head)];
    return (
      (across <= 0 && down <= 0) ||
      (down < 0 && a.x < col === b.x < col) ||
      (apart === 'lines' && across < 0 && a.y < row === b.y < row)
    );
  }

  private hasDetour(plates: Plate[]): boolean {
    const { board } = this.world;
    const steps = stepsFromHead(this.world, plates);
    return plates.some((plate) => stepsTo(board, steps, plate) > stepsTo(board, this.steps, plate));
  }
}
