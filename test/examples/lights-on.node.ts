import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Playback } from '../../src/engine/playback.js';
import { Dealer } from '../../src/session/dealer.js';
import { RuleOptions } from '../../src/session/rule-options.js';
import { Session } from '../../src/session/session.js';
import { lightsEngine, verify } from '../conformance/kit/example.js';

const record = (rules, cells) => ({
  version: 1,
  game: 'lights-on',
  rules,
  seed: 'a',
  options: { cols: 3, rows: 3, timeLimit: null, moveLimit: null, hints: null },
  setup: {},
  inputs: cells.map((cell, index) => [index * 1000, 'p', cell]),
});
const WINS = { 1: [8, 1, 6], 2: [8, 1, 6, 4, 5] };

test('one seed deals another board under each version, and each record verifies under its own', () => {
  for (const rules of [1, 2]) {
    assert.equal(verify(record(rules, WINS[rules])).phase, 'solved');
  }
  assert.equal(verify(record(2, WINS[1])).phase, 'playing');
  assert.match(verify(record(3, [])).error, /no rules "3"; this release has rules 1, 2/);
});

test('an old game restarts under its own version, and a new game has the newest', () => {
  const session = new Session(lightsEngine, () => []);
  const table = { sources: () => [], fit: (same) => same, setup: () => ({}) };
  const options = new RuleOptions(lightsEngine.rules);
  options.read({ seed: 'a' });
  const dealer = new Dealer(session, options, table);
  dealer.configure({ seed: 'a' });
  dealer.restore(new Playback(lightsEngine, record(1, [0])).run());
  dealer.restart();
  assert.equal(session.live.save().rules, 1);
  assert.deepEqual(session.live.save().inputs, []);
  dealer.newGame();
  assert.equal(session.live.save().rules, 2);
});
