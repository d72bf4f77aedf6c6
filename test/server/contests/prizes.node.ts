import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, it, mock } from 'node:test';
import Papa from 'papaparse';
import {
  ADMIN_TOKEN,
  POSTGRES_URL,
  cleanUp,
  request,
  spawnServer,
  startTestServer,
} from '../kit.js';
import { OWNER, SLIDING, client, codesFile, holdClock, owner } from './kit.js';

afterEach(async () => {
  mock.restoreAll();
  await cleanUp();
});

const ENV = { TRUST_PROXY: 'loopback', ADMIN_TOKEN };
const withCodes = (...codes) => ({
  contests: { spring: { ...SLIDING, prize: { codes: codesFile(...codes) } } },
});

it('gives each code once and each player one, across two processes and a kill', async () => {
  const config = withCodes('C1', 'C2', 'C3', 'C4', 'C5');
  const first = await spawnServer(config, ENV);
  const second = await spawnServer(config, { ...ENV, DATABASE_URL: first.databaseUrl });
  const prizes = await Promise.all(
    Array.from({ length: 8 }, async (_, player) => {
      const [here, there] = [first, second].map(({ url }) => client(url, `10.0.0.${player}`));
      const one = await here.deal();
      const other = await there.deal(one.token);
      const name = `P${player}`;
      const answers = await Promise.all([
        here.enter(one, name),
        there.enter(one, name),
        there.enter(other, name),
      ]);
      assert.deepEqual(
        answers.map(({ status }) => status),
        [200, 200, 200],
      );
      assert.equal(new Set(answers.map(({ body }) => body.prize)).size, 1);
      return answers[0].body.prize;
    }),
  );
  assert.deepEqual(prizes.filter(Boolean).sort(), ['C1', 'C2', 'C3', 'C4', 'C5']);
  await Promise.all([first.kill(), second.kill()]);
  assert.match(first.output() + second.output(), /codes have run out/);

  // Three winners wait, and are paid first.
  const again = await spawnServer(withCodes('C1', 'C6', 'C7', 'C8', 'C9'), first.same);
  assert.equal((await client(again.url).leaders()).length, 8);
  assert.equal((await client(again.url).play('New')).prize, 'C9');
});

for (const [kind, addresses] of Object.entries({
  address: [1, 1, 1, 1, 2].map((host) => `10.0.0.${host}`),
  'IPv6 home': ['1::1', '1::2', '1::3', '1::4', '2::1'].map((rest) => `2001:db8:0:${rest}`),
})) {
  it(`gives one ${kind} three codes a day`, async () => {
    const { url } = await startTestServer(withCodes('C1', 'C2', 'C3', 'C4'), ENV);
    const prizes: unknown[] = [];
    for (const address of addresses) prizes.push((await client(url, address).play('A')).prize);
    assert.deepEqual(prizes, ['C1', 'C2', 'C3', null, 'C4']);
  });
}

it('gives no code again under a new name, or in two contests on one list', async () => {
  const { spring } = withCodes('C1', 'C2', 'C3', 'C4', 'C5').contests;
  const before = await startTestServer({ contests: { spring } }, ENV);
  assert.equal((await client(before.url).play('Ann')).prize, 'C1');
  await before.close();
  const { url } = await startTestServer(
    { contests: { summer: spring, autumn: spring } },
    { ...ENV, DATABASE_URL: before.databaseUrl },
  );
  const winners = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((n) =>
      client(url, `10.0.0.${n}`, n % 2 ? 'summer' : 'autumn').play('A'),
    ),
  );
  assert.deepEqual(winners.map(({ prize }) => prize).sort(), ['C2', 'C3', 'C4', 'C5', null, null]);
});

it('owes a code to each winner without one: a refill pays some, and only the owner the rest', async () => {
  const first = await startTestServer(withCodes('C1'), ENV);
  const pass = holdClock(Date.parse('2027-03-01T12:00Z'));
  const winners = [];
  for (const name of ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']) {
    winners.push(await client(first.url).play(name));
    pass(1000);
  }
  assert.deepEqual(
    winners.map(({ isWaiting, whyNoPrize }) => isWaiting && whyNoPrize),
    [false, 'codes', 'codes', 'address', 'address', 'address'],
  );
  // Another win neither loses Bo's turn nor earns him two.
  assert.equal((await client(first.url).play('Bo', 0, winners[1].token)).whyNoPrize, 'codes');
  const restartWith = async (...codes) => {
    await server.close();
    server = await startTestServer(withCodes(...codes), {
      ...ENV,
      DATABASE_URL: first.databaseUrl,
    });
  };
  const holdings = () =>
    Promise.all(
      winners.map(async ({ token }) => {
        const { prize, whyNoPrize } = await client(server.url).standing(token);
        return prize ?? whyNoPrize;
      }),
    );
  let server = first;
  await restartWith('C1', 'C2', 'C3', 'C4', 'C5');
  assert.deepEqual(await holdings(), ['C1', 'C2', 'C3', 'address', 'address', 'address']);
  assert.equal((await client(server.url).enter(winners[1], 'Bo')).body.prize, 'C2');

  const admin = owner(server.url);
  const held = await admin('/spring/held');
  assert.deepEqual(
    held.map(({ name }) => name),
    ['Di', 'Ed', 'Flo'],
  );
  assert.equal((await request(`${server.url}/admin/contests/spring/release`, {})).status, 401);
  await admin(`/spring/release/${held[1].player}`, 'POST');
  assert.deepEqual((await holdings()).slice(3), ['address', 'C4', 'address']);
  await admin('/spring/release', 'POST');
  assert.deepEqual((await holdings()).slice(3), ['C5', 'C4', 'codes']);
  await restartWith('C6');
  assert.equal((await holdings())[5], 'C6');
});

