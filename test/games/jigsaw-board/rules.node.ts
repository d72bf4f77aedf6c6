import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/engine/numbers.js';
import { Playback } from '../../../src/engine/playback.js';
import { createRandom, shuffle } from '../../../src/engine/random.js';
import { REDO, UNDO } from '../../../src/engine/record.js';
import { hintFor, solution } from '../../../src/games/jigsaw-board/assist/hints.js';
import { verify } from '../../../src/engine.js';
import { jigsawEngine } from '../../../src/games/jigsaw-board/rules/index.js';
import { centreOf, homeOf, offset } from '../../../src/games/jigsaw-board/rules/world.js';
import { fc } from '../../support/property.js';
import { JOINING_CUTS, anyDeal, deal, drop, turnTo, type Jigsaw } from './games.js';

const piecesOf = (game: Jigsaw) => game.snapshot().pieces;
const groupCount = (game: Jigsaw) => new Set(piecesOf(game).map(({ group }) => group)).size;

/** Moves of every kind, many of them near enough to join. */
function* muddle(game: Jigsaw, count: number) {
  const { next, below } = createRandom(game.seed, 'test');
  const { world } = game;
  const any = () => below(world.groups.length);
  for (let i = 0; i < count; i++) {
    const piece = any();
    const [x, y] = centreOf(world, piece, world.groups[any()]);
    yield [
      { type: 'drop', piece, x: x + next() * 0.4, y },
      { type: 'drop', piece, x, y: y - next() * 0.4 },
      { type: 'drop', piece, x: next() * world.cols, y: next() * world.rows },
      { type: 'turn', piece },
      { type: 'shift', pieces: [piece, any()], dx: next() * 40 - 20, dy: next() },
      { type: 'tray', pieces: [piece, any()], name: ['sky', null][below(2)] },
      { type: 'tidy' },
      hintFor(world),
      { type: 'sort', pieces: [[piece], [any()]], names: ['sky', 'sea'] },
      { type: 'unpack', pieces: [piece, any(), any()] },
      { type: 'gather', pieces: [piece, any()], x: next() * 20, y: -3 },
      { type: 'swap', piece, other: any() },
    ][below(12)];
    if (game.phase !== 'playing') return;
  }
}

test('any order of right drops on the board solves it', () => {
  fc.assert(
    fc.property(anyDeal(), ([options, setup]) => {
      const game = deal(options, setup);
      for (const piece of shuffle(range(game.world.groups.length), createRandom(game.seed, ''))) {
        assert.equal(game.phase, 'playing');
        turnTo(game, piece);
        const [x, y] = homeOf(game.world, piece);
        assert.ok(drop(game, piece, x + 0.15, y - 0.15));
      }
      assert.equal(game.phase, 'solved');
      assert.ok(piecesOf(game).every(({ placed }) => placed));
    }),
  );
});

test('any order of right drops solves it off the board too, at any turn', () => {
  fc.assert(
    fc.property(anyDeal(JOINING_CUTS), fc.nat(3), ([options, setup], spin) => {
      const game = deal(options, setup);
      const { world } = game;
      const turn = options.rotate ? spin : 0;
      const order = shuffle(range(world.groups.length), createRandom(game.seed, ''));
      game.act({ type: 'tray', pieces: order, name: 'box' });
      const [last] = order.slice(-1);
      const middle = offset(world, 0, order.length - 1, turn).map((length) => length / 2);
      for (const piece of order) {
        turnTo(game, piece, turn);
        const [dx, dy] = offset(world, 0, piece, turn);
        drop(game, piece, world.cols / 2 + 1 + dx - middle[0], world.rows / 2 + dy - middle[1]);
        assert.equal(game.phase, piece === last ? 'solved' : 'playing');
      }
      assert.equal(groupCount(game), 1);
      assert.ok(!world.groups[0].placed);
    }),
  );
});

