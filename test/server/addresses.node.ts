/** Who counts as one address and as one client, and what each may do. */
import assert from 'node:assert/strict';
import { afterEach, it } from 'node:test';
import { WRONG_TOKENS } from '../../server/src/contests/owner/routes.js';
import { PLAY } from '../../server/src/contests/routes.js';
import { OWNER, SLIDING, client } from './contests/kit.js';
import {
  ADMIN_TOKEN,
  ONLY_SQLITE,
  atCleanUp,
  cleanUp,
  request,
  spawnServer,
  startTestServer,
  tally,
  until,
} from './kit.js';

afterEach(cleanUp);

const CONFIG = { rooms: {}, contests: { spring: SLIDING } };
const arrival = (hops: string): any => ({
  socket: { remoteAddress: '127.0.0.1' },
  headers: { 'x-forwarded-for': hops },
});

it('lets 300 pupils behind one address play, enter and watch the leaders at once', async () => {
  const { url } = await startTestServer(CONFIG, { ADMIN_TOKEN });
  const { play, ask } = client(url);
  const pupils = await Promise.all(Array.from({ length: 300 }, (_, index) => play(`P${index}`)));
  assert.equal(new Set(pupils.map(({ place }) => place > 0)).size, 1);
  assert.ok(pupils[0].place);
  // A page asks six times a minute.
  assert.deepEqual(await tally(1800, (index) => ask(`/leaders?client=${index % 300}`)), {
    200: 1800,
  });
  for (const path of ['/rooms', '/admin/contests'])
    assert.equal((await request(url + path, undefined, OWNER)).status, 200);
});

it(
  'stops one client without cost to its address, and an address on that route alone',
  ONLY_SQLITE,
  async () => {
    const { perAddress, perClient } = PLAY;
    atCleanUp(() => (PLAY.perAddress = perAddress));
    PLAY.perAddress = perClient + 50;
    const { url } = await startTestServer(CONFIG, { TRUST_PROXY: 'loopback' });
    const school = client(url, '192.0.2.1');
    const { token } = await school.deal();
    assert.deepEqual(await tally(perClient + 99, () => school.ask('/rounds', { token })), {
      200: perClient,
      429: 99,
    });
    assert.deepEqual(await tally(60, () => school.ask('/rounds', {})), { 200: 49, 429: 11 });
    assert.equal((await school.ask('/leaders')).status, 200);
    assert.equal((await client(url, '192.0.2.2').ask('/rounds', { token })).status, 200);
  },
);

it('allows ten wrong tokens a minute, and any number of right ones', ONLY_SQLITE, async () => {
  const { url } = await startTestServer(CONFIG, { ADMIN_TOKEN });
  const open = (headers) => request(`${url}/admin/contests`, undefined, headers);
  assert.deepEqual(await tally(30, () => open(OWNER)), { 200: 30 });
  assert.deepEqual(await tally(30, (index) => open({ authorization: `Bearer ${index}` })), {
    401: WRONG_TOKENS,
    429: 30 - WRONG_TOKENS,
  });
  assert.equal((await open(OWNER)).status, 429);
});

it(
  "takes only a trusted proxy's word on an address, with or without a port",
  ONLY_SQLITE,
  async () => {
    const { addresses } = await startTestServer({}, { TRUST_PROXY: '127.0.0.1, 10.0.0.0/8' });
    for (const [hops, address] of Object.entries({
      '192.0.2.1': '192.0.2.1',
      '192.0.2.1:50123': '192.0.2.1',
      '198.51.100.9, 192.0.2.1:1, 10.1.1.1:443': '192.0.2.1',
      '::ffff:192.0.2.1': '192.0.2.1',
      '[::ffff:192.0.2.1]:8': '192.0.2.1',
      '2001:db8:0:1::7': '2001:db8:0:1::/64',
      '[2001:DB8:0:1::8]:50123': '2001:db8:0:1::/64',
      'no address': 'unknown',
    }))
      assert.equal(addresses.of(arrival(hops)), address, hops);
    assert.equal(addresses.warning, undefined);
  },
);

it('trusts no proxy by default, not even on its own machine', ONLY_SQLITE, async () => {
  assert.equal((await startTestServer()).addresses.of(arrival('192.0.2.1')), '127.0.0.1');
});

it(
  'believes as many proxies as it is told, and says when there is one more',
  ONLY_SQLITE,
  async () => {
    const start = async (TRUST_PROXY: string) =>
      (await startTestServer({}, { TRUST_PROXY })).addresses;
    const [none, one, two] = [await start('0'), await start('1'), await start('2')];
    assert.equal(one.of(arrival('198.51.100.9, 192.0.2.1:50123')), '192.0.2.1');
    assert.equal(one.warning, undefined);
    assert.deepEqual(
      [none, one, two].map((server) => server.of(arrival('198.51.100.9, 192.0.2.1, 10.1.1.1'))),
      ['127.0.0.1', '10.1.1.1', '192.0.2.1'],
    );
    assert.match(one.warning!, /proxy at 10.1.1.1.*set TRUST_PROXY=2\./);
    assert.equal(two.warning, undefined);
  },
);

it('hashes an address with a key that outlasts a restart, and that another server lacks', async () => {
  const [first, other] = [await startTestServer(), await startTestServer({}, { ADMIN_TOKEN })];
  await first.close();
  const again = await startTestServer({}, { DATABASE_URL: first.databaseUrl });
  const [before, after, elsewhere] = [first, again, other].map(({ addresses }) =>
    addresses.hashOf(arrival('')),
  );
  assert.equal(after, before);
  assert.notEqual(elsewhere, before);
});

for (const [kind, env, headers, advice] of [
  ['is not trusted', {}, { 'x-forwarded-for': '192.0.2.1' }, /yours, set TRUST_PROXY=127.0.0.1\./],
  [
    'names nobody',
    { TRUST_PROXY: 'loopback' },
    { origin: 'https://shop.example' },
    /yours, have it send X-Forwarded-For\./,
  ],
] as const) {
  it(`tells the log once, and the owner, of a proxy that ${kind}`, ONLY_SQLITE, async () => {
    const config = { ...CONFIG, origins: ['https://shop.example'] };
    const { url, output } = await spawnServer(config, { ADMIN_TOKEN, ...env });
    const warnings = async () => (await request(`${url}/admin/server`, undefined, OWNER)).body;
    assert.deepEqual(await warnings(), { warnings: [] });
    await tally(3, () => request(`${url}/contests/spring`, undefined, headers));
    assert.match((await warnings()).warnings[0], advice);
    await until(() => output().match(/admin\/server/g)?.length === 2);
    assert.equal(output().match(/came through a proxy/g)!.length, 1);
  });
}