it("keeps an address's hash for its day alone", async () => {
  const pass = holdClock(Date.parse('2027-03-01T22:00Z'));
  let server = await startTestServer(withCodes('C1'), ENV);
  await client(server.url).play('Ann');
  const counts = [];
  for (const hour of [23, 24]) {
    pass(3_600_000);
    await server.close();
    server = await startTestServer(withCodes('C1'), { DATABASE_URL: server.databaseUrl });
    const rows = await (server.database.db as any)
      .selectFrom('contest_claims')
      .selectAll()
      .execute();
    counts.push([hour, rows.length]);
  }
  assert.deepEqual(counts, [
    [23, 1],
    [24, 0],
  ]);
});

it('tells an erased player so, keeps no name of theirs, and gives them no second code', async () => {
  const { url, databaseUrl } = await startTestServer(withCodes('C1', 'C2'), ENV);
  const [{ play, standing }, admin] = [client(url), owner(url)];
  const { token } = await play('Annabelle');
  for (const round of [1, 2]) {
    await admin(`/spring/players/${(await admin('/spring/players'))[0].player}`, 'DELETE');
    const { isErased, place, prize } = await standing(token);
    assert.deepEqual([isErased, place, prize], [true, null, null]);
    const folder = dirname(databaseUrl);
    for (const file of POSTGRES_URL ? [] : readdirSync(folder))
      assert.ok(!readFileSync(join(folder, file)).includes('Annabelle'), file);
    const again = await play('Annabelle', round, token);
    assert.deepEqual(
      [again.token, again.place, again.prize, again.isWaiting, again.whyNoPrize],
      [token, 1, null, false, 'had'],
    );
  }
  assert.equal((await play('Bo')).prize, 'C2');
});

it('lets the owner count, export, hide and erase, and no one else', async () => {
  const { url } = await startTestServer(withCodes('C1', 'C2'), ENV);
  const { play, deal, leaders, ask } = client(url);
  const formula = await play('=1+1;"é"');
  await play('Bob_', 1);
  await deal();
  const admin = (path, body?, method?) =>
    request(`${url}/admin/contests${path}`, body, OWNER, method);
  for (const headers of [{}, { authorization: 'Bearer owne' }])
    assert.equal(
      (await request(`${url}/admin/contests/spring/entries.csv`, undefined, headers)).status,
      401,
    );
  assert.deepEqual((await admin('')).body, [
    {
      id: 'spring',
      game: SLIDING.game,
      status: 'open',
      rounds: 3,
      finishes: 2,
      players: 2,
      prizes: 2,
      owed: 0,
      heldBack: 0,
      codesLeft: 0,
    },
  ]);
  const exported = async () => {
    const file = await (
      await fetch(`${url}/admin/contests/spring/entries.csv`, { headers: OWNER })
    ).text();
    return Papa.parse<any>(file, { header: true, skipEmptyLines: true }).data.map(
      ({ name, moves, prize }) => [name, moves, prize],
    );
  };
  assert.deepEqual(await exported(), [
    [`'=1+1;"é"`, '6', 'C1'],
    ['Bob_', '8', 'C2'],
  ]);

  const [bob, ...others] = (await admin('/spring/players?search=_')).body;
  assert.deepEqual([bob.name, others], ['Bob_', []]);
  await admin(`/spring/players/${bob.player}`, { isHidden: true }, 'PUT');
  await admin(
    `/spring/players/${(await admin('/spring/players')).body[0].player}`,
    undefined,
    'DELETE',
  );
  assert.deepEqual(
    (await leaders()).map(({ name }) => name),
    ['•••'],
  );
  assert.deepEqual(await exported(), [['Bob_', '8', 'C2']]);
  assert.equal((await ask('/standing', { token: formula.token })).body.prize, null);
  assert.equal((await play('Cy')).prize, null);

  const closed = await startTestServer(withCodes('C1'));
  assert.equal((await request(`${closed.url}/admin`)).status, 404);
});