test('no order of wrong drops joins anything, however the pieces are turned', () => {
  fc.assert(
    fc.property(anyDeal(JOINING_CUTS), ([options, setup]) => {
      const game = deal(options, setup);
      const { world } = game;
      const count = world.groups.length;
      const { below } = createRandom(game.seed, '');
      for (let i = 0; i < 60; i++) {
        const [piece, other] = [below(count), below(count)];
        // Turned in a tray, where a turn cannot join.
        game.act({ type: 'tray', pieces: [piece], name: 'box' });
        turnTo(game, piece, options.rotate ? below(4) : 0);
        const { x, y, turn } = world.groups[other];
        const [dx, dy] = offset(world, 0, [1, world.cols][below(2)], turn + 2 * below(2));
        const at = world.table.confine(x + dx, y + dy);
        const isRight = world.groups.some((group) => {
          const fit = centreOf(world, piece, group);
          const isNear = Math.hypot(fit[0] - at[0], fit[1] - at[1]) < 0.35;
          return group.id !== piece && group.turn === world.groups[piece].turn && isNear;
        });
        if (!isRight) drop(game, piece, ...at);
        assert.equal(groupCount(game), count);
      }
      assert.equal(game.phase, 'playing');
    }),
  );
});

test('a true neighbour at the wrong turn joins only once it is turned', () => {
  const game = deal({ rotate: true });
  turnTo(game, 0);
  turnTo(game, 1, 3);
  drop(game, 0, 2.5, 2);
  drop(game, 1, 3.5, 2);
  assert.equal(groupCount(game), 24);
  game.act({ type: 'turn', piece: 1 });
  assert.equal(groupCount(game), 23);
  game.act({ type: 'turn', piece: 0 });
  assert.deepEqual(piecesOf(game)[1], { ...piecesOf(game)[0], x: 2.5, y: 3, turn: 1 });
  assert.ok(!deal().act({ type: 'turn', piece: 0 }));
});

test('one drop makes every join that fits, and the group then moves as one', () => {
  const game = deal();
  let joined: number[] = [];
  game.onChange = ({ effect }) => (joined = effect!.joined);
  drop(game, 1, 3.1, 1);
  drop(game, 6, 2, 2.1);
  drop(game, 8, 4, 1.9);
  drop(game, 7, 3, 2);
  assert.deepEqual(joined.sort(), [1, 6, 7, 8]);
  drop(game, 7, 4, 3);
  const at = [1, 6, 8].map((piece) => [piecesOf(game)[piece].x, piecesOf(game)[piece].y].join());
  assert.deepEqual(at, ['4,2', '3,3', '5,3']);
});

test('a group at home locks in', () => {
  const game = deal();
  drop(game, 0, 0.9, 0.5);
  assert.ok(!piecesOf(game)[0].placed);
  drop(game, 0, 0.7, 0.5);
  assert.deepEqual(piecesOf(game)[0], {
    ...{ x: 0.5, y: 0.5, turn: 0, group: 0, placed: true, tray: null },
  });
  assert.ok(!drop(game, 0, 3, 3));
  assert.ok(!game.act({ type: 'shift', pieces: [0, 1], dx: 1, dy: 1 }));
  assert.ok(!game.act({ type: 'tray', pieces: [0], name: 'sky' }));
});

test('pieces in a tray join nothing, and a drop takes them out', () => {
  const game = deal();
  drop(game, 0, 2, 2);
  assert.ok(game.act({ type: 'tray', pieces: [0], name: ' Sky ' }));
  assert.equal(piecesOf(game)[0].tray, 'Sky');
  drop(game, 1, 3, 2);
  assert.equal(groupCount(game), 24);
  drop(game, 0, 2, 2);
  assert.equal(groupCount(game), 23);
  assert.equal(piecesOf(game)[0].tray, null);
});

