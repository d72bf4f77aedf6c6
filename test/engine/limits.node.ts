import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, verify } from '../../src/engine.js';
import { createHeadless } from '../../src/engine/headless.js';
import { Playback } from '../../src/engine/playback.js';
import { checkInputs, readRecord } from '../../src/engine/record.js';
import { LeanMoveStack } from '../../src/engine/verify/lean-move-stack.js';
import { readLongRecord } from '../../src/engine/verify/long-record.js';
import { verifyRecord } from '../../src/engine/verify.js';
import { snakeEngine } from '../../src/games/snake-game/rules/index.js';
import { arcadeEngine, createRandom, puzzleEngine, range } from '../../src/kit/rules.js';
import { ADD, counterRules } from './counter.js';
import { PUZZLE_PLAYERS, playAtRandom } from './random-play.js';

const errorOf = (record, options?): string => (verify(record, options) as any).error;
const tiles = (seed = 'a') => createGame('tile-puzzle', { seed }).save();
const zen = (ticks) => ({
  ...createGame('snake-game', { seed: 'a', size: 20, mode: 'zen wrap' }).save(),
  inputs: [[ticks, 'C']],
});

describe('a long record, read a part at a time', () => {
  const inputs = range(1500).map((i) => [i, 'b', [i, 1], i % 2 ? '],[{"\\' : { 'a,': [] }]);
  const record = { own: ['x'.repeat(100_000), {}], ...tiles('}"\\'), inputs };
  const inParts = (json) => {
    const read = readLongRecord(json.trim());
    checkInputs(read);
    return { ...read, inputs: range(read.inputs.length).map((index) => read.inputs.at(index)) };
  };
  const outcome = (read, json) => {
    try {
      const { version, game, rules, seed, options, setup, inputs } = read(json);
      return { version, game, rules, seed, options, setup, inputs };
    } catch (error) {
      assert.ok(error instanceof RangeError, String(error));
      return 'refused';
    }
  };

  it('is what JSON.parse makes of it, however it is written', () => {
    const json = JSON.stringify(record);
    for (const text of [
      json,
      JSON.stringify(record, null, '\t'),
      JSON.stringify({ ...record, inputs: [] }),
      json.replace('"inputs"', '"inputs":[[0,"H"]],"\\u0069nputs" '),
    ]) {
      assert.notEqual(outcome(inParts, text), 'refused');
      assert.deepEqual(outcome(inParts, text), outcome(readRecord, text));
    }
  });

  it('is refused when damaged, exactly where a short one would be', () => {
    const json = JSON.stringify(record);
    const { below } = createRandom('damage', 'test');
    const places = [
      () => below(12),
      () => 100_005 + below(250),
      () => json.length - below(40),
      () => 100_000 + below(json.length - 100_000),
    ];
    let refusals = 0;
    for (let run = 0; run < 300; run++) {
      const at = places[run % places.length]();
      const text = json.slice(0, at) + ('[]{},:"\\ 1'[below(12)] ?? '') + json.slice(at + below(2));
      const expected = outcome(readRecord, text);
      assert.deepEqual(outcome(inParts, text), expected, text.slice(Math.max(at - 20, 0), at + 20));
      refusals += +(expected === 'refused');
    }
    assert.ok(refusals > 100 && refusals < 290);
  });

  it('ignores a huge field of the page, and refuses other bulk in words', () => {
    const bulk = Array(1_100_000).fill(0);
    assert.equal(verify({ ...tiles(), bulk }).ok, true);
    assert.match(errorOf({ ...tiles(), setup: { bulk } }), /more than 1000000 values/);
    assert.match(errorOf({ ...tiles(), inputs: [[0, 'H', bulk]] }), /more than 1000000 values/);
    assert.match(errorOf({ ...tiles(), options: { swap: ' '.repeat(2e6) } }), /options are longer/);
  });
});

describe('verify, holding few undo steps', () => {
  for (const player of PUZZLE_PLAYERS) {
    it(`plays ${player.name} as the game itself did, back to its start and on again`, () => {
      const played = playAtRandom(player, 'a', 400);
      while (played.send('U'));
      for (let redone = 0; redone < 30; redone++) assert.ok(played.send('R'));
      const record = played.save();
      for (const [maxWeight, mustRepeat] of [
        [1, true],
        [50, true],
        [undefined, false],
      ] as const) {
        const playback: any = new Playback(player.engine, record);
        let hasRepeated = false;
        playback.game.done = new LeanMoveStack(
          playback.game,
          record,
          () => (hasRepeated = true),
          maxWeight,
        );
        assert.deepEqual(playback.run().snapshot(), played.snapshot());
        assert.equal(playback.game.work, played.work);
        assert.equal(hasRepeated, mustRepeat);
      }
      assert.equal((verify(record) as any).moves, played.moves);
    });
  }
});

