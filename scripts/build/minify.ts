/** Makes the scripts small. */
import { minifyHTMLLiterals } from '@lit-labs/rollup-plugin-minify-html-literals/lib/minify-html-literals.js';
import { minify as swc } from '@swc/core';
import { minify as oxc } from 'oxc-minify';
import type { Plugin } from 'rollup';
import { cached } from './cached.js';
import { withFlatTemplates } from './flat-templates.js';
import { withStylesFirst } from './styles-first.js';

const minifyTemplates = cached(async (code, fileName) =>
  /html|svg|css/i.test(code) ? (await minifyHTMLLiterals(code, { fileName }))?.code : null,
);

/** JSMin also turns a tab into a space, even in a string, which is the only place for one by now. */
const safeToMinifyAgain = (code: string): string => withFlatTemplates(code).replaceAll('\t', '\\t');

/**
 * Oxc names each class's private members afresh and merges declarations, which compresses well.
 * SWC then inlines more, and turns Oxc's backticks back into quotes. Either alone is 1% larger.
 * `heading` goes above each entry, as it is.
 */
export const minify = (heading = ''): Plugin => ({
  name: 'minify',
  transform: (code, id) => (id.endsWith('.ts') ? minifyTemplates(code, id) : null),
  async renderChunk(code, { fileName, isEntry }, { format, file }) {
    const module = format === 'es';
    const first = await oxc(fileName, withStylesFirst(code), {
      module,
      compress: { target: 'es2022' },
      // A page that is not UTF-8 would garble any other character.
      codegen: { asciiOnly: true, legalComments: 'inline' },
    });
    if (first.errors.length) this.error(first.errors[0].codeframe ?? first.errors[0].message);
    const second = await swc(first.code, {
      module,
      ecma: 2022,
      compress: { passes: 2 },
      mangle: true,
      format: { asciiOnly: true, comments: { regex: '^!' } },
    });
    // A site minifies again only what its pages name, and not the parts that `auto.js` fetches.
    return (isEntry ? heading : '') + (file ? safeToMinifyAgain(second.code) : second.code);
  },
});
