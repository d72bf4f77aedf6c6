import { createHeadless, type HeadlessGame } from '../../../src/engine/headless.js';
import { DIRECTIONS, STEPS, type Direction } from '../../../src/engine/grid.js';
import { snakeEngine, type SnakeTypes } from '../../../src/games/snake-game/rules/index.js';
import type { Point } from '../../../src/games/snake-game/rules/snapshot.js';

export type Game = HeadlessGame<SnakeTypes>;
export type State = Game['state'];

export function deal(options: Record<string, unknown> = {}): Game {
  return createHeadless(snakeEngine, { seed: 'test', ...options }, {});
}

/** One tick for each letter: u, r, d and l steer first, and a dot goes straight on. */
export function drive(game: Game, route: string): State {
  for (const letter of route) {
    const to = DIRECTIONS.find((direction) => direction[0] === letter);
    if (to) game.act({ type: 'steer', to });
    game.tick();
  }
  return game.state;
}

export const same = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

/** Where a move leads, worked out from `state` alone, as the manual describes it. */
export function stepFrom(state: State, from: Point, to: Direction): Point | undefined {
  const { cols, rows, wrap, walls, portals } = state;
  const [x, y] = [from[0] + STEPS[to][0], from[1] + STEPS[to][1]];
  const next: Point = wrap ? [(x + cols) % cols, (y + rows) % rows] : [x, y];
  if (next[0] < 0 || next[1] < 0 || next[0] >= cols || next[1] >= rows) return;
  if (walls.some((wall) => same(wall, next))) return;
  const pair = portals.find((ends) => ends.some((end) => same(end, next)));
  return pair ? stepFrom(state, pair[same(pair[0], next) ? 1 : 0], to) : next;
}

/** The first move toward each cell that the head can reach, nearest first, keyed by `"x,y"`. */
export function routes(state: State, head: Point, blocked: Point[] = []): Map<string, Direction> {
  const closed = new Set(blocked.map(String));
  const firstMoves = new Map<string, Direction>();
  const queue = [head];
  for (const from of queue) {
    for (const to of DIRECTIONS) {
      const next = stepFrom(state, from, to);
      if (!next || closed.has(`${next}`) || firstMoves.has(`${next}`)) continue;
      firstMoves.set(`${next}`, from === head ? to : firstMoves.get(`${from}`)!);
      queue.push(next);
    }
  }
  return firstMoves;
}

/** Steers by the shortest free way to one of `targets`, or anywhere that is free. */
export function aim(game: Game, targets = game.state.food, player = 0): void {
  const { state } = game;
  const bodies = state.players?.map(({ snake }) => snake) ?? [state.snake];
  const ways = [...routes(state, bodies[player][0], bodies.flat())];
  const wanted = new Set(targets.map(String));
  const [, to] = ways.find(([cell]) => wanted.has(cell)) ?? ways[0] ?? [];
  if (to) game.act({ type: 'steer', to, player });
}

/** Chases `targets` until `isDone`. Throws if the game ends or drags on first. */
export function hunt(
  game: Game,
  isDone: (state: State) => unknown,
  targets = (state: State): Point[] => state.food,
): State {
  for (let ticks = 0; !isDone(game.state); ticks++) {
    if (game.state.phase !== 'playing' || ticks > 5000) {
      throw new Error(`The hunt failed at tick ${game.state.tick}: ${game.state.reason}`);
    }
    aim(game, targets(game.state));
    game.tick();
  }
  return game.state;
}

/** One tick along a cycle through every cell of an open board with an even number of rows. */
export function patrol(game: Game): void {
  const { cols, rows, snake, heading } = game.state;
  const [x, y] = snake[0];
  let to: Direction = y % 2 ? 'left' : 'right';
  if (x === 0 && y > 0) to = 'up';
  else if (y % 2 ? x === 1 && y < rows - 1 : x === cols - 1) to = 'down';
  if (to === 'left' && heading === 'right') to = 'down';
  game.act({ type: 'steer', to });
  game.tick();
}
