/** Gathers the English strings, from every source file named `strings.ts` or `<part>-strings.ts`. */
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import type { Strings } from '../../src/locales/registry.js';
import { sourcePath } from '../project.js';

export async function readEnglish(): Promise<Strings> {
  const paths = ts.sys
    .readDirectory(sourcePath(''))
    .filter((path) => /[/-]strings\.ts$/.test(path));
  // The frame's strings, and then the host's, come before each game's.
  for (const start of [sourcePath('host/'), sourcePath('ui/strings.ts')])
    paths.sort((a, b) => +b.startsWith(start) - +a.startsWith(start));
  const modules = await Promise.all(paths.map((path) => import(pathToFileURL(path).href)));
  return Object.assign({}, ...modules.flatMap((module) => Object.values(module)));
}
