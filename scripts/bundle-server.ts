import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { PACKED_PAGE, buildPage } from '../server/src/contests/owner/page.js';
import { ROOT } from './root.js';

/** Writes `cli.js`, its worker and the owner's page. The server's packages stay outside. */
export async function bundleServer(outdir: string): Promise<void> {
  await build({
    entryPoints: ['cli.ts', 'workers/worker.ts'].map((path) => join(ROOT, 'server/src', path)),
    entryNames: '[name]',
    outdir,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
  writeFileSync(join(outdir, PACKED_PAGE), JSON.stringify(await buildPage()));
}
