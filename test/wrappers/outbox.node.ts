import assert from 'node:assert/strict';
import { afterEach, beforeEach, describe, it, mock } from 'node:test';
import { retry } from '../../src/platform/retry.js';
import { Outbox } from '../../src/wrappers/outbox.js';

beforeEach(() => mock.timers.enable({ apis: ['setTimeout'] }));
afterEach(() => mock.timers.reset());

async function pass(ms: number): Promise<void> {
  await new Promise(setImmediate);
  mock.timers.tick(ms);
  await new Promise(setImmediate);
}

describe('retry', () => {
  it('waits twice as long after each failure, up to 30 seconds', async () => {
    let tries = 0;
    const result = retry(async (failures) => (tries++, failures < 8 ? Promise.reject() : 'done'));
    for (const [index, ms] of [500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000].entries()) {
      await pass(ms - 1);
      assert.equal(tries, index + 1);
      await pass(1);
    }
    assert.equal(await result, 'done');
  });

  it('gives up as soon as it is aborted', async () => {
    const tries = new AbortController();
    const attempt = mock.fn(() => Promise.reject());
    const result = retry(attempt, tries.signal);
    await pass(1);
    tries.abort();
    assert.equal(await result, undefined);
    await pass(60_000);
    assert.equal(attempt.mock.callCount(), 1);
  });
});

describe('the outbox', () => {
  function create() {
    const line = { isUp: true, stored: ['from another tab'], arrived: [], storedAtTry: [] };
    const outbox = new Outbox({
      store: (change) => (line.stored = change(line.stored)),
      async deliver([letter]) {
        line.storedAtTry.push(line.stored.includes(letter));
        if (!line.isUp) throw new Error('Down');
        await null;
        line.arrived.push(letter);
        outbox.remove((other) => other === letter);
        return true;
      },
    });
    const post = (letter) => (outbox.add(letter), outbox.send());
    return { line, outbox, post };
  }

  it('stores each letter first, and delivers it once and in order, through an outage', async () => {
    const { line, post } = create();
    line.isUp = false;
    ['a', 'b'].forEach(post);
    await pass(500);
    assert.deepEqual(line.stored, ['from another tab', 'a', 'b']);
    line.isUp = true;
    await pass(1000);
    ['c', 'd'].forEach(post);
    await pass(0);
    assert.deepEqual(line.arrived, ['a', 'b', 'c', 'd']);
    assert.deepEqual(line.stored, ['from another tab']);
    assert.ok(line.storedAtTry.every(Boolean));
  });

  it('keeps its letters while it is stopped', async () => {
    const { line, outbox, post } = create();
    line.isUp = false;
    post('a');
    outbox.stop();
    line.isUp = true;
    await pass(60_000);
    assert.deepEqual([outbox.letters, line.arrived], [['a'], []]);
    outbox.send();
    await pass(0);
    assert.deepEqual(line.arrived, ['a']);
  });

  it('can be sent again within the task in which the other side was not there', async () => {
    const arrived = [];
    let isUp = false;
    const outbox = new Outbox({
      deliver: (all) => isUp && (arrived.push(...all), outbox.remove(), true),
    });
    outbox.add('a');
    outbox.send();
    isUp = true;
    outbox.send();
    assert.deepEqual(arrived, ['a']);
  });
});
