/** A simulated person at the snake, who sees the board late, times keys imperfectly, and sometimes errs. */
import { dealWith, readOptions } from '../../src/engine/deal.js';
import { DIRECTIONS, STEPS, type Direction } from '../../src/engine/grid.js';
import { createRandom, type Random } from '../../src/engine/random.js';
import { snakeEngine } from '../../src/games/snake-game/rules/index.js';
import type { Point, SnakeSnapshot } from '../../src/games/snake-game/rules/snapshot.js';

/** A key's timing strays by this much, and by a share of the time that the player must guess ahead. */
const JITTER_MS = 20;
const JITTER_SHARE = 0.1;
/** The shares of keys that come a whole reaction late, and that go the wrong way. */
const LAPSES = 0.02;
const SLIPS = 0.005;
const MOST_MS = 600_000;

interface Key {
  to: Direction;
  /** The tick that it is meant for, and when it really lands. */
  tick: number;
  atMs: number;
  isSlip: boolean;
}

/** The board after a tick, and how many keys had landed by then. */
type Sight = SnakeSnapshot & { tick: number; timeMs: number; landed: number };

export interface Outcome {
  score: number;
  timeMs: number;
  /** Undefined if the game ended first. */
  tenRatsMs?: number;
  /** The largest rise in pace from one tick to the next, as a share. */
  paceStep: number;
}

const opposite = (way: Direction): Direction => DIRECTIONS[DIRECTIONS.indexOf(way) ^ 2];
const step = ([x, y]: Point, way: Direction): Point => [x + STEPS[way][0], y + STEPS[way][1]];
const apart = (a: Point, b: Point): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
const chance = (random: Random): number => (random.below(1e6) + 0.5) / 1e6;
const bell = (random: Random): number =>
  Math.sqrt(-2 * Math.log(chance(random))) * Math.cos(2 * Math.PI * chance(random));

/** Where the player believes the snake to be at `tick`: what they saw, moved on by the keys that they meant. */
function imagine(sight: Sight, keys: Key[], tick: number): Sight {
  const queued = sight.turns.map((to) => ({ to, tick: 0 }));
  const unseen = [...queued, ...keys.slice(sight.landed)];
  const snake = [...sight.snake];
  let { heading, food } = sight;
  for (let at = sight.tick; at < tick; at++) {
    const to = unseen[0]?.tick <= at ? unseen.shift()!.to : heading;
    if (to !== opposite(heading)) heading = to;
    snake.unshift(step(snake[0], heading));
    // Where the next rat is, they cannot know yet.
    if (food[0] && !apart(snake[0], food[0])) food = [];
    else snake.pop();
  }
  return { ...sight, snake, heading, food };
}

/** Toward the rat with the fewest turns, unless that way is blocked or too tight. */
function choose({ snake, heading, food: [rat], cols, rows }: Sight): Direction {
  const body = new Set(snake.slice(0, -1).map(([x, y]) => y * cols + x));
  const isFree = ([x, y]: Point): boolean =>
    x >= 0 && y >= 0 && x < cols && y < rows && !body.has(y * cols + x);
  const roomFrom = (start: Point): number => {
    const cells = new Map(isFree(start) ? [[start[1] * cols + start[0], start]] : []);
    for (const cell of cells.values()) {
      if (cells.size >= snake.length) return snake.length;
      for (const next of DIRECTIONS.map((way) => step(cell, way)).filter(isFree))
        cells.set(next[1] * cols + next[0], next);
    }
    return cells.size;
  };
  const worth = (way: Direction): number => {
    const next = step(snake[0], way);
    const aim = rat ? -apart(next, rat) : +isFree(step(next, way));
    return 1000 * roomFrom(next) + aim + (way === heading ? 0.5 : 0);
  };
  const ways = DIRECTIONS.filter((way) => way !== opposite(heading));
  return ways.map((way) => ({ way, worth: worth(way) })).sort((a, b) => b.worth - a.worth)[0].way;
}

/** Plays one game on an open board. */
export function playSnake(options: object, seed: string, delayMs: number): Outcome {
  const { rules } = snakeEngine;
  const game = snakeEngine.create(dealWith(rules, seed, readOptions(rules, { ...options }), {}));
  const random = createRandom(seed, 'player');
  const sights: Sight[] = [{ ...game.snapshot(), landed: 0 }];
  const keys: Key[] = [];
  const outcome: Outcome = { score: 0, timeMs: 0, paceStep: 0 };
  let landed = 0;

  /** Decides the turn for a tick, aiming at the middle of the time in which a key would count for it. */
  const plan = (tick: number, aimMs: number): void => {
    const sight = sights.findLast(({ timeMs }) => timeMs <= aimMs - delayMs) ?? sights[0];
    const belief = imagine(sight, keys, tick);
    const meant = choose(belief);
    if (meant === belief.heading) return;
    const lateMs =
      bell(random) * (JITTER_MS + JITTER_SHARE * delayMs) + (chance(random) < LAPSES ? delayMs : 0);
    const atMs = Math.max(aimMs + lateMs, keys.at(-1)?.atMs ?? -Infinity);
    keys.push({ to: meant, tick, atMs, isSlip: chance(random) < SLIPS });
  };

  plan(0, 0);
  for (let lastMs = 0; game.phase === 'playing' && game.timeMs < MOST_MS;) {
    const { ticks: tick, timeMs, tickMs } = game;
    if (lastMs) outcome.paceStep = Math.max(outcome.paceStep, lastMs / tickMs - 1);
    lastMs = tickMs;
    // A tick ahead, so that a key can also come too early.
    plan(tick + 1, timeMs + 1.5 * tickMs);
    for (; keys[landed]?.atMs < timeMs + tickMs; landed++) {
      const { to, isSlip } = keys[landed];
      game.act({ type: 'steer', to: isSlip ? opposite(to) : to });
    }
    game.tick();
    sights.push({ ...game.snapshot(), landed });
    if (game.score >= 100) outcome.tenRatsMs ??= game.timeMs;
  }
  return { ...outcome, score: game.score, timeMs: game.timeMs };
}
