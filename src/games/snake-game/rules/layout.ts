import { cellAt, clamp, colOf, createRandom, range, rowOf, shuffle } from '../../../kit/rules.js';
import { distance, findThroughways, flood, linkCells, type Terrain, type Way } from './board.js';
import { ARROWS, refuseAt } from './map.js';
import { hasTwoSnakes, type SnakeOptions } from './options.js';

export interface Start {
  /** Tail first. */
  cells: number[];
  way: Way;
}

export interface Layout extends Terrain {
  links: Int32Array;
  /** Where food may appear: the cells that a snake can both reach and leave. */
  foodCells: number[];
  starts: Start[];
  /** The rats that the map places. */
  rats: number[];
}

export const START_LENGTH = 3;
/** The cells ahead of each start that stay clear of obstacles and portals. */
const RUNWAY = 8;
const RIGHT = 1;

/** Up to `count` cells in a straight run from `cell`, itself included. */
function run(links: Int32Array, cell: number, way: Way, count: number): number[] {
  const cells = [];
  for (; cell >= 0 && cells.length < count; cell = links[cell * 4 + way]) cells.push(cell);
  return cells;
}

/** The board that the options describe. Throws a `Refusal` for a map that cannot be played. */
export function layOut({ cols, rows, mode, map }: SnakeOptions): Layout {
  const marks = map?.replaceAll('/', '') ?? '';
  const cells = range(cols * rows);
  const marked = (kinds: string): number[] =>
    [...marks.matchAll(RegExp(`[${kinds}]`, 'g'))].map(({ index }) => index);
  const portals = [...'1234567890'].map(marked).filter((ends) => ends.length) as [number, number][];
  const terrain = { cols, rows, wrap: mode.includes('wrap'), walls: marked('#'), portals };
  const refuse = (cell: number, fault: string): never =>
    refuseAt(rowOf(terrain, cell), colOf(terrain, cell), fault);
  const links = linkCells(terrain);
  const isThroughway = findThroughways(links);
  const arrows = marked('<>^v');
  const rats = marked('*');

  // The game is played where the map puts the snake, or else in the largest room.
  const seen = new Set<number>();
  let home: number[] = [];
  for (const cell of arrows.length ? [arrows[0]] : cells) {
    const room = seen.has(cell) ? home : flood(links, cell, seen);
    if (room.length > home.length) home = room;
  }
  const reachable = new Set(home);
  const foodCells = cells.filter((cell) => reachable.has(cell) && isThroughway(cell));
  const taken = new Set<number>();
  for (const rat of rats) if (!reachable.has(rat)) refuse(rat, 'the rat cannot be reached');

  const startAt = (head: number, way: Way): Start | undefined => {
    const body = run(links, head, way ^ 2, START_LENGTH).reverse();
    const fits = new Set(body).size === START_LENGTH && !body.some((cell) => taken.has(cell));
    return fits && reachable.has(head) ? { cells: body, way } : undefined;
  };
  const drawnStart = (arrow: number): Start | undefined => {
    const way = ARROWS.indexOf(marks[arrow]);
    // An arrow with its back to a wall marks the tail, not the head.
    const start = run(links, arrow, way, START_LENGTH)
      .map((head) => startAt(head, way))
      .find(Boolean);
    const hasWayOn = ([, neck, head]: number[]): boolean =>
      flood(links, head, new Set([neck])).some(isThroughway);
    return start && hasWayOn(start.cells) ? start : undefined;
  };
  const nearestStart = (wanted: number, facing: Way): Start | undefined => {
    for (let offset = 0; offset < cells.length * 4; offset++) {
      const head = (wanted + offset) % cells.length;
      const way = (facing + Math.floor(offset / cells.length)) & 3;
      const ahead = links[head * 4 + way];
      const start = isThroughway(head) && isThroughway(ahead) && startAt(head, way);
      if (start) return start;
    }
  };
  const isPair = hasTwoSnakes(mode);
  const first = cellAt(terrain, cols >> 1, Math.floor(rows / (isPair ? 3 : 2)));
  const starts = (isPair ? [first, cells.length - 1 - first] : [first]).map((wanted, player) => {
    const arrow: number | undefined = arrows[player];
    const start =
      foodCells.length > START_LENGTH * (player + 1) &&
      (arrow === undefined ? nearestStart(wanted, RIGHT + player * 2) : drawnStart(arrow));
    if (!start) return refuse(arrow ?? wanted, `snake ${player + 1} has no room to play`);
    for (const cell of start.cells) taken.add(cell);
    return start;
  });
  return { ...terrain, links, foodCells, starts, rats: rats.filter((rat) => !taken.has(rat)) };
}

/** Adds the seed's portals and obstacles. Each has open floor all round, so none blocks a way. */
export function addPortalsAndObstacles(layout: Layout, { mode }: SnakeOptions, seed: string): void {
  const { cols, rows, links, foodCells, starts, walls, portals } = layout;
  const open = new Set(foodCells);
  const reserved = new Set(layout.rats);
  for (const { cells, way } of starts) {
    for (const cell of run(links, cells[0], way, START_LENGTH + RUNWAY)) reserved.add(cell);
  }
  const block = (corner: number, width: number, height: number, margin: number): number[] => {
    const cells = [];
    for (let y = -margin; y < height + margin; y++) {
      for (let x = -margin; x < width + margin; x++) {
        cells.push(cellAt(layout, colOf(layout, corner) + x, rowOf(layout, corner) + y));
      }
    }
    return cells;
  };
  const claim = (corner: number, width = 1, height = 1): number[] | undefined => {
    const cells = block(corner, width, height, 0);
    if (cells.some((cell) => reserved.has(cell))) return;
    if (!block(corner, width, height, 1).every((cell) => open.has(cell))) return;
    for (const cell of cells) open.delete(cell);
    return cells;
  };

  if (mode.includes('portals')) {
    const spots = shuffle([...foodCells], createRandom(seed, 'portals'));
    const isFar = (a: number, b: number): boolean => distance(layout, a, b) * 3 >= cols + rows;
    for (let pairs = clamp(Math.floor(foodCells.length / 400), 1, 3); pairs--;) {
      const a = spots.find((cell) => claim(cell));
      if (a === undefined) break;
      const b = spots.find((cell) => isFar(a, cell) && claim(cell)) ?? spots.find((c) => claim(c));
      if (b === undefined) open.add(a);
      else portals.push([a, b]);
    }
  }
  if (mode.includes('obstacles')) {
    const random = createRandom(seed, 'obstacles');
    const wanted = walls.length + foodCells.length / 25;
    for (const corner of shuffle([...foodCells], random)) {
      if (walls.length >= wanted) break;
      const length = 1 + random.below(clamp(Math.min(cols, rows) >> 2, 1, 4));
      walls.push(...((random.below(2) ? claim(corner, length) : claim(corner, 1, length)) ?? []));
    }
  }
  if (open.size === foodCells.length) return;
  layout.links = linkCells(layout);
  layout.foodCells = [...open];
}
