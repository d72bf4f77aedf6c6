import type { Plugin } from 'rollup';
import { sourcePath } from '../project.js';

const CALL = /(?<!function )\boptional\((\w+)\)/g;

/** Cuts each `optional(name)` out of a game's bundle, into a file that is fetched on first use. */
export const optionalParts: Plugin = {
  name: 'optional-parts',

  transform(code, id) {
    if (!id.startsWith(sourcePath('')) || !code.match(CALL)) return;
    const imports = this.parse(code).body.filter((node) => node.type === 'ImportDeclaration');
    const cut = code.replace(CALL, (call, name: string) => {
      const from = imports.find(({ specifiers }) =>
        specifiers.some(({ local }) => local.name === name),
      );
      // A comment may name the call too.
      return from ? `fetched(import('${from.source.value}'), '${name}')` : call;
    });
    return `import { fetched } from '${sourcePath('platform/fetched.js')}';\n${cut}`;
  },

  // `fetched` takes the part's path, and does the import itself.
  renderDynamicImport: ({ targetModuleId }) => (targetModuleId ? { left: '(', right: ')' } : null),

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
