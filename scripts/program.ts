/** The source as TypeScript's compiler sees it. */
import { join } from 'node:path';
import ts from 'typescript';
import { sourcePath } from './project.js';
import { ROOT } from './root.js';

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
