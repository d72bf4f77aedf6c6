import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Progress } from '../../src/wrappers/series/progress.js';
import { readSuspendData, writeSuspendData } from '../../src/wrappers/series/suspend-data.js';

function won(count: number): Progress {
  const result = { game: '', phase: 'solved', assisted: false, stars: 2, record: null } as const;
  const entries = Array.from({ length: count }, (_, at) => [
    (4e9 - at).toString(36),
    { standing: 3, result: { ...result, score: 123_456, moves: 2000, timeMs: 3_600_000 } },
  ]);
  return { entries: Object.fromEntries(entries), place: 'abc-1' };
}

it('brings back the results and the game in play, from plain ASCII', () => {
  const record = { seed: 'é | 日本', inputs: [] };
  const data = { marker: 'k3', timeMs: 90_000, progress: won(40), record: JSON.stringify(record) };
  const text = writeSuspendData(data);
  assert.match(text, /^[ -~]+$/);
  const read = readSuspendData(text);
  assert.deepEqual({ ...read, record: JSON.parse(read.record) }, { ...data, record });
});

it('stays within 4,096 characters, and gives up the ticks last', () => {
  const record = JSON.stringify({ inputs: Array(3000).fill(1) });
  for (const [count, kept] of [
    [1, 1],
    [150, 150],
    [330, 330],
    [1000, 339],
  ]) {
    const text = writeSuspendData({ marker: 'zzzzzz', timeMs: 1e8, progress: won(count), record });
    assert.ok(text.length <= 4096);
    assert.equal(Object.keys(readSuspendData(text).progress.entries).length, kept);
  }
});

it('reads every format', () => {
  const figures = { stars: 2, score: 100, moves: 10, timeMs: 1296 };
  const result = { game: '', phase: 'solved', assisted: false, ...figures, record: null };
  const entries = { a1: { standing: 3, result }, b2: { standing: 1, result: null } };
  const rest = { progress: { entries, place: 'c3' }, record: '{"seed":"a|b"}' };
  const texts = {
    '1|c3|a1,312,2s,a,100;b2,1|{"seed":"a|b"}': { marker: '', timeMs: 0, ...rest },
    '2|k3|rs|c3|a1,312,2s,a,100;b2,1|{"seed":"a|b"}': { marker: 'k3', timeMs: 1000, ...rest },
  };
  for (const [text, data] of Object.entries(texts)) assert.deepEqual(readSuspendData(text), data);
});

it('reads anything else as no progress', () => {
  for (const text of ['', 'null', '{"a":1}', '2|a|b,3|', '1|a|b,9;,;|'])
    assert.deepEqual(readSuspendData(text).progress.entries, {});
});
