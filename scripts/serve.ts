/** Serves the checkout, whose demo loads `dist/`, on the loopback interface. */
import { serve } from '../test/support/node/server.js';
import { ROOT } from './project.js';

const files = { '/': '<!doctype html><meta http-equiv="refresh" content="0; url=demo/">' };
const port = Number(process.env.PORT ?? 8000);
const { url } = await serve({ root: ROOT, files, port }).catch(() => serve({ root: ROOT, files }));
console.log(`Play at ${url}/demo/`);
