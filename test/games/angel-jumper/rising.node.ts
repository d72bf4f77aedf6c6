import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { range } from '../../../src/engine/numbers.js';
import { Playback } from '../../../src/engine/playback.js';
import { jumperPilot } from '../../../src/games/angel-jumper/assist/pilot.js';
import { jumperEngine, steerAt } from '../../../src/games/angel-jumper/rules/index.js';
import { step } from '../../../src/games/angel-jumper/rules/physics.js';
import { extendRising } from '../../../src/games/angel-jumper/rules/rising-course.js';
import { MODES, type Platform, type World } from '../../../src/games/angel-jumper/rules/world.js';
import { cuesFor } from '../../../src/games/angel-jumper/view/sounds.js';
import { fc } from '../../support/property.js';
import { autoplay, deal, run, type Jumper } from './games.js';

/** Past the last change in the plan. */
const TOP = 65_000;
const mixes = fc.subarray([...MODES]);
const rising = (mode: unknown, seed = 'a', more = {}): Jumper =>
  deal({ course: 'rising', mode, ...more }, seed);
const isRung = ({ kind }: Platform): boolean => kind === 'normal' || kind === 'vanishing';
const altitudeOf = ({ y }: { y: number }): number => TOP + 500 - y;

/** A world that holds the whole course, since it has never scrolled. */
function laidOut(mode: unknown, seed?: string): World {
  const { world } = rising(mode, seed);
  world.height += TOP;
  for (const thing of [...world.platforms, ...world.enemies, ...world.items]) thing.y += TOP;
  extendRising(world, world.rising!);
  return world;
}

interface Try {
  /** Where on the lower rung the jump begins. */
  offset: number;
  wind: number;
  steer: number;
  /** Where on the upper rung it stops steering. */
  aim: number;
  /** How long the angel has waited for whatever moves. */
  wait: number;
}

/** Plays one jump by the real rules, with nothing but the two rungs and the enemies near them. */
function reaches(course: World, lower: Platform, upper: Platform, attempt: Try): boolean {
  const { offset, wind, steer, aim, wait } = attempt;
  const near = <T extends { y: number }>(things: T[]): T[] =>
    things
      .filter(({ y }) => Math.abs(y - lower.y) < 400)
      .map((thing) => ({ ...thing, y: thing.y - lower.y + 448 }));
  const world: World = {
    ...course,
    platforms: near([lower, upper]),
    enemies: near(course.enemies),
    items: [],
    score: 1,
    wind,
    gust: { wind, ticks: Infinity },
    rising: { ...course.rising!, altitude: Infinity },
    moved: { ...course.moved },
  };
  for (const platform of world.platforms) {
    const along = (platform.x + platform.vx * wait + 5000) % 500;
    Object.assign(platform, along < 250 ? { x: along } : { x: 500 - along, vx: -platform.vx });
  }
  const [start, target] = world.platforms;
  world.angel = { x: start.x + 2.5 + offset, y: 448 - 95, vy: -17 };
  while (!world.end) {
    const toGo = target.x + 2.5 + aim - world.angel.x;
    world.steer = Math.abs(toGo) < 10 ? -wind : steer;
    const landing = step(world)?.find(({ id }) => id !== undefined);
    if (landing) return landing.id === upper.id;
  }
  return false;
}

