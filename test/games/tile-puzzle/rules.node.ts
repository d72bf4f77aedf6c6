import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealWith, readOptions } from '../../../src/engine/deal.js';
import { range } from '../../../src/engine/numbers.js';
import { REDO, UNDO } from '../../../src/engine/record.js';
import { verifyRecord } from '../../../src/engine/verify.js';
import { copyBoard, isLegal, isRight, move } from '../../../src/games/tile-puzzle/rules/board.js';
import { TilePlanner } from '../../../src/games/tile-puzzle/assist/planner.js';
import { tileEngine } from '../../../src/games/tile-puzzle/rules/index.js';
import { fc } from '../../support/property.js';

const { rules } = tileEngine;
const deal = (seed, options = {}, setup = {}) =>
  tileEngine.create(dealWith(rules, `${seed}`, readOptions(rules, options), setup));
const verify = (record, settings?) => verifyRecord(() => tileEngine as never, record, settings);

function followHints(game) {
  const planner = new TilePlanner();
  while (game.phase === 'playing') {
    assert.ok(game.act(planner.next(game.world)), 'the hint is legal');
    assert.ok(game.moves < 100_000, 'the hints end');
  }
}

function movesOf(board) {
  const cells = range(board.tiles.length);
  const swaps = cells.flatMap((a) => range(a).map((b) => ({ type: 'swap', a, b })));
  const turns = cells.map((cell) => ({ type: 'turn', cell }));
  return [...swaps, ...turns].filter((action) => isLegal(board, action as never));
}

function searchFewest(start) {
  const seen = new Set();
  for (let layer = [start], depth = 1; ; depth++) {
    const next = [];
    for (const board of layer) {
      for (const action of movesOf(board)) {
        const after = copyBoard(board);
        move(after, action as never);
        if (!after.wrong) return depth;
        const key = after.tiles.map((tile, cell) => after.lookOf(tile, after.turns[cell])).join();
        if (!seen.has(key)) next.push(after);
        seen.add(key);
      }
    }
    layer = next;
  }
}

const side = fc.integer({ min: 2, max: 6 });
const variants = fc.record({
  cols: side,
  rows: side,
  swap: fc.constantFrom('any', 'neighbors'),
  rotate: fc.boolean(),
  lock: fc.boolean(),
});

/** Classes from a colour for each tile. Colour 0 is blank, so it looks the same when turned. */
function classesOf(colors, count) {
  const members = (color) => range(count).filter((tile) => colors[tile] === color);
  const blanks = members(0).flatMap((tile) => [0, 0.25, 0.5, 0.75].map((turn) => tile + turn));
  return [blanks, members(1), members(2)].filter((tiles) => tiles.length > 1);
}
const colorings = fc.array(fc.nat(4), { maxLength: 36, size: 'max' });

test('the default is 4 × 4, and rows and cols win over size', () => {
  assert.equal(deal('a').snapshot().tiles.length, 16);
  const { cols, rows } = deal('a', { size: '5x3', rows: 2 }).snapshot();
  assert.deepEqual([cols, rows], [5, 2]);
  assert.equal(deal('a', { swap: ' Neighbours ' }).options.swap, 'neighbors');
  assert.equal(deal('a', { preview: '' }).options.preview, 3);
  assert.throws(() => deal('a', { size: 33 }), /size="33"/);
});

test('no deal starts solved, and look-alikes never change one', () => {
  fc.assert(
    fc.property(fc.nat(), variants, colorings, (seed, options, colors) => {
      const count = options.cols * options.rows;
      const plain = deal(seed, options).snapshot();
      const game = deal(seed, options, { alike: classesOf(colors, count) });
      assert.deepEqual(
        [...plain.tiles].sort((a, b) => a - b),
        range(count),
      );
      assert.notDeepEqual(plain.tiles, range(count));
      assert.deepEqual([game.world.tiles, game.world.turns], [plain.tiles, plain.turns]);
      assert.ok(game.progress < 1);
    }),
  );
  for (const seed of range(500)) {
    for (const swap of ['any', 'neighbors']) assert.ok(deal(seed, { size: 2, swap }).world.wrong);
  }
});

test('illegal and malformed moves change nothing', () => {
  const game = deal('a', { swap: 'neighbors' });
  const pairs = [[0, 0], [3, 4], [0, 5], [0, 16], [-1, 0], [0.5, 1], ['0', 1]]; // prettier-ignore
  for (const [a, b] of pairs) assert.equal(game.act({ type: 'swap', a, b }), false);
  assert.equal(game.act({ type: 'turn', cell: 0 }), false);
  assert.deepEqual(game.inputs, []);
  assert.equal(game.act({ type: 'swap', a: 0, b: 4 }), true);
});

