import { posix, relative, resolve, sep } from 'node:path';
import { importedBy } from './imported-by.mjs';

const ROOT = resolve(import.meta.dirname, '../..');

/** An ESLint rule: no file imports itself, however indirectly. Imports of types count too. */
export const circles = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = relative(ROOT, context.filename).replaceAll(sep, '/');
    const reached = new Set();
    const check = ({ source }) => {
      if (!source?.value.startsWith('.') || reached.has(file)) return;
      importedBy(posix.join(file, '..', source.value.replace(/\.js$/, '.ts')), reached);
      if (!reached.has(file)) return;
      const message = `${source.value} leads back to this file: move what both need to a third.`;
      context.report({ node: source, message });
    };
    return { ImportDeclaration: check, ExportAllDeclaration: check, ExportNamedDeclaration: check };
  },
};
