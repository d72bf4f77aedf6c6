import { runAsProcess } from './process.js';
import { startServer } from './server.js';
import { readSettings } from './settings.js';

const { url, app } = await runAsProcess(() => startServer(readSettings(process.env)));
if (!/^(info|debug)$/.test(app.log.level)) console.log(`Listening at ${url}`);