test('a right tile stays put under lock, until its move is undone', () => {
  const game = deal('a', { lock: true });
  const from = game.world.tiles.indexOf(5);
  game.act({ type: 'swap', a: from, b: 5 });
  assert.equal(game.snapshot().locked[5], true);
  assert.equal(game.act({ type: 'swap', a: 5, b: 6 }), false);
  game.send(UNDO);
  assert.equal(game.act({ type: 'swap', a: 5, b: 6 }), true);
});

test('after any play, undo goes back exactly and hints finish the game', () => {
  const picks = fc.array(fc.nat(), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(fc.nat(), variants, colorings, picks, (seed, options, colors, choices) => {
      const game = deal(seed, options, { alike: classesOf(colors, options.cols * options.rows) });
      for (const choice of choices) {
        const before = rules.snapshot(game.world);
        const legal = movesOf(game.world);
        assert.ok(game.act(legal[choice % legal.length]));
        if (game.phase !== 'playing') break;
        game.send(UNDO);
        assert.deepEqual(rules.snapshot(game.world), before);
        game.send(REDO);
      }
      followHints(game);
      assert.ok(game.world.tiles.every((_, cell) => isRight(game.world, cell)));
      assert.equal(verify(game.save(), { alike: 'trust' }).phase, 'solved');
    }),
    { numRuns: 300 },
  );
});

test('par is what a full search finds, and hints meet it', () => {
  const cases = [
    { size: '3x2' },
    { size: '3x2', swap: 'neighbors' },
    { size: '2x3', swap: 'neighbors', lock: true },
    { size: 2, rotate: true },
    { size: 2, rotate: true, swap: 'neighbors' },
  ];
  for (const options of cases) {
    for (const seed of range(5)) {
      const game = deal(seed, options);
      const fewest = searchFewest(copyBoard(game.world));
      followHints(game);
      assert.deepEqual([game.snapshot().par, game.moves], [fewest, fewest]);
    }
  }
});

test('par counts on look-alikes', () => {
  for (const seed of range(15)) {
    const { world } = deal(seed, { size: '4x2' }, { alike: [[0, 1, 2], [4, 7], [3, 5]] }); // prettier-ignore
    assert.equal(world.par, searchFewest(copyBoard(world)));
  }
});

test('hints finish the largest board', () => {
  for (const swap of ['any', 'neighbors']) {
    const game = deal('big', { size: 32, swap, lock: true });
    game.act({ type: 'swap', a: 0, b: 1 });
    followHints(game);
    assert.equal(game.phase, 'solved');
  }
});

test('verify counts a win by look-alikes only when it is given or told to trust them', () => {
  const alike = [range(16).filter((tile) => tile !== 5 && tile !== 6)];
  const game = deal('logo', {}, { alike });
  followHints(game);
  const record = game.save();
  assert.ok(game.moves <= 2);
  assert.deepEqual(record.setup, { alike });
  assert.equal(verify(record).phase, 'playing');
  assert.equal(verify(record, { alike: [[0, 1]] }).phase, 'playing');
  assert.equal(verify(record, { alike }).phase, 'solved');
  assert.equal(verify(record, { alike: 'trust' }).phase, 'solved');
});

test('a deal that looks solved tells its tiles apart by number', () => {
  const game = deal('a', { size: 2, lock: true }, { alike: [[0, 1, 2, 3]] });
  assert.deepEqual([game.world.numbered, game.progress], [true, 0]);
  followHints(game);
  assert.deepEqual(game.world.tiles, [0, 1, 2, 3]);
});

test('malformed classes are refused with the cause', () => {
  assert.throws(() => deal('a', {}, { alike: [0, 1] }), /list of lists/);
  assert.throws(() => deal('a', {}, { alike: [[0, 16]] }), /"16"; the tiles are 0 to 15/);
  assert.throws(() => deal('a', {}, { alike: [[0, '1']] }), /"1"/);
  assert.throws(() => deal('a', {}, { alike: [[0, 0.1]] }), /"0.1"/);
  assert.throws(() => deal('a', {}, { alike: [[0, 1], [1, 2]] }), /tile 1 twice/); // prettier-ignore
});
