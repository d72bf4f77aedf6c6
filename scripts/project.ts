/** What the scripts know of the source tree. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.js';

/** An absolute path in TypeScript's form, with forward slashes on every system. */
export function sourcePath(path: string): string {
  return join(ROOT, 'src', path).replaceAll('\\', '/');
}

/** Every game: a folder of `src/games` with an entry of the same name. */
export const TAGS = readdirSync(sourcePath('games')).filter((tag) =>
  existsSync(sourcePath(`${tag}.ts`)),
);

/** Every wrapper around games, by its entry's name. Its tag and its script are `playtags-<name>`. */
export const WRAPPERS = ['series', 'room', 'contest'];

/** Every translation, by its language tag. */
export const LANGUAGES = readdirSync(sourcePath('locales'))
  .sort()
  .flatMap((name) => /^([a-z]{2,3}(?:-\w+)?)\.ts$/.exec(name)?.[1] ?? []);
