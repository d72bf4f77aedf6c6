/** Turns `demo/` and `builder/` into the files of a static site, which work from any folder of any host. */
import { readFileSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../root.js';
import { buildFacts } from './facts.js';
import { downloads, readFolder, type Files } from './downloads.js';

const DEMO = join(ROOT, 'demo');
const FOLDERS = ['', 'pictures/', 'pictures/calendar/', 'pictures/escape/', 'recipes/', 'styles/'];
/** By their paths in the site, less their endings. */
const ENTRIES = {
  'scripts/front': 'demo/scripts/front.ts',
  'scripts/embed': 'demo/scripts/embed.ts',
  'scripts/recipe': 'demo/scripts/recipe.ts',
  'scripts/builder': 'builder/main.ts',
  'styles/builder': 'builder/styles/builder.css',
};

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

  files['/builder.html'] = readFileSync(join(ROOT, 'builder/builder.html'), 'utf8');

  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ENTRIES,
    outdir: ROOT,
    define: { BUILD: JSON.stringify(buildFacts()) },
    loader: { '.svg': 'dataurl' },
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  for (const { path, text } of outputFiles)
    files[`/${relative(ROOT, path).replaceAll('\\', '/')}`] = text;
  return files;
}
