import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { buildSite } from '../../scripts/site/build.js';
import { scratchFolder, spawnServer } from '../server/kit.js';
import { PHONE, inRoom, named, playing, run, usePeople, wait } from '../wrappers/room/kit.js';
import { assertSound, press, see } from './visit.js';

const open = usePeople();

it('lets the front page of `npm start` invite a second browser', async () => {
  const site = scratchFolder();
  for (const [path, body] of Object.entries(await buildSite())) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), body);
  }
  const { url } = await spawnServer({}, {}, [
    process.execPath,
    '--import=tsx',
    'scripts/serve.ts',
    site,
  ]);
  assert.equal((await fetch(`${url}/builder.html`)).status, 200);
  const host = await open(url);
  await run(host, `room.player = 'Ann'`);
  await assertSound(host);
  await press(host, named('Play together'));
  await see(host, inRoom('svg.qr'));
  const guest = await open(host.url(), PHONE);
  await run(guest, `room.player = 'Bo'`);
  await playing(guest);
  await run(guest, 'game.act(home(0))');
  await wait(host, 'game.state.moves === 1');
  await assertSound(guest);
});
