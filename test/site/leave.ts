import assert from 'node:assert/strict';
import type { Page } from 'puppeteer-core';
import { storageAtRest } from '../support/node/index.js';
import { pressPlay, waitForPhase, wakeSnake } from './visit.js';

/** Runs in the page. `left` gives the fate of each transaction that the game's end has begun. */
function watchStorage(): void {
  const unfinished = new Map<IDBTransaction, Promise<unknown>>();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const begun = transaction.apply(this, args);
    const done = new Promise((resolve) => begun.addEventListener('complete', resolve));
    unfinished.set(begun, done);
    void done.then(() => unfinished.delete(begun));
    return begun;
  };
  const atRest = async () => {
    while (unfinished.size) {
      await Promise.all(unfinished.values());
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  const leave = async () => {
    // The microtasks of this task still run.
    for (let turn = 0; turn < 100; turn++) await Promise.resolve();
    indexedDB.open = () => ({}) as IDBOpenDBRequest;
    const fates = [...unfinished].map(([waiting, done]) => {
      waiting.db.close();
      try {
        waiting.abort();
        return 'lost';
      } catch {
        return done.then(() => 'kept');
      }
    });
    return (await Promise.all(fates)).join(' ');
  };
  const left = new Promise((resolve) => {
    for (const type of ['solved', 'gameover'])
      addEventListener(type, () => resolve(leave()), { capture: true, once: true });
  });
  Object.assign(window, { atRest, left });
}

/**
 * Plays `#game` to its end, and reloads as if the page had left in its `solved` or `gameover`
 * listener. A real navigation races with storage. Here the race is always lost: each transaction that
 * still waits for an answer is aborted, and no other is opened. An arcade game needs no `solve`.
 */
export async function leaveAtTheEnd(page: Page, solve?: () => Promise<unknown>): Promise<void> {
  await page.evaluate(watchStorage);
  if (!solve)
    await page.evaluate(`(function hold() {
      if (game.state?.phase === 'playing') game.pause();
      else requestAnimationFrame(hold);
    })()`);
  await pressPlay(page, '#game');
  await waitForPhase(page, solve ? 'playing' : 'paused', '#game');
  // The first wait covers what began before the watch, and the second what that has led to.
  await storageAtRest(page);
  await page.evaluate('atRest()');
  await (solve ? solve() : page.evaluate('game.resume()'));
  await wakeSnake(page);
  // A browser also drops whatever is queued behind a transaction that it aborts.
  assert.match((await page.evaluate('left')) as string, /^(kept )+lost( lost)*$/);
  await page.reload();
}
