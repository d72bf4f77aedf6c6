/** `npx rollup -c` writes `dist/`. `npm start` makes its drafts from the same list. */
import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { register } from 'tsx/esm/api';

register();
const { compile, declarations } = await import('./scripts/build/compile.ts');
const { minify } = await import('./scripts/build/minify.ts');
const { fetchImports, holdImports } = await import('./scripts/build/optional-imports.ts');
const { scriptEntry } = await import('./scripts/build/script-entry.ts');
const { LANGUAGES, TAGS, WRAPPERS, sourcePath } = await import('./scripts/project.ts');

const locales = LANGUAGES.map((language) => `locales/${language}`);
const scripts = ['index', ...TAGS, ...WRAPPERS, ...locales];

const LICENCES = '/*! Playtags: MIT. Lit: BSD-3-Clause, Google LLC. */\n';
/** A game runs most of its file at once. This has Chromium compile it all during the download, off the main thread. */
const GAME_HEADING = `${LICENCES}//# allFunctionsCalledOnLoad\n`;

/** Nothing looks at a held module but for its exports. */
const PLAIN_NAMESPACES = { generatedCode: { preset: 'es2015', symbols: false }, freeze: false };

const packages = () => nodeResolve({ exportConditions: ['browser', 'production'] });

function scriptName(entry) {
  if (entry === 'index') return 'playtags';
  return WRAPPERS.includes(entry) ? `playtags-${entry}` : entry;
}

function headingOf(entry) {
  if (TAGS.includes(entry)) return GAME_HEADING;
  return locales.includes(entry) ? '' : LICENCES;
}

const emptyFolder = {
  name: 'empty-folder',
  generateBundle({ dir }, _, isWrite) {
    if (isWrite) rmSync(dir, { recursive: true, force: true });
  },
};

/** Unbundled ES modules, with their types and with Lit left external. */
const library = {
  input: [...scripts, 'engine'].map((entry) => sourcePath(`${entry}.ts`)),
  external: /^lit($|\/)/,
  output: { dir: 'dist/modules', preserveModules: true, preserveModulesRoot: sourcePath('') },
  plugins: [compile, holdImports, declarations, emptyFolder],
};

/** A self-contained classic script. */
const script = (entry) => ({
  input: 'script',
  // Nothing in the kit does anything by being imported, so a game pays only for the parts that it uses.
  treeshake: { moduleSideEffects: (id) => !id.startsWith(sourcePath('kit/')) },
  output: { file: `dist/${scriptName(entry)}.js`, format: 'iife', ...PLAIN_NAMESPACES },
  plugins: [scriptEntry(entry), compile, holdImports, packages(), minify(headingOf(entry))],
});

/** Each game's light file, once it has its name. */
const lightFiles = {};

/** One file with what a game always needs, and one for each optional part. */
const lightGame = (tag) => ({
  input: 'script',
  preserveEntrySignatures: false,
  treeshake: {
    moduleSideEffects: (id) => id === sourcePath(`${tag}.ts`) || !id.startsWith(sourcePath('')),
  },
  // The hashes keep a cache from mixing two releases.
  output: { dir: `dist/auto/${tag}`, entryFileNames: 'game-[hash].js', generatedCode: 'es2015' },
  plugins: [
    scriptEntry(tag),
    compile,
    fetchImports,
    packages(),
    minify(GAME_HEADING),
    emptyFolder,
    {
      name: 'list-light-game',
      generateBundle(_, bundle) {
        const { fileName } = Object.values(bundle).find(({ isEntry }) => isEntry);
        lightFiles[tag] = `auto/${tag}/${fileName}`;
      },
    },
  ],
});

/** What `src/auto.ts` declares. A file with no hash in its name gets one in its address, for the caches. */
function loaderConstants() {
  const games = TAGS.map((tag) => lightFiles[tag]).join();
  const hash = createHash('sha256').update(games).digest('hex').slice(0, 8);
  const files = [
    ...TAGS.map((tag) => [tag, [lightFiles[tag], `${tag}.js?v=${hash}`]]),
    ...WRAPPERS.map(scriptName).map((tag) => [tag, [`${tag}.js?v=${hash}`]]),
  ];
  return Object.entries({ FILES: Object.fromEntries(files), LANGUAGES, HASH: hash })
    .map(([name, value]) => `const ${name} = ${JSON.stringify(value)};`)
    .join('');
}

/** `dist/auto.js` names the light files, so it comes after them. The style sheet goes with it. */
const loader = {
  input: sourcePath('auto.ts'),
  output: { file: 'dist/auto.js', intro: loaderConstants },
  plugins: [
    compile,
    minify('/*! Playtags: MIT. */\n'),
    {
      name: 'style-sheet',
      generateBundle() {
        const source = readFileSync(sourcePath('playtags.css'));
        this.emitFile({ type: 'asset', fileName: 'playtags.css', source });
      },
    },
  ],
};

export default [library, ...scripts.map(script), ...TAGS.map(lightGame), loader];
