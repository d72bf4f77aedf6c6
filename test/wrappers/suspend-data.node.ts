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

it('keeps first answers, and gives up which wrong one it was before any of them', () => {
  const miss = (code?: number, isDone = false) => ({ code, isDone });
  const write = (count: number, grade?: number) => {
    const answers = Array.from(
      { length: 200 },
      (_, at) => [true as const, null, miss(799), miss(0, true)][at % 4],
    );
    const progress = won(count);
    const ids = Object.keys(progress.entries);
    progress.firstTries = Object.fromEntries(
      ids.map((id) => [id, { mark: 'a1z', answers, ...(grade && { grade }) }]),
    );
    const text = writeSuspendData({ marker: 'k3', timeMs: 0, progress, record: '' });
    assert.ok(text.length <= 4096);
    const read = readSuspendData(text).progress;
    assert.deepEqual([Object.keys(read.entries), Object.keys(read.firstTries!)], [ids, ids]);
    return { sent: progress, read, last: read.firstTries![ids.at(-1)!] };
  };
  const { sent, read } = write(10);
  assert.deepEqual(read, sent);
  assert.deepEqual(write(17).last.answers.slice(0, 4), [true, null, miss(), miss(undefined, true)]);
  assert.deepEqual(write(100, 25).last, { mark: 'a1z', answers: [], grade: 25 });
  const pinned = readSuspendData('2|k3|0||a1,qz,50,_-Xm7Y;a1,312|').progress.firstTries;
  assert.deepEqual(pinned, {
    a1: { mark: 'z', grade: 50, answers: [true, null, miss(799), miss(undefined, true)] },
  });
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
