import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, drive, hunt, patrol, same, stepFrom, type Game } from './play.js';

const gap = (a: number[], b: number[]): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
const field = (middle: string, above = '.'.repeat(middle.length)): string => {
  const open = '.'.repeat(middle.length);
  return [open, above, middle, open, open].join('/');
};
const outcome = ({ state }: Game): unknown[] => [state.phase, state.reason, state.winner];

test('wrap: the snake leaves by one side and enters by the other', () => {
  const game = deal({ mode: 'wrap', size: 7 });
  assert.deepEqual(drive(game, '....').snake[0], [0, 3]);
  assert.deepEqual(drive(game, 'u...').snake[0], [0, 6]);
});

test('obstacles: they follow the seed, spare the start, and end the game', () => {
  const game = deal({ mode: 'obstacles' });
  const { walls } = game.state;
  assert.ok(walls.length >= 40);
  assert.notDeepEqual(deal({ mode: 'obstacles', seed: 'b' }).state.walls, walls);
  assert.equal(drive(game, '........').phase, 'playing');
  const [x, y] = walls[0];
  hunt(
    game,
    ({ snake, heading }) => same(snake[0], [x - 1, y]) && heading !== 'left',
    () => [[x - 1, y]],
  );
  assert.equal(drive(game, 'r').reason, 'obstacle');
});

test('portals: a move into one end comes out beyond the other', () => {
  const game = deal({ mode: 'portals' });
  assert.equal(game.state.portals.length, 3);
  const [[x, y], exit] = game.state.portals[0];
  hunt(
    game,
    ({ snake, heading }) => same(snake[0], [x - 1, y]) && heading !== 'left',
    ({ snake }) => (same(snake[0], [x - 1, y]) ? [] : [[x - 1, y]]),
  );
  assert.deepEqual(drive(game, 'r').snake[0], [exit[0] + 1, exit[1]]);
});

test('feast: there are many rats, and each one eaten is replaced', () => {
  const game = deal({ mode: 'feast' });
  assert.equal(game.state.food.length, 12);
  assert.equal(hunt(game, ({ score }) => score >= 50).food.length, 12);
});

test('bonus: every fourth rat brings cheese, worth 50', () => {
  const game = deal({ mode: 'bonus' });
  const { score, bonus, snake } = hunt(game, (state) => state.bonus);
  assert.deepEqual([score, bonus!.ticksLeft], [40, 80]);
  const after = hunt(
    game,
    (state) => !state.bonus,
    () => [[bonus!.x, bonus!.y]],
  );
  assert.deepEqual([after.score, after.snake.length], [90, snake.length + 1]);
});

test('bonus: cheese that is not eaten in time goes', () => {
  const game = deal({ mode: 'bonus wrap' });
  hunt(game, (state) => state.bonus);
  assert.equal(drive(game, '.'.repeat(79)).bonus?.ticksLeft, 1);
  assert.deepEqual([drive(game, '.').bonus, game.state.score], [null, 40]);
});

test('runaway: a rat rests until the snake is near, flees, and can be caught', () => {
  const game = deal({ mode: 'runaway', map: field('..>.......*.......') });
  assert.deepEqual(drive(game, '...').food, [[10, 2]]);
  const { food, snake } = drive(game, '.');
  assert.deepEqual([gap(food[0], [10, 2]), gap(food[0], snake[0])], [1, 5]);
  assert.ok(hunt(game, ({ score }) => score).tick < 30);
});

test('poison: it costs 20 points and 2 of the length, but never the game', () => {
  const game = deal({ mode: 'poison' });
  const eatOne = (): number[] => {
    const { poison } = game.state;
    const { score, snake } = hunt(
      game,
      (state) => poison.some((cell) => same(cell, state.snake[0])),
      () => poison,
    );
    return [score, snake.length, game.state.poison.length];
  };
  assert.deepEqual(eatOne(), [0, 3, 12]);
  hunt(game, ({ score }) => score === 50);
  assert.deepEqual(eatOne(), [30, 6, 12]);
});

