/** How many steps `snakePilot()` takes to fill 30 × 30, beside a plain Hamiltonian cycle. */
import { range } from '../../src/engine/numbers.js';
import { createGame, snakePilot } from '../../src/engine.js';
import { full, heading, row } from './report.js';

type Pilot = ReturnType<typeof snakePilot>;

const SIDE = 30;
/** No game needs more: a whole cycle for each meal. */
const MAX_STEPS = SIDE ** 4;

/** Sweeps the rows upwards, and returns down the first column. A new snake is already on it. */
const plainCycle: Pilot = ({ snake: [[x, y]], heading }) => {
  const isRowEnd = y % 2 ? x === SIDE - 1 : x === 1 && y > 0;
  const to = x === 0 && y < SIDE - 1 ? 'down' : isRowEnd ? 'up' : y % 2 ? 'right' : 'left';
  return to === heading ? undefined : { type: 'steer', to };
};

interface Run {
  steps: number;
  isLost: boolean;
  tailEntries: number;
  /** Time in the pilot alone, without the rules. */
  ms: number;
}

function play(pilot: Pilot, options: Record<string, unknown>, maxSteps = MAX_STEPS): Run {
  const game = createGame('snake-game', options);
  let ms = 0;
  let tailEntries = 0;
  while (game.state.phase === 'playing' && game.state.tick < maxSteps) {
    const { state } = game;
    const start = performance.now();
    const action = pilot(state);
    ms += performance.now() - start;
    if (action) game.act(action);
    game.tick();
    const [head, tail] = [game.state.snake[0], state.snake.at(-1)!];
    if (head[0] === tail[0] && head[1] === tail[1]) tailEntries++;
  }
  return { steps: game.state.tick, isLost: game.state.phase !== 'solved', tailEntries, ms };
}

function measure(name: string, makePilot: () => Pilot, games: number, hasTargets: boolean): void {
  const runs = range(games).map((game) => play(makePilot(), { seed: `bench ${game}`, size: SIDE }));
  const sum = (of: (run: Run) => number): number => runs.reduce((total, run) => total + of(run), 0);
  const target = (atMost: number): object => (hasTargets ? { atMost } : {});
  const mean = sum((run) => run.steps) / games;
  const error = Math.sqrt(sum((run) => (run.steps - mean) ** 2) / (games - 1) / games);
  const microseconds = (1000 * sum((run) => run.ms)) / (mean * games);
  heading(`${name}, ${games} games on ${SIDE} × ${SIDE}`);
  row('Mean steps to fill the board', Math.round(mean), {
    ...target(47_000),
    note: `standard error ${Math.round(error)}`,
  });
  row(
    'Games lost',
    sum((run) => +run.isLost),
    target(0),
  );
  row(
    'Steps into the cell that the tail is leaving',
    sum((run) => run.tailEntries),
    target(0),
  );
  row('Time a step', microseconds, { unit: 'µs', ...target(200) });
}

measure('snakePilot', snakePilot, full ? 200 : 20, true);
measure('Plain Hamiltonian cycle', () => plainCycle, full ? 20 : 4, false);

heading('snakePilot, the first 5,000 steps on 200 × 200');
for (const mode of ['', 'obstacles']) {
  const { ms, steps } = play(snakePilot(), { seed: 'bench', size: 200, mode }, 5000);
  row(`Time a step, ${mode || 'open board'}`, (1000 * ms) / steps, { unit: 'µs' });
}
