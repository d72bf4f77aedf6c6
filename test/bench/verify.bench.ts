// How fast `verify` replays each game, and whether its time grows in step with the record.
import { createGame, jumperPilot, snakePilot, verify } from '../../src/engine.js';
import { cpuTime, heading, row } from './report.js';

const GROWTH = 8;

function piloted(tag, options, createPilot) {
  return (ticks) => {
    const game = createGame(tag, { seed: 'verify', ...options });
    const pilot = createPilot();
    while (game.state.phase === 'playing' && game.state.tick < ticks) {
      const action = pilot(game.state);
      if (action) game.act(action);
      game.tick();
    }
    if (game.state.tick < ticks) throw new Error(`The ${tag} pilot ended early.`);
    return JSON.stringify(game.save());
  };
}

function puzzle(tag, options, moveAt) {
  return (moves) => {
    const game = createGame(tag, { seed: 'verify', ...options });
    for (let made = 0, tries = 0; made < moves; tries++) made += game.act(moveAt(tries));
    return JSON.stringify(game.save());
  };
}

function fastestMs(json) {
  const once = () => {
    const verdict = verify(json);
    if (!verdict.ok) throw new Error(verdict.error);
  };
  return Math.min(...Array.from({ length: 7 }, () => cpuTime(once)));
}

const swap = (i) => ({ type: 'swap', a: i % 1024, b: (i * 37 + 1) % 1024 });
const slide = (i) => ({ type: 'slide', cell: (i * 37) % 63 });
const drop = (i) => ({ type: 'drop', piece: i % 1000, x: (i * 7) % 31, y: (i * 3) % 23 });

const CASES = [
  ['snake-game', 'ticks', 160_000, piloted('snake-game', { size: 50 }, snakePilot)],
  ['angel-jumper', 'ticks', 160_000, piloted('angel-jumper', {}, jumperPilot)],
  ['tile-puzzle', 'moves', 80_000, puzzle('tile-puzzle', { size: 32 }, swap)],
  ['sliding-puzzle', 'moves', 80_000, puzzle('sliding-puzzle', { size: 8 }, slide)],
  ['jigsaw-board', 'moves', 80_000, puzzle('jigsaw-board', { pieces: 2000 }, drop)],
];

heading('verify(), from JSON text (CPU time, fastest of 7)');
for (const [tag, unit, length, recordOf] of CASES) {
  const [shortMs, longMs] = [length / GROWTH, length].map((n) => fastestMs(recordOf(n)));
  row(`${tag}: million ${unit} a second`, length / longMs / 1000, {
    atLeast: unit === 'ticks' ? 1 : undefined,
  });
  row(`${tag}: time for a record ${GROWTH} times as long`, longMs / shortMs, { unit: '×' });
}
