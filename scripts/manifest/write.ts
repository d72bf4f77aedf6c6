/** Writes `custom-elements.json`. With `--check`, fails if the committed one is stale. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { ROOT, TAGS, createProgram, sourcePath } from '../project.js';
import { describeElement, modulePath } from './describe.js';

const program = createProgram();
const checker = program.getTypeChecker();

async function describeEntry(tag: string): Promise<object> {
  const entry = sourcePath(`${tag}.ts`);
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entry)!)!,
  );
  const symbol = exported
    .map((name) => checker.getAliasedSymbol(name))
    .find(({ flags }) => flags & ts.SymbolFlags.Class)!;
  const { name } = symbol;
  const element = (await import(pathToFileURL(entry).href))[name];
  const declaration = { name, module: modulePath(entry) };
  return {
    kind: 'javascript-module',
    path: declaration.module,
    declarations: [describeElement(checker, symbol, tag, element)],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tag, declaration },
    ],
  };
}

const modules = await Promise.all(TAGS.map(describeEntry));
const text = `${JSON.stringify({ schemaVersion: '2.1.0', modules }, null, 2)}\n`;
const path = join(ROOT, 'custom-elements.json');
if (!process.argv.includes('--check')) writeFileSync(path, text);
else if (readFileSync(path, 'utf8') !== text) {
  console.error('custom-elements.json is stale: run npm run manifest, and commit the result.');
  process.exitCode = 1;
}
