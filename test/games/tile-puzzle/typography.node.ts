import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, verify } from '../../../src/engine.js';
import { Playback } from '../../../src/engine/playback.js';
import { verifyRecord } from '../../../src/engine/verify.js';
import { tileEngine, tileRules } from '../../../src/games/tile-puzzle/rules/index.js';
import { puzzleEngine } from '../../../src/kit/rules.js';
import { fc } from '../../support/property.js';

const released = puzzleEngine(tileRules.slice(0, 1));
const PAIR = "don't | stop | don’t | go";

/** Plays until each cell holds the tile that `order` names. */
function arranged(options, order: number[], version?: number) {
  const game = createGame('tile-puzzle', { seed: 'a', ...options }, {}, version);
  order.forEach((tile, b) => game.act({ type: 'swap', a: game.state.tiles.indexOf(tile), b }));
  return game;
}

function canTrade(one: string, other: string): boolean {
  const { state } = arranged({ words: [one, other, 'x', 'y', 'z'] }, [1, 0, 2, 3, 4]);
  return state.phase === 'solved';
}

test('words that differ only in typography can trade places', () => {
  for (const [plain, ...typeset] of [
    ["don't", 'don’t', 'don‘t', 'donʼt', 'don´t', 'don`t', 'don＇t'],
    ['"oui"', '“oui”', '„oui“', '«oui»', '«\u202foui\u202f»', '»oui«', "''oui''"],
    ["'so'", '‘so’', '‚so‘', '‹ so ›'],
    ['5\'3"', '5′3″', '5’3”'],
    ['1914-18', '1914–18', '1914—18', '1914\u201118', '1914 – 18'],
    ['-5', '−5', '–5'],
    ['so—no', 'so--no', 'so -- no', 'so---no'],
    ['-', '−'],
    ["'", '’'],
    ['so...', 'so…', 'so …', 'so . . .'],
    ['1 000', '1\u00a0000', '1\u2009000', '1\u202f000', '1000'],
    ['Quoi?', 'Quoi\u00a0?', 'Quoi？'],
    ['2+2', '2 + 2', '２＋２'],
    ['1/2', '1⁄2'],
    ['office', 'oﬃce', 'of\u00adfice', 'of\u2060fice'],
    ['ガス', 'ｶﾞｽ'],
    ['צה"ל', 'צה״ל', '\u200fצה"ל\u200e'],
    ['❤', '❤\ufe0f'],
    ['a {-1}', 'b {−1}'],
  ])
    for (const other of typeset) assert.ok(canTrade(plain, other), `${plain} and ${other}`);
});

test('words that differ in meaning cannot', () => {
  for (const [one, other] of [
    ['Polish', 'polish'],
    ['ou', 'où'],
    ['x²', 'x2'],
    ['H₂', 'H2'],
    ['1½', '11/2'],
    ['1 1/2', '11/2'],
    ['its', "it's"],
    ["dog's", "dogs'"],
    ['re-sign', 'resign'],
    ['a part', 'apart'],
    ['5′', '5″'],
    ['-5', '5'],
    ['5--3', '5-3'],
    ['1,5', '1.5'],
    ['so.', 'so…'],
    ['“', '”'],
    ['«', '»'],
    ['ビール', 'ビル'],
  ])
    assert.ok(!canTrade(one, other), `${one} and ${other}`);
});

test('where typography is all that differs, it is the puzzle', () => {
  const words = '- | – | —';
  assert.equal(arranged({ words }, [1, 0, 2]).state.phase, 'playing');
  assert.equal(arranged({ words }, [0, 1, 2]).state.phase, 'solved');
});

test('a record names version 2 only if its words have such a pair', () => {
  const versionOf = (options) => createGame('tile-puzzle', options).save().rules;
  assert.equal(versionOf({ words: PAIR }), 2);
  for (const words of [null, 'don’t | stop', 'a | b | a', "don't {1} | don’t {1} | go", '- | –'])
    assert.equal(versionOf({ words }), 1, `${words}`);
});

test('a record that names version 1 has the same result in a release with no other', () => {
  const words = fc.array(fc.constantFrom("a'", 'a’', 'b', 'c-', 'c– {1}', 'd {1}'), {
    maxLength: 5,
  });
  const swaps = fc.array(fc.tuple(fc.nat(6), fc.nat(6)));
  const named = new Set();
  fc.assert(
    fc.property(fc.nat(), words, swaps, (seed, some, swaps) => {
      const game = createGame('tile-puzzle', { seed, words: [...some, 'x', 'y'] });
      for (const [a, b] of swaps) game.act({ type: 'swap', a, b });
      const record = game.save();
      named.add(record.rules);
      const engine = record.rules === 1 ? released : tileEngine;
      assert.deepEqual(new Playback(engine, record).run().snapshot(), game.state);
    }),
  );
  assert.equal(named.size, 2);
});

test('a game of version 1 keeps its result, and an older release refuses version 2 in words', () => {
  const [old, current] = [1, 2].map((version) =>
    arranged({ words: PAIR }, [2, 1, 0, 3], version).save(),
  );
  assert.deepEqual([old.rules, verify(old).phase], [1, 'playing']);
  assert.deepEqual(new Playback(tileEngine, old).run().save(), old);
  assert.equal(verify(current, { expect: { options: { words: PAIR } } }).phase, 'solved');
  assert.match(verifyRecord(() => released, current).error, /has no rules "2"/);
});
