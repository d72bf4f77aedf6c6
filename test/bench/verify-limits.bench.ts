/**
 * What the largest and the costliest records can do to a server. Each large one is verified in a Node
 * of its own, with a 256 MB heap. One that undoes more moves than fit in memory is played again from
 * its deal, and so takes longer.
 */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { createGame, jumperPilot, verify } from '../../src/engine.js';
import { MAX_RECORD_LENGTH } from '../../src/engine/record.js';
import { range } from '../../src/kit/rules.js';
import { cpuTime, heading, row } from './report.js';

const HEAP_MB = 256;
const MAX_WORK = 2_000_000;
const UNDO = '[0,"U"]';

const deal = (tag, options) => createGame(tag, { seed: 'limits', ...options }) as any;
const text = (...inputs) => inputs.map((input) => JSON.stringify(input)).join();

/** A record whose inputs are each of `phases` in turn, all repeated as often as fits, or `times`. */
function filled(game, phases: string[], times = Infinity): string {
  const record = game.save();
  const head = JSON.stringify({ ...record, inputs: [] }).slice(0, -2);
  const fitting = Math.floor((MAX_RECORD_LENGTH - head.length - 2) / (phases.join().length + 1));
  const body = phases.map((phase) => `${phase},`.repeat(Math.min(times, fitting))).join('');
  return `${head}${body.slice(0, -1)}]}`;
}

/** The pilot's climb, with steers that cancel out before each tick until the record is full. */
function longClimb(): string {
  const game = deal('angel-jumper', {});
  const pilot = jumperPilot();
  for (let tick = 0; tick < 50_000; tick++) {
    const { steer } = game.state;
    const action = pilot(game.state) ?? {
      type: 'steer',
      to: steer < 0 ? 'left' : steer ? 'right' : 'none',
      power: Math.abs(steer),
    };
    for (let i = 0; i < 16; i++) game.act({ type: 'steer', to: i % 2 ? 'left' : 'right' });
    game.act(action);
    game.tick();
  }
  return JSON.stringify(game.save());
}

const tiles = () => deal('tile-puzzle', { size: 32, rotate: true });
const jigsaw = (pieces) => deal('jigsaw-board', { pieces, rotate: true });
const sliding = () => deal('sliding-puzzle', { board: '2 3 1 / 4 0 5 / 7 8 6' });
const turn = text([0, 't', 0]);
const slides = text([0, 's', 3], [0, 's', 4]);
const shift = text([0, 's', range(90), 1, 0], [0, 's', range(90), -1, 0]);
const drop = text([0, 'd', 0, 0.123046875, -1.123046875], [0, 'd', 1, 9.123046875, -1.123046875]);

const LARGEST: [label: string, record: () => string, flag?: string][] = [
  ['tile puzzle, turns', () => filled(tiles(), [turn])],
  ['tile puzzle, turns, as a parsed object', () => filled(tiles(), [turn]), '--parsed'],
  ['tile puzzle, swaps, all undone', () => filled(tiles(), [text([0, 's', 0, 1]), UNDO])],
  [
    'tile puzzle, turns, undone one at a time',
    () => filled(tiles(), [`${turn},${turn}`, `${UNDO},[0,"H"]`]),
  ],
  ['tile puzzle, hints', () => filled(tiles(), [text([0, 'H'])])],
  ['sliding puzzle, slides', () => filled(sliding(), [slides])],
  ['sliding puzzle, slides, all undone', () => filled(sliding(), [slides, `${UNDO},${UNDO}`])],
  ['jigsaw, drops, all undone', () => filled(jigsaw(20_000), [drop, `${UNDO},${UNDO}`], 100_000)],
  ['jigsaw, shifts of 90, all undone', () => filled(jigsaw(500), [shift, `${UNDO},${UNDO}`])],
  [
    'snake, the slow pace on and off',
    () => filled(deal('snake-game', { size: 200 }), [text([0, 'S', 1], [0, 'S', 0])]),
  ],
  ['jumper, steers', longClimb],
  [
    'a field of 5 million objects',
    () => JSON.stringify(tiles().save()).replace('{', `{"own":[${'{},'.repeat(5_500_000)}{}],`),
  ],
];

heading(`verify() on the largest records, each in a Node with a ${HEAP_MB} MB heap (CPU time)`);
for (const [label, recordOf, flag = ''] of LARGEST) {
  const input = recordOf();
  const child = join(import.meta.dirname, 'verify-child.ts');
  const words = [`--max-old-space-size=${HEAP_MB}`, '--import', 'tsx', child, flag];
  const { status, stdout } = spawnSync(process.execPath, words, { input, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${label}: Node ended without a verdict.`);
  const { verdict, ms } = JSON.parse(stdout);
  if (!verdict.ok) throw new Error(`${label}: ${verdict.error}`);
  row(label, ms / 1000, {
    unit: 's',
    note: `${(input.length / 2 ** 20).toFixed(1)} MB, ${verdict.moves} moves`,
  });
}

const EVERY_MODE = 'wrap obstacles portals feast bonus runaway poison zen rival';

const idling = (options) => filled(deal('snake-game', options), [text([5e6, 'C'])], 1);

const COSTLIEST: [label: string, record: () => string][] = [
  ['snake, 5 million ticks', () => idling({ mode: 'wrap zen' })],
  ['the same on 200 × 200, with nine modes', () => idling({ size: 200, mode: EVERY_MODE })],
  ['jigsaw of 20,000, 300 tidies, undone', () => filled(jigsaw(20_000), [`[0,"y"],${UNDO}`], 300)],
  ['jigsaw of 5,000, 1,000 tidies, undone', () => filled(jigsaw(5000), [`[0,"y"],${UNDO}`], 1000)],
  [
    'sliding puzzle, the deepest scramble',
    () => JSON.stringify(deal('sliding-puzzle', { size: 3, scramble: 31 }).save()),
  ],
];

heading(
  `verify() refusing small, costly records under maxWork: ${MAX_WORK} (CPU time, fastest of 3)`,
);
for (const [label, recordOf] of COSTLIEST) {
  const record = recordOf();
  const msWith = (options, isRight) =>
    cpuTime(() => {
      const verdict = verify(record, options);
      if (!isRight(verdict)) throw new Error(`${label}: ${JSON.stringify(verdict)}`);
    });
  const unbounded = msWith({}, ({ ok }) => ok);
  const refuse = () => msWith({ maxWork: MAX_WORK }, ({ error }) => /maxWork/.test(error));
  const note = `${record.length} bytes; ${Math.round(unbounded)} ms without maxWork`;
  row(label, Math.min(refuse(), refuse(), refuse()), { unit: 'ms', atMost: 300, note });
}
