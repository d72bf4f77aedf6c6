import { rmSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { register } from 'tsx/esm/api';

register();
const { LANGUAGES, TAGS, sourcePath } = await import('./scripts/project.ts');
const { compile } = await import('./scripts/compile.ts');

const { modules, declarations } = compile();
const locales = LANGUAGES.map((language) => `locales/${language}`);
const scripts = ['index', ...TAGS, ...locales];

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

// Most modules go into six scripts; their templates are minified once.
const minifier = minifyLiterals({ exclude: '**/node_modules/**', failOnError: true });
const minified = new Map();
const literals = {
  name: minifier.name,
  transform(code, id) {
    if (!minified.has(id)) minified.set(id, minifier.transform.call(this, code, id));
    return minified.get(id);
  },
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
    literals,
    terser({
      ecma: 2022,
      compress: { passes: 2 },
      // A page that is not UTF-8 would garble any other character.
      format: { ascii_only: true, comments: /^!/ },
    }),
  ],
});

export default [library, ...scripts.map(script)];