describe('maxBytes', () => {
  it('counts bytes of UTF-8, in text and in an object alike', () => {
    const record = tiles('é語🧩');
    const maxBytes = Buffer.byteLength(JSON.stringify(record));
    for (const source of [record, JSON.stringify(record)]) {
      assert.equal(verify(source, { maxBytes }).ok, true);
      assert.match(errorOf(source, { maxBytes: maxBytes - 1 }), /larger than maxBytes/);
    }
  });

  it('can lift the default', () => {
    const padded = JSON.stringify(tiles()) + ' '.repeat(17e6);
    assert.match(errorOf(padded), /16 MB/);
    assert.equal(verify(padded, { maxBytes: 18e6 }).ok, true);
  });
});

describe('maxWork', () => {
  /** An engine whose rules count how often `method` runs. */
  function spyOn(engineOf, rules, method) {
    const spy = {
      calls: 0,
      verify: (record, options?): any => verifyRecord(() => engine, record, options),
    };
    const counted = (...values) => (spy.calls++, rules[method](...values));
    const engine = engineOf([{ ...rules, [method]: counted }]);
    return spy;
  }
  const heavy = {
    ...counterRules,
    apply: (world) => ({ ...counterRules.apply(world), work: 1e6 }),
  };
  const heavyMoves = (count) => {
    const game = createHeadless(puzzleEngine([heavy]), { seed: 'a', target: 1000 }, {});
    for (let made = 0; made < count; made++) game.act(ADD);
    return game.save();
  };

  it('refuses too many ticks before the first', () => {
    const spy = spyOn(arcadeEngine, snakeEngine.rules, 'tick');
    assert.match(spy.verify(zen(5e6), { maxWork: 1e6 }).error, /more work than maxWork, 1000000/);
    assert.equal(spy.calls, 0);
    assert.equal(spy.verify(zen(1000), { maxWork: 1e6 }).ok, true);
  });

  it('refuses a costly deal without making it', () => {
    const spy = spyOn(arcadeEngine, snakeEngine.rules, 'deal');
    assert.match(
      spy.verify({ ...zen(0), options: { size: 200 } }, { maxWork: 1e6 }).error,
      /maxWork/,
    );
    assert.equal(spy.calls, 0);
    for (const [game, options] of [
      ['jigsaw-board', { pieces: 20_000 }],
      ['sliding-puzzle', { size: 3, scramble: 31 }],
    ] as const) {
      const record = createGame(game, { seed: 'a' }).save();
      assert.equal(verify(record, { maxWork: 1e6 }).ok, true);
      assert.match(errorOf({ ...record, options, setup: {} }, { maxWork: 1e6 }), /maxWork/);
    }
  });

  it('stops a puzzle at the move that passes it', () => {
    const spy = spyOn(puzzleEngine, heavy, 'apply');
    assert.match(spy.verify(heavyMoves(40), { maxWork: 2.5e6 }).error, /maxWork/);
    assert.equal(spy.calls, 3);
  });

  it('takes the place of the 50 million pieces, which bind verify alone', () => {
    const spy = spyOn(puzzleEngine, heavy, 'apply');
    assert.equal(spy.verify(heavyMoves(50)).ok, true);
    assert.match(spy.verify(heavyMoves(51)).error, /more than 50000000 pieces/);
    assert.equal(spy.verify(heavyMoves(51), { maxWork: Infinity }).ok, true);
    assert.equal(new Playback(puzzleEngine([heavy]), heavyMoves(51)).run().moves, 51);
  });

  it('must be a number, as must maxBytes and maxTicks', () => {
    for (const bad of [NaN, -1, '1 MB', null]) {
      assert.match(errorOf(tiles(), { maxWork: bad }), /^maxWork=.* was refused/);
      assert.match(errorOf(tiles(), { maxBytes: bad }), /^maxBytes=.* was refused/);
      assert.match(errorOf(zen(5), { maxTicks: bad }), /^maxTicks=.* was refused/);
    }
  });

  it('takes a number as text, as a server’s settings give it', () => {
    assert.equal(verify(zen(5), { maxWork: '2000000', maxBytes: '9000' } as any).ok, true);
    assert.match(errorOf(zen(5), { maxWork: '4' }), /more work than maxWork/);
    assert.equal(verify(zen(5), { maxTicks: '5' as any }).ok, true);
    assert.match(errorOf(zen(5), { maxTicks: '4' }), /longer than 4 ticks/);
  });
});

describe("the player's own game", () => {
  const openOwnGame = (engine, json): any =>
    new Playback(engine, readRecord(json, { isOwn: true }), Infinity).run();

  it('opens past the size that is allowed to others', () => {
    const json = JSON.stringify(zen(5)) + ' '.repeat(17e6);
    assert.throws(() => readRecord(json), /larger than 16 MB/);
    assert.equal(openOwnGame(snakeEngine, json).ticks, 5);
  });

  it('opens past the ticks that are allowed to others', () => {
    const idle = arcadeEngine([{ ...snakeEngine.rules, tick: () => undefined }]);
    const record: any = zen(5_000_001);
    assert.throws(() => new Playback(idle, record), /longer than 5000000 ticks/);
    assert.equal(openOwnGame(idle, JSON.stringify(record)).ticks, 5_000_001);
  });

  it('is still refused in words when damaged', () => {
    assert.throws(() => openOwnGame(snakeEngine, '{"vers'), /not JSON/);
  });
});
