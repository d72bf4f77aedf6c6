import assert from 'node:assert/strict';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { createGame, solveSliding } from '../../src/engine.js';
import { cleanUp, scratchFolder } from '../server/kit.js';
import { ROOT } from '../support/node/index.js';
import { slideHome } from './slide.js';
import { SCREENS, assertSound, press, pressPlay, see, textOf, useBrowser } from './visit.js';

const visit = useBrowser();
let server: ChildProcess;
let url: string;

before(async () => {
  server = spawn(process.execPath, ['--import=tsx', 'scripts/example-contest.ts'], {
    cwd: ROOT,
    env: { ...process.env, PORT: '0', DATABASE_URL: join(scratchFolder(), 'contest.sqlite') },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [output] = await Promise.race([once(server.stdout!, 'data'), once(server, 'exit')]);
  [url] = /http\S+/.exec(String(output))!;
});
after(async () => {
  server.kill();
  await once(server, 'exit');
  await cleanUp();
});

async function post(path: string, body: unknown = {}, type = 'application/json') {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const response = await fetch(url + path, {
    method: 'POST',
    headers: { 'content-type': type },
    body: text,
  });
  return { status: response.status, ...(await response.json()) };
}

const leaders = async () => (await fetch(`${url}leaders`)).json();

/** A won record, with two more moves than the fewest for each detour. */
function win(seed: string, options: object, detours = 0) {
  const game = createGame('sliding-puzzle', { ...options, seed });
  const { cells } = solveSliding(game.state.tiles, game.state.cols);
  const detour = [cells[0], game.state.tiles.indexOf(0)];
  for (const cell of [...Array(detours).fill(detour).flat(), ...cells])
    game.act({ type: 'slide', cell });
  return game.save();
}

describe('the contest', () => {
  for (const [name, screen] of Object.entries(SCREENS)) {
    it(`deals, verifies and ranks a game on a ${name}, with the name as text`, async () => {
      const player = `<img src=x> ${name}`;
      // Another host name has other storage, and so is another player.
      const page = await visit(screen.touch ? url : url.replace('127.0.0.1', 'localhost'), screen);
      await pressPlay(page, 'sliding-puzzle');
      await slideHome(page);
      await press(page, 'sliding-puzzle >>> .entry input');
      await page.keyboard.type(`${player}\n`);
      await see(page, `playtags-contest >>> bdi::-p-text(${name})`);
      assert.ok((await textOf(page, 'playtags-contest >>> tbody')).includes(player));
      await assertSound(page);
    });
  }

  it('ranks by the moves that it counts itself', async () => {
    for (const detours of [2, 1]) {
      const { seed, options } = await post('rounds');
      const record = { ...win(seed, options, detours), moves: 1 };
      assert.equal(
        (await post('entries', { name: ' Slow\n one ', seed, record, moves: 1 })).status,
        200,
      );
    }
    assert.deepEqual(
      (await leaders()).slice(-2).map(({ name, moves }) => [name, moves]),
      [
        ['Slow one', 16],
        ['Slow one', 18],
      ],
    );
  });

  it('refuses what does not count, says why, and keeps the round open', async () => {
    const before = await leaders();
    const { seed, options } = await post('rounds');
    const record = win(seed, options);
    const refused: [object, RegExp][] = [
      [{ record: win('mine', options) }, /seed/],
      [{ seed: 'mine', record: win('mine', options) }, /unknown/],
      [{ record: win(seed, { ...options, scramble: 1 }) }, /scramble/],
      [{ record: { ...record, inputs: record.inputs.slice(0, -1) } }, /do not solve/],
      [{ record: 'junk' }, /record/i],
      [{ name: ' ' }, /name/],
      [{ name: 'x'.repeat(41) }, /name/],
      [{ name: ['x'] }, /name/],
    ];
    for (const [change, reason] of refused) {
      const { status, error } = await post('entries', { name: 'A', seed, record, ...change });
      assert.equal(status, 422);
      assert.match(error, reason);
    }
    assert.deepEqual(await leaders(), before);
    assert.equal((await post('entries', { name: 'A', seed, record })).status, 200);
    assert.match((await post('entries', { name: 'B', seed, record })).error, /entered already/);
  });

  it('refuses bad requests, and serves on', async () => {
    assert.equal((await post('entries', '{')).status, 400);
    assert.equal((await post('entries', 'null')).status, 422);
    assert.equal((await post('entries', {}, 'text/plain')).status, 415);
    assert.equal((await post('entries', { name: 'x'.repeat(66_000) })).status, 413);
    assert.equal((await fetch(`${url}server.js`)).status, 404);
    assert.equal((await post('rounds')).status, 200);
  });
});
