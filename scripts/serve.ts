/** `npm start`: serves the site as the source is at each request, with the server behind it. */
import { once } from 'node:events';
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { stripVTControlCharacters } from 'node:util';
import { startBackEnd } from './dev/back-end.js';
import { contentType } from './static-server.js';

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
const backEnd = await startBackEnd();
// The build's tools take seconds to load, and the server starts meanwhile.
const { siteFile } = await import('./dev/site.js');

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const path = request.url!.split('?')[0].replace(/\/$/, '/index.html');
  const type = contentType(path);
  const body = type && (await siteFile(path));
  if (body === undefined) return backEnd.request(request, response);
  const headers = { 'cache-control': 'no-store', 'access-control-allow-origin': '*' };
  response.writeHead(200, { 'content-type': type, ...headers }).end(body);
}

const server = createServer((request, response) =>
  answer(request, response).catch(({ message }: Error) => {
    console.error(`${request.url}: ${message}`);
    if (!response.headersSent) response.writeHead(500, { 'content-type': 'text/plain' });
    response.end(stripVTControlCharacters(message));
  }),
).on('upgrade', (request, socket: Socket, head) => {
  socket.on('error', () => socket.destroy());
  backEnd.upgrade(request, socket, head).catch(() => socket.destroy());
});

const { HOST, PORT } = process.env;
const host = HOST || '127.0.0.1';
const listen = (port: number): Promise<unknown> => once(server.listen(port, host), 'listening');
await listen(Number(PORT || 8000)).catch(() => listen(0));
const { port } = server.address() as AddressInfo;
const url = `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
console.log(`Play at ${url}`);
if (backEnd.madeToken)
  console.log(`The campaign's owner opens ${url}admin with ${backEnd.madeToken}`);

// The front page will ask for it. If it fails, that request says why.
siteFile('/dist/playtags.js').catch(() => {});
