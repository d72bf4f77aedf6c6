/** Writes `custom-elements.json`. With `--check`, fails if the committed one is stale. */
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { writeGenerated } from '../generated.js';
import { createProgram } from '../program.js';
import { TAGS, WRAPPERS, sourcePath } from '../project.js';
import { describeElement, modulePath } from './describe.js';

const program = createProgram();
const checker = program.getTypeChecker();

async function describeEntry(file: string, tag = file): Promise<object> {
  const entry = sourcePath(`${file}.ts`);
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entry)!)!,
  );
  const symbol = exported
    .map((each) => (each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each))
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

// One at a time: a union lists its members in the order that the checker first met them.
const modules: object[] = [];
for (const tag of TAGS) modules.push(await describeEntry(tag));
for (const name of WRAPPERS) modules.push(await describeEntry(name, `playtags-${name}`));
const text = `${JSON.stringify({ schemaVersion: '2.1.0', modules }, null, 2)}\n`;
writeGenerated('custom-elements.json', text, 'manifest');
