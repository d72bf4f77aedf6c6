/** A static file server on the loopback interface. */
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';

const TYPES: Record<string, string> = {
  '.avif': 'image/avif',
  '.css': 'text/css; charset=utf-8',
  '.gif': 'image/gif',
  '.html': 'text/html; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
  '.zip': 'application/zip',
};

export const contentType = (path: string): string | undefined => TYPES[extname(path)];

export interface ServerOptions {
  /** A folder to serve. */
  root?: string;
  /** Bodies by path, such as `'/game.js'`. They win over `root`, and may be changed while serving. */
  files?: Record<string, string | Uint8Array>;
  /** Sent with every response. */
  headers?: Record<string, string>;
}

export interface Server {
  /** The origin, with no slash at the end. */
  url: string;
  files: Record<string, string | Uint8Array>;
  close(): Promise<void>;
}

export async function serve({ root, files = {}, headers }: ServerOptions = {}): Promise<Server> {
  const server = createServer(async (request, response) => {
    try {
      const asked = decodeURIComponent(request.url!.split('?')[0]);
      const path = asked.endsWith('/') ? `${asked}index.html` : asked;
      if (path === '/favicon.ico') return void response.writeHead(204).end();
      const body = files[asked] ?? files[path] ?? (await readFile(join(root!, normalize(path))));
      const type = contentType(path) ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store', ...headers });
      response.end(body);
    } catch {
      response.writeHead(404).end('Not found');
    }
  });
  await new Promise<void>((resolve, reject) =>
    server.once('error', reject).listen(0, '127.0.0.1', resolve),
  );
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    files,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** A whole page around some body markup. */
export function htmlPage(body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test page</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><body>${body}</body></html>`;
}

export async function freePort(): Promise<number> {
  const probe = await serve();
  await probe.close();
  return Number(new URL(probe.url).port);
}
