/** The guards that WebSockets have hold for long polling too. */
import assert from 'node:assert/strict';
import { get } from 'node:http';
import { afterEach, it } from 'node:test';
import { io } from 'socket.io-client';
import { MAX_SOCKETS_PER_ADDRESS } from '../../server/src/sockets.js';
import {
  ONLY_SQLITE,
  atCleanUp,
  cleanUp,
  spawnServer,
  startTestServer,
  tally,
  until,
} from './kit.js';
import { ROOMS, makeRoom, play } from './rooms/kit.js';

afterEach(cleanUp);

const pollingAt = (url: string): string => `${url}/socket.io/?EIO=4&transport=polling`;

async function openSession(url: string): Promise<string> {
  const { sid } = JSON.parse((await (await fetch(pollingAt(url))).text()).slice(1));
  return `${pollingAt(url)}&sid=${sid}`;
}

it('polls for the listed origins alone, and never by JSONP', ONLY_SQLITE, async () => {
  const { url } = await startTestServer({ origins: ['https://shop.example'] });
  const from = (origin: string) => fetch(pollingAt(url), { headers: { origin } });
  const { status, headers } = await from('https://shop.example');
  assert.deepEqual([status, headers.get('access-control-allow-origin')], [200, '*']);
  assert.equal((await from('https://other.example')).status, 403);
  assert.equal((await fetch(`${pollingAt(url)}&j=0`)).status, 403);
});

it("counts an address's sessions, which outlive their connections", ONLY_SQLITE, async () => {
  const { url, io } = await startTestServer({}, { TRUST_PROXY: '127.0.0.1' });
  // The sessions never ask to join, and must not be ended for that meanwhile.
  io.connectTimeout(120_000);
  io.engine.opts.pingInterval = 120_000;
  const from = (address: string) =>
    new Promise<{ status: number }>((resolve, reject) => {
      const options = { agent: false, headers: { 'x-forwarded-for': address } };
      get(pollingAt(url), options, (answer) => resolve({ status: answer.resume().statusCode! })).on(
        'error',
        reject,
      );
    });
  const statuses = await tally(MAX_SOCKETS_PER_ADDRESS + 5, () => from('192.0.2.1'));
  assert.deepEqual(statuses, { 200: MAX_SOCKETS_PER_ADDRESS, 403: 5 });
  assert.equal((await from('192.0.2.2')).status, 200);
  const [first] = Object.values<any>((io.engine as any).clients);
  first.close(true);
  assert.equal((await from('192.0.2.1')).status, 200);
});

it('stops at once and cleanly, with polls waiting and sessions abandoned', async () => {
  const server = await spawnServer(ROOMS);
  const room = await makeRoom(server.url);
  const socket = io(server.url, { transports: ['polling'], forceNew: true });
  atCleanUp(() => socket.close());
  const player = await play(room, 'Bo', socket);
  const [waiting, abandoned] = [await openSession(server.url), await openSession(server.url)];
  const poll = fetch(waiting);
  // A message that cannot be read ends its session, whose last words no poll comes for.
  await fetch(abandoned, { method: 'POST', body: 'x' });
  const startedAt = performance.now();
  assert.equal(await server.kill('SIGTERM'), 0);
  // After ten seconds the server would cut its connections.
  assert.ok(performance.now() - startedAt < 9000);
  await poll.catch(() => {});
  await until(() => player.status === 'offline');
});
