import type { Optional } from './optional.js';

/** What the build for `auto.js` puts in the place of `optional`: the export `name` of a file beside this one. */
export function fetched<Value>(path: string, name: string): Optional<Value> {
  let fetching: Promise<void> | undefined;
  let failures = 0;
  const part: Optional<Value> = {
    // A browser remembers an import that failed, so each try has an address of its own.
    fetch: () =>
      (fetching ??= import(failures ? `${path}?try=${failures}` : path).then(
        async (exports: Record<string, Value & { prepare?(): Promise<void> }>) => {
          await exports[name].prepare?.();
          part.value = exports[name];
        },
        (error) => {
          failures++;
          fetching = undefined;
          throw error;
        },
      )),
  };
  return part;
}
