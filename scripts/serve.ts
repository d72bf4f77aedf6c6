/** Serves the built site on the loopback interface. */
import { join } from 'node:path';
import { serve } from '../test/support/node/server.js';
import { ROOT } from './project.js';

const root = join(ROOT, 'site');
const port = Number(process.env.PORT ?? 8000);
const { url } = await serve({ root, port }).catch(() => serve({ root }));
console.log(`Play at ${url}/`);
