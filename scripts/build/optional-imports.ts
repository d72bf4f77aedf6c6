/** What each build makes of the `import()` calls in the source, which load its optional code. */
import { walk } from 'estree-walker';
import MagicString from 'magic-string';
import type { Plugin, RollupAstNode } from 'rollup';
import { parseAst } from 'rollup/parseAst';
import type { ImportExpression } from 'estree';

/**
 * Holds each module in the bundle, and gives it in place of the promise. Rollup's own
 * `inlineDynamicImports` keeps the promise, so a game would not be dealt in the call that asks for
 * it, and it does not apply to the package's unbundled modules.
 */
export function withImportsHeld(code: string): string | undefined {
  if (!code.includes('import(')) return;
  const edited = new MagicString(code);
  let count = 0;
  walk(parseAst(code), {
    enter(node) {
      if (node.type !== 'ImportExpression') return;
      const { start, end, source } = node as RollupAstNode<ImportExpression>;
      if (source.type !== 'Literal') return;
      const name = `held$${count++}`;
      edited.append(`\nimport * as ${name} from ${source.raw};`).overwrite(start, end, name);
    },
  });
  return edited.toString();
}

export const holdImports: Plugin = { name: 'hold-imports', transform: withImportsHeld };

/** Leaves each module in a file of its own, for `auto.js`. */
export const fetchImports: Plugin = {
  name: 'fetch-imports',

  // A browser remembers an import that failed, so each try has an address of its own.
  intro: ({ dynamicImports }) =>
    dynamicImports.length
      ? `const failures = {};
        const importAfresh = (path) => import(failures[path] ? path + '?try=' + failures[path] : path)
          .catch((error) => { failures[path] = (failures[path] ?? 0) + 1; throw error; });`
      : '',
  renderDynamicImport: () => ({ left: 'importAfresh(', right: ')' }),

  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const shared = chunks.find(({ isEntry, isDynamicEntry }) => !isEntry && !isDynamicEntry);
    const chained = chunks.find(({ imports }) =>
      imports.some((name) => !(bundle[name] as typeof shared)!.isEntry),
    );
    if (shared ?? chained)
      this.error(
        `Optional parts share code, which could not be fetched again after a failure. Make them one part: ${(shared ?? chained)!.moduleIds.join(', ')}`,
      );
  },
};
