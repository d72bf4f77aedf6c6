import assert from 'node:assert/strict';
import { afterEach, it } from 'node:test';
import { parse } from 'csv-parse/sync';
import { readCodeList } from '../../../server/src/contests/code-list.js';
import { ADMIN_TOKEN, cleanUp, request, spawnServer, startTestServer } from '../kit.js';
import { SLIDING, client, codesFile } from './kit.js';

afterEach(cleanUp);

const ENV = { TRUST_PROXY: 'loopback', ADMIN_TOKEN };
const OWNER = { authorization: `Bearer ${encodeURIComponent(ADMIN_TOKEN)}` };
const withCodes = (...codes) => ({
  contests: { spring: { ...SLIDING, prize: { codes: codesFile(...codes) } } },
});

it('reads a list of codes as spreadsheets save it', () => {
  for (const file of [
    'AB-1\nAB-2\n007',
    '\ufeffCode\r\n"AB-1"\r\n\r\n AB-2 \r\n007\r\nAB-1\r\n',
    'sep=;\nSpring sale;\n;\nNo.;Coupon code\n1;AB-1\n2;AB-2\n3;007\n;\n',
    Buffer.from('\ufeffcode\tnote\r\nAB-1\t"a, b"\r\nAB-2\t\r\n007\t\r\n', 'utf16le'),
  ])
    assert.deepEqual(readCodeList(Buffer.from(file)), ['AB-1', 'AB-2', '007']);
  for (const [file, cause] of [
    ['Gutschein\nAB-1\nAB-2', /"Gutschein" may be a heading/],
    ['1,AB-1\n2,AB-2', /line 1 has several columns/],
    ['code\n1.23457E+11', /line 2 .* rounded/],
    ['code\nAB-1\nExported on Monday', /line 3 /],
    [Buffer.from('code\nCAFÉ-1', 'latin1'), /not UTF-8/],
    ['code\nAB;1', /line 2 has more columns/],
    ['code\nAB-1\n```', /line 3 .* no code/],
    ['code\n', /no code/],
  ] as const)
    assert.throws(() => readCodeList(Buffer.from(file)), cause);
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

  const again = await spawnServer(withCodes('C1', 'C6'), first.same);
  assert.equal((await client(again.url).leaders()).length, 8);
  assert.equal((await client(again.url).play('New')).prize, 'C6');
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
      codesLeft: 0,
    },
  ]);
  const exported = async () => {
    const file = await (
      await fetch(`${url}/admin/contests/spring/entries.csv`, { headers: OWNER })
    ).text();
    return parse(file, { columns: true, bom: true }).map(({ name, moves, prize }) => [
      name,
      moves,
      prize,
    ]);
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
