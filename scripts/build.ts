/** Writes `dist/`. The bundles are made side by side, since minifying them takes most of the time. */
import { copyFileSync } from 'node:fs';
import { rollup, type OutputOptions, type RollupOptions } from 'rollup';
import { bundles, loader } from './bundles.mjs';
import { sourcePath } from './project.js';

async function write(options: RollupOptions): Promise<void> {
  const bundle = await rollup(options);
  await bundle.write(options.output as OutputOptions);
  await bundle.close();
}

await Promise.all(bundles.map(write));
// It names the files that were just written.
await write(loader);
copyFileSync(sourcePath('playtags.css'), 'dist/playtags.css');
