/** What the site offers for download. */
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { inlineScript } from '../../builder/files.js';
import { UNSEAL_SCRIPT } from '../../builder/products/sealed-reward.js';
import { readElements, type Attribute } from '../docs/manifest.js';
import { LANGUAGES, TAGS } from '../project.js';
import { ROOT } from '../root.js';

export type Files = Record<string, string | Uint8Array>;

const SERIES = 'playtags-series';
const SCRIPTS = [
  'playtags',
  ...TAGS,
  SERIES,
  ...LANGUAGES.map((language) => `locales/${language}`),
].map((name) => `${name}.js`);

const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');

/** Every file under a folder of the project, by its path from there. */
export function readFolder(folder: string): Record<string, Uint8Array> {
  const files = readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const start = join(ROOT, folder).length + 1;
  return Object.fromEntries(
    files.map((path) => [path.slice(start).replaceAll('\\', '/'), readFileSync(path)]),
  );
}

/** As one folder, with the licence. */
function zip(folder: string, files: Files): Uint8Array {
  const entries = Object.entries({ ...files, LICENSE: read('LICENSE') }).map(([path, body]) => [
    `${folder}/${path}`,
    typeof body === 'string' ? strToU8(body) : body,
  ]);
  return zipSync(Object.fromEntries(entries));
}

/** WordPress's directory asks for the source of what is minified, and for the means to build it. */
function sourceFiles(): Files {
  const inFolders = ['src', 'scripts/build'].flatMap((folder) =>
    Object.entries(readFolder(folder)).map(([path, body]) => [`source/${folder}/${path}`, body]),
  );
  const single = [
    'package.json',
    'rollup.config.mjs',
    'scripts/program.ts',
    'scripts/project.ts',
    'scripts/root.ts',
    'tsconfig.json',
  ].map((path) => [`source/${path}`, read(path)]);
  return Object.fromEntries([...inFolders, ...single]);
}

export function wordpressPlugin(dist: Files = readFolder('dist')): Uint8Array {
  const option = ({ name, description, type, words }: Attribute): object => ({
    name,
    help: description.replaceAll('`', ''),
    isSwitch: type.text === 'boolean',
    // A list of words is typed.
    words: type.text.includes('[]') ? undefined : words,
  });
  const tags = readElements()
    .filter(({ tagName }) => [...TAGS, SERIES].includes(tagName))
    .map(({ tagName, attributes }) => [tagName, attributes.map(option)]);
  const { version } = JSON.parse(read('package.json'));
  const versioned = (name: string): string =>
    read(`wordpress/playtags/${name}`).replaceAll('{{version}}', version);
  // Cache plugins minify again whatever is not named so.
  const scripts = SCRIPTS.map((path) => [`dist/${path.replace(/js$/, 'min.js')}`, dist[path]]);
  return zip('playtags', {
    ...readFolder('wordpress/playtags'),
    'playtags.php': versioned('playtags.php'),
    'readme.txt': versioned('readme.txt'),
    'sealed-reward.js': UNSEAL_SCRIPT,
    'LICENSE-lit': read('node_modules/lit/LICENSE'),
    'LICENSE-uqr': read('node_modules/uqr/LICENSE'),
    'manifest.json': JSON.stringify({ tags: Object.fromEntries(tags), languages: LANGUAGES }),
    ...Object.fromEntries(scripts),
    ...sourceFiles(),
  });
}

/** The builder's page, with all that it would fetch inside. */
function builderFile(pages: Files, dist: Files): string {
  const text = (path: string): string =>
    Buffer.from(pages[`/${path}`] ?? dist[path.slice('dist/'.length)]).toString();
  const carried = [
    ...[...SCRIPTS, 'playtags.css', 'playtags-room.js', 'playtags-contest.js'].map(
      (path) => `dist/${path}`,
    ),
    // For the examples.
    ...Object.keys(pages).flatMap((path) => (path.startsWith('/pictures/') ? path.slice(1) : [])),
  ].map((path) => [path, text(path)]);
  const json = JSON.stringify(Object.fromEntries(carried)).replaceAll('<', '\\u003c');
  const scripts = [`<script type="application/json" id="site-files">${json}</script>`];
  const icon = `data:image/svg+xml,${encodeURIComponent(text('pictures/icon.svg'))}`;
  return text('builder.html')
    .replace(/<nav[^]*?<\/nav>|<p class="downloads"[^]*?<\/p>| href="index.html"/g, '')
    .replaceAll('pictures/icon.svg', () => icon)
    .replace(
      /<link rel="stylesheet" href="(.*?)" \/>/g,
      (_, path) => `<style>${text(path)}</style>`,
    )
    .replace(/<script src="(.*?)" defer><\/script>/g, (_, path) => {
      scripts.push(inlineScript(text(path)));
      return '';
    })
    .replace('</body>', () => `${scripts.join('\n')}</body>`);
}

/** `dist` holds the build's files, by their paths from that folder. */
export function downloads(pages: Files, dist: Files): Files {
  return {
    '/downloads/playtags-wordpress.zip': wordpressPlugin(dist),
    '/downloads/playtags-builder.html': builderFile(pages, dist),
    '/downloads/playtags.zip': zip('playtags', dist),
  };
}
