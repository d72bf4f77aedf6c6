import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, it, mock } from 'node:test';
import { LIMITS } from '../../../server/src/rooms/limits.js';
import { range } from '../../../src/engine/numbers.js';
import { ONLY_SQLITE, POSTGRES_URL, cleanUp, startTestServer, until } from '../kit.js';
import { trayMoves } from './costly.js';
import { PNG, ROOMS, home, knock, lower, makeRoom, manage, recordOf, refusalOf } from './kit.js';

afterEach(cleanUp);
afterEach(() => mock.restoreAll());

const start = async () => (await startTestServer(ROOMS)).url;

describe('an upload', () => {
  it('is never taken for a checkpoint', async () => {
    const url = await start();
    const room = await makeRoom(url);
    const { table } = JSON.parse((await knock(room)).welcome.puzzle.game);
    const hidden = { ...recordOf({ seed: 'hidden' }), inputs: [[0, 'd', 99, 0, 0]] };
    for (const more of [{ table: 5 }, { table, record: hidden, by: [7], state: 'x' }]) {
      const body = { ...more, record: { ...recordOf(), ...more } };
      assert.equal((await manage(room, 'PUT', '/puzzle', body)).status, 200);
      for (const shared of [room, await makeRoom(url, body)]) {
        const { record, by } = JSON.parse((await knock(shared)).welcome.puzzle.game);
        assert.deepEqual([record, by], [recordOf(), []]);
      }
    }
  });

  it('is refused with the cause, where it is malformed', ONLY_SQLITE, async () => {
    const url = await start();
    const nested = `{"name":"A","record":{"a":${'['.repeat(200_000)}${']'.repeat(200_000)}}}`;
    for (const [body, type, expected] of [
      [undefined, undefined, /^400 .*no body/],
      ['', 'application/json', /^400 .*not JSON/],
      ['{"record":', 'application/json', /^400 .*not JSON/],
      ['null', 'application/json', /^400 .*expected object/],
      [nested, 'application/json', /^400 .*nested/],
      [`[${'{},'.repeat(5e6)}0]`, 'application/json', /^422 .*larger/],
      ['{}', 'text/plain', /^415/],
      [' '.repeat(LIMITS.bodyBytes + 1), 'application/json', /^413 .*"size"/],
    ] as const) {
      const headers = type && { 'content-type': type };
      const response = await fetch(`${url}/rooms`, { method: 'POST', headers, body });
      assert.match(`${response.status} ${await response.text()}`, expected);
    }
    const { setup, ...record } = recordOf({ size: '1000x20', rotate: true });
    const hints = (count: number, stamp: number) => Array(count).fill([stamp, 'H']);
    for (const [body, expected] of [
      [{ client: 'short' }, /^400 malformed client/],
      [{ record: {} }, /^422 record .*no version/],
      [{ record: { ...recordOf(), inputs: 5 } }, /^422 record .*"inputs"/],
      [{ record: { ...recordOf(), rules: 99 } }, /^422 record .*no rules "99"/],
      [{ record: { ...record, setup: { ...setup, picture: 0.01 } } }, /^422 record .*thin/],
      [{ record: recordOf({ questions: 'a | b | c' }) }, /^422 questions .*in a room/],
      [{ record: trayMoves(210) }, /^422 record .*more work/],
      [{ record: { ...recordOf(), inputs: hints(200_000, 1e15) } }, /^422 record .*larger/],
    ] as const)
      assert.match(await refusalOf(url, body), expected);
  });

  it(
    'is refused with `rate` while too many wait, and small ones need no bytes',
    ONLY_SQLITE,
    async () => {
      const url = await start();
      lower('waitingBytes', LIMITS.smallUploadBytes);
      const photo = Buffer.concat([PNG], LIMITS.smallUploadBytes).toString('base64');
      assert.match(await refusalOf(url, { photo }), /^429 rate/);
      lower('waitingUploads', 2);
      const answers = await Promise.all(
        range(20).map(() => refusalOf(url, { record: trayMoves(5) })),
      );
      const kinds = new Set(answers.map((answer) => answer.slice(0, 8).trim()));
      assert.deepEqual([...kinds].sort(), ['201', '429 rate']);
      await makeRoom(url);
    },
  );
});

describe("a photo is in none of a running server's files", { skip: !!POSTGRES_URL }, () => {
  for (const way of ['deleted', 'replaced', 'expired']) {
    it(`once it is ${way}`, async () => {
      mock.timers.enable({ apis: ['setInterval'] });
      try {
        const { url, databaseUrl, database } = await startTestServer(ROOMS);
        const mark = randomBytes(16).toString('hex');
        const photo = Buffer.concat([PNG, Buffer.from(mark.repeat(2000))]).toString('base64');
        const [room, other] = [await makeRoom(url, { photo }), await makeRoom(url)];
        const folder = dirname(databaseUrl);
        const isKept = () =>
          readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(mark));
        assert.ok(isKept());
        if (way === 'deleted') await manage(room, 'DELETE');
        else if (way === 'replaced') await manage(room, 'PUT', '/puzzle', { record: recordOf() });
        else {
          const rooms = (database.db as any).updateTable('rooms');
          await rooms.set({ used_at: 0 }).where('id', '=', room.room).execute();
          mock.timers.tick(60_000);
          // A server that is never quiet does not empty its log by itself.
          const guest = await knock(other);
          await until(async () => (await guest.move({ ...home(0), y: -2 })) && !isKept());
        }
        assert.equal(isKept(), false);
      } finally {
        await cleanUp();
        mock.timers.reset();
      }
    });
  }
});
