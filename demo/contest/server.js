/** A contest server for this computer alone: `npm run contest`. It forgets its board when it stops. */
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { Contest, Refusal } from './contest.js';

const MAX_BODY_BYTES = 64 * 1024;

const FILES = {
  '/': ['text/html', new URL('index.html', import.meta.url)],
  '/page.css': ['text/css', new URL('page.css', import.meta.url)],
  '/page.js': ['text/javascript', new URL('page.js', import.meta.url)],
  '/sliding-puzzle.js': [
    'text/javascript',
    new URL(import.meta.resolve('playtags/dist/sliding-puzzle.js')),
  ],
};

const refusal = (status, message) => Object.assign(new Refusal(message), { status });

async function readJson(request) {
  // Another site's page cannot send this type without asking first.
  if (!request.headers['content-type']?.startsWith('application/json')) {
    throw refusal(415, 'Send the entry as application/json.');
  }
  const chunks = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > MAX_BODY_BYTES)
      throw refusal(413, `An entry holds at most ${MAX_BODY_BYTES} bytes.`);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks)) ?? {};
  } catch {
    throw refusal(400, 'The entry is not JSON.');
  }
}

const contest = new Contest();

const ROUTES = {
  'POST /rounds': () => contest.deal(),
  'POST /entries': async (request) => ({ place: contest.enter(await readJson(request)) }),
  'GET /leaders': () => contest.leaders,
};

const server = createServer(async (request, response) => {
  const send = (status, type, body) => {
    response.writeHead(status, {
      'content-type': `${type}; charset=utf-8`,
      'content-security-policy': "default-src 'self'",
      'x-content-type-options': 'nosniff',
      // The rest of an oversized request is never read.
      ...(status === 413 && { connection: 'close' }),
    });
    response.end(body);
  };
  try {
    const [path] = request.url.split('?');
    const route = ROUTES[`${request.method} ${path}`];
    if (route) send(200, 'application/json', JSON.stringify(await route(request)));
    else if (Object.hasOwn(FILES, path)) send(200, FILES[path][0], await readFile(FILES[path][1]));
    else if (path === '/favicon.ico') send(204, 'image/png');
    else throw refusal(404, 'There is nothing here.');
  } catch (error) {
    const isRefusal = error instanceof Refusal;
    if (!isRefusal) console.error(error);
    const body = JSON.stringify({ error: isRefusal ? error.message : 'The server failed.' });
    send(isRefusal ? (error.status ?? 422) : 500, 'application/json', body);
  }
});

server.on('error', (error) => {
  console.error(`The contest cannot start: ${error.message}. Set PORT to another port.`);
  process.exitCode = 1;
});
server.listen(Number(process.env.PORT ?? 8001), '127.0.0.1', () => {
  console.log(`The contest is at http://127.0.0.1:${server.address().port}/`);
});
