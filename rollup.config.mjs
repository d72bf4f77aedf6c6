import { rmSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { register } from 'tsx/esm/api';

register();
const { LANGUAGES, TAGS, sourcePath } = await import('./scripts/project.ts');
const { compile } = await import('./scripts/build/compile.ts');
const { findInternalNames } = await import('./scripts/build/internal-names.ts');

const { program, modules, declarations } = compile();
const locales = LANGUAGES.map((language) => `locales/${language}`);
const scripts = ['index', ...TAGS, ...locales];
const internalNames = findInternalNames(
  program,
  scripts.map((entry) => sourcePath(`${entry}.ts`)),
);

/** Unbundled ES modules, with their types and with Lit left external. */
const library = {
  input: [...scripts, 'engine'].map((entry) => sourcePath(`${entry}.js`)),
  external: /^lit($|\/)/,
  output: { dir: 'dist/modules', preserveModules: true, preserveModulesRoot: 'src' },
  plugins: [
    modules,
    declarations,
    { name: 'clean', renderStart: () => rmSync('dist/modules', { recursive: true, force: true }) },
  ],
};

/** A self-contained classic script. */
const script = (entry) => ({
  input: 'script',
  output: {
    file: `dist/${entry === 'index' ? 'playtags' : entry}.js`,
    format: 'iife',
    generatedCode: 'es2015',
    banner: locales.includes(entry) ? '' : '/*! Playtags: MIT. Lit: BSD-3-Clause, Google LLC. */',
  },
  plugins: [
    {
      // Importing the entry for its effects alone drops its exports, and so any global.
      name: 'script-entry',
      resolveId: (source) => (source === 'script' ? '\0script' : null),
      load: (id) => (id === '\0script' ? `import '${sourcePath(`${entry}.js`)}';` : null),
    },
    modules,
    nodeResolve({ exportConditions: ['browser', 'production'] }),
    minifyLiterals({ exclude: '**/node_modules/**', failOnError: true }),
    terser({
      ecma: 2022,
      compress: { passes: 2, pure_getters: true },
      mangle: { properties: { builtins: true, regex: `^(${[...internalNames].join('|')})$` } },
      // A page that is not UTF-8 would garble any other character.
      format: { ascii_only: true, comments: /^!/ },
    }),
  ],
});

export default [library, ...scripts.map(script)];
