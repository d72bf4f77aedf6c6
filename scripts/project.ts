/** What the scripts know of the source tree. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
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
export const LANGUAGES = ts.sys
  .readDirectory(sourcePath('locales'))
  .flatMap((path) => /\/([a-z]{2,3}(?:-\w+)?)\.ts$/.exec(path)?.[1] ?? []);

export function createProgram(overrides: ts.CompilerOptions = {}): ts.Program {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  return ts.createProgram(fileNames, { ...options, ...overrides });
}

export function isOurs(node: ts.Node): boolean {
  return node.getSourceFile().fileName.startsWith(sourcePath(''));
}

/** Whether a page may rely on this member: neither protected, private nor marked `@internal`. */
export function isPublic(symbol: ts.Symbol): boolean {
  return (symbol.declarations ?? []).every(
    (declaration) =>
      !symbol.name.startsWith('#') &&
      !(
        ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier
      ) &&
      !ts.getJSDocTags(declaration).some((tag) => tag.tagName.text === 'internal'),
  );
}
