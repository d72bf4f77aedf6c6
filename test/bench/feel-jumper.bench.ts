/**
 * How the jumper goes for simulated people. `--full` adds other modes, and seeds that it was not tuned
 * on. Each plays for at most ten minutes, half by keys and half by thumb, and the lead is in the
 * median score. The model in jumper-player.ts was fixed before the course was tuned.
 */
import { steerAt } from '../../src/games/angel-jumper/rules/index.js';
import { range } from '../../src/kit/rules.js';
import { deal } from '../games/angel-jumper/games.js';
import { JumperPlayer } from './jumper-player.js';
import { full, heading, percentile, row, type Target } from './report.js';

const SEEDS = 200;
const MAX_SECONDS = 600;

interface Climb {
  seconds: number;
  score: number;
  height: number;
  /** The height that came from springs, wings and the shield's rescue. */
  boosted: number;
}

function climb(options: Record<string, unknown>, seed: string, player: JumperPlayer): Climb {
  const game = deal(options, seed);
  const { world } = game;
  // The angel's own height, since a camera that eases would book the end of a boost to the next jump.
  const altitude = (): number => world.height - world.angel.y;
  const start = altitude();
  let [top, boosted] = [start, 0];
  while (game.phase === 'playing' && game.timeMs < MAX_SECONDS * 1000) {
    game.act(steerAt(player.steer(game.snapshot())));
    const wasBoosted = world.boosted;
    game.tick();
    if (wasBoosted) boosted += Math.max(0, altitude() - top);
    top = Math.max(top, altitude());
  }
  return { seconds: game.timeMs / 1000, score: game.score, height: top - start, boosted };
}

const sum = (climbs: Climb[], key: keyof Climb): number =>
  climbs.reduce((total, climb) => total + climb[key], 0);

const median = (climbs: Climb[], key: keyof Climb): number =>
  percentile(
    climbs.map((climb) => climb[key]),
    0.5,
  );

function report(
  title: string,
  options: Record<string, unknown>,
  seeds: string,
  hasTargets = false,
): void {
  const [quick, typical, slow] = [150, 250, 400].map((delayMs) =>
    range(SEEDS).map((index) => {
      const seed = `${seeds}-${index}`;
      return climb(options, seed, new JumperPlayer(seed, delayMs, index % 2 ? 'keys' : 'thumb'));
    }),
  );
  const print = (label: string, value: number, unit: string, target: Target, note?: string): void =>
    row(label, Math.round(value * 10) / 10, { unit, note, ...(hasTargets && target) });
  const lasting = (seconds: number): number =>
    typical.filter((climb) => climb.seconds >= seconds).length;

  heading(`Jumper, ${title}: a player 250 ms late, on ${SEEDS} seeds`);
  print('Height from boosts', (100 * sum(typical, 'boosted')) / sum(typical, 'height'), '%', {
    atMost: 40,
  });
  print('Games that end in 15 s', 100 - (100 * lasting(15)) / SEEDS, '%', { atMost: 4.9 });
  const [thumb, keys] = [0, 1].map((half) =>
    Math.round(
      median(
        typical.filter((_, index) => index % 2 === half),
        'seconds',
      ),
    ),
  );
  print(
    'Median game',
    median(typical, 'seconds'),
    's',
    { atLeast: 60, atMost: 150 },
    `by keys ${keys}, by thumb ${thumb}`,
  );
  print('Median height', median(typical, 'height'), 'px', {});
  let before: number | undefined;
  for (const minute of [1, 2, 3]) {
    const began = lasting(60 * (minute - 1));
    if (!began) break;
    const chance = 100 - (100 * lasting(60 * minute)) / began;
    print(
      `Chance of falling in minute ${minute}`,
      chance,
      '%',
      { atLeast: before && before + 0.1 },
      `of ${began}`,
    );
    before = chance;
  }
  const scores = [quick, typical, slow].map((climbs) => median(climbs, 'score'));
  print(
    'Median score at 150 ms, over that at 400',
    100 * (scores[0] / scores[2] - 1),
    '%',
    { atLeast: 25 },
    scores.join(', '),
  );
}

const OPENING = { mode: 'adventure', course: 'rising' };
report('classic with no mode', {}, 'feel');
report('classic adventure', { mode: 'adventure' }, 'feel');
report('rising adventure', OPENING, 'feel', true);
if (full) {
  report('rising adventure, other seeds', OPENING, 'held-out', true);
  for (const mode of ['none', 'crumble', 'storm', 'crumble powerups storm wrap'])
    report(`rising with mode="${mode}"`, { mode, course: 'rising' }, 'feel');
}
