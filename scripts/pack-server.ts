/** Fills `server/` with what its packed file needs, so that it stands alone. `--clean` empties it again. */
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleServer } from './bundle-server.js';
import { ROOT } from './root.js';

const server = join(ROOT, 'server');
for (const made of ['lib', 'dist', 'LICENSE'])
  rmSync(join(server, made), { recursive: true, force: true });

if (!process.argv.includes('--clean')) {
  if (!existsSync(join(ROOT, 'dist/playtags.js'))) throw new Error('Run npm run build first.');
  await bundleServer(join(server, 'lib'));
  cpSync(join(ROOT, 'dist'), join(server, 'dist'), {
    recursive: true,
    filter: (path) => path !== join(ROOT, 'dist/modules'),
  });
  cpSync(join(ROOT, 'LICENSE'), join(server, 'LICENSE'));
}
