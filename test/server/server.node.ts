import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, it } from 'node:test';
import { sql } from 'kysely';
import { io } from 'socket.io-client';
import { ROOT } from '../../scripts/root.js';
import { readConfig } from '../../server/src/config.js';
import { readSettings } from '../../server/src/settings.js';
import { SLIDING, client } from './contests/kit.js';
import {
  ONLY_SQLITE,
  cleanUp,
  request,
  scratchFolder,
  spawnServer,
  startTestServer,
} from './kit.js';

afterEach(cleanUp);

async function opensSocket(url: string, origin: string): Promise<boolean> {
  const socket = io(url, { transports: ['websocket'], extraHeaders: { origin }, forceNew: true });
  await Promise.race(['connect', 'connect_error'].map((name) => once(socket as any, name)));
  const { connected } = socket;
  socket.close();
  return connected;
}

describe('the server', () => {
  it('logs JSON, serves its health and the games, and stops cleanly', async () => {
    const server = await spawnServer('\ufeff{}\r\n');
    assert.deepEqual(await request(`${server.url}/health`), { status: 200, body: { ok: true } });
    const headers = { origin: 'https://any.example' };
    const script = await fetch(`${server.url}/dist/playtags.js`, { headers });
    assert.match(await script.text(), /jigsaw-board/);
    assert.equal(script.headers.get('access-control-allow-origin'), '*');
    assert.equal(await server.kill('SIGTERM'), 0);
    const lines = server.output().trim().split('\n');
    assert.equal(lines.map((line) => JSON.parse(line).msg).at(-1), 'Stopped');
  });

  it('logs no player’s address, and stops cleanly once a contest has checked an entry', async () => {
    const fromSource = [process.execPath, '--import=tsx', 'server/src/cli.ts'];
    const server = await spawnServer(
      { contests: { spring: SLIDING } },
      { TRUST_PROXY: 'loopback' },
      fromSource,
    );
    const { deal, enter } = client(server.url, '192.0.2.1');
    assert.equal((await enter(await deal(), 'Bo')).status, 200);
    assert.equal(await server.kill('SIGTERM'), 0);
    assert.match(server.output(), /"route":"\/contests\/:id\/entries"/);
    assert.doesNotMatch(server.output(), /192\.0\.2\.1|"ip"/);
  });

  it('ends its log in order while its threads are busy', ONLY_SQLITE, async () => {
    const busy = join(scratchFolder(), 'busy.cjs');
    const hash = "require('node:crypto').pbkdf2('', '', 500_000, 64, 'sha512', () => {})";
    writeFileSync(busy, `process.on('SIGTERM', () => ${hash});`);
    const env = { UV_THREADPOOL_SIZE: '1', NODE_OPTIONS: `--require ${JSON.stringify(busy)}` };
    const server = await spawnServer({}, env);
    assert.equal(await server.kill('SIGTERM'), 0);
    const lines = server.output().trim().split('\n');
    assert.deepEqual(lines.map((line) => JSON.parse(line).msg).slice(-2), ['Stopping', 'Stopped']);
  });

  it('goes on answering while nobody reads its log, and loses no line', ONLY_SQLITE, async () => {
    const server = await spawnServer();
    server.stdout.pause();
    // Several times what a pipe holds.
    const count = 2000;
    for (let sent = 0; sent < count; sent++)
      await (await fetch(`${server.url}/none`, { signal: AbortSignal.timeout(30_000) })).text();
    const exit = server.kill('SIGTERM');
    server.stdout.resume();
    assert.equal(await exit, 0);
    assert.equal(server.output().match(/request completed/g)!.length, count);
  });

  it('names a mistake in its settings, and does not start', ONLY_SQLITE, async () => {
    await assert.rejects(spawnServer('{ "origins": [], }'), /Exit 1.*config.json is not JSON/s);
    await assert.rejects(startTestServer({ room: {} }), /Unrecognized key: "room"/);
    await assert.rejects(startTestServer({ origins: ['shop.example'] }), /origins.0: "shop.ex/);
    await assert.rejects(startTestServer({}, { DATABASE_URL: 'mysql://x' }), /with mysql:/);
    assert.throws(() => readSettings({ PORT: '80a' }), /PORT is "80a"/);
    assert.throws(() => readSettings({ ADMIN_TOKEN: 'fifteen letters' }), /needs 16 characters/);
    for (const TRUST_PROXY of [
      'true',
      '8080',
      '-1',
      'loopback,1',
      '0x7f',
      '999.1.1.1',
      '10.0.0.0/99',
    ])
      assert.throws(() => readSettings({ TRUST_PROXY }), /TRUST_PROXY is ".+". It accepts/);
    const PORT = new URL((await startTestServer()).url).port;
    await assert.rejects(startTestServer({}, { PORT }), /EADDRINUSE.*Set PORT/);
  });

  it(
    'takes its config as JSON in the environment, and names a mistake in that',
    ONLY_SQLITE,
    async () => {
      const json = JSON.stringify({ contests: { spring: SLIDING } }, null, 2);
      const { url } = await spawnServer({}, { PLAYTAGS_CONFIG: json });
      assert.equal((await client(url).ask('')).body.game, SLIDING.game);
      assert.deepEqual(readConfig(`'{ "rooms": {} }'`).content, { rooms: {} });
      assert.throws(() => readConfig('{ rooms: {}'), /PLAYTAGS_CONFIG is not JSON/);
    },
  );

  it("leaves alone a file that is no database, and a newer release's", async () => {
    const path = join(scratchFolder(), 'notes.txt');
    writeFileSync(path, 'Buy milk. '.repeat(100));
    await assert.rejects(startTestServer({}, { DATABASE_URL: path }), /notes.txt cannot be opened/);
    assert.equal(readFileSync(path, 'utf8'), 'Buy milk. '.repeat(100));
    const { database, databaseUrl, close } = await startTestServer();
    await sql`insert into kysely_migration values ('999-next', '2100-01-01')`.execute(database.db);
    await close();
    await assert.rejects(startTestServer({}, { DATABASE_URL: databaseUrl }), /a newer release/);
  });

  it(
    'serves the listed origins and its own, or else loopback ones, on sockets too',
    ONLY_SQLITE,
    async () => {
      const listed = await startTestServer({ origins: ['https://Shop.example/games/'] });
      const plain = await startTestServer();
      for (const [{ url }, origin, isServed] of [
        [listed, 'https://shop.example', true],
        [listed, listed.url, true],
        [listed, 'http://shop.example', false],
        [listed, 'http://localhost:3000', false],
        [plain, 'http://localhost:3000', true],
        [plain, 'https://localhost.example', false],
        [plain, 'null', false],
      ] as const) {
        const { status } = await request(`${url}/nothing`, undefined, { origin });
        assert.equal(status, isServed ? 404 : 403, origin);
        assert.equal(await opensSocket(url, origin), isServed, origin);
      }
    },
  );

  it('lets a script be cached, and answers a browser with a page', ONLY_SQLITE, async () => {
    const { url } = await startTestServer({ contests: { spring: SLIDING } });
    const cacheControlOf = async (path: string) =>
      (await fetch(`${url}/dist/${path}`, { method: 'HEAD' })).headers.get('cache-control');
    const [named] = readdirSync(join(ROOT, 'dist/auto/snake-game'));
    assert.match((await cacheControlOf(`auto/snake-game/${named}`))!, /immutable/);
    assert.match((await cacheControlOf('auto.js'))!, /max-age=60, stale-if-error/);
    assert.equal(await cacheControlOf('auto/none.js'), 'no-store');
    for (const [path, status] of [
      ['/', 404],
      ['/dist/none.js', 404],
      ['/contests/%3Cb%3E', 404],
      ['/rooms/abc%', 400],
    ] as const) {
      const answer = await fetch(url + path, { headers: { accept: 'text/html,*/*;q=0.8' } });
      assert.deepEqual(
        [answer.status, answer.headers.get('content-type')],
        [status, 'text/html; charset=utf-8'],
      );
      assert.doesNotMatch(await answer.text(), /<b>/);
      assert.ok((await request(url + path)).body.error);
    }
  });
});
