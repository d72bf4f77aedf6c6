import { afterTest } from '../../support/wait.js';

/** Redefines a property until the end of the test, or until the returned function is called. */
export function redefine(owner: object, name: string, descriptor: PropertyDescriptor): () => void {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  const restore = () =>
    void (original
      ? Object.defineProperty(owner, name, original)
      : Reflect.deleteProperty(owner, name));
  Object.defineProperty(owner, name, { configurable: true, ...descriptor });
  afterTest(restore);
  return restore;
}

/** Tells `watcher` of each call of a method, after it has run, until the end of the test. */
export function spy(
  owner: any,
  name: string,
  watcher: (self: any, args: any[], result: any) => unknown,
): void {
  const original = owner[name];
  redefine(owner, name, {
    value(this: unknown, ...args: unknown[]) {
      const result = original.apply(this ?? owner, args);
      watcher(this, args, result);
      return result;
    },
  });
}

/** Adds a style sheet to the page until the end of the test. */
export function addStyle(css: string): void {
  const style = document.head.appendChild(
    Object.assign(document.createElement('style'), { textContent: css }),
  );
  afterTest(() => style.remove());
}
