import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { range } from '../../../../src/engine/numbers.js';
import { createGame, snakePilot, verify } from '../../../../src/engine.js';
import { MODES } from '../../../../src/games/snake-game/rules/options.js';
import { fc } from '../../../support/property.js';
import { drive, hunt, type Game } from '../play.js';
import { assertFilled, fly, type Pilot } from './fly.js';

const deal = (options: Record<string, unknown>, seed: unknown = 'pilot'): Game =>
  createGame('snake-game', { seed: `${seed}`, ...options });

describe('snakePilot on an open board', () => {
  it('fills every small board that has an even side', () => {
    for (let cols = 5; cols <= 12; cols++) {
      for (let rows = 5; rows <= 12; rows++) {
        if ((cols * rows) % 2 === 0) assertFilled(fly(deal({ cols, rows }), snakePilot()));
      }
    }
  });

  it('fills long, narrow boards', () => {
    assertFilled(fly(deal({ cols: 5, rows: 60 }), snakePilot()));
    assertFilled(fly(deal({ cols: 61, rows: 6 }), snakePilot()));
  });

  it('fills the board in any mix of the modes that leave it open', () => {
    const modes = fc.subarray(['wrap', 'feast', 'bonus', 'runaway', 'steady', 'zen']);
    const sides = fc.tuple(fc.constantFrom(6, 8), fc.integer({ min: 5, max: 9 }), fc.boolean());
    fc.assert(
      fc.property(modes, sides, fc.nat(), (mode, [even, any, isWide], seed) => {
        const [cols, rows] = isWide ? [even, any] : [any, even];
        assertFilled(fly(deal({ cols, rows, mode }, seed), snakePilot()));
      }),
    );
  });

  it('takes under a third of the steps of a fixed cycle, and its game verifies', () => {
    const game = deal({ size: 20 });
    const end = fly(game, snakePilot());
    assertFilled(end);
    assert.ok(end.tick < 400 ** 2 / 4 / 3, `${end.tick} steps`);
    const verdict = verify(game.save());
    assert.ok(verdict.ok && verdict.phase === 'solved');
  });

  it('goes straight for the food on the largest board', () => {
    const end = fly(deal({ size: 200 }), snakePilot(), ({ tick }) => tick === 2000);
    assert.equal(end.phase, 'playing');
    assert.ok(end.snake.length > 12);
  });

  it('gets to the last cell but one with two odd sides', () => {
    for (const seed of range(12)) {
      const end = fly(
        deal({ cols: 5 + (seed % 3) * 2, rows: 5 + (seed % 2) * 2 }, seed),
        snakePilot(),
      );
      assert.ok(end.snake.length >= end.cols * end.rows - 1, `${end.snake.length} long`);
    }
  });
});

describe('snakePilot and its caller', () => {
  const stepsWith = (pilot: Pilot): number => fly(deal({ size: 10 }), pilot).tick;

  it('needs only the basic fields, and changes none', () => {
    const pilot = snakePilot();
    const steps = stepsWith(({ cols, rows, tick, heading, snake, food }) => {
      const state = structuredClone({ cols, rows, tick, heading, snake, food });
      const action = pilot(state);
      assert.deepEqual(state, { cols, rows, tick, heading, snake, food });
      return action;
    });
    assert.equal(steps, stepsWith(snakePilot()));
  });

  it('answers the same when asked twice', () => {
    const pilot = snakePilot();
    const steps = stepsWith((state) => {
      const action = pilot(state);
      assert.deepEqual(pilot(state), action);
      return action;
    });
    assert.equal(steps, stepsWith(snakePilot()));
  });

  it('plays a new game as a new pilot would', () => {
    const pilot = snakePilot();
    for (const options of [{ size: 10 }, { size: 7 }, { size: 10, mode: 'obstacles' }]) {
      fly(deal(options, 'earlier'), pilot, ({ tick }) => tick === 200);
      assert.equal(stepsWith(pilot), stepsWith(snakePilot()));
    }
  });

  it('takes over from a player, and fills the board', () => {
    for (const seed of range(10)) {
      const game = deal({ size: 10, mode: seed % 2 ? 'wrap' : '' }, seed);
      hunt(game, ({ snake }) => snake.length === 12);
      assertFilled(fly(game, snakePilot()));
    }
  });

  it('adds nothing to a turn that a player has queued, and carries on from there', () => {
    const game = deal({ size: 10 });
    const pilot = snakePilot();
    drive(game, 'u');
    game.act({ type: 'steer', to: 'left' });
    assert.equal(pilot(game.state), undefined);
    assertFilled(fly(game, pilot));
  });
});

describe('snakePilot elsewhere', () => {
  for (const mode of ['obstacles', 'portals', 'poison', 'obstacles portals wrap']) {
    it(`covers half of the board with ${mode}`, () => {
      for (const seed of range(3)) {
        const game = deal({ size: 12, mode }, seed);
        const end = fly(game, snakePilot(), ({ snake, tick }) => snake.length > 72 || tick > 1e4);
        assert.ok(end.snake.length > 72, `${end.snake.length} long`);
      }
    });
  }

  it('goes through a portal to food that is walled off', () => {
    const map = ['....#....', '..>1#1.*.', '....#....', '....#....', '....#....'].join('/');
    assert.equal(fly(deal({ map }), snakePilot(), ({ tick }) => tick === 2).score, 10);
  });

  it('beats the rival in most games', () => {
    const ends = range(20).map((seed) =>
      fly(deal({ size: 14, mode: 'rival' }, seed), snakePilot()),
    );
    assert.ok(ends.filter(({ winner }) => winner === 0).length >= 14);
  });

  it('keeps its manners in any mix of modes', () => {
    const side = fc.integer({ min: 5, max: 11 });
    const modes = fc.subarray(MODES.filter((mode) => mode !== 'zen'));
    fc.assert(
      fc.property(side, side, modes, fc.nat(), (cols, rows, mode, seed) => {
        fly(deal({ cols, rows, mode }, seed), snakePilot(), ({ tick }) => tick === 300);
      }),
    );
  });
});
