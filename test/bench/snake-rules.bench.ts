/** The snake's rules: how fast the costliest records verify, and memory over an hour. */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { readOptions } from '../../src/engine/deal.js';
import { verifyRecord } from '../../src/engine/verify.js';
import { snakeEngine } from '../../src/games/snake-game/rules/index.js';
import { cpuTime, heading, row } from './report.js';

type Game = ReturnType<typeof snakeEngine.create>;

const EVERY_MODE = 'wrap obstacles portals feast bonus runaway poison zen rival';
const TICKS_PER_HOUR = 60 * 3600;

function deal(options: Record<string, unknown>): Game {
  const { rules } = snakeEngine;
  return snakeEngine.create({ seed: 'bench', options: readOptions(rules, options), setup: {} });
}

function drawMap(markAt: (x: number, y: number) => string): string[] {
  const line = (y: number): string => Array.from({ length: 200 }, (_, x) => markAt(x, y)).join('');
  return Array.from({ length: 200 }, (_, y) => line(y));
}

function verifyMs(game: Game): number {
  const record = game.serialize();
  return cpuTime(() => {
    const verdict = verifyRecord(() => snakeEngine as never, record);
    if (!verdict.ok || verdict.score !== game.score) throw new Error(JSON.stringify(verdict));
  });
}

function verifySpeed(label: string, ticks: number, options: object): void {
  const game = deal({ ...options });
  game.advanceTo(ticks);
  const ms = verifyMs(game);
  const dealMs = verifyMs(deal({ ...options }));
  const note = `${game.ticks} ticks, dealt in ${Math.round(dealMs)} ms`;
  row(label, game.ticks / ms / 1000, { unit: 'M/s', atLeast: 1, note });
}

heading('Snake: ticks verified a second in the costliest games, the deal included');
verifySpeed('200 × 200, nine modes', 2e6, { size: 200, mode: EVERY_MODE });
const crowded = drawMap((x, y) => (y === 100 ? '.' : (x + y) % 3 ? '*' : '.'));
verifySpeed('200 × 200 map of 26,000 rats, nine modes', 2e6, { map: crowded, mode: EVERY_MODE });
// The player runs down a lane for ever, past a rat in a niche. The rival, on the wrong side of
// the wall, meets a fork at every step.
const maze = drawMap((x, y) => {
  if (y === 0) return x === 5 ? '>' : '.';
  if (y < 4) return x === 100 && y === 1 ? '*' : '#';
  if (y === 199) return x === 10 ? '.' : '#';
  return x % 2 && y % 2 ? '#' : x === 100 && y === 100 ? '>' : '.';
});
verifySpeed('200 × 200 maze, rival', 2e6, { map: maze, mode: 'wrap rival' });

heading('Snake: the heap over an hour of ticks at the top pace');
setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as () => void;
const game = deal({ size: 200, mode: EVERY_MODE });
const [before, after] = [TICKS_PER_HOUR / 10, TICKS_PER_HOUR].map((ticks) => {
  game.advanceTo(game.ticks + ticks);
  collect();
  return process.memoryUsage().heapUsed;
});
row('growth', (after - before) / 1024, { unit: 'kB', atMost: 100, note: `${game.ticks} ticks` });
