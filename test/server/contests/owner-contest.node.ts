/** The owner's dates, figures, players and draw. Two servers on one database stand for two processes. */
import assert from 'node:assert/strict';
import { afterEach, it, mock } from 'node:test';
import { sql } from 'kysely';
import Papa from 'papaparse';
import { playerOf } from '../../../server/src/contests/players.js';
import { ADMIN_TOKEN, cleanUp, request, spawnServer, startTestServer, until } from '../kit.js';
import { OWNER, SLIDING, client, holdClock, owner, sendCodes, slidingWin } from './kit.js';
import { insertRows } from './rows.js';

afterEach(async () => {
  mock.restoreAll();
  await cleanUp();
});

const HOUR = 3_600_000;
const NOON = Date.parse('2027-03-01T12:00Z');
const FORM = {
  fields: [{ name: 'email', type: 'email' }, { name: 'score' }, { name: 'news', type: 'checkbox' }],
  consent: 'I agree.',
};

async function start(settings: object = {}, DATABASE_URL?: string) {
  const server = await startTestServer(
    { contests: { spring: { ...SLIDING, ...settings } } },
    { ADMIN_TOKEN, ...(DATABASE_URL && { DATABASE_URL }) },
  );
  return { ...server, ...client(server.url), admin: owner(server.url) };
}

async function enterWithForm(url: string, name: string, fields: object) {
  const { deal, ask } = client(url);
  const round = await deal();
  const entry = { round: round.round, name, record: slidingWin(round), fields, consent: true };
  assert.equal((await ask('/entries', entry)).status, 200);
  return playerOf(round.token);
}

async function csvOf(url: string) {
  const file = await fetch(`${url}/admin/contests/spring/entries.csv`, { headers: OWNER });
  return Papa.parse<any>(await file.text(), { header: true, skipEmptyLines: true }).data;
}

it("changes the dates in every process, until the config's own change", async () => {
  const pass = holdClock(NOON);
  const config = { opens: '2027-02-01T00:00Z', closes: '2027-04-01T00:00Z' };
  const one = await start(config);
  const other = await start(config, one.databaseUrl);
  const datesAt = async ({ ask }) => {
    const { opens, closes, status } = (await ask('')).body;
    return [opens, closes, status];
  };
  for (const [change, cause] of [
    [{ closes: NOON - 1 }, /has passed/],
    [{ opens: Date.parse(config.closes) }, /close before it opens/],
    [{ closes: 'tomorrow' }, /milliseconds/],
  ] as const)
    assert.match((await one.admin('/spring/dates', 'PUT', change)).error, cause);

  const underWay = await other.deal();
  await one.admin('/spring/dates', 'PUT', { opens: NOON + HOUR });
  assert.equal((await other.deal()).code, 'early');
  await other.admin('/spring/dates', 'PUT', { opens: null });
  pass(1000);
  await one.admin('/spring/close', 'POST');
  pass(1000);
  await other.admin('/spring/close', 'POST');
  assert.deepEqual(await datesAt(other), [null, NOON + 1000, 'closed']);
  assert.match((await other.deal()).error, /closed on 1 March 2027/);
  assert.equal((await other.enter(underWay, 'Ann')).body.place, 1);

  assert.deepEqual(await datesAt(await start(config, one.databaseUrl)), [
    null,
    NOON + 1000,
    'closed',
  ]);
  for (const closes of ['2027-05-01T00:00Z', config.closes]) {
    const again = await start({ ...config, closes }, one.databaseUrl);
    assert.deepEqual(await datesAt(again), [null, Date.parse(closes), 'open']);
  }
});

it("counts each round, finish, entry and prize once, by the contest's own days", async () => {
  const pass = holdClock(NOON);
  const { admin, play, deal, ask, enter } = await start({ timeZone: 'Asia/Tokyo', prize: 'Tea' });
  const ann = await play('Ann');
  await enter(ann, 'Ann');
  const [declined, late] = [await deal(), await deal()];
  for (const round of [declined, declined, late, ann])
    await ask('/finishes', { round: round.round, record: slidingWin(round) });
  await enter(late, 'Bo');
  pass(3 * HOUR);
  await Promise.all([play('Ann', 0, ann.token), deal()]);
  assert.equal((await admin('/spring')).players, 2);
  await admin(`/spring/players/${playerOf(late.token)}`, 'DELETE');
  const { days, players } = await admin('/spring');
  assert.equal(players, 1);
  assert.deepEqual(days, [
    { day: '2027-03-01', rounds: 3, finishes: 3, entries: 2, prizes: 2 },
    { day: '2027-03-02', rounds: 2, finishes: 1, entries: 1, prizes: 0 },
  ]);
});

