import { DIRECTIONS, type Direction } from '../../../kit/rules.js';
import { cheeseTicks } from './food.js';
import type { Mode } from './options.js';
import type { Snake } from './snake.js';
import type { Item } from './item.js';
import type { World } from './world.js';

export type Point = [x: number, y: number];

export interface SnakePlayer {
  /** Head first. */
  snake: Point[];
  heading: Direction;
  score: number;
  alive: boolean;
}

/** The cells that an answer covers. */
export interface Plate {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The snake game's own fields in `state`. */
export interface SnakeSnapshot {
  rows: number;
  cols: number;
  mode: Mode[];
  heading: Direction;
  /** Player 0's turns that wait for their tick, oldest first. */
  turns: Direction[];
  /** Head first. */
  snake: Point[];
  /** The rats. With questions, the middle of each plate. */
  food: Point[];
  wrap: boolean;
  walls: Point[];
  /** A move into one end comes out on the cell beyond the other, with the same heading. */
  portals: [Point, Point][];
  poison: Point[];
  bonus: { x: number; y: number; ticksLeft: number } | null;
  /** With two snakes. */
  players?: SnakePlayer[];
  /** With two snakes: null until the end, and after a draw. */
  winner?: number | null;
  /** With questions: where each of `question.choices` lies. */
  plates?: Plate[];
  /** With questions: whether the snake holds still until its next steer. */
  waiting?: boolean;
}

export function snapshotOf(world: World): SnakeSnapshot {
  const { board, items, snakes } = world;
  const { cols, rows } = board;
  const point = (cell: number): Point => [cell % cols, (cell / cols) | 0];
  const place = ({ cell }: Item): Point => point(cell);
  const bodyOf = (snake: Snake): Point[] => {
    const body = Array<Point>(snake.length);
    for (let part = 0; part < snake.length; part++) body[part] = point(snake.cellOf(part));
    return body;
  };
  const [bonus = null] = items.cheese.map((cheese) => {
    const [x, y] = place(cheese);
    return { x, y, ticksLeft: cheese.since + cheeseTicks(world) - world.tick };
  });
  const snapshot: SnakeSnapshot = {
    rows,
    cols,
    mode: [...world.mode],
    heading: DIRECTIONS[snakes[0].way],
    turns: snakes[0].turns.map((way) => DIRECTIONS[way]),
    snake: bodyOf(snakes[0]),
    food: items.rat.map(place),
    wrap: board.wrap,
    walls: board.walls.map(point),
    portals: board.portals.map(([a, b]) => [point(a), point(b)]),
    poison: items.poison.map(place),
    bonus,
  };
  if (snakes.length > 1) {
    snapshot.players = snakes.map((snake) => ({
      snake: bodyOf(snake),
      heading: DIRECTIONS[snake.way],
      score: snake.score,
      alive: snake.alive,
    }));
    snapshot.winner = world.winner;
  }
  return snapshot;
}
