import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Playback } from '../../../src/engine/playback.js';
import { extendCourse } from '../../../src/games/angel-jumper/rules/course.js';
import { jumperEngine, steerAt } from '../../../src/games/angel-jumper/rules/index.js';
import { MODES, type Enemy, type ItemKind } from '../../../src/games/angel-jumper/rules/world.js';
import { fc } from '../../support/property.js';
import { autoplay, deal, platform, run, stage, type Jumper } from './games.js';

const enemy = (y: number): Enemy => ({ id: -2, x: 100, y, vx: 0, kind: 'thundercloud', from: 0 });
const falling = (x = 100): Jumper['world']['angel'] => ({ x, y: 250, vy: 0 });

describe('the jumper in wrap mode', () => {
  it('leaves one side and enters the other', () => {
    const game = stage('wrap', { score: 0 });
    game.act({ type: 'steer', to: 'right' });
    run(game, 32);
    assert.equal(game.world.angel.x, -32.5);
    game.act({ type: 'steer', to: 'left' });
    game.tick();
    assert.equal(game.world.angel.x, 282.5);
  });

  it('lands with the part that shows on the other side', () => {
    const game = stage('wrap', { angel: falling(280), platforms: [platform({ x: 0 })] });
    run(game, 100);
    assert.equal(game.phase, 'playing');
  });
});

describe('the jumper in crumble mode', () => {
  it('falls through a breaking platform, which is then gone', () => {
    const game = stage('crumble', {
      angel: falling(),
      platforms: [platform({ kind: 'breaking' })],
    });
    run(game, 20);
    assert.deepEqual([game.reason, game.world.platforms], ['fell', []]);
  });

  it('bounces once on a vanishing platform', () => {
    const platforms = [platform({ y: 460, kind: 'vanishing' })];
    const game = stage('crumble', { angel: falling(), platforms });
    run(game, 16);
    assert.deepEqual([game.world.angel.vy, game.world.platforms], [-17, []]);
    run(game, 40);
    assert.equal(game.reason, 'fell');
  });
});

describe('the jumper in powerups mode', () => {
  function take(kind: ItemKind): Jumper {
    const items = [{ id: -3, x: 110, y: 260, vx: 0, kind }];
    const game = stage('powerups', { angel: falling(), items });
    game.tick();
    assert.deepEqual(game.world.items, []);
    return game;
  }

  it('scores 10 for a star', () => assert.equal(take('star').score, 1 + 10));

  it('flies on wings', () => {
    const game = take('wings');
    for (let tick = 0; tick < 80; tick++) {
      game.world.items = [];
      game.tick();
    }
    assert.deepEqual([game.world.height, game.world.flight], [80 * 20 - 50, 0]);
  });

  it('is saved from one fall by a shield', () => {
    const game = take('shield');
    run(game, 18);
    assert.deepEqual([game.phase, game.world.shield, game.world.angel.vy], ['playing', false, -50]);
  });
});

describe('the jumper in storm mode', () => {
  const rising = (): Jumper['world']['angel'] => ({ x: 100, y: 400, vy: -17 });

  it('loses to an enemy that it jumps into', () => {
    const game = stage('storm', { angel: rising(), enemies: [enemy(300)] });
    run(game, 10);
    assert.equal(game.reason, 'enemy');
  });

  it('stomps an enemy from above, for 25 points and a bounce', () => {
    const game = stage('storm', { angel: falling(), enemies: [enemy(400)] });
    run(game, 11 + 1);
    assert.deepEqual([game.score, game.world.enemies, game.world.angel.vy], [1 + 25, [], -17]);
  });

  it('bursts through an enemy when boosted, and spends a shield otherwise', () => {
    for (const boosted of [true, false]) {
      const game = stage('storm', {
        angel: rising(),
        enemies: [enemy(300)],
        boosted,
        shield: true,
      });
      run(game, 10);
      assert.deepEqual(
        [game.phase, game.world.enemies, game.world.shield],
        ['playing', [], boosted],
      );
    }
  });

  it('is carried by gusts that build slowly, both ways, and die down', () => {
    const game = stage('storm wrap', { score: 0 });
    const winds = new Set<number>();
    for (let tick = 0; tick < 5000; tick++) {
      const before = game.world.wind;
      game.tick();
      assert.ok(Math.abs(game.world.wind - before) <= 1 / 32);
      assert.equal(game.world.moved.x, game.world.wind);
      winds.add(game.world.wind);
    }
    assert.deepEqual([Math.min(...winds), winds.has(0), Math.max(...winds)], [-2, true, 2]);
  });
});

