// Usage: tsx test/bench/sliding-solver.bench.ts [boards.txt] [--full]
// A line of the file is the fewest moves and then 16 cells; lines that start with # are skipped.
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createRandom } from '../../src/core/random.js';
import { SlidingPlanner } from '../../src/games/sliding-puzzle/solver/planner.js';
import { scrambleBoard } from '../../src/games/sliding-puzzle/solver/scramble.js';
import { solveSliding } from '../../src/games/sliding-puzzle/solver/solve.js';
import { tablesFor } from '../../src/games/sliding-puzzle/solver/tables.js';
import { randomBoard, solves } from '../games/sliding-puzzle/solver/boards.js';
import { plainSearch } from '../games/sliding-puzzle/solver/plain-search.js';

interface Board {
  tiles: number[];
  published?: number;
}

const args = process.argv.slice(2);
const path = args.find((arg) => !arg.startsWith('--'));
const easierCount = args.includes('--full') ? 75 : 40;

function readBoards(file: string): Board[] {
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.flatMap((line, index) => {
    if (/^\s*(#|$)/.test(line)) return [];
    const numbers = line.trim().split(/\s+/).map(Number);
    if (numbers.length === 17) return { published: numbers[0], tiles: numbers.slice(1) };
    throw new Error(`${file}:${index + 1}: expected a length and 16 cells.`);
  });
}

function timed<T>(work: () => T): { result: T; ms: number } {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const ms = (value: number): string => `${value.toFixed(1)} ms`;

function report(name: string, figure: string, target?: string, met?: boolean): void {
  const verdict = target ? `target ${target}: ${met ? 'met' : 'MISSED'}` : '';
  console.log(`${name.padEnd(38)}${figure.padEnd(44)}${verdict}`.trimEnd());
}

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');
function megabytes(): number {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

const boards: Board[] = path
  ? readBoards(path)
  : Array.from({ length: 100 }, (_, seed) => ({ tiles: randomBoard(4, 4, `bench ${seed}`) }));
const solveAll = () => boards.map(({ tiles }) => timed(() => solveSliding(tiles, 4)));
console.log(`Sliding solver: ${boards.length} 4 × 4 boards, ${path ? 'from a file' : 'seeded'}`);

const memoryBefore = megabytes();
const tables = tablesFor({ cols: 4, rows: 4 });
const slices: number[] = [];
const buildSlice = (): boolean => {
  const { result, ms } = timed(() => !tables.builder.next().done);
  slices.push(ms);
  return result;
};
while (!tables.patterns) buildSlice();
const firstTables = sum(slices);
report('First tables', ms(firstTables), 'under 1 s', firstTables < 1000);

const first = solveAll();
report(
  'First pass, tables growing on demand',
  `mean ${ms(sum(first.map((run) => run.ms)) / boards.length)}`,
);
while (buildSlice());

const warm = solveAll().map(({ result, ms }, i) => ({ ...boards[i], ...result, ms }));
const mean = sum(warm.map((run) => run.ms)) / warm.length;
const worst = Math.max(...warm.map((run) => run.ms));
report('Warm', `mean ${ms(mean)}, worst ${ms(worst)}`, 'mean under 50 ms', mean < 50);

const right = warm.filter(
  ({ tiles, cells, optimal, published }, i) =>
    optimal &&
    solves(tiles, 4, cells) &&
    cells.length === (published ?? cells.length) &&
    cells.length === first[i].result.cells.length,
);
const moves = sum(warm.map((run) => run.cells.length));
report(
  path ? 'Solved at the published length' : 'Solved, and proved shortest',
  `${right.length} of ${warm.length}, ${moves} moves`,
  'all',
  right.length === warm.length,
);
if (right.length < warm.length) process.exitCode = 1;

const memory = megabytes() - memoryBefore;
report('Memory with the large tables', `${memory.toFixed(1)} MB`, 'under 64 MB', memory < 64);

// Chosen by length, which favours neither search.
const easier = [...warm].sort((a, b) => a.cells.length - b.cells.length).slice(0, easierCount);
const plain = easier.map(({ tiles }) => timed(() => plainSearch(tiles, 4)));
if (plain.some(({ result }, i) => result !== easier[i].cells.length)) {
  throw new Error('The plain search found a different length.');
}
const [theirs, ours] = [plain, easier].map((runs) => sum(runs.map((run) => run.ms)));
report(
  `Plain IDA* on the ${easier.length} shortest`,
  `${ms(theirs)} against ${ms(ours)}: ${(theirs / ours).toFixed(0)}×`,
  '50×',
  theirs >= 50 * ours,
);

for (const [cols, rows] of [
  [3, 5],
  [2, 8],
  [5, 5],
  [10, 10],
  [32, 32],
]) {
  const planner = new SlidingPlanner(randomBoard(cols, rows, 'bench'), cols);
  let elapsed = 0;
  let firstPlan = 0;
  for (let more = true; more;) {
    const slice = timed(() => planner.work());
    more = slice.result;
    slices.push(slice.ms);
    elapsed += slice.ms;
    if (planner.plan) firstPlan ||= elapsed;
  }
  const length = `${planner.plan!.length} moves${planner.optimal ? ' (shortest)' : ''}`;
  report(
    `${cols} × ${rows}, from cold`,
    `${length} in ${ms(elapsed)}; first plan in ${ms(firstPlan)}`,
  );
}
const longest = slices.reduce((a, b) => Math.max(a, b));
report('Longest slice of work', ms(longest), 'under 50 ms', longest < 50);

const scramble = timed(() => scrambleBoard({ cols: 3, rows: 3 }, 31, createRandom('bench', '')));
report('Slowest scramble (3 × 3, 31 moves)', ms(scramble.ms));
