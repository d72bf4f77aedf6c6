/** `npm start`, in a copy of the checkout, so that a test may edit its source. */
import assert from 'node:assert/strict';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { readFolder } from '../../scripts/site/downloads.js';
import { atCleanUp, request, scratchFolder, spawnServer, until } from '../server/kit.js';
import { ROOT } from '../support/node/index.js';
import { PHONE, inRoom, named, playing, run, usePeople, wait } from '../wrappers/room/kit.js';
import { assertSound, press, see } from './visit.js';

const FOLDERS = ['builder', 'demo', 'scripts', 'server/src', 'src', 'wordpress'];
const FILES = [
  'LICENSE',
  'custom-elements.json',
  'package.json',
  'rollup.config.mjs',
  'server/package.json',
  'tsconfig.json',
];

const open = usePeople();

async function start({ isBuilt = false } = {}) {
  const root = scratchFolder();
  for (const path of [...FOLDERS, ...FILES])
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  if (isBuilt)
    for (const path of ['dist', 'dist/playtags.css'])
      cpSync(join(ROOT, path), join(root, path), { recursive: true });
  for (const path of ['node_modules', 'server/node_modules'])
    symlinkSync(join(ROOT, path), join(root, path), 'junction');
  const command = [process.execPath, '--import=tsx', 'scripts/serve.ts'];
  const { url, kill, output } = await spawnServer({}, {}, command, root);
  // This resolves only once the server behind it has ended too.
  atCleanUp(() => kill('SIGTERM'));
  return {
    url,
    output,
    text: async (path: string) => (await fetch(`${url}/${path}`)).text(),
    edit(path: string, change: (text: string) => string) {
      writeFileSync(join(root, path), change(readFileSync(join(root, path), 'utf8')));
    },
  };
}

it('lets the front page of `npm start` invite a second browser', async () => {
  const { url } = await start();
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

it('serves what the build wrote, and then each edit at the next request', async () => {
  const { url, text, edit } = await start({ isBuilt: true });
  const built = Object.entries(readFolder('dist')).filter(([path]) => !path.startsWith('modules/'));
  for (const [path, body] of built)
    assert.ok((await text(`dist/${path}`)) === strFromU8(body), `${path} differs`);
  assert.equal((await fetch(`${url}/dist/none.js`)).status, 404);

  edit('src/snake-game.ts', (code) => `${code}console.log('an edit' +);`);
  assert.equal((await fetch(`${url}/dist/snake-game.js`)).status, 500);
  edit('src/snake-game.ts', (code) => code.replace(`'an edit' +`, `'an edit'`));
  const [light] = /auto\/snake-game\/game-[\w-]+\.js/.exec(await text('dist/auto.js'))!;
  for (const path of ['dist/snake-game.js', `dist/${light}`, 'downloads/playtags-builder.html'])
    assert.ok((await text(path)).includes('an edit'), path);
  for (const [name, path] of [
    ['playtags', 'playtags.js'],
    ['playtags-wordpress', 'dist/playtags.min.js'],
  ]) {
    const zip = await (await fetch(`${url}/downloads/${name}.zip`)).arrayBuffer();
    assert.ok(
      strFromU8(unzipSync(new Uint8Array(zip))[`playtags/${path}`]).includes('an edit'),
      name,
    );
  }

  edit('demo/scripts/front.ts', (code) => `${code}console.log('an edit');`);
  assert.ok((await text('scripts/front.js')).includes('an edit'));
});

it('restarts the server behind it when the rules or its config change', async () => {
  const { url, output, edit } = await start();
  const statusOf = async (path: string) => (await fetch(`${url}/${path}`)).status;
  assert.equal((await request(`${url}/contests/bean-run`)).body.game, 'snake-game');
  const authorization = `Bearer ${await until(() => /admin with (\w+)/.exec(output())?.[1])}`;
  assert.equal((await request(`${url}/admin/contests`, undefined, { authorization })).status, 200);
  edit('demo/playtags.config.json', (config) => config.replace('bean-run', 'renamed'));
  await until(async () => (await statusOf('contests/renamed')) === 200);
  edit('src/engine.ts', (code) => `${code}console.log('The engine was edited.');`);
  await until(() => output().includes('The engine was edited.'));
});
