/** Turns `demo/` into the files of a static site, which work from any folder of any host. */
import { readFileSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { readGames } from '../docs/manifest.js';
import { LANGUAGES, TAGS } from '../project.js';
import { ROOT } from '../root.js';
import { downloads, readFolder, type Files } from './downloads.js';

const DEMO = join(ROOT, 'demo');
const FOLDERS = ['', 'pictures/', 'pictures/calendar/', 'pictures/escape/', 'recipes/', 'styles/'];
const ENTRIES = ['front', 'builder', 'embed', 'recipe', 'results'];

/** Each file's content, by its path from the site's top, such as `/index.html`. It needs `dist/`. */
export async function buildSite(): Promise<Files> {
  const [pages, dist] = [await buildPages(), readFolder('dist')];
  const scripts = Object.entries(dist)
    .filter(([path]) => !path.startsWith('modules/'))
    .map(([path, body]) => [`/dist/${path}`, body]);
  return { ...pages, ...Object.fromEntries(scripts), ...downloads(pages, dist) };
}

/** The part of the site that needs no `dist/`. */
export async function buildPages(): Promise<Files> {
  const files: Files = {};
  for (const folder of FOLDERS) {
    for (const name of readdirSync(join(DEMO, folder)).filter((name) =>
      /\.(html|css|svg)$/.test(name),
    )) {
      // In the checkout, dist is beside the demo; in the site, it is inside.
      files[`/${folder}${name}`] = readFileSync(join(DEMO, folder, name), 'utf8').replace(
        /"\.\.\/((\.\.\/)?dist\/)/g,
        '"$1',
      );
    }
  }

  files['/custom-elements.json'] = readFileSync(join(ROOT, 'custom-elements.json'));

  const events = new Set(readGames().flatMap(({ events }) => events.map(({ name }) => name)));
  const { outputFiles } = await build({
    entryPoints: ENTRIES.map((name) => join(DEMO, 'scripts', `${name}.ts`)),
    outdir: join(DEMO, 'scripts'),
    define: { BUILD: JSON.stringify({ tags: TAGS, languages: LANGUAGES, events: [...events] }) },
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  for (const { path, text } of outputFiles)
    files[`/${relative(DEMO, path).replaceAll('\\', '/')}`] = text;
  return files;
}
