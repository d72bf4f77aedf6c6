/** Real servers on loopback, over SQLite or, under `npm run test:postgres`, over PostgreSQL. */
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { bundleServer } from '../../scripts/bundle-server.js';
import { ROOT } from '../../scripts/root.js';
import type { Services } from '../../server/src/feature.js';
import { startServer } from '../../server/src/server.js';
import { readSettings } from '../../server/src/settings.js';

type Env = Record<string, string>;

export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

/** The options of a test that PostgreSQL would add nothing to. */
export const ONLY_SQLITE = { skip: !!POSTGRES_URL };

export const ADMIN_TOKEN = 'the token of the ownér';

const cleanups: (() => unknown)[] = [];

/** Ends all that this kit has started, the latest first. Give it to `afterEach` or `after`. */
export async function cleanUp(): Promise<void> {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}

export function atCleanUp(cleanup: () => unknown): void {
  cleanups.push(cleanup);
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'playtags-server-'));
  atCleanUp(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The `DATABASE_URL` of an empty database. */
export async function newDatabase(postgresUrl = POSTGRES_URL): Promise<string> {
  if (!postgresUrl) return join(scratchFolder(), 'playtags.sqlite');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return postgresUrl.replace(/\w+$/, name);
}

/** A server in this process, with its services, such as `database`. */
export async function startTestServer(config: object = {}, env: Env = {}) {
  const databaseUrl = env.DATABASE_URL ?? (await newDatabase());
  const settings = readSettings({ PORT: '0', LOG_LEVEL: 'error', ...env });
  let services!: Services;
  const server = await startServer(
    { ...settings, databaseUrl },
    {
      config: { name: 'config', folder: ROOT, content: config },
      extend: (given) => void (services = given),
    },
  );
  atCleanUp(server.close);
  return { ...services, ...server, databaseUrl };
}

let bundled: Promise<string[]> | undefined;

/** The command for the server as it is packed, which starts much sooner than its source. */
async function bundle(): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), 'playtags-bundle-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(join(folder, 'server'));
  for (const path of ['dist', 'node_modules', 'server/node_modules', 'server/package.json'])
    symlinkSync(join(ROOT, path), join(folder, path));
  await bundleServer(join(folder, 'server/lib'));
  return [process.execPath, join(folder, 'server/lib/cli.js')];
}

/** A server in a process of its own, which can be killed. A failed start rejects with its output. */
export async function spawnServer(
  config: object | string = {},
  env: Env = {},
  command?: string[],
  cwd = ROOT,
) {
  command ??= await (bundled ??= bundle());
  const path = join(scratchFolder(), 'playtags.config.json');
  writeFileSync(path, typeof config === 'string' ? config : JSON.stringify(config));
  const databaseUrl = env.DATABASE_URL ?? (await newDatabase());
  const own = { PORT: '0', PLAYTAGS_CONFIG: path, DATABASE_URL: databaseUrl, ...env };
  const child = spawn(command[0], command.slice(1), {
    cwd,
    env: { PATH: process.env.PATH, ...own },
  });
  const exit = once(child, 'close');
  /** Resolves to the exit code. */
  const kill = async (signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> => {
    child.kill(signal);
    return (await exit)[0];
  };
  atCleanUp(kill);
  let output = '';
  let address: string | undefined;
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        address ??= /(?:Listening|Play) at (http:[^"\s]+?)\/?["\s]/.exec(output)?.[1];
        if (address) resolve(address);
      });
    }
    void exit.then(([code]) => reject(new Error(`Exit ${code}: ${output}`)));
  });
  return {
    url,
    databaseUrl,
    pid: child.pid!,
    kill,
    output: () => output,
    stdout: child.stdout,
    /** The settings that start another in its place. */
    same: { ...env, PORT: new URL(url).port, DATABASE_URL: databaseUrl },
  };
}

/** A command or a setting, as docs/server.md gives it. */
export function fromManual(pattern: RegExp): string {
  return pattern.exec(readFileSync(join(ROOT, 'docs/server.md'), 'utf8'))![0];
}

/** Sends JSON, or with no body gets it. */
export async function request(url: string, body?: unknown, headers: Env = {}, method?: string) {
  const response = await fetch(url, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: (await response.json()) as any };
}

/** Sends `count` requests, some at a time, and counts the answers of each status. */
export async function tally(count: number, send: (index: number) => Promise<{ status: number }>) {
  const statuses: Record<number, number> = {};
  let sent = 0;
  const lane = async () => {
    while (sent < count) {
      const { status } = await send(sent++);
      statuses[status] = (statuses[status] ?? 0) + 1;
    }
  };
  await Promise.all(Array.from({ length: 10 }, lane));
  return statuses;
}

export async function until<T>(check: () => T | Promise<T>, what = `${check}`): Promise<T> {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(10)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Timed out waiting for ${what}`);
}
