import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, verify } from '../../src/engine.js';
import { createHeadless } from '../../src/engine/headless.js';
import { Playback } from '../../src/engine/playback.js';
import { verifyRecord } from '../../src/engine/verify.js';
import { countField, puzzleEngine, switchField, wordsField } from '../../src/kit/rules.js';
import { ADD, counterRules } from './counter.js';

function twoMoves(engine, options = {}, version?: number) {
  const game = createHeadless(engine, { seed: 'a', ...options }, {}, version);
  game.act(ADD);
  game.act(ADD);
  return game.save();
}

const verifyWith = (engine, record, settings?): any => verifyRecord(() => engine, record, settings);
const released = puzzleEngine([counterRules]);

describe('a second version of the rules', () => {
  const headStart = {
    ...counterRules,
    version: 2,
    deal: (deal) => ({ ...counterRules.deal(deal), count: 1 }),
  };
  const both = puzzleEngine([counterRules, headStart]);

  it('deals new games, unless the first is asked for', () => {
    assert.equal(twoMoves(both).rules, 2);
    assert.deepEqual(twoMoves(both, {}, 1), twoMoves(released));
  });

  it('leaves each record to its own version', () => {
    assert.equal(verifyWith(both, twoMoves(released)).phase, 'playing');
    assert.equal(verifyWith(both, twoMoves(both)).phase, 'solved');
  });

  it('lets an older game go on, and start afresh, under its own rules', () => {
    const game = new Playback(both, twoMoves(released)).run();
    assert.deepEqual(game.save(), twoMoves(released));
    assert.equal(both.create(game).rules, counterRules);
    assert.equal(both.create(game, headStart).rules, headStart);
  });

  it('is refused in words by a release that lacks it', () => {
    const error = 'counter has no rules "2"; this release has rules 1.';
    assert.deepEqual(verifyWith(released, twoMoves(both)), { ok: false, error });
    assert.throws(() => twoMoves(both, {}, 3), /no rules "3"; this release has rules 1, 2/);
    assert.throws(() => createGame('snake-game', {}, {}, 2), /snake-game has no rules "2"/);
  });
});

describe('rule options that are added after a release', () => {
  const grown = puzzleEngine([
    {
      ...counterRules,
      fields: {
        ...counterRules.fields,
        start: countField(0, 9, null),
        mirror: switchField('mirror'),
        extras: wordsField(['fog'], null),
      },
      resolve: ({ start, mirror, extras, target, timeLimit, moveLimit, hints }) => ({
        start: start ?? 0,
        hints,
        mirror,
        moveLimit,
        extras: extras ?? [],
        timeLimit,
        target,
      }),
      deal: (deal) => ({ ...counterRules.deal(deal), count: deal.options.start ?? 0 }),
    },
  ]);

  it('leave the record as it was while unused, so that the older release verifies it', () => {
    for (const unused of [{}, { start: 0, mirror: 'false', extras: 'none' }]) {
      const record = twoMoves(grown, { target: 2, ...unused });
      assert.equal(JSON.stringify(record), JSON.stringify(twoMoves(released, { target: 2 })));
      assert.equal(verifyWith(released, record).phase, 'solved');
    }
  });

  it('follow the released ones, by name, once set', () => {
    const record = twoMoves(grown, { start: 1, extras: 'fog' });
    assert.equal(
      JSON.stringify(record.options),
      '{"target":3,"timeLimit":null,"moveLimit":null,"hints":null,"extras":["fog"],"start":1}',
    );
    assert.equal(verifyWith(grown, record).phase, 'solved');
    assert.match(verifyWith(released, record).error, /counter has no option "extras"/);
  });

  it('are held to `expect`, whichever side sets them', () => {
    const check = (played, options) =>
      verifyWith(grown, twoMoves(grown, played), { expect: { options } });
    assert.match(check({ start: 1 }, {}).error, /has start "1", not/);
    assert.match(check({}, { start: 1 }).error, /has start .*, not "1"/);
    assert.equal(check({ start: 1 }, { start: '1' }).ok, true);
  });
});

describe('the options of the released games', () => {
  // Players' saves and bests are stored under this very text.
  const RELEASED = {
    'angel-jumper': '{"timeLimit":null,"goal":null,"speed":1,"mode":[]}',
    'jigsaw-board':
      '{"pieces":24,"rows":null,"cols":null,"cut":"classic","rotate":false,"timeLimit":null,"moveLimit":null,"hints":null}',
    'sliding-puzzle':
      '{"cols":4,"rows":4,"board":null,"scramble":null,"timeLimit":null,"moveLimit":null,"hints":null}',
    'snake-game':
      '{"timeLimit":null,"goal":null,"speed":1,"cols":30,"rows":40,"mode":[],"map":null}',
    'tile-puzzle':
      '{"cols":4,"rows":4,"swap":"any","rotate":false,"lock":false,"preview":null,"timeLimit":null,"moveLimit":null,"hints":null}',
  };

  for (const [game, json] of Object.entries(RELEASED)) {
    it(`keep their JSON in ${game}`, () => {
      const record = createGame(game as never, { seed: 'a' }).save();
      assert.equal(JSON.stringify(record.options), json);
      const reversed = Object.fromEntries(Object.entries(record.options).reverse());
      assert.equal(JSON.stringify((verify({ ...record, options: reversed }) as any).options), json);
    });
  }
});
