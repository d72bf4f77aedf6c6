/** Fills `server/` with what its packed file needs, so that it stands alone. `--clean` empties it again. */
import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { PACKED_PAGE, buildPage } from '../server/src/contests/owner/page.js';
import { ROOT } from './root.js';

const server = join(ROOT, 'server');
for (const made of ['lib', 'dist', 'LICENSE'])
  rmSync(join(server, made), { recursive: true, force: true });

if (!process.argv.includes('--clean')) {
  if (!existsSync(join(ROOT, 'dist/playtags.js'))) throw new Error('Run npm run build first.');
  const source = join(server, 'src');
  // A worker is started from a file of its own, which lands beside cli.js.
  const workers = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('worker.ts'),
  );
  await build({
    entryPoints: ['cli.ts', ...workers].map((path) => join(source, path)),
    entryNames: '[name]',
    outdir: join(server, 'lib'),
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
  writeFileSync(join(server, 'lib', PACKED_PAGE), JSON.stringify(await buildPage()));
  cpSync(join(ROOT, 'dist'), join(server, 'dist'), {
    recursive: true,
    filter: (path) => path !== join(ROOT, 'dist/modules'),
  });
  cpSync(join(ROOT, 'LICENSE'), join(server, 'LICENSE'));
}
