import assert from 'node:assert/strict';
import { test } from 'node:test';
import { REACH } from '../../../src/games/jigsaw-board/rules/table.js';
import { fc } from '../../support/property.js';
import { CUTS, anyDeal, deal, drop, type Jigsaw } from './games.js';

const gridOf = ({ setup }: Jigsaw) => `${setup.cols}x${setup.rows}`;

function boxes({ world, options }: Jigsaw) {
  const { cell } = world.table;
  return world.groups.map(({ x, y, turn }) => {
    const [across, down] = [0, 1].map((i) => cell[(i + turn) % 2] / 2 + REACH[options.cut]);
    return [x * cell[0] - across, y * cell[1] - down, x * cell[0] + across, y * cell[1] + down];
  });
}

function assertApart(game: Jigsaw) {
  const { cols, rows, table } = game.world;
  const all = [...boxes(game), [0, 0, cols * table.cell[0], rows * table.cell[1]]];
  all.forEach((a, i) => {
    const hit = all.findIndex(
      (b, j) => j < i && a[0] < b[2] && a[2] > b[0] && a[1] < b[3] && a[3] > b[1],
    );
    assert.equal(hit, -1, `${i} overlaps ${hit}`);
  });
}

test('pieces picks a near-square grid for the picture', () => {
  const cases = [
    [undefined, undefined, '6x4'],
    [6, 1.5, '3x2'],
    [24, 2 / 3, '4x6'],
    [100, 1, '10x10'],
    ['1,000', 1.6, '40x25'],
    [2, 0.5, '1x2'],
    [24, 6, '12x2'],
  ];
  for (const [pieces, picture, grid] of cases) {
    assert.equal(gridOf(deal({ pieces }, { picture })), grid);
  }
});

test('no shape of picture makes the count stray far or pass the limits', () => {
  const pieces = fc.oneof(fc.integer({ min: 2, max: 200 }), fc.constantFrom(1999, 20_000));
  fc.assert(
    fc.property(pieces, fc.integer({ min: -40, max: 40 }), (pieces, power) => {
      const count = deal({ pieces }, { picture: 1.2 ** power }).world.groups.length;
      assert.ok(count >= 2 && count <= 20_000 && Math.abs(count - pieces) <= pieces / 4);
    }),
    { numRuns: 40 },
  );
});

test('rows and cols win over size, which wins over pieces', () => {
  assert.equal(gridOf(deal({ pieces: 100, size: '5x3' })), '5x3');
  assert.equal(gridOf(deal({ size: '5x3', rows: 2 })), '5x2');
  assert.equal(gridOf(deal({ rows: 4 }, { picture: 2 })), '8x4');
  assert.equal(gridOf(deal({ cols: 1 }, { picture: 9 })), '1x2');
  assert.throws(() => deal({ size: 1 }), /2 to 20000 pieces/);
  assert.throws(() => deal({ size: 200 }), /2 to 20000 pieces/);
});

test('a setup that the options could not give is refused', () => {
  assert.throws(() => deal({ pieces: 100 }, { cols: 2, rows: 1 }), /grid/);
  assert.throws(() => deal({ size: 4 }, { cols: 4, rows: 3 }), /grid/);
  assert.throws(() => deal({}, { picture: 'wide' }), /picture/);
  assert.throws(() => deal({}, { table: -1 }), /table/);
});

test('the scatter overlaps neither itself nor the board, and nor does a tidied table', () => {
  fc.assert(
    fc.property(anyDeal(), ([options, setup]) => {
      const game = deal(options, setup);
      assertApart(game);
      assert.deepEqual(deal(options, game.setup).snapshot(), game.snapshot());
      assert.equal(game.progress, 0);
      drop(game, 0, -1e6, 1e6);
      assert.ok(game.act({ type: 'tidy' }));
      assertApart(game);
      assert.ok(!game.act({ type: 'tidy' }));
    }),
  );
});

test("the scatter takes the element's shape", () => {
  for (const cut of CUTS) {
    for (const table of [0.6, 1, 2.2]) {
      const game = deal({ cut, pieces: 300 }, { table });
      const all = [...boxes(game), [0, 0, game.setup.cols, game.setup.rows]];
      const span = (axis: number) =>
        Math.max(...all.map((box) => box[axis + 2])) - Math.min(...all.map((box) => box[axis]));
      assert.ok(Math.abs(span(0) / span(1) / table - 1) < 0.2, `${cut} at ${table}`);
    }
  }
});

test('blocks lie beside the board, or below it in a narrow element', () => {
  assert.ok(deal({ cut: 'blocks' }, { table: 1.6 }).world.groups.every(({ x }) => x > 6));
  assert.ok(deal({ cut: 'blocks' }, { table: 0.6 }).world.groups.every(({ y }) => y > 4));
});
