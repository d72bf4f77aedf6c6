/** The real server, for the site's room and contest. It restarts when its code or the rules change. */
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createProxyServer } from 'httpxy';
import { ROOT } from '../root.js';
import { freePort } from '../static-server.js';

const CONFIG = 'demo/playtags.config.json';
const START_MS = 60_000;

interface BackEnd {
  /** Opens the owner's page. Undefined where it is the user's own, which must not be printed. */
  madeToken?: string;
  request(request: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(request: IncomingMessage, socket: Socket, head: Buffer): Promise<void>;
}

/** It ends with this process. */
export async function startBackEnd(): Promise<BackEnd> {
  const own = { HOST: '127.0.0.1', PORT: `${await freePort()}`, PLAYTAGS_CONFIG: CONFIG };
  const madeToken = process.env.ADMIN_TOKEN ? undefined : randomBytes(12).toString('hex');
  const tsx = createRequire(import.meta.url).resolve('tsx/cli');
  const watch = ['watch', '--clear-screen=false', `--include=${CONFIG}`, 'server/src/cli.ts'];
  const child = spawn(process.execPath, [tsx, ...watch], {
    cwd: ROOT,
    env: {
      LOG_LEVEL: 'warn',
      TRUST_PROXY: own.HOST,
      ...process.env,
      ...own,
      ...(madeToken && { ADMIN_TOKEN: madeToken }),
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  // Its own address is not the one to play at.
  child.stdout.on('data', (text) =>
    process.stdout.write(`${text}`.replace(/Listening at.*\n/, '')),
  );
  process.on('exit', () => child.kill());

  const target = `http://${own.HOST}:${own.PORT}`;
  const proxy = createProxyServer({ target, xfwd: true });

  async function whenUp(): Promise<void> {
    for (const end = Date.now() + START_MS; Date.now() < end; await sleep(100))
      if (await fetch(`${target}/health`, { method: 'HEAD' }).catch(() => false)) return;
    throw new Error('The server for rooms and contests has not started.');
  }

  return {
    madeToken,
    request: (request, response) => whenUp().then(() => proxy.web(request, response)),
    upgrade: (request, socket, head) => whenUp().then(() => proxy.ws(request, socket, {}, head)),
  };
}
