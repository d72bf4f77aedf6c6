import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** The source files that an entry imports, however indirectly, as paths from the top folder. */
export function importedBy(entry, found = new Set()) {
  const url = new URL(`../../${entry}`, import.meta.url);
  if (found.has(entry) || !existsSync(url)) return found;
  found.add(entry);
  for (const [, name] of readFileSync(url, 'utf8').matchAll(/(?: from|^import) '(\..*)\.js';/gm)) {
    importedBy(posix.join(entry, '..', `${name}.ts`), found);
  }
  return found;
}
