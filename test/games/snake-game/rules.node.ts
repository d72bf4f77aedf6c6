import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, drive, hunt, patrol } from './play.js';

const OPEN = '.......';
/** A snake at (2, 2) with these cells ahead of it. */
const lane = (ahead: string): string => [OPEN, OPEN, `..>${ahead}`, OPEN, OPEN].join('/');

test('starts 3 long at (15, 20) of 30 × 40, heading right, with one rat', () => {
  const { cols, rows, snake, heading, food, score, level, tick, players } = deal().state;
  assert.deepEqual([cols, rows, heading, score, level, tick], [30, 40, 'right', 0, 1, 0]);
  assert.equal(snake.join(' '), '15,20 14,20 13,20');
  assert.equal(food.length, 1);
  assert.equal(players, undefined);
});

test('rows and cols win over size, and sides outside 5 to 200 are refused', () => {
  const { cols, rows, snake } = deal({ size: '9 × 7', rows: 5 }).state;
  assert.deepEqual([cols, rows, snake[0]], [9, 5, [4, 2]]);
  assert.throws(() => deal({ size: 4 }), /from 5 to 200/);
  assert.throws(() => deal({ cols: 201 }), /from 5 to 200/);
});

test('cannot reverse, and keeps two quick turns in their order', () => {
  const game = deal();
  assert.equal(game.act({ type: 'steer', to: 'left' }), false);
  assert.equal(game.act({ type: 'steer', to: 'up' }), true);
  assert.equal(game.act({ type: 'steer', to: 'down' }), false);
  assert.equal(game.act({ type: 'steer', to: 'left' }), true);
  assert.deepEqual(game.state.turns, ['up', 'left']);
  assert.equal(drive(game, '..').snake.join(' '), '14,19 15,19 15,20');
});

test('steering straight on is legal, but is no move and is not recorded', () => {
  const game = deal();
  assert.equal(game.act({ type: 'steer', to: 'right' }), true);
  assert.deepEqual([game.state.moves, game.save().inputs], [0, []]);
});

test('refuses malformed actions and a player who is not there', () => {
  const game = deal();
  for (const action of [{ to: 'north' }, { to: 'up', player: 1 }, { type: 'jump', to: 'up' }]) {
    assert.equal(game.act({ type: 'steer', ...action } as never), false);
  }
});

test('a rat adds 1 to the length at once and 10 to the score, and another appears', () => {
  const { snake, score, food } = drive(deal({ map: lane('*...') }), '.');
  assert.deepEqual([snake.join(' '), score, food.length], ['3,2 2,2 1,2 0,2', 10, 1]);
});

test('the edge ends the game, with the head still on the board', () => {
  const { phase, reason, snake, tick } = drive(deal(), '.'.repeat(20));
  assert.deepEqual([phase, reason, snake[0], tick], ['over', 'wall', [29, 20], 15]);
});

test('the cell that the tail is leaving is safe, and the rest of the body is not', () => {
  const four = deal({ map: lane('*...') });
  const five = deal({ map: lane('**..') });
  assert.deepEqual([drive(four, '.uld').snake.length, four.state.phase], [4, 'playing']);
  assert.deepEqual([drive(five, '..uld').snake.length, five.state.reason], [5, 'self']);
});

test('the pace is 6 × level ticks a second, capped at 60', () => {
  const game = deal({ size: 12 });
  for (const level of [1, 2, 5, 10, 12]) {
    while (game.state.score < (level - 1) * 100) patrol(game);
    assert.equal(game.state.level, level);
    const { timeMs } = game.state;
    patrol(game);
    assert.ok(Math.abs(game.state.timeMs - timeMs - 1000 / Math.min(6 * level, 60)) <= 1);
  }
});

test('filling the board wins it', () => {
  const game = deal({ size: '5x8' });
  while (game.state.phase === 'playing') patrol(game);
  const { phase, snake, food, score } = game.state;
  assert.deepEqual([phase, snake.length, food, score], ['solved', 40, [], 370]);
});

test('goal wins, and time-limit loses', () => {
  assert.equal(hunt(deal({ goal: 30 }), ({ score }) => score >= 30).phase, 'solved');
  const { reason, tick } = drive(deal({ timeLimit: 1 }), '.'.repeat(10));
  assert.deepEqual([reason, tick], ['time', 6]);
});

test('writing to the state changes nothing', () => {
  const game = deal({ mode: 'obstacles' });
  const twin = deal({ mode: 'obstacles' });
  game.state.snake[0][0] = game.state.food[0][0] = game.state.walls[0][0] = 99;
  game.state.mode.push('zen');
  assert.deepEqual(drive(game, '.'), drive(twin, '.'));
});