describe('the rising course', () => {
  it('is recorded only when it is set', () => {
    assert.deepEqual(deal({ course: 'classic' }).save(), deal().save());
    assert.equal(rising('none').save().options.course, 'rising');
  });

  it('has a jump from each rung to the next, in any wind', () => {
    const offsets = [0, -67, 67, -35, 35];
    fc.assert(
      fc.property(fc.string(), mixes, (seed, mode) => {
        const course = laidOut(mode, seed);
        const rungs = course.platforms.filter(isRung);
        rungs.slice(1).forEach((upper, index) => {
          const lower = rungs[index];
          const where = `from the ${lower.kind} rung at ${altitudeOf(lower)}`;
          for (const wind of course.starts.storm < Infinity ? [-2, 2] : [0]) {
            const works = (offset: number, wait = 0): boolean =>
              [0, -45, 45].some((aim) =>
                [5, -5].some((steer) =>
                  reaches(course, lower, upper, { offset, wind, steer, aim, wait }),
                ),
              );
            // A lasting rung lets the angel choose its spot and its moment. A vanishing one does not.
            const isOpen =
              lower.kind === 'normal'
                ? range(12).some((bounces) => offsets.some((offset) => works(offset, 35 * bounces)))
                : !upper.vx &&
                  range(lower.vx ? 4 : 1).every((bounces) =>
                    offsets.every((offset) => works(offset, 35 * bounces)),
                  );
            assert.ok(isOpen, `no way up ${where}, in a wind of ${wind}`);
          }
          const canFallBack = index > 0 && rungs[index - 1].y - lower.y <= 52;
          assert.ok(lower.kind === 'normal' || !canFallBack, `stranded ${where}`);
        });
      }),
      { numRuns: 30, endOnFailure: true },
    );
  });

  it('leaves a still, lasting place clear of each enemy', () => {
    fc.assert(
      fc.property(fc.string(), fc.constantFrom('adventure', 'storm crumble'), (seed, mode) => {
        const { platforms, enemies } = laidOut(mode, seed);
        assert.ok(enemies.length > 20);
        for (const { y, from } of enemies) {
          const under = platforms.filter((rung) => rung.y > y && rung.y - 153 - 83 < y + 36);
          for (const { x, vx, kind } of under.filter(isRung))
            assert.ok(!vx && kind === 'normal' && (from ? x <= 130 : x >= 120));
        }
      }),
      { numRuns: 30, endOnFailure: true },
    );
  });

  it('can be climbed by the pilot, in view all the way, and replays to the same state', () => {
    fc.assert(
      fc.property(fc.string({ minLength: 1 }), mixes, (seed, mode) => {
        const game = rising(mode, seed, { goal: 2000 });
        autoplay(game, 30_000, () => assert.ok(game.world.angel.y >= 110));
        assert.equal(game.phase, 'solved');
        assert.deepEqual(new Playback(jumperEngine, game.save()).run().snapshot(), game.snapshot());
      }),
      { numRuns: 8, endOnFailure: true },
    );
  });

  it('starts dense and still, and grows sparser and livelier, with few springs', () => {
    const { platforms } = laidOut('none');
    const bands = [0, 3000, 10_000, 20_000, 40_000, TOP];
    const shares = (counts: (platform: Platform) => unknown): number[] =>
      bands.slice(1).map((to, index) => {
        const band = platforms.filter(
          (one) => altitudeOf(one) > bands[index] && altitudeOf(one) <= to,
        );
        return (500 * band.filter(counts).length) / (to - bands[index]);
      });
    const inView = shares(isRung);
    const moving = shares(({ vx }) => vx).map((count, index) => count / inView[index]);
    assert.deepEqual(
      inView,
      [...inView].sort((a, b) => b - a),
    );
    assert.deepEqual(
      moving,
      [...moving].sort((a, b) => a - b),
    );
    assert.ok(inView[0] > 10 && inView[4] < 4 && moving[0] === 0 && moving[4] > 0.7);
    assert.ok(platforms.filter(({ kind }) => kind === 'spring').length < platforms.length / 30);
  });

  it('brings in one new thing after another in adventure', () => {
    const { platforms, items, enemies } = laidOut('adventure');
    const rungs = platforms.filter(isRung);
    const firsts = [
      items[0],
      platforms.find(({ vx }) => vx),
      platforms.find(({ kind }) => kind === 'breaking'),
      rungs.find(({ kind }) => kind === 'vanishing'),
      enemies[0],
      rungs.find(({ kind }, index) => kind === 'vanishing' && rungs[index + 1].kind === kind),
      rungs.find(({ kind, vx }) => kind === 'vanishing' && vx),
    ].map((thing) => altitudeOf(thing!));
    firsts
      .slice(1)
      .forEach((altitude, index) => assert.ok(altitude > firsts[index] + 1000, `${firsts}`));
  });

  it('has a camera that eases to where the classic one would stop, for a point each 20 px', () => {
    const game = rising('none');
    Object.assign(game.world, { angel: { x: 0, y: 200, vy: -17 }, platforms: [] });
    game.world.rising!.altitude = Infinity;
    const scrolls = range(30).map(() => (game.tick(), game.world.moved.scroll));
    assert.ok(
      scrolls.every((by, tick) => Math.abs(by - (scrolls[tick - 1] ?? 0)) <= 3),
      `${scrolls}`,
    );
    assert.deepEqual([game.world.height, game.score], [153, 7]);
  });

  it('is the same at each tick for two players of one seed, whatever moves', () => {
    const [first, second] = [rising('adventure'), rising('adventure')];
    // The second sets out later.
    const opening = second.world.platforms.splice(0);
    run(second, 70);
    second.world.platforms.push(...opening);
    const compared = new Set<string>();
    const pilots = [jumperPilot(), jumperPilot()];
    for (let tick = 0; tick < 6000; tick++) {
      const [ours, theirs] = [first, second].map((game, index) => {
        if (game.ticks === tick) {
          game.act(pilots[index](game.snapshot()));
          game.tick();
        }
        const { platforms, enemies, height } = game.world;
        return [...platforms, ...enemies].map(({ id, x, y, vx, kind }) => ({
          id,
          x,
          y: y - height,
          kind,
          moves: !!vx,
        }));
      });
      for (const thing of tick < 70 ? [] : ours) {
        const other = theirs.find(({ id }) => id === thing.id);
        if (!other) continue;
        assert.deepEqual(other, thing);
        if (thing.moves) compared.add(thing.kind);
      }
    }
    assert.ok(compared.has('normal') && compared.has('thundercloud'));
  });

  it('has sound cues that lead up its widest gaps', () => {
    const { world } = rising('none');
    const rung = { id: 0, vx: 0, kind: 'normal', factor: 0 } as const;
    world.angel = { x: 130, y: 448 - 95, vy: -17 };
    world.platforms = [
      { ...rung, x: 130, y: 448 },
      { ...rung, x: 240, y: 448 - 140 },
    ];
    assert.deepEqual(
      cuesFor(world).map(({ pitch }) => pitch),
      [88],
    );
  });

  it('can be climbed by the pitch of those cues alone', () => {
    const wins = range(40).filter((seed) => {
      const game = rising('none', `ear-${seed}`, { goal: 400 });
      while (game.phase === 'playing' && game.ticks < 10_000) {
        const pitch = cuesFor(game.world)[0]?.pitch;
        game.act(steerAt(pitch === 60 ? -5 : pitch === 88 ? 5 : 0));
        run(game, 10);
      }
      return game.phase === 'solved';
    });
    assert.ok(wins.length >= 36, `${wins.length} of 40`);
  });
});
