/** Lists a build's public names, from what a user gets: the package, the manifest and `dist/`. */
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { readElements, type ElementInfo } from '../docs/manifest.js';

/** Lines by heading. A line holds a name, and whatever about it may not change. */
export type Names = Record<string, string[]>;

const readJson = (root: string, file: string) => JSON.parse(readFileSync(join(root, file), 'utf8'));

const scriptsIn = (root: string, folder: string): string[] =>
  readdirSync(join(root, folder)).filter((name) => name.endsWith('.js'));

export async function packageNames(root: string): Promise<Names> {
  const { exports, scripts } = readJson(root, 'package.json');
  const locales = scriptsIn(root, 'dist/locales');
  const entries = Object.entries<string | Record<string, string> | null>(exports);
  const modules = entries.flatMap(([entry, target]) => {
    if (!target || typeof target === 'string') return [];
    const stars = entry.includes('*') ? locales.map((name) => name.replace('.js', '')) : [''];
    return stars.map((star) =>
      [entry, target.types, target.default].map((text) => text.replace('*', star)),
    );
  });
  const files = [
    ...scriptsIn(root, 'dist').map((name) => `./dist/${name}`),
    ...locales.map((name) => `./dist/locales/${name}`),
    ...modules.flatMap(([, ...paths]) => paths),
    ...readdirSync(join(root, 'editor')).map((name) => `./editor/${name}`),
    './dist/playtags.css',
    './custom-elements.json',
  ];
  const names: Names = {
    commands: Object.keys(scripts),
    entries: entries.flatMap(([entry, target]) => (target ? entry : [])),
    files: [...new Set(files)].filter((path) => existsSync(join(root, path))),
  };

  const program = ts.createProgram(
    modules.map(([, types]) => join(root, types)),
    { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  for (const [entry, types, code] of modules) {
    // The framework entries only add to their framework's own types.
    if (!code.startsWith('./dist/')) continue;
    const module = checker.getSymbolAtLocation(program.getSourceFile(join(root, types))!);
    const declared = module ? checker.getExportsOfModule(module) : [];
    const values = Object.keys(await import(pathToFileURL(join(root, code)).href));
    names[`exports of ${entry}`] = [
      ...declared.map(({ name }) => `declared ${name}`),
      ...values.map((name) => `value ${name}`),
    ];
  }
  return names;
}

/** The keys that every translation has. */
export function stringKeys(root: string): Names {
  const page: Record<symbol, { locales: Record<string, object> }> = {};
  for (const name of scriptsIn(root, 'dist/locales')) {
    runInNewContext(readFileSync(join(root, 'dist/locales', name), 'utf8'), { globalThis: page });
  }
  const locales = Object.values(page[Symbol.for('playtags')].locales);
  const keys = Object.keys(locales[0]).filter((key) => locales.every((locale) => key in locale));
  return { 'string keys': keys };
}

export function manifestNames(root: string): Names {
  const linesOf = (element: ElementInfo): string[] => [
    `class ${element.name}`,
    ...element.attributes.flatMap(({ name, fieldName, default: value, words = [] }) => [
      `attribute ${name} (${fieldName}) = ${value}`,
      ...words.map((word) => `word ${name}=${word}`),
    ]),
    ...element.members.map(({ kind, name }) => `${kind} ${name}`),
    ...element.events.map(({ name }) => `event ${name}`),
    ...element.slots.map(({ name }) => `slot ${name}`),
    ...element.cssParts.map(({ name }) => `part ${name}`),
    ...element.cssProperties.map(({ name }) => `style ${name}`),
  ];
  return Object.fromEntries(
    readElements(root).map((element) => [`<${element.tagName}> in the manifest`, linesOf(element)]),
  );
}
