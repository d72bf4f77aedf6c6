/** Installs the server's packed file outside the checkout, and plays in a room of it. */
import assert from 'node:assert/strict';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { scratchFolder, spawnServer } from '../server/kit.js';
import { ROOMS, makeRoom, storedRecord } from '../server/rooms/kit.js';
import { ROOT } from '../support/node/index.js';
import { playing, run as runInPage, usePeople, wait } from '../wrappers/room/kit.js';
import { INSTALL, run } from './run.js';

const open = usePeople();

it("runs the server from its packed file, with the games' scripts and a SQLite file", async () => {
  const folder = scratchFolder();
  await run(ROOT, 'npm', 'pack', '--workspace', 'server', '--pack-destination', folder);
  const [packed] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', ...INSTALL, '--ignore-scripts', `./${packed}`);
  const command = [join(folder, 'node_modules/.bin/playtags-server')];
  const server = await spawnServer(ROOMS, { DATABASE_URL: '' }, command, folder);
  const room = await makeRoom(server.url);
  const page = await open(`${server.url}/rooms/${room.room}`);
  await runInPage(page, `room.player = 'Bo'`);
  await playing(page);
  await runInPage(page, 'game.act(home(0))');
  await wait(page, 'game.state.moves === 1');
  assert.equal((await storedRecord(room)).inputs.length, 1);
  assert.ok(existsSync(join(folder, 'data/playtags.sqlite')));
  assert.equal(await server.kill('SIGINT'), 0);
});
