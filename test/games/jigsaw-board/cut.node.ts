import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/engine/numbers.js';
import { Cut } from '../../../src/games/jigsaw-board/view/cut.js';
import { REACH, type Point } from '../../../src/games/jigsaw-board/rules/table.js';
import { homeOf } from '../../../src/games/jigsaw-board/rules/world.js';
import { fc } from '../../support/property.js';
import { anyDeal, deal, type Jigsaw } from './games.js';

function cutOf({ seed, options, world }: Jigsaw) {
  return new Cut(seed, options.cut, world, world.table.cell);
}

/** An outline as polygons. */
function flatten(cut: Cut, pieces: number[]) {
  const rings: Point[][] = [];
  const add = (x: number, y: number) => void rings.at(-1)!.push([x, y]);
  const pen = {
    moveTo: (x: number, y: number) => void rings.push([[x, y]]),
    lineTo: add,
    bezierCurveTo(...[x1, y1, x2, y2, x3, y3]: number[]) {
      const [x0, y0] = rings.at(-1)!.at(-1)!;
      for (const t of [0.25, 0.5, 0.75, 1]) {
        const mix = (a: number, b: number, c: number, d: number) =>
          (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t ** 3 * d;
        add(mix(x0, x1, x2, x3), mix(y0, y1, y2, y3));
      }
    },
    closePath() {},
  };
  cut.outline(pen, pieces);
  return rings;
}

const segments = (rings: Point[][]) =>
  rings.flatMap((ring) => ring.slice(1).map((to, i) => [ring[i], to]));

const area = (rings: Point[][]) =>
  segments(rings).reduce((sum, [a, b]) => sum + (a[0] * b[1] - b[0] * a[1]) / 2, 0);

const side = (a: Point, b: Point, c: Point) =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

test('the outlines tile the picture exactly', () => {
  fc.assert(
    fc.property(anyDeal(), ([options, setup]) => {
      const game = deal(options, setup);
      const { cols, rows, table } = game.world;
      const [width, height] = [cols * table.cell[0], rows * table.cell[1]];
      const cut = cutOf(game);
      const name = (point: Point) => point.map((at) => Math.round(at * 1e6 + 0.123)).join();
      const unmatched = new Map<string, Point[]>();
      let total = 0;
      for (const piece of range(cols * rows)) {
        const rings = flatten(cut, [piece]);
        assert.equal(rings.length, 1);
        assert.ok(area(rings) > 0.3);
        total += area(rings);
        const own = segments(rings);
        for (const [a, b] of own) {
          if (!unmatched.delete(`${name(b)} ${name(a)}`)) {
            unmatched.set(`${name(a)} ${name(b)}`, [a, b]);
          }
          const crosses = ([c, d]: Point[]) =>
            side(a, b, c) * side(a, b, d) < -1e-18 && side(c, d, a) * side(c, d, b) < -1e-18;
          assert.ok(!own.some(crosses), 'an outline crosses itself');
        }
      }
      assert.ok(Math.abs(total - width * height) < 1e-6);
      // Each stretch of outline is walked back by a neighbour, unless it is the picture's border.
      for (const [a, b] of unmatched.values()) {
        const along = (axis: number, at: number) => a[axis] === at && b[axis] === at;
        assert.ok(along(0, 0) || along(1, 0) || along(0, width) || along(1, height));
      }
    }),
    { numRuns: 60 },
  );
});

test('no piece stands out further than the scatter allows for', () => {
  fc.assert(
    fc.property(anyDeal(), ([options, setup]) => {
      const game = deal(options, setup);
      const { cell } = game.world.table;
      const cut = cutOf(game);
      game.world.groups.forEach((_, piece) => {
        const home = homeOf(game.world, piece);
        for (const point of flatten(cut, [piece])[0]) {
          for (const axis of [0, 1]) {
            const beyond = Math.abs(point[axis] - home[axis] * cell[axis]) - cell[axis] / 2;
            assert.ok(beyond <= REACH[game.options.cut] + 1e-9);
          }
        }
      });
    }),
  );
});

test("a group's outline covers what its pieces cover, holes and all", () => {
  fc.assert(
    fc.property(anyDeal(), fc.infiniteStream(fc.boolean()), ([options, setup], picks) => {
      const game = deal(options, setup);
      const cut = cutOf(game);
      const pieces = range(game.world.groups.length).filter(() => picks.next().value);
      const sum = pieces.reduce((total, piece) => total + area(flatten(cut, [piece])), 0);
      assert.ok(Math.abs(area(flatten(cut, pieces)) - sum) < 1e-6);
    }),
  );
});

test('all pieces differ, and so do the cuts of two seeds', () => {
  const areas = ['a', 'b'].flatMap((seed) => {
    const cut = cutOf(deal({ seed, size: 12 }));
    return range(144).map((piece) => area(flatten(cut, [piece])).toFixed(9));
  });
  assert.equal(new Set(areas).size, 288);
});
