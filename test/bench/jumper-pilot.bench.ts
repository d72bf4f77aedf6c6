/** Whether every climb is possible: the pilot, beside an angel that nobody steers. */
import { COURSES } from '../../src/games/angel-jumper/rules/world.js';
import { autoplay, deal, type Jumper } from '../games/angel-jumper/games.js';
import { full, heading, row } from './report.js';

const GOAL = 2000;
const MAX_TICKS = 30_000;

function climbs(options: object, seeds: number, play: (game: Jumper) => unknown): number {
  let wins = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const game = deal({ ...options, goal: GOAL }, `climb-${seed}`);
    play(game);
    if (game.phase === 'solved') wins++;
  }
  return wins;
}

heading('Jumper: seeds on which the pilot reaches 2,000 points');
const others = full ? 1000 : 50;
const samples = { none: 1000, adventure: 1000, storm: others, 'crumble storm wrap': others };
for (const course of COURSES)
  for (const [mode, seeds] of Object.entries(samples)) {
    const piloted = climbs({ mode, course }, seeds, (game) => autoplay(game, MAX_TICKS));
    const unsteered = climbs({ mode, course }, seeds, (game) => game.advanceTo(MAX_TICKS / 10));
    row(`${course}, mode="${mode}"`, piloted, {
      atLeast: seeds,
      note: `of ${seeds}; unsteered: ${unsteered}`,
    });
  }
