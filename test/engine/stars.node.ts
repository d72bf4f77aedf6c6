import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, verify } from '../../src/engine.js';

/** The stars for a win after some moves to and fro, and some hints. */
function starsOf(tag, options, win, detours: number, extra: string[] = []) {
  const game = createGame(tag, { seed: 'a', ...options });
  for (let detour = 0; detour < detours; detour++) {
    game.act(win(game.state, true));
    game.undo();
  }
  while (game.state.phase === 'playing') game.act(win(game.state));
  const record = game.save();
  record.inputs.unshift(...extra.map((code) => [0, code]));
  return verify(record).stars;
}

test('a tile puzzle earns 3 stars within 1.5 times par, 2 within 3 times, and else 1', () => {
  const swap = ({ tiles }) => {
    const b = tiles.findIndex((home, cell) => home !== cell);
    return { type: 'swap', a: tiles.indexOf(b), b };
  };
  const { par } = createGame('tile-puzzle', { seed: 'a' }).state;
  const stars = (detours, extra?) => starsOf('tile-puzzle', {}, swap, detours, extra);
  const [three, two] = [Math.floor(par / 4), par];
  assert.deepEqual(
    [three, three + 1, two, two + 1].map((detours) => stars(detours)),
    [3, 2, 2, 1],
  );
  assert.deepEqual(
    [stars(0, ['H']), stars(0, ['H', 'H']), stars(two + 1, ['H']), stars(0, ['A'])],
    [2, 2, 1, 0],
  );
});

test('a sliding puzzle, whose par is a lower bound, earns them within 4 and 8 times', () => {
  const slide = ({ tiles }) => ({ type: 'slide', cell: tiles.indexOf(0) + 1 });
  const stars = (detours) => starsOf('sliding-puzzle', { board: '1 2 3 / 0 4 5' }, slide, detours);
  assert.deepEqual([3, 4, 7, 8].map(stars), [3, 2, 2, 1]);
});
