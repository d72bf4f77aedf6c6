import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { range } from '../../../src/engine/numbers.js';
import { fc } from '../../support/property.js';
import { autoplay, deal, platform, run, stage } from './games.js';

describe('the jumper at its defaults', () => {
  it('starts in the middle of the floor, under seven platforms about 71 px apart', () => {
    const { angel, platforms } = deal().snapshot();
    assert.deepEqual(angel, { x: 127.5, y: 405, vy: -17 });
    assert.deepEqual(
      platforms.map(({ y }) => y),
      [428, 357, 285, 214, 142, 71, 0],
    );
  });

  it('runs at 50 ticks a second', () => {
    const game = stage('none', { score: 0 });
    run(game, 50);
    assert.equal(game.timeMs, 1000);
  });

  it('jumps 153 px, and bounces on the floor only while the score is 0', () => {
    const game = stage('none', { score: 0 });
    const heights = range(100).map(() => (game.tick(), 405 - game.world.angel.y));
    assert.deepEqual(heights.slice(0, 3), [17, 33, 48]);
    assert.equal(Math.max(...heights), 153);
    assert.equal(game.phase, 'playing');
    game.world.score = 1;
    run(game, 35);
    assert.deepEqual([game.phase, game.reason], ['over', 'fell']);
  });

  it('springs 1,275 px, scrolling above 40% and scoring each tick at a speed over 10', () => {
    const game = stage('none', {
      angel: { x: 100, y: 200, vy: 1 },
      platforms: [platform({ y: 296, kind: 'spring' })],
    });
    run(game, 51);
    const { height, angel, score } = game.snapshot();
    assert.deepEqual([height, angel.y, angel.vy, score], [1274, 200, 0, 1 + 40]);
  });

  it('steers at 5 px a tick, or at `power`, and stops at the edges', () => {
    const game = stage('none', { score: 0 });
    game.act({ type: 'steer', to: 'left' });
    run(game, 2);
    assert.equal(game.world.angel.x, 117.5);
    game.act({ type: 'steer', to: 'right', power: 2 });
    run(game, 2);
    assert.equal(game.world.angel.x, 121.5);
    run(game, 100);
    assert.equal(game.world.angel.x, 255);
    game.act({ type: 'steer', to: 'left' });
    run(game, 100);
    assert.equal(game.world.angel.x, 0);
  });

  it('refuses malformed steers, and records no steer that changes nothing', () => {
    const game = deal();
    for (const power of [0, 6, 2.5, NaN, '3']) {
      assert.equal(game.act({ type: 'steer', to: 'left', power }), false);
    }
    assert.equal(game.act({ type: 'steer', to: 'up' }), false);
    assert.equal(game.act({ type: 'steer', to: 'left' }), true);
    assert.equal(game.act({ type: 'steer', to: 'left', power: 5 }), true);
    assert.deepEqual(game.inputs, [[0, 's', 'left']]);
  });

  it('never falls through a platform, from any height or at any speed', () => {
    for (const vy of range(60)) {
      for (const depth of range(200)) {
        const game = stage('none', {
          angel: { x: 100, y: 200, vy },
          platforms: [platform({ y: 295 + depth })],
        });
        while (game.world.angel.vy >= 0 && game.phase === 'playing') game.tick();
        assert.deepEqual(game.world.angel, { x: 100, y: 200 + depth, vy: -17 });
      }
    }
  });

  it('rises through a platform, and falls past one that it does not touch', () => {
    const rising = stage('none', { platforms: [platform({ y: 450 })] });
    run(rising, 17);
    assert.equal(rising.world.angel.y, 405 - 153);
    const phaseAt = (x: number): string => {
      const game = stage('none', { angel: { x, y: 250, vy: 0 }, platforms: [platform({})] });
      run(game, 30);
      return game.phase;
    };
    assert.deepEqual([35, 36, 169, 170].map(phaseAt), ['over', 'playing', 'playing', 'over']);
  });

  it('moves platforms at factor × floor(score ÷ 100), capped at 4, turning at the edges', () => {
    const after = (score: number, x: number): number[] => {
      const game = stage('none', { score, platforms: [platform({ x, factor: 1.5 })] });
      game.tick();
      return [game.world.platforms[0].x, game.world.platforms[0].vx];
    };
    assert.deepEqual(after(99, 100), [100, 0]);
    assert.deepEqual(after(299, 100), [103, 3]);
    assert.deepEqual(after(300, 100), [104, 4]);
    assert.deepEqual(after(300, 249), [247, -4]);
  });

  it('deals one spring in five, and half of the platforms a factor from 0 to 3', () => {
    const dealt = range(1000).flatMap((seed) => deal({}, `${seed}`).world.platforms);
    const springs = dealt.filter(({ kind }) => kind === 'spring').length / dealt.length;
    const moving = dealt.filter(({ factor }) => factor).length / dealt.length;
    assert.ok(Math.abs(springs - 1 / 5) < 0.015, `${springs}`);
    assert.ok(Math.abs(moving - (1 / 2) * (6 / 7)) < 0.015, `${moving}`);
    const factors = new Set(dealt.map(({ factor }) => Math.abs(factor)));
    assert.deepEqual([...factors].sort(), [0, 0.5, 1, 1.5, 2, 2.5, 3]);
  });

  it('keeps seven platforms in view, and adds nothing of the modes', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const game = deal({}, seed);
        autoplay(game, 600, () => {
          const { platforms, enemies, items, wind } = game.snapshot();
          assert.deepEqual([platforms.length, enemies.length, items.length, wind], [7, 0, 0, 0]);
        });
      }),
      { numRuns: 10 },
    );
  });
});
