import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { range } from '../../../src/engine/numbers.js';
import { steerAt } from '../../../src/games/angel-jumper/rules/index.js';
import { cuesFor } from '../../../src/games/angel-jumper/view/sounds.js';
import { deal, platform, run, stage } from './games.js';

describe("the jumper's sound cues", () => {
  const heard = (x: number): number[][] =>
    cuesFor(stage('none', { platforms: [platform({ x, y: 428 })] }).world).map(({ pitch, pan }) => [
      pitch,
      Math.sign(pan ?? 0),
    ]);

  it('are low on the left, high on the right, and double in line', () => {
    assert.deepEqual(heard(0), [[60, -1]]);
    assert.deepEqual(heard(250), [[88, 1]]);
    assert.equal(heard(130).length, 2);
  });

  it('never lead to a breaking platform', () => {
    const { world } = stage('crumble', { platforms: [platform({ y: 428, kind: 'breaking' })] });
    assert.deepEqual(cuesFor(world), []);
  });

  it('are enough to climb by, from their pitch alone', () => {
    const wins = range(40).filter((seed) => {
      const game = deal({ goal: 100 }, `ear-${seed}`);
      while (game.phase === 'playing' && game.ticks < 5000) {
        const pitch = cuesFor(game.world)[0]?.pitch;
        game.act(steerAt(pitch === 60 ? -5 : pitch === 88 ? 5 : 0));
        run(game, 10);
      }
      return game.phase === 'solved';
    });
    assert.ok(wins.length >= 36, `${wins.length} of 40`);
  });
});
