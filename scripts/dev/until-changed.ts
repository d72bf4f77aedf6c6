import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';

/** When anything under `paths` was last written, added or removed; 0 if none of them is there. */
export function changedAt(paths: string[]): number {
  const times = paths.map((path) => {
    const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
    const inside = stats?.isDirectory() ? readdirSync(join(ROOT, path)) : [];
    return Math.max(stats?.ctimeMs ?? 0, changedAt(inside.map((name) => join(path, name))));
  });
  return Math.max(0, ...times);
}

/**
 * Keeps what `make` gives until a file under `paths` changes. It looks at each call, which takes
 * a few milliseconds, since a watcher may hear of an edit after the reload that follows it.
 */
export function untilChanged<Value>(paths: string[], make: () => Value): () => Value {
  let kept: { time: number; value: Value } | undefined;
  return () => {
    const time = changedAt(paths);
    if (kept?.time !== time) kept = { time, value: make() };
    return kept.value;
  };
}
