// The names and the version are part of the stored format.
const DATABASE = 'playtags';
const STORE = 'entries';
/** Some browsers never answer an open that they block. A late answer still serves the next try. */
const OPEN_TIMEOUT_MS = 5000;

let opening: Promise<IDBDatabase> | undefined;
let database: IDBDatabase | undefined;

/** How to give up each transaction that is under way. */
const underWay = new Set<() => void>();
/** Set while the page is kept for the Back button, and resolved when it shows again. */
let away: Promise<unknown> | undefined;

// WebKit freezes such a page with its transactions, and the site's other pages then wait for ever.
globalThis.addEventListener?.('pagehide', ({ persisted }) => {
  if (!persisted) return;
  away = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true })).then(
    () => (away = undefined),
  );
  underWay.forEach((giveUp) => giveUp());
});

function close(connection?: IDBDatabase): void {
  connection?.close();
  if (connection === database) database = undefined;
}

function open(): Promise<IDBDatabase> {
  let timeout: number;
  return (opening ??= new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    const silence = new DOMException('Storage does not answer.', 'TimeoutError');
    timeout = setTimeout(() => reject(silence), OPEN_TIMEOUT_MS);
    request.onupgradeneeded = (): unknown => request.result.createObjectStore(STORE);
    request.onerror = (): void => reject(request.error!);
    request.onsuccess = (): void => {
      const { result } = request;
      result.onclose = result.onversionchange = (): void => close(result);
      if (database) result.close();
      resolve((database ??= result));
    };
  }).finally(() => {
    clearTimeout(timeout);
    opening = undefined;
  }));
}

/** Goes on with a transaction once `request` has its answer. An error in `next` undoes all of it. */
export type After = <Value>(request: IDBRequest<Value>, next: (value: Value) => void) => void;

type Work<Result> = (store: IDBObjectStore, after: After) => Result;

async function attempt<Result>(mode: IDBTransactionMode, work: Work<Result>): Promise<Result> {
  const connection = database ?? (await open());
  let giveUp!: () => void;
  try {
    const transaction = connection.transaction(STORE, mode);
    return await new Promise((resolve, reject) => {
      let result: Result;
      const guarded = (step: () => unknown): void => {
        try {
          step();
        } catch (error) {
          reject(error as Error);
          transaction.abort();
        }
      };
      const after: After = (request, next) => {
        request.onsuccess = (): void => guarded(() => next(request.result));
      };
      giveUp = (): void => {
        try {
          transaction.abort();
          reject(new Error('The page was left.'));
        } catch {
          // It has been committed, and so holds nobody up.
        }
      };
      underWay.add(giveUp);
      transaction.oncomplete = (): void => resolve(result);
      transaction.onabort = (): void => reject(transaction.error ?? new Error('Storage gave up.'));
      guarded(() => (result = work(transaction.objectStore(STORE), after)));
      if (away) giveUp();
    });
  } catch (error) {
    // WebKit loses a connection without saying so.
    close(connection);
    throw error;
  } finally {
    underWay.delete(giveUp);
  }
}

/**
 * Runs one transaction, in this very task where the database is open: the tab may be closing. One
 * that fails is run once more, on a new connection, when the page shows.
 */
export function transact<Result>(mode: IDBTransactionMode, work: Work<Result>): Promise<Result> {
  return attempt(mode, work).catch(async (error: Error) => {
    if (error.name === 'TimeoutError') throw error;
    if (away) await away;
    return attempt(mode, work);
  });
}

/** Every key that goes on from `key`, which is an array as JSON. */
export function keysUnder(key: string): IDBKeyRange {
  const prefix = `${key.slice(0, -1)},`;
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

export async function readEntry<T>(key: string): Promise<T | undefined> {
  return (await transact('readonly', (store) => store.get(key))).result as T | undefined;
}

/** Replaces an entry whole, so that no reader ever sees half of one. */
export function writeEntry(key: string, value: unknown): Promise<void> {
  return transact('readwrite', (store) => {
    store.put(value, key);
    store.transaction.commit?.();
  });
}

/**
 * Reads and replaces an entry in one transaction, so that two tabs cannot lose an update. A page
 * that leaves before the read is answered loses it, and all that waits behind it.
 */
export async function updateEntry<T>(key: string, change: (stored?: T) => T): Promise<T> {
  let value!: T;
  await transact('readwrite', (store, after) =>
    after(store.get(key), (stored?: T) => store.put((value = change(stored)), key)),
  );
  return value;
}

let hasAskedToPersist = false;

/** Asks the browser not to clear this site's storage, unless it would put that question to the player. */
export function askToPersist(): void {
  // Of the browsers, Firefox alone shows a prompt, and no API tells in advance.
  if (!hasAskedToPersist && !('mozInnerScreenX' in window))
    navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
