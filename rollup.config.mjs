/** What Rollup makes of the source, for scripts/build.ts. */
import { rmSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { fetchImports, holdImports } from './build/optional-imports.js';
import { compile } from './compile.js';
import { compressible } from './compressible.js';
import { LANGUAGES, TAGS, WRAPPERS, sourcePath } from './project.js';

const { modules, declarations } = compile();
const locales = LANGUAGES.map((language) => `locales/${language}`);
const scripts = ['index', ...TAGS, ...WRAPPERS, ...locales];

function scriptName(entry) {
  if (entry === 'index') return 'playtags';
  return WRAPPERS.includes(entry) ? `playtags-${entry}` : entry;
}

/** Nothing in the kit does anything by being imported, so a game pays only for the parts that it uses. */
const treeshake = {
  moduleSideEffects: (id) => !id.startsWith(sourcePath('kit/')),
};

/** Unbundled ES modules, with their types and with Lit left external. */
const library = {
  input: [...scripts, 'engine'].map((entry) => sourcePath(`${entry}.js`)),
  external: /^lit($|\/)/,
  output: { dir: 'dist/modules', preserveModules: true, preserveModulesRoot: 'src' },
  plugins: [
    modules,
    holdImports,
    declarations,
    { name: 'clean', renderStart: () => rmSync('dist/modules', { recursive: true, force: true }) },
  ],
};

// Most modules go into several scripts; their templates are minified once.
const minifier = minifyLiterals({ exclude: '**/node_modules/**', failOnError: true });
const minified = new Map();
const literals = {
  name: minifier.name,
  transform(code, id) {
    if (!minified.has(id)) minified.set(id, minifier.transform.call(this, code, id));
    return minified.get(id);
  },
};

const BANNER = '/*! Playtags: MIT. Lit: BSD-3-Clause, Google LLC. */';

/** Importing an entry for its effects alone drops its exports, and so any global. */
const forEffects = (entry) => ({
  name: 'script-entry',
  resolveId: (source) => (source === 'script' ? '\0script' : null),
  load: (id) => (id === '\0script' ? `import '${sourcePath(`${entry}.js`)}';` : null),
});

// One instance, so that all bundles share its workers.
const mangler = terser({
  ecma: 2022,
  compress: { passes: 2 },
  // A page that is not UTF-8 would garble any other character.
  format: { ascii_only: true, comments: /^!/ },
});

const minify = () => [
  nodeResolve({ exportConditions: ['browser', 'production'] }),
  literals,
  compressible,
  mangler,
];

/** A game runs most of its file at once. This has Chromium compile it all during the download, off the main thread. */
const compileEarly = {
  name: 'compile-early',
  renderChunk: (code) => code.replace(BANNER, `${BANNER}\n//# allFunctionsCalledOnLoad\n`),
};

/** A self-contained classic script. */
const script = (entry) => ({
  input: 'script',
  treeshake,
  output: {
    file: `dist/${scriptName(entry)}.js`,
    format: 'iife',
    generatedCode: 'es2015',
    banner: locales.includes(entry) ? '' : BANNER,
  },
  plugins: [
    forEffects(entry),
    modules,
    holdImports,
    ...minify(),
    TAGS.includes(entry) && compileEarly,
  ],
});

/** The files that `auto.js` tries for each tag. A game's light one is added once it has its name. */
const FILES = Object.fromEntries(
  [...TAGS, ...WRAPPERS].map((entry) => [scriptName(entry), [`${scriptName(entry)}.js`]]),
);

/** One file with what a game always needs, and one for each optional part. */
const lightGame = (tag) => ({
  input: 'script',
  preserveEntrySignatures: false,
  treeshake: {
    moduleSideEffects: (id) => id === sourcePath(`${tag}.js`) || !id.startsWith(sourcePath('')),
  },
  output: {
    dir: `dist/auto/${tag}`,
    // The hashes keep a cache from mixing two releases.
    entryFileNames: 'game-[hash].js',
    generatedCode: 'es2015',
    banner: ({ isEntry }) => (isEntry ? BANNER : ''),
  },
  plugins: [
    forEffects(tag),
    modules,
    fetchImports,
    ...minify(),
    compileEarly,
    {
      name: 'list-light-game',
      renderStart: () => rmSync(`dist/auto/${tag}`, { recursive: true, force: true }),
      writeBundle(_, bundle) {
        const { fileName } = Object.values(bundle).find(({ isEntry }) => isEntry);
        FILES[tag].unshift(`auto/${tag}/${fileName}`);
      },
    },
  ],
});

export const bundles = [library, ...scripts.map(script), ...TAGS.map(lightGame)];

/** `dist/auto.js`. It is built last, when `FILES` is complete. */
export const loader = {
  input: sourcePath('auto.js'),
  output: {
    file: 'dist/auto.js',
    banner: '/*! Playtags: MIT. */',
    intro: () =>
      `const FILES = ${JSON.stringify(FILES)}, LANGUAGES = ${JSON.stringify(LANGUAGES)};`,
  },
  plugins: [modules, ...minify()],
};
