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
  const record: any = { seed: 'é | 日本', inputs: [] };
  const text = writeSuspendData(won(40), record);
  assert.match(text, /^[ -~]+$/);
  const read = readSuspendData(text);
  assert.deepEqual([read.progress, JSON.parse(read.record)], [won(40), record]);
});

it('stays within 4,096 characters, and gives up the ticks last', () => {
  const long: any = { inputs: Array(3000).fill(1) };
  for (const [count, kept] of [
    [1, 1],
    [150, 150],
    [330, 330],
    [1000, 340],
  ]) {
    const text = writeSuspendData(won(count), long);
    assert.ok(text.length <= 4096);
    assert.equal(Object.keys(readSuspendData(text).progress.entries).length, kept);
  }
});

it('reads anything else as no progress', () => {
  for (const text of ['', 'null', '{"a":1}', '2|a|b,3|', '1|a|b,9;,;|'])
    assert.deepEqual(readSuspendData(text).progress.entries, {});
});
