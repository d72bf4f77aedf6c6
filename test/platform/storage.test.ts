import { expect } from '@open-wc/testing';
import { readEntry, transact, updateEntry, writeEntry } from '../../src/platform/storage.js';
import { freshKey } from '../features/storage-kit.js';
import { afterTest } from '../support/index.js';

const pass = (type: string) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }));

/** Reads as another page of the site does, and so waits for every transaction before it. */
async function readElsewhere(key: string) {
  const answer = (request: IDBRequest) =>
    new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open('playtags'));
  afterTest(() => database.close());
  return answer(database.transaction('entries').objectStore('entries').get(key));
}

describe('a page that is kept for the Back button', () => {
  let key: string;
  beforeEach(async () => {
    await writeEntry((key = freshKey()), 1);
    afterTest(() => pass('pageshow'));
  });

  it('lets go of what it had begun or begins, and does it once when it is back', async () => {
    const addOne = () => updateEntry<number>(key, (count) => count! + 1);
    const updates = [addOne(), addOne()];
    pass('pagehide');
    updates.push(addOne());
    expect(await readElsewhere(key)).to.equal(1);
    pass('pageshow');
    await Promise.all(updates);
    expect(await readEntry(key)).to.equal(4);
  });

  it('lets go of a transaction that holds the lock', async () => {
    let tries = 0;
    const write = transact('readwrite', (store, after) =>
      after(store.put(2, key), () => tries++ || pass('pagehide')),
    );
    expect(await readElsewhere(key)).to.equal(1);
    pass('pageshow');
    await write;
    expect(await readEntry(key)).to.equal(2);
  });

  it('still hands over a write that needs no answer', async () => {
    pass('pagehide');
    await writeEntry(key, 2);
    expect(await readElsewhere(key)).to.equal(2);
  });
});