test('a slot takes any block, a full one refuses, and a block can come out again', () => {
  const game = deal({ cut: 'blocks', size: 2 });
  assert.ok(drop(game, 0, 1.9, 0.1));
  assert.deepEqual(piecesOf(game)[0], {
    ...{ x: 1.5, y: 0.5, turn: 0, group: 0, placed: false, tray: null },
  });
  assert.ok(!drop(game, 1, 1.5, 0.5));
  assert.ok(drop(game, 0, 2.25, 0.5));
  assert.equal(piecesOf(game)[0].x, 2.25);
  assert.ok(drop(game, 1, 1.5, 0.5));
  assert.equal(game.progress, 0.25);
  assert.ok(drop(game, 1, 0.5, 0.5));
  assert.equal(game.progress, 0);
});

test('blocks that look the same are interchangeable', () => {
  for (const alike of [[[0, 1]], []]) {
    const game = deal({ cut: 'blocks', size: '2x1' }, { alike });
    drop(game, 0, 1.5, 0.5);
    drop(game, 1, 0.5, 0.5);
    assert.equal(game.phase, alike.length ? 'solved' : 'playing');
  }
});

test('undo returns the same state, and redo and the record give the later one', () => {
  fc.assert(
    fc.property(anyDeal(), ([options, setup]) => {
      const game = deal(options, setup);
      const look = () => JSON.stringify([piecesOf(game), game.progress, game.world.slots]);
      const history = [look()];
      for (const action of muddle(game, 50)) {
        if (!game.act(action)) assert.equal(look(), history.at(-1));
        else history.push(look());
      }
      if (game.phase === 'playing') {
        for (const earlier of history.slice(0, -1).reverse()) {
          game.send(UNDO);
          assert.equal(look(), earlier);
        }
        while (game.send(REDO));
        assert.equal(look(), history.at(-1));
      }
      assert.deepEqual(new Playback(jigsawEngine, game.save()).run().snapshot(), game.snapshot());
    }),
  );
});

test('hints, and the solution, finish any muddle', () => {
  fc.assert(
    fc.property(anyDeal(), fc.boolean(), fc.boolean(), ([options, setup], byHints, isPlain) => {
      const game = deal(options, { ...setup, alike: isPlain ? [[0, 1, 1.5]] : [] });
      for (const action of muddle(game, 30)) game.act(action);
      const plan = solution(game.world);
      for (let left = 8 * game.world.groups.length; game.phase === 'playing'; left--) {
        assert.ok(left > 0 && game.act(byHints ? hintFor(game.world) : plan.shift()));
      }
    }),
    { numRuns: 300 },
  );
});

test('malformed actions are refused, and far drops stay on the table', () => {
  const game = deal();
  const malformed = [
    { type: 'drop', piece: 24, x: 0, y: 0 },
    { type: 'drop', piece: 0, x: NaN, y: 0 },
    { type: 'drop', piece: 0, x: '1', y: 0 },
    { type: 'shift', pieces: [], dx: 1, dy: 1 },
    { type: 'shift', pieces: [0.5], dx: 1, dy: 1 },
    { type: 'tray', pieces: [0], name: 7 },
    { type: 'tray', pieces: [0], name: 'x'.repeat(41) },
    { type: 'swap' },
  ];
  for (const action of malformed) assert.ok(!game.act(action), JSON.stringify(action));
  drop(game, 0, 1e9, -1e9);
  game.act({ type: 'shift', pieces: [0, 1], dx: 1e9, dy: 1e9 });
  assert.ok(piecesOf(game).every(({ x, y }) => Math.hypot(x, y) < 30));
});

test('verify refuses a record that keeps moving a huge group', () => {
  const game = deal({ size: 100 });
  const pieces = range(9000);
  game.act({ type: 'tray', pieces: range(10_000), name: 'box' });
  for (const piece of pieces) drop(game, piece, (piece % 100) + 5, Math.floor(piece / 100));
  assert.equal(game.world.groupCount, 1001);
  const record = game.save();
  for (let i = 0; i < 20_000; i++) record.inputs.push([0, 'd', 0, 5, 0]);
  assert.match(verify(record).error, /moves more than/);
});
