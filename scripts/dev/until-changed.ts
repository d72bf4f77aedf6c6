import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return `${path} ${stats?.ctimeMs} ${stats?.size}`;
  return readdirSync(path)
    .map((name) => stampOf(join(path, name)))
    .join();
}

/**
 * Keeps what `make` gives until a file under `paths` changes. It looks at each call, which takes
 * a few milliseconds, since a watcher may hear of an edit after the reload that follows it.
 */
export function untilChanged<Value>(paths: string[], make: () => Value): () => Value {
  let kept: { stamp: string; value: Value } | undefined;
  return () => {
    const stamp = paths.map((path) => stampOf(join(ROOT, path))).join();
    if (kept?.stamp !== stamp) kept = { stamp, value: make() };
    return kept.value;
  };
}
