/**
 * How the snake plays for people who react late, at the picks that it opens on and by its first rules.
 * The lead is in the mean score, and the time to ten rats is the median of the games that get so far.
 * The model is in snake-player.ts.
 */
import { range } from '../../src/engine/numbers.js';
import { heading, percentile, row, type Target } from './report.js';
import { playSnake } from './snake-player.js';

const SEEDS = 200;
const DELAYS_MS = [150, 250, 400];

function measure(title: string, options: object, hasTargets: boolean): void {
  const target = (wanted: Target): Target => (hasTargets ? wanted : {});
  const games = DELAYS_MS.map((delayMs) =>
    range(SEEDS).map((seed) => playSnake(options, `feel ${seed}`, delayMs)),
  );
  const scores = games.map((all) => all.reduce((sum, { score }) => sum + score, 0) / SEEDS);
  const tens = games[1].flatMap(({ tenRatsMs }) => tenRatsMs ?? []);
  heading(`Snake: ${title}, ${SEEDS} seeds`);
  DELAYS_MS.forEach((delayMs, at) => {
    const lengths = games[at].map(({ timeMs }) => timeMs / 1000);
    const note = `the median game lasts ${Math.round(percentile(lengths, 0.5))} s`;
    row(`Mean score, ${delayMs} ms late`, Math.round(scores[at]), { note });
  });
  row('Median time for the first ten rats, 250 ms late', percentile(tens, 0.5) / 1000, {
    unit: 's',
    note: `in the ${tens.length} games that get so far`,
    ...target({ atMost: 25 }),
  });
  row('Largest step in pace', 100 * Math.max(...games.flat().map(({ paceStep }) => paceStep)), {
    unit: '%',
    ...target({ atMost: 6 }),
  });
  row('Lead of 150 ms over 400 ms', Math.round(100 * (scores[0] / scores[2] - 1)), {
    unit: '%',
    ...target({ atLeast: 25 }),
  });
}

for (const size of ['13x19', '16x16', '19x13', '23x11'])
  measure(`normal on ${size}`, { size, pace: 'normal' }, true);
for (const pace of ['easy', 'fast']) measure(`${pace} on 16x16`, { size: 16, pace }, false);
measure('classic on 30x40', {}, false);
