/** Turns `demo/` into the files of a static site, which work from any folder of any host. */
import { readFileSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { readElements } from '../docs/manifest.js';
import { LANGUAGES, ROOT, TAGS } from '../project.js';

const DEMO = join(ROOT, 'demo');
const ENTRIES = ['front', 'builder', 'embed', 'recipe'];

/** Each file's content, by its path from the site's top, such as `/index.html`. It needs `dist/`. */
export async function buildSite(): Promise<Record<string, string | Uint8Array>> {
  const files: Record<string, string | Uint8Array> = {};
  for (const folder of ['', 'pictures/', 'recipes/', 'styles/']) {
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

  const scripts = ['playtags', ...TAGS, ...LANGUAGES.map((language) => `locales/${language}`)];
  for (const path of ['custom-elements.json', ...scripts.map((name) => `dist/${name}.js`)]) {
    files[`/${path}`] = readFileSync(join(ROOT, path));
  }

  const events = new Set(readElements().flatMap(({ events }) => events.map(({ name }) => name)));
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
