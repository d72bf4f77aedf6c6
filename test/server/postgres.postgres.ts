/** PostgreSQL through a silent connection, TLS, a backup and a restore. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { after, describe, it } from 'node:test';
import { startPostgres } from '../../scripts/postgres/start.js';
import { SLIDING, client } from './contests/kit.js';
import {
  atCleanUp,
  cleanUp,
  fromManual,
  newDatabase,
  request,
  scratchFolder,
  spawnServer,
  until,
} from './kit.js';
import { home, knock, makeRoom, play, storedRecord } from './rooms/kit.js';

after(cleanUp);

const CONFIG = { rooms: {}, contests: { spring: SLIDING } };

/** A line to the database that can drop all that its connections send, and close none. */
async function fragileLine(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const port = +url.port;
  const pairs: { isSilent: boolean; ends: Socket[] }[] = [];
  const line = { url: '', silenceAt: undefined as RegExp | undefined, isCut: false, pairs };
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    const pair = { isSilent: false, ends: [near, far] };
    pairs.push(pair);
    for (const [from, to] of [pair.ends, [far, near]]) {
      from.on('error', () => {});
      from.on('close', () => pair.isSilent || to.destroy());
      from.on('data', (bytes) => {
        if (from === near && line.silenceAt?.test(`${bytes}`))
          [pair.isSilent, line.silenceAt] = [true, undefined];
        if (!(pair.isSilent ||= line.isCut)) to.write(bytes);
      });
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  atCleanUp(() => relay.close() && pairs.forEach(({ ends }) => ends.map((end) => end.destroy())));
  url.port = `${(relay.address() as AddressInfo).port}`;
  return Object.assign(line, { url: url.href });
}

// Both mostly wait for the server's own timeouts.
describe('a server', { concurrency: true }, () => {
  after(cleanUp);

  it('frees a room whose connection goes silent while it holds the lock', async () => {
    const line = await fragileLine(await newDatabase());
    const { url } = await spawnServer(CONFIG, { DATABASE_URL: line.url });
    const room = await makeRoom(url);
    const ann = await play(room, 'Ann');
    line.silenceAt = /insert into "room_moves"/;
    ann.make(home(0));
    await until(() => ann.confirmed.length);
    assert.equal(line.silenceAt, undefined);
    assert.equal((await storedRecord(room)).inputs.length, 1);
  });

  it('says so while all its connections are silent, and hears the other process again afterwards', async () => {
    const DATABASE_URL = await newDatabase();
    const line = await fragileLine(DATABASE_URL);
    const near = await spawnServer(CONFIG, { DATABASE_URL });
    const { url } = await spawnServer(CONFIG, { DATABASE_URL: line.url });
    const room = await makeRoom(url);
    const [ann, bo] = [await knock({ ...room, url: near.url }), await knock(room)];
    line.isCut = true;
    for (const pair of line.pairs) pair.isSilent = true;
    await until(async () => (await request(`${url}/health`)).status === 503);
    line.isCut = false;
    await until(async () => (await request(`${url}/health`)).status === 200);
    // Cursors pass only by notification.
    let x = 0;
    const pointing = setInterval(() => ann.socket.emit('point', [x++, 1]), 200);
    await until(() => bo.heard.points.length).finally(() => clearInterval(pointing));
  });
});

it("is reached over TLS, backed up and restored with the manual's one address", async () => {
  const { url: plain, certificate, stop } = await startPostgres({ hasTls: true });
  atCleanUp(stop);
  const secure = async () =>
    (await newDatabase(plain)).replace('127.0.0.1', 'localhost') +
    fromManual(/\?sslmode=\S+sslrootcert=/) +
    certificate;
  const [first, second] = [await secure(), await secure()];
  await assert.rejects(
    spawnServer(CONFIG, { DATABASE_URL: first.replace(/\?.*/, '?sslmode=require') }),
    /certificate.*sslmode=verify-full&sslrootcert=/,
  );
  const { url } = await spawnServer(CONFIG, { DATABASE_URL: first });
  await client(url).play('Ann');
  const cwd = scratchFolder();
  const run = (command: RegExp, DATABASE_URL: string) =>
    execFileSync('sh', ['-c', fromManual(command)], { cwd, env: { ...process.env, DATABASE_URL } });
  run(/^pg_dump .*/m, first);
  await client(url).play('Bob');
  for (const DATABASE_URL of [first, second]) {
    run(/^psql .*/m, DATABASE_URL);
    const restored = client((await spawnServer(CONFIG, { DATABASE_URL })).url);
    assert.deepEqual(
      (await restored.leaders()).map(({ name }) => name),
      ['Ann'],
    );
  }
});