describe('the jumper in adventure mode', () => {
  it('brings in each mode at its height', () => {
    const game = deal({ mode: 'adventure' });
    const firstSeen: Record<string, number> = {};
    autoplay(game, 2000, () => {
      const { modes, platforms, items, enemies, wind, height } = game.snapshot();
      const kinds = [...platforms, ...items, ...enemies].map(({ kind }) => kind);
      for (const name of [...modes, ...kinds, wind ? 'wind' : '']) firstSeen[name] ??= height;
    });
    assert.equal(firstSeen.wrap, 0);
    assert.ok(firstSeen.powerups >= 1000 && firstSeen.powerups < 1051);
    assert.ok(firstSeen.star >= 1000 && firstSeen.star < 3000);
    assert.ok(firstSeen.breaking >= 3000 && firstSeen.vanishing >= 3000);
    assert.ok(firstSeen.thundercloud >= 6000 && firstSeen.wind >= 6000);
  });

  it('starts a mode that is named as well from the ground', () => {
    assert.deepEqual(deal({ mode: 'Adventure, storm' }).snapshot().modes, ['wrap', 'storm']);
  });
});

describe('the jumper in any mix of modes', () => {
  const mixes = fc.subarray([...MODES]);

  it('stays in bounds, never falls through a platform, and replays to the same state', () => {
    const steers = fc.array(fc.tuple(fc.integer({ min: -5, max: 5 }), fc.nat(40)), {
      size: 'large',
    });
    fc.assert(
      fc.property(
        fc.string({ minLength: 1 }),
        mixes,
        fc.nat(1500),
        steers,
        (seed, mode, lead, moves) => {
          const game = autoplay(deal({ mode }, seed), lead);
          for (const [speed, ticks] of moves) {
            game.act(steerAt(speed));
            for (let tick = 0; tick < ticks && game.phase === 'playing'; tick++) {
              const before = game.snapshot();
              game.tick();
              const { angel, platforms, score } = game.snapshot();
              assert.ok(score >= before.score && angel.y >= 200);
              assert.ok(angel.x >= -32.5 && angel.x < 287.5);
              for (const { x, y, kind } of platforms) {
                assert.ok(x >= 0 && x <= 250);
                const isCrossed =
                  before.angel.vy > 0 && before.angel.y + 95 <= y && angel.y + 95 > y;
                const isOver = angel.x + 65 > x && angel.x < x + 70;
                assert.ok(!isCrossed || !isOver, `fell through a ${kind} platform`);
              }
            }
          }
          assert.deepEqual(
            new Playback(jumperEngine, game.save()).run().snapshot(),
            game.snapshot(),
          );
        },
      ),
      { numRuns: 60 },
    );
  });

  it('lays each rung within a jump of the last, and leaves a way past each enemy', () => {
    fc.assert(
      fc.property(fc.string(), mixes, (seed, mode) => {
        const { world } = deal({ mode }, seed);
        // Without scrolling, the lists keep all that is laid.
        world.height += 30_000;
        for (const thing of [...world.platforms, ...world.enemies]) thing.y += 30_000;
        extendCourse(world);
        const rungs = world.platforms.filter(({ kind }) => kind !== 'breaking');
        const steering = world.starts.storm < Infinity ? 5 - 2 : 5;
        rungs.slice(1).forEach((upper, index) => {
          const lower = rungs[index];
          const aside = Math.abs(upper.x - lower.x);
          assert.ok(lower.y - upper.y <= 72 && upper.x >= 0 && upper.x <= 250);
          // On a lasting rung the angel can first bounce over to the near end.
          if (lower.kind !== 'vanishing') assert.ok(aside - 134 <= 31 * steering);
          else assert.ok(aside <= 31 * steering && !upper.factor && upper.kind !== 'vanishing');
        });
        for (const { y, from } of world.enemies) {
          const under = rungs.filter((rung) => rung.y > y && rung.y - 153 - 95 < y + 36);
          assert.equal(under.length, 4);
          for (const { x, factor, kind } of under) {
            assert.ok(!factor && kind !== 'vanishing' && (from ? x <= 130 : x >= 120));
          }
        }
      }),
      { numRuns: 40 },
    );
  });

  it('can be climbed by the pilot', () => {
    fc.assert(
      fc.property(fc.string(), mixes, (seed, mode) => {
        assert.equal(autoplay(deal({ mode, goal: 1000 }, seed), 20_000).phase, 'solved');
      }),
      { numRuns: 25 },
    );
  });
});

describe('jumperPilot', () => {
  for (const mode of ['none', 'adventure']) {
    it(`reaches 2,000 points with mode="${mode}"`, () => {
      for (let seed = 0; seed < 12; seed++) {
        const game = autoplay(deal({ mode, goal: 2000 }, `quick-${seed}`), 30_000);
        assert.equal(game.phase, 'solved', `seed ${seed}`);
      }
    });
  }
});
