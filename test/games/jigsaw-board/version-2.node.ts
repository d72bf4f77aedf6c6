import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, verify } from '../../../src/engine.js';
import { range } from '../../../src/engine/numbers.js';
import { Playback } from '../../../src/engine/playback.js';
import { jigsawEngine } from '../../../src/games/jigsaw-board/rules/index.js';
import { centreOf } from '../../../src/games/jigsaw-board/rules/world.js';
import { fc } from '../../support/property.js';
import { JOINING_CUTS, anyDeal, deal, drop, turnTo, type Jigsaw } from './games.js';

const SORT = { type: 'sort', pieces: [[1, 2], [3]], names: ['Red', 'Blue'] };

/** Joins some pairs on the board, and puts them and some single pieces in a tray. */
function fillTray(game: Jigsaw): number[] {
  const { world } = game;
  const pieces = range(world.groups.length).filter((piece) => (piece % world.cols) % 3 < 2);
  for (const piece of pieces.filter((piece) => (piece % world.cols) % 3 === 1)) {
    if (world.groupCount < 3) break;
    turnTo(game, piece, world.groups[piece - 1].turn);
    drop(game, piece, ...centreOf(world, piece, world.groups[piece - 1]));
  }
  const loose = pieces.filter((piece) => !world.groups[piece].placed);
  fc.pre(game.act({ type: 'tray', pieces: loose, name: 'Box' }));
  return loose.flatMap((piece) => world.groups[piece].members);
}

function assertApart({ world }: Jigsaw, pieces: number[], others: number[]): void {
  for (const piece of pieces) {
    assert.equal(world.groups[piece].tray, null);
    for (const other of others.filter((other) => world.groups[other] !== world.groups[piece])) {
      const [a, b] = [centreOf(world, piece), centreOf(world, other)];
      const isApart = [0, 1].some((i) => Math.abs(a[i] - b[i]) > world.table.footprint[i] - 0.03);
      assert.ok(isApart, `${piece} lies on ${other}`);
    }
  }
}

test('both versions deal alike', () => {
  const [first, second] = [1, 2].map((version) =>
    createGame('jigsaw-board', { seed: 'a', rotate: true }, {}, version),
  );
  assert.deepEqual(first.state, second.state);
  assert.deepEqual([first.act(SORT), second.act(SORT)], [false, true]);
});

test('a record stays at version 1 until it holds a new action, even one that is undone', () => {
  const game = deal();
  drop(game, 0, 0.5, 0.5);
  assert.equal(game.act({ ...SORT, names: ['Red'] }), false);
  assert.equal(game.save().rules, 1);
  const restored = new Playback(jigsawEngine, game.save()).run();
  assert.ok(restored.act(SORT) && restored.send('U'));
  const record = restored.save();
  assert.equal(record.rules, 2);
  assert.ok(verify(record).ok);
  assert.match((verify({ ...record, rules: 1 }) as { error: string }).error, /Input 1.*not legal/);
});

test('unpacked groups cover no other piece, and lie off the board', () => {
  fc.assert(
    fc.property(anyDeal(JOINING_CUTS), ([options, setup]) => {
      const game = deal(options, setup);
      const { world } = game;
      const pieces = fillTray(game);
      game.act({ type: 'tidy' });
      assert.ok(game.act({ type: 'unpack', pieces: [...new Set(pieces)] }));
      assertApart(game, pieces, range(world.groups.length));
      for (const [x, y] of pieces.map((piece) => centreOf(world, piece))) {
        assert.ok(x < 0 || y < 0 || x > world.cols || y > world.rows);
      }
    }),
  );
});

test('gathered groups lie side by side', () => {
  const game = deal({ size: '9x6', rotate: true });
  const pieces = [...new Set(fillTray(game))];
  assert.ok(game.act({ type: 'gather', pieces, x: 4, y: 3 }));
  assertApart(game, pieces, pieces);
});

test('only blocks in two slots swap', () => {
  const game = deal({ size: '3x1', cut: 'blocks' });
  drop(game, 1, 0.5, 0.5);
  assert.equal(game.act({ type: 'swap', piece: 0, other: 1 }), false);
  assert.equal(game.act({ type: 'swap', piece: 1, other: 1 }), false);
  drop(game, 0, 1.5, 0.5);
  assert.ok(game.act({ type: 'swap', piece: 0, other: 1 }));
  assert.deepEqual([...game.world.slots, game.world.loose], [0, 1, -1, 1]);
  const joining = deal();
  for (const piece of [0, 2]) drop(joining, piece, piece + 0.5, 0.5);
  assert.equal(joining.act({ type: 'swap', piece: 0, other: 2 }), false);
});

test('malformed new actions change nothing', () => {
  const game = deal();
  drop(game, 0, 0.5, 0.5);
  for (const action of [
    { ...SORT, pieces: [[1], [1]] },
    { ...SORT, pieces: [[0], [1]] },
    { ...SORT, pieces: [[24], []] },
    { ...SORT, pieces: [1, 2] },
    { ...SORT, names: ['Red', ' '] },
    { ...SORT, names: ['Red', 'x'.repeat(41)] },
    { type: 'sort', pieces: [], names: [] },
    { type: 'unpack', pieces: [1] },
    { type: 'gather', pieces: [0, 1], x: 0, y: 0 },
    { type: 'gather', pieces: [1], x: NaN, y: 0 },
    { type: 'swap', piece: 1, other: -1 },
  ]) {
    assert.equal(game.act(action), false, JSON.stringify(action));
  }
});
