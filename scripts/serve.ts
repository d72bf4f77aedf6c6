/** Serves the built site with the server behind it, for the front page's room and the campaign's contest. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readConfigFile } from '../server/src/config.js';
import { runAsProcess } from '../server/src/process.js';
import { startServer, type RunningServer } from '../server/src/server.js';
import { readSettings } from '../server/src/settings.js';
import { ROOT } from './root.js';
import { withRoom } from './site/with-room.js';

const site = process.argv[2] ?? join(ROOT, 'site');
const frontPage = withRoom(readFileSync(join(site, 'index.html'), 'utf8'));

function start(port?: string): Promise<RunningServer> {
  const settings = readSettings({ LOG_LEVEL: 'warn', ...process.env, PORT: port });
  return startServer(settings, {
    site,
    config: readConfigFile(join(ROOT, 'demo/playtags.config.json')),
    extend({ app }) {
      for (const path of ['/', '/index.html'])
        app.get(path, (_, reply) => reply.type('text/html; charset=utf-8').send(frontPage));
    },
  });
}

const { url } = await runAsProcess(() => start(process.env.PORT ?? '8000').catch(() => start('0')));
console.log(`Play at ${url}/`);
