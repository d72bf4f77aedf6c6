import assert from 'node:assert/strict';
import { afterEach, it } from 'node:test';
import { startPostgres } from '../../../scripts/postgres/start.js';
import { atCleanUp, cleanUp, newDatabase, request, spawnServer, until } from '../kit.js';
import { ROOMS, home, knock, makeRoom, manage, play } from './kit.js';
import { LONG_GAME, playThrough } from './survival.js';

afterEach(cleanUp);

/** They start at the same moment, and so race to make the tables. */
async function twoProcesses(DATABASE_URL: string) {
  return Promise.all([1, 2].map(() => spawnServer(ROOMS, { DATABASE_URL })));
}

it('shares players, hands, moves and removals between two processes', async () => {
  const [first, second] = await twoProcesses(await newDatabase());
  const room = await makeRoom(first.url);
  const [ann, bo] = [await knock(room), await knock({ ...room, url: second.url })];
  for (const { heard } of [ann, bo])
    await until(() => heard.roster.at(-1)?.players.filter(({ isHere }) => isHere).length === 2);
  ann.socket.emit('point', [1, 1, 0]);
  await until(() => bo.heard.points.at(-1)?.[0][3] === 0);
  assert.equal(await bo.move(home(0)), false);
  assert.equal(await ann.move(home(0)), true);
  await until(() => bo.heard.entries.length);
  await manage(room, 'DELETE', `/players/${bo.welcome.you}`);
  await until(() => bo.heard.ended[0] === 'removed');
  await manage({ ...room, url: second.url }, 'DELETE');
  await until(() => ann.heard.ended[0] === 'gone');
});

it('goes on in one process when the other is killed', async () => {
  const [first, second] = await twoProcesses(await newDatabase());
  const room = await makeRoom(first.url, LONG_GAME);
  const players = await Promise.all(
    [first, second, first, second].map(({ url }, index) => play({ ...room, url }, `P${index}`)),
  );
  await playThrough(room, players, async () => {
    // As a balancer would, their next connection goes to the process that is left.
    for (const { socket } of players) Object.assign(socket.io, { uri: first.url });
    await second.kill();
  });
});

it('goes on when PostgreSQL itself crashes and comes back', async () => {
  const postgres = await startPostgres();
  atCleanUp(postgres.stop);
  const servers = await twoProcesses(postgres.url);
  const room = await makeRoom(servers[0].url, LONG_GAME);
  const players = await Promise.all(servers.map(({ url }) => play({ ...room, url }, 'Ann')));
  await playThrough(room, players, async () => postgres.restart());
  for (const { url, kill } of servers) {
    assert.equal((await request(`${url}/health`)).status, 200);
    assert.equal(await kill('SIGTERM'), 0);
  }
});
