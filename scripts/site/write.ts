/** Writes the static site to `site/`. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../root.js';
import { buildSite } from './build.js';

const files = await buildSite();
rmSync(join(ROOT, 'site'), { recursive: true, force: true });
for (const [path, content] of Object.entries(files)) {
  const target = join(ROOT, 'site', path);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, content);
}
console.log(`Wrote ${Object.keys(files).length} files to site/.`);
