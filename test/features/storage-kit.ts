/** Real IndexedDB, with the faults that browsers really have. */
import { transact } from '../../src/platform/storage.js';
import { redefine, spy } from '../conformance/kit/stub.js';
import { afterTest, mount, until } from '../support/index.js';

let count = 0;
export const freshKey = () => `key-${Math.random()}-${count++}`;

export const lights = (key: string, more = '', children = '') =>
  mount<any>(`<lights-game storage-key="${key}" ${more}>${children}</lights-game>`);

/** Makes moves that never win. */
export function play(element, moves: number, cell = 0) {
  element.start();
  for (let move = 0; move < moves; move++) element.act({ type: 'flip', cell });
}

/** Resolves once all that has been asked of storage so far has been answered. */
export async function storageAtRest() {
  for (let round = 0; round < 4; round++) await transact('readwrite', () => {}).catch(() => {});
}

export async function allKeys(): Promise<string[]> {
  await storageAtRest();
  return (await transact('readonly', (store) => store.getAllKeys())).result as string[];
}

/** Closes the connection behind the games' backs, with no event, as WebKit loses one. */
export async function loseConnection() {
  (await transact('readonly', (store) => store.transaction.db)).close();
}

/** Stands between the games and `indexedDB.open`. `fate` says what becomes of each call. */
export function interceptOpen(fate: () => 'fail' | Promise<unknown> | undefined) {
  const { open } = IDBFactory.prototype;
  return redefine(IDBFactory.prototype, 'open', {
    value(name: string, version: number) {
      const outcome = fate();
      if (!outcome) return open.call(this, name, version);
      const request: any = { error: new DOMException('Connection lost.', 'UnknownError') };
      if (outcome === 'fail') queueMicrotask(() => request.onerror());
      else
        void outcome.then(() => {
          open.call(this, name, version).onsuccess = ({ target }) => {
            request.result = target.result;
            request.onsuccess();
          };
        });
      return request;
    },
  });
}

/** Aborts each transaction that writes while `isAborted()`. */
export function abortWrites(isAborted: () => boolean) {
  const doomed = new WeakSet();
  spy(IDBObjectStore.prototype, 'put', (store) => {
    const { transaction } = store;
    if (doomed.has(transaction) || !isAborted()) return;
    doomed.add(transaction);
    transaction.commit = () => {};
    // Once it runs, as a full disk does. WebKit never reports the abort of one that is still
    // queued, if its connection then closes.
    store.getKey('').onsuccess = () => transaction.abort();
  });
}

/** Moves the page's date. */
export function setDate(text: string) {
  const Real = (globalThis.Date as any).real ?? Date;
  const shift = new Real(text).getTime() - Real.now();
  globalThis.Date = class extends Real {
    static real = Real;
    static now = () => Real.now() + shift;
    constructor(...parts) {
      super(...(parts.length ? parts : [Real.now() + shift]));
    }
  } as any;
  afterTest(() => (globalThis.Date = Real));
}

export async function returnToTab() {
  document.dispatchEvent(new Event('visibilitychange'));
  await storageAtRest();
}

export async function press(element, name: string) {
  const find = () =>
    [...element.shadowRoot.querySelectorAll('button')].find(
      (button) => (button.ariaLabel ?? button.textContent.trim()) === name,
    );
  (await until(find, `the button "${name}"`)).click();
}