it('finds a name whatever its capitals and place, and keeps a correction when they play again', async () => {
  const { admin, play, leaders, ask, database } = await start();
  const find = async (search: string) =>
    (await admin(`/spring/players?search=${encodeURIComponent(search)}`)).map(({ name }) => name);
  const bo = await play('Bö');
  for (const name of ['Eva Weiß', 'Οδυσσεύς']) await play(name, 1);
  const searches = { bÖ: 'Bö', 'Bo\u0308': 'Bö', WEISS: 'Eva Weiß', ΟΔΥΣ: 'Οδυσσεύς' };
  assert.deepEqual([await find('ei'), await find('%'), await find('\0x')], [['Eva Weiß'], [], []]);

  const path = `/spring/players/${playerOf(bo.token)}`;
  assert.equal((await admin(path, 'PUT', { name: ' ' })).code, 'name');
  assert.equal((await admin('/spring/players/nobody', 'PUT', { name: 'A' })).code, 'player');
  await admin(path, 'PUT', { name: 'Robert' });
  await play('Bö', 0, bo.token);
  assert.equal((await leaders())[0].name, 'Robert');
  await ask('/name', { token: bo.token, name: 'Bö' });

  // A thousand better players leave only the index to find these by.
  await insertRows(database.db, 1000, [
    sql`contest_players (contest, player, name, is_hidden, dealt_at) select 'spring', 'p' || i, 'Abba', 0, 0`,
    sql`contest_bests select 'spring', 'p' || i, 1, 1, i, i, 'all', 1, 0`,
  ]);
  for (const [search, name] of Object.entries(searches))
    assert.deepEqual(await find(search), [name]);
  assert.deepEqual(await find('Robert'), []);
});

it("gives players' details as text, in the list and in the CSV", async () => {
  holdClock(NOON);
  const { url, admin } = await start({ form: FORM });
  const fields = { email: 'ann@example.com', score: '=1+1;"<b>"', news: true };
  await enterWithForm(url, 'Ann', fields);
  const [ann] = await admin('/spring/players');
  assert.deepEqual([ann.fields, ann.consent], [fields, { text: 'I agree.', at: NOON }]);
  const [row] = await csvOf(url);
  assert.deepEqual(
    [row.email, row['form.score'], row.news, row.consent, row.consented],
    [fields.email, `'${fields.score}`, '1', 'I agree.', '2027-03-01T12:00:00.000Z'],
  );
});

it('draws once, among those who entered, however many ask at the same time', async () => {
  const one = await start();
  const other = await start({}, one.databaseUrl);
  const draw = (count: unknown, { admin } = one) => admin('/spring/draw', 'POST', { count });
  const { token } = await one.play('Ann');
  await Promise.all([one.play('Ann', 0, token), one.play('Bo'), one.play('Cy'), one.deal()]);
  assert.equal((await draw(1)).code, 'open');
  await one.admin('/spring/close', 'POST');
  for (const count of [0, 1.5, '2', 4]) assert.equal((await draw(count)).code, 'count');

  const answers = await Promise.all([one, other, one, other].map((server) => draw(3, server)));
  assert.deepEqual(answers.map(({ code }) => code).sort(), ['drawn', 'drawn', 'drawn', undefined]);
  const made = answers.find(({ winners }) => winners);
  assert.deepEqual((await other.admin('/spring')).draw, made);
  const names = made.winners.map(({ name }) => name);
  assert.deepEqual([made.entrants, [...names].sort()], [3, ['Ann', 'Bo', 'Cy']]);
  for (const { name, drawn } of await csvOf(one.url)) assert.equal(names[drawn - 1], name);

  await one.admin(`/spring/players/${made.winners[1].player}`, 'DELETE');
  const { winners } = (await one.admin('/spring')).draw;
  assert.deepEqual(
    winners.map((winner) => winner?.name),
    [names[0], undefined, names[2]],
  );
  assert.equal((await draw(1)).code, 'drawn');

  // Fair draws show both of those left, in all but one run in 2 ** 39.
  const seen = new Set();
  for (let tries = 0; tries < 40 && seen.size < 2; tries++) {
    for (const table of ['contest_draws', 'contest_drawn'])
      await sql`delete from ${sql.table(table)}`.execute(one.database.db);
    seen.add((await draw(1)).winners[0].name);
  }
  assert.equal(seen.size, 2);
});

it('needs the token for each change, and logs it with no name, field or code', async () => {
  const spring = { ...SLIDING, form: FORM, prize: { codes: true } };
  const env = { ADMIN_TOKEN, TRUST_PROXY: '1' };
  const { url, output } = await spawnServer({ contests: { spring } }, env);
  const path = `/players/${await enterWithForm(url, 'Secret Ann', { email: 'secret@example.com' })}`;
  await sendCodes(url, 'SECRET1\nSECRET2');
  const changes = {
    'changed the dates': ['PUT', '/dates', { opens: 1 }],
    'closed the contest': ['POST', '/close'],
    'released codes': ['POST', '/release'],
    'removed codes': ['DELETE', '/codes'],
    'drew winners': ['POST', '/draw', { count: 1 }],
    'corrected a name': ['PUT', path, { name: 'Secret Bo' }],
    'hid a name': ['PUT', path, { isHidden: true }],
    'erased a player': ['DELETE', path],
  } as const;
  const others = [
    ['POST', '/codes'],
    ['POST', '/codes/preview'],
    ['GET', ''],
    ['GET', '/players'],
  ];
  for (const [at, [method, route, body]] of [...Object.values(changes), ...others].entries()) {
    const stranger = { 'x-forwarded-for': `192.0.2.${at}` };
    const answer = await request(`${url}/admin/contests/spring${route}`, body, stranger, method);
    assert.equal(answer.status, 401, route);
  }
  await owner(url)('/spring/players?search=Secret');
  for (const [method, route, body] of Object.values(changes))
    await owner(url)(`/spring${route}`, method, body);
  await until(() => output().includes('erased a player'));
  assert.deepEqual(output().match(/(?<="msg":"The owner )[^"]+/g), [
    'added codes',
    ...Object.keys(changes),
  ]);
  assert.doesNotMatch(output(), /secret/i);
});
