// The names and the version are part of the stored format.
const DATABASE = 'playtags';
const STORE = 'entries';
/** Some browsers never answer an open that they block. */
const OPEN_TIMEOUT_MS = 5000;

let opening: Promise<IDBDatabase> | undefined;
let database: IDBDatabase | undefined;

function open(): Promise<IDBDatabase> {
  const forget = (): void => (opening = database = undefined);
  let timeout: number;
  return (opening ??= new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    timeout = setTimeout(() => reject(new Error('Storage does not answer.')), OPEN_TIMEOUT_MS);
    request.onupgradeneeded = (): unknown => request.result.createObjectStore(STORE);
    request.onerror = (): void => reject(request.error!);
    request.onsuccess = (): void => {
      const opened = (database = request.result);
      opened.onclose = opened.onversionchange = (): void => {
        opened.close();
        forget();
      };
      resolve(opened);
    };
  })
    .catch((error: Error) => {
      forget();
      throw error;
    })
    .finally(() => clearTimeout(timeout)));
}

/** Runs one transaction, in this very task where the database is open: the tab may be closing. */
async function transact<T>(
  mode: IDBTransactionMode,
  run: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const transaction = (database ?? (await open())).transaction(STORE, mode);
  const request = run(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = (): void => resolve(request.result);
    transaction.onabort = (): void => reject(transaction.error ?? new Error('Storage gave up.'));
  });
}

export function readEntry<T>(key: string): Promise<T | undefined> {
  return transact('readonly', (store) => store.get(key) as IDBRequest<T | undefined>);
}

/** Replaces an entry whole, so that no reader ever sees half of one. */
export function writeEntry(key: string, value: unknown): Promise<unknown> {
  return transact('readwrite', (store) => {
    const request = store.put(value, key);
    store.transaction.commit?.();
    return request;
  });
}

/**
 * Reads and replaces an entry in one transaction, so that two tabs cannot lose an update.
 * Undefined stands for no entry.
 */
export async function updateEntry<T>(key: string, change: (stored?: T) => T): Promise<T> {
  let value!: T;
  let failure: unknown;
  await transact('readwrite', (store) => {
    const request = store.get(key) as IDBRequest<T | undefined>;
    request.onsuccess = (): void => {
      try {
        value = change(request.result);
        if (value === undefined) store.delete(key);
        else if (value !== request.result) store.put(value, key);
      } catch (error) {
        failure = error;
      }
    };
    return request;
  });
  if (failure) throw failure as Error;
  return value;
}
