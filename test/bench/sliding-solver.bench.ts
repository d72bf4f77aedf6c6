// Usage: tsx test/bench/sliding-solver.bench.ts [boards.txt] [--full]
// A line of the file is the fewest moves and then 16 cells; lines that start with # are skipped.
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createRandom } from '../../src/engine/random.js';
import { SlidingPlanner } from '../../src/games/sliding-puzzle/assist/planner.js';
import { scrambleBoard } from '../../src/games/sliding-puzzle/rules/scramble.js';
import { solveSliding } from '../../src/games/sliding-puzzle/assist/solve.js';
import { tablesFor } from '../../src/games/sliding-puzzle/assist/tables.js';
import { randomBoard, solves } from '../games/sliding-puzzle/solver/boards.js';
import { plainSearch } from '../games/sliding-puzzle/solver/plain-search.js';
import { cpuTime, full, heading, row } from './report.js';

interface Board {
  tiles: number[];
  published?: number;
}

const path = process.argv.slice(2).find((arg) => !arg.startsWith('--'));
const easierCount = full ? 75 : 40;

function readBoards(file: string): Board[] {
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.flatMap((line, index) => {
    if (/^\s*(#|$)/.test(line)) return [];
    const numbers = line.trim().split(/\s+/).map(Number);
    if (numbers.length === 17) return { published: numbers[0], tiles: numbers.slice(1) };
    throw new Error(`${file}:${index + 1}: expected a length and 16 cells.`);
  });
}

/** In CPU time, which other programs disturb least. */
function timed<T>(work: () => T): { result: T; ms: number } {
  let result!: T;
  const ms = cpuTime(() => (result = work()));
  return { result, ms };
}

const totalMs = (runs: { ms: number }[]): number => runs.reduce((sum, run) => sum + run.ms, 0);

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');
function megabytes(): number {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

let longestSlice = 0;
/** Calls `work` until it returns false. Slices are timed by the clock, as a page would feel them. */
function runSlices(work: () => boolean): number {
  return cpuTime(() => {
    for (let more = true; more;) {
      const start = performance.now();
      more = work();
      longestSlice = Math.max(longestSlice, performance.now() - start);
    }
  });
}

const boards: Board[] = path
  ? readBoards(path)
  : Array.from({ length: 100 }, (_, seed) => ({ tiles: randomBoard(4, 4, `bench ${seed}`) }));
const solveAll = () => boards.map(({ tiles }) => timed(() => solveSliding(tiles, 4)));
heading(
  `Sliding solver: ${boards.length} 4 × 4 boards, ${path ? 'from a file' : 'seeded'} (CPU time)`,
);

const memoryBefore = megabytes();
const tables = tablesFor({ cols: 4, rows: 4 });
const firstTables = runSlices(() => !tables.builder.next().done && !tables.patterns);
row('First tables ready', firstTables, { unit: 'ms', atMost: 1000 });

const first = solveAll();
row('Mean, first pass', totalMs(first) / boards.length, {
  unit: 'ms',
  note: 'tables growing on demand',
});
runSlices(() => !tables.builder.next().done);

const warm = solveAll().map(({ result, ms }, i) => ({ ...boards[i], ...result, ms }));
row('Mean, warm', totalMs(warm) / boards.length, { unit: 'ms', atMost: 50 });
row('Worst, warm', Math.max(...warm.map((run) => run.ms)), { unit: 'ms' });

const right = warm.filter(
  ({ tiles, cells, optimal, published }, i) =>
    optimal &&
    solves(tiles, 4, cells) &&
    cells.length === (published ?? cells.length) &&
    cells.length === first[i].result.cells.length,
);
row(path ? 'Solved at the published length' : 'Solved, and proved shortest', right.length, {
  atLeast: boards.length,
  note: `${warm.flatMap((run) => run.cells).length} moves in all`,
});
if (right.length < boards.length) process.exitCode = 1;
row('Memory held with the large tables', megabytes() - memoryBefore, { unit: 'MB', atMost: 64 });

// Chosen by length, which favours neither search.
const easier = [...warm].sort((a, b) => a.cells.length - b.cells.length).slice(0, easierCount);
const plain = easier.map(({ tiles }) => timed(() => plainSearch(tiles, 4)));
if (plain.some(({ result }, i) => result !== easier[i].cells.length)) {
  throw new Error('The plain search found a different length.');
}
row(`Faster than plain IDA*, on the ${easier.length} shortest`, totalMs(plain) / totalMs(easier), {
  unit: '×',
  atLeast: 50,
  note: `${totalMs(easier).toFixed(0)} ms against ${totalMs(plain).toFixed(0)} ms`,
});

for (const [cols, rows] of [
  [3, 5],
  [2, 8],
  [5, 5],
  [10, 10],
  [32, 32],
]) {
  const planner = new SlidingPlanner(randomBoard(cols, rows, 'bench'), cols);
  const firstPlan = runSlices(() => planner.work() && !planner.plan);
  const finalPlan = firstPlan + runSlices(() => planner.work());
  const length = `${planner.plan!.length} moves${planner.optimal ? ', shortest' : ''}`;
  row(`${cols} × ${rows}, from cold`, finalPlan, {
    unit: 'ms',
    note: `${length}; first plan in ${firstPlan.toFixed(0)} ms`,
  });
}
row('Longest slice of work', longestSlice, { unit: 'ms', atMost: 50 });

const scramble = cpuTime(() => scrambleBoard({ cols: 3, rows: 3 }, 31, createRandom('bench', '')));
row('Slowest scramble (3 × 3, 31 moves)', scramble, { unit: 'ms' });