test('poison: it gives up the last empty cell, so that the board can be filled', () => {
  const game = deal({ mode: 'poison', size: '5x8' });
  for (let tick = 0; tick < 3000 && game.state.phase === 'playing'; tick++) {
    assert.equal(game.state.food.length, 1);
    patrol(game);
  }
  assert.notEqual(game.state.phase, 'over');
});

test('steady: the level rises and the pace does not', () => {
  const { level, tick, timeMs } = hunt(deal({ mode: 'steady' }), ({ score }) => score > 200);
  assert.deepEqual([level, timeMs], [3, Math.round((tick * 1000) / 6)]);
});

test('zen: a wall turns the snake aside, and it crosses itself', () => {
  const game = deal({ mode: 'zen', map: field('..>**..') });
  const { snake, phase } = drive(game, '..uld');
  assert.deepEqual([snake[0], phase], [snake[4], 'playing']);
  assert.deepEqual([drive(game, '...').snake[0], game.state.heading], [[2, 4], 'left']);
  assert.deepEqual(drive(game, 'd').snake[0], [1, 4]);
});

test('zen: the snake backs out of a dead end', () => {
  const game = deal({ mode: 'zen', map: '....##/....##/..>.../....##/....##' });
  assert.deepEqual([drive(game, '.....').snake[0], game.state.heading], [[3, 2], 'left']);
});

test('duel: each player steers one snake, and the survivor wins', () => {
  const game = deal({ mode: 'duel' });
  assert.equal(game.act({ type: 'steer', to: 'down', player: 1 }), true);
  const { players, snake, score } = drive(game, '.');
  assert.deepEqual(players![0], { snake, heading: 'right', score, alive: true });
  assert.equal(players![1].heading, 'down');
  drive(game, 'l' + '.'.repeat(20));
  assert.deepEqual(outcome(game), ['solved', null, 0]);
  assert.equal(game.state.players![1].alive, false);

  const other = deal({ mode: 'duel' });
  drive(other, 'u' + '.'.repeat(20));
  assert.deepEqual(outcome(other), ['solved', null, 1]);
});

test('duel: a head-on meeting kills both, on one cell or across two', () => {
  for (const middle of ['..>.<..', '..><..']) {
    const game = deal({ mode: 'duel', map: field(middle) });
    assert.ok(drive(game, '.').players!.every(({ alive }) => !alive));
    assert.deepEqual(outcome(game), ['over', 'enemy', null]);
  }
});

test("duel: the other's tail is safe to follow, unless that snake is growing", () => {
  const follow = deal({ mode: 'duel', map: field('..>..>...', '*........') });
  assert.equal(drive(follow, '.').phase, 'playing');
  const bite = deal({ mode: 'duel', map: field('..>..>*..') });
  drive(bite, '.');
  assert.deepEqual(outcome(bite), ['solved', null, 1]);
});

test('duel: the first to the goal wins', () => {
  const game = deal({ mode: 'duel', goal: 10, map: field('..>....>*..') });
  drive(game, '.');
  assert.deepEqual(outcome(game), ['solved', null, 1]);
});

test('rival: it hunts by itself, and takes no orders', () => {
  const game = deal({ mode: 'rival duel wrap' });
  assert.equal(game.act({ type: 'steer', to: 'up', player: 1 }), false);
  const { players } = hunt(
    game,
    (state) => state.players![1].score >= 50,
    () => [[0, 0]],
  );
  assert.equal(players![1].snake.length, 8);
});

test('rival: its win is a lost game, and its crash a won one', () => {
  const lost = deal({ mode: 'rival' });
  drive(lost, 'u' + '.'.repeat(20));
  assert.deepEqual(outcome(lost), ['over', 'wall', 1]);

  // The player's body lies across the mouth of the rival's lane.
  const won = deal({ mode: 'rival', map: '......../......../....>.../###^####/###.####/###.####' });
  assert.deepEqual(stepFrom(won.state, won.state.players![1].snake[0], 'up'), [3, 2]);
  won.tick();
  assert.deepEqual(outcome(won), ['solved', null, 0]);
});
