import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fc } from '../../support/property.js';
import { deal, drive, routes } from './play.js';

const ROWS = ['#######', '#1..*.#', '#..>..#', '#...1.#', '#######'];

test('a map gives the size, walls, portals, rats and start', () => {
  const { cols, rows, walls, portals, food, snake } = deal({ map: ROWS.join('\n'), size: 9 }).state;
  assert.deepEqual([cols, rows, walls.length], [7, 5, 20]);
  assert.deepEqual(
    [portals.flat(), food, snake].map((cells) => cells.join(' ')),
    ['1,1 4,3', '4,1', '3,2 2,2 1,2'],
  );
});

test('a map may be typed in many ways', () => {
  const typings = [
    `\n    ${ROWS.join('\r\n    ')}\n  `,
    `“${ROWS.join(' / ')}”`,
    `${ROWS.join('\n')}\n       `,
    ROWS.join(' '),
    ROWS.join(', '),
    ROWS.join('\n').replaceAll('.', ' '),
    ROWS.join(';').replace('...', '…'),
    ROWS.map((row) => [...row].join(' ')).join('\n'),
    ROWS,
  ];
  for (const map of typings) assert.equal(deal({ map }).save().options.map, ROWS.join('/'));
});

test('a row of only spaces is floor, and an empty line is nothing', () => {
  const rows = ['       ', '# # ###', '       ', '#  >  #', '#     #', '#######'];
  const wanted = rows.join('/').replaceAll(' ', '.');
  const typings = [
    rows,
    rows.join('/'),
    rows.join(' / '),
    rows.join('\n'),
    `\n    ${rows.join('\n    ')}\n  `,
    `\n    ${rows.join('\n    \n    ')}\n           `,
  ];
  for (const map of typings) assert.equal(deal({ map }).save().options.map, wanted, `${map}`);
  const open = [' ## ##  ', '        ', '   >    ', '        ', ' ## ##  '];
  assert.equal(deal({ map: open }).save().options.map, open.join('/').replaceAll(' ', '.'));
  assert.throws(() => deal({ map: ROWS.join('/').replace('/', '/     /') }), /line 2.*5 cells/);
});

test('a bad map is refused with its line and column', () => {
  const faults = {
    '...../..x../...../...../.....': 'line 2, column 3: "x" is unknown',
    '...../...../.../...../.....': 'line 3, column 4: 3 cells, not 5',
    '..../..../..../..../....': 'line 1, column 5: 4 cells, not 5',
    '...../.....': 'line 3, column 1: too few lines',
    '...../...../...../.7.../.....': 'line 4, column 2: portal 7 has no other end',
    '1.1../...../....1/...../.....': 'line 3, column 5: portal 1 has a third end',
    '..>../..>../..>../...../.....': 'line 3, column 3: a third snake',
    '*#.../##.../..>../...../.....': 'line 1, column 1: the rat cannot be reached',
    '...../#####/#>.#./#####/.....': 'line 3, column 2: snake 1 has no room to play',
    '..###/..###/..>../..###/..###': 'line 3, column 3: snake 1 has no room to play',
    '#####/#####/#####/#####/#####': 'line 3, column 3: snake 1 has no room to play',
    [Array(201).fill('.....').join('/')]: 'line 201, column 1: too many lines',
    [Array(5).fill('.'.repeat(300)).join('/')]: 'line 1, column 201: 300 cells, not 200',
  };
  for (const [map, fault] of Object.entries(faults)) {
    assert.throws(
      () => deal({ map }),
      (error) => error instanceof RangeError && error.message.includes(fault),
      fault,
    );
  }
});

test('an arrow with its back to a wall marks the tail', () => {
  const { snake } = deal({ map: '#..../#>.../#..../#..../#....' }).state;
  assert.equal(snake.join(' '), '3,1 2,1 1,1');
});

test('a map full of rats makes room for the snake', () => {
  assert.equal(deal({ map: Array(5).fill('*****') }).state.food.length, 22);
  assert.equal(deal({ map: '#..../#>***/#..../#..../#....' }).state.food.join(' '), '4,1');
});

test('without an arrow, the snake starts in the largest room', () => {
  const { snake } = deal({
    map: '.....#....#./.....#....#./.....#....#./.....#....#./.....#....#.',
  }).state;
  assert.ok(snake.every(([x]) => x < 5));
});

test("a map's wall is an obstacle, and a row of portals is crossed in one tick", () => {
  assert.equal(drive(deal({ map: ROWS }), '...').reason, 'obstacle');
  const map = '......./..>1.../......./.12..../....2..';
  assert.deepEqual(drive(deal({ map }), '.').snake[0], [5, 4]);
});

test('no rat appears in a dead end or a closed room', () => {
  for (let seed = 0; seed < 100; seed++) {
    const { food } = deal({ seed, map: '....#.#../....#.#../..>...#../....###../....###..' }).state;
    assert.ok(food[0][0] < 4);
  }
});

test('any drawing is either refused with a place, or plays with food in reach', () => {
  const row = fc.string({ unit: fc.constantFrom(...'.......###'), minLength: 6, maxLength: 6 });
  const extras = fc.constantFrom('', '>', '^<', '*', '11', 'v*11', '>1122');
  const modes = fc.subarray(['wrap', 'duel', 'zen', 'portals', 'obstacles', 'feast']);
  let played = 0;
  fc.assert(
    fc.property(
      fc.array(row, { minLength: 6, maxLength: 6 }),
      extras,
      fc.uniqueArray(fc.nat(35), { minLength: 5, maxLength: 5 }),
      modes,
      (rows, marks, places, mode) => {
        const cells = [...rows.join('')];
        [...marks].forEach((mark, index) => (cells[places[index]] = mark));
        let game;
        try {
          game = deal({ mode, map: cells.join('').match(/.{6}/g) });
        } catch (error) {
          return assert.match((error as Error).message, /line \d, column \d/);
        }
        played++;
        const { food, snake } = game.state;
        const reachable = routes(game.state, snake[0]);
        assert.ok(food.length && food.every((rat) => reachable.has(`${rat}`)));
        drive(game, 'urdl'.repeat(5));
      },
    ),
    { numRuns: 400 },
  );
  assert.ok(played > 120);
});
