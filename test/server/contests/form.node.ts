/** The entry form: what it takes, whom it keeps out, and that what is erased is gone. */
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, it, mock } from 'node:test';
import { sql } from 'kysely';
import { FORM_GRACE_MS } from '../../../server/src/contests/contest.js';
import { emptyDetails, eraseDetails, readDetails } from '../../../server/src/contests/details.js';
import { Form } from '../../../server/src/contests/form.js';
import { playerOf } from '../../../server/src/contests/players.js';
import { DAY_MS } from '../../../server/src/time.js';
import {
  ADMIN_TOKEN,
  ONLY_SQLITE,
  POSTGRES_URL,
  cleanUp,
  spawnServer,
  startTestServer,
} from '../kit.js';
import { SLIDING, client, holdClock, owner, slidingWin } from './kit.js';

afterEach(async () => {
  mock.restoreAll();
  await cleanUp();
});

const FORM = {
  fields: [
    { name: 'email', label: 'Your email', type: 'email', required: true },
    { name: 'phone', type: 'tel' },
    { name: 'town' },
    { name: 'news', type: 'checkbox' },
  ],
  consent: { text: 'I accept the terms.', link: 'https://shop.example/terms' },
};
const SPRING = { ...SLIDING, prize: 'Tea', form: FORM };
const ANN = { fields: { email: 'ann.private@example.com' }, consent: true };

function withForm(url: string) {
  const tools = client(url);
  const send = (round, filled: object = {}, record = slidingWin(round)) =>
    tools.ask('/entries', { round: round.round, name: 'Ann', record, ...filled });
  return { ...tools, send };
}

async function open(spring?: object, DATABASE_URL?: string) {
  const env = { ADMIN_TOKEN, ...(DATABASE_URL && { DATABASE_URL }) };
  const server = await startTestServer(spring ? { contests: { spring } } : {}, env);
  const db = server.database.db.withTables<any>();
  const detailsOf = ({ token }) => readDetails(db, 'spring', playerOf(token));
  /** SQLite's files, byte for byte. Of PostgreSQL, what any query can reach. */
  const stored = async (): Promise<string> => {
    if (!POSTGRES_URL) {
      const folder = dirname(server.databaseUrl);
      return readdirSync(folder)
        .map((file) => readFileSync(join(folder, file), 'latin1'))
        .join();
    }
    const { rows } = await sql`select fields from contest_details union all
      select concat(histogram_bounds, most_common_vals) from pg_stats`.execute(db);
    return JSON.stringify(rows);
  };
  return { ...server, ...withForm(server.url), db, detailsOf, stored };
}

it('gives no place and no prize until the form is whole, and names what it lacks', async () => {
  const { deal, send, leaders, standing, detailsOf } = await open(SPRING);
  const round = await deal();
  const withField = (fields: object) => ({ ...ANN, fields: { ...ANN.fields, ...fields } });
  for (const [filled, field, cause] of [
    [{}, 'email', /required/],
    [{ fields: ANN.fields }, 'consent', /I accept the terms/],
    [{ ...ANN, consent: 'false' }, 'consent', /must be true/],
    [{ ...ANN, consentText: 'The old words.' }, 'consent', /I accept the terms/],
    [{ ...ANN, fields: ['a@b.cd'] }, 'fields', /object/],
    [withField({ email: ' \u200b ' }), 'email', /required/],
    [withField({ email: 'ann@example' }), 'email', /email address/],
    [withField({ email: 'a@b.cd, e@f.gh' }), 'email', /email address/],
    [withField({ phone: 'call me' }), 'phone', /phone number/],
    [withField({ town: 'x'.repeat(201) }), 'town', /200/],
    [withField({ town: { a: 1 } }), 'town', /text/],
    [withField({ news: 'no' }), 'news', /true or false/],
    [withField({ toString: 'a' }), 'toString', /no field/],
  ] as const) {
    const { status, body } = await send(round, filled);
    assert.deepEqual([status, body.field], [422, field]);
    assert.ok(body.error.includes(field));
    assert.match(body.error, cause);
  }
  const { name, prize, held } = await standing(round.token);
  assert.deepEqual([await leaders(), name, prize, held], [[], null, null, []]);
  assert.deepEqual(await detailsOf(round), { fields: {}, consent: null });

  const now = holdClock()(0);
  assert.equal((await send(round, ANN)).body.prize, 'Tea');
  assert.equal((await send(await deal(round.token))).body.place, 1);
  assert.deepEqual(await detailsOf(round), {
    fields: ANN.fields,
    consent: { text: 'I accept the terms. (https://shop.example/terms)', at: now },
  });
  assert.equal((await send(await deal())).status, 422);
});

it('takes values as people type them', async () => {
  const { deal, send, detailsOf } = await open(SPRING);
  const { token } = await deal();
  for (const [name, typed, kept] of [
    ['email', ' Ａｎｎ＠Ｅｘａｍｐｌｅ。ＣＯＭ　', 'Ann@example.com'],
    ['email', "o'neil+shop @ bücher.example", "o'neil+shop@bücher.example"],
    ['phone', '０３ー１２３４−５６７８', '03-1234-5678'],
    ['phone', '\u202a+44 (0)20 7946\u00a00000\u202c', '+44 (0)20 7946 0000'],
    ['phone', '٠٥٠١٢٣٤٥٦٧', '0501234567'],
    ['phone', '(555) 010.0199 ext. 12', '(555) 010.0199 ext. 12'],
    ['phone', ' ', undefined],
    ['town', ' =1+1 <b>Köln</b>\0\n½ ', '=1+1 <b>Köln</b> ½'],
    ['news', true, true],
    ['news', false, undefined],
  ] as const) {
    const fields = { ...ANN.fields, [name]: typed };
    assert.equal((await send(await deal(token), { ...ANN, fields })).status, 200, `${typed}`);
    assert.equal((await detailsOf({ token })).fields[name], kept);
  }
});

it('stops the clock while the form waits, past the close too, and only for that record', async () => {
  const pass = holdClock(Date.parse('2027-03-01T11:00Z'));
  const { deal, send, ask } = await open({ ...SPRING, closes: '2027-03-01T12:00Z' });
  const [refused, stamped, swapped, late, forgotten] = await Promise.all(
    [1, 2, 3, 4, 5].map(() => deal()),
  );
  const finish = (round, detours = 0) =>
    ask('/finishes', { round: round.round, record: slidingWin(round, detours) });
  pass(5000);
  await send(refused);
  for (const round of [stamped, forgotten]) await finish(round);
  await finish(swapped, 1);
  pass(60_000);
  assert.equal((await send(swapped, ANN)).body.timeMs, 65_000);
  pass(DAY_MS);
  for (const round of [late, stamped]) assert.equal((await finish(round, 1)).body.code, 'closed');
  assert.equal((await send(late, ANN, slidingWin(late, 1))).body.code, 'closed');
  for (const round of [refused, stamped]) assert.equal((await send(round, ANN)).body.timeMs, 5000);
  pass(FORM_GRACE_MS);
  assert.equal((await send(forgotten, ANN)).body.code, 'closed');
});

it('shows the values in no public answer, and in no log', async () => {
  const server = await spawnServer({ contests: { spring: SPRING } }, { LOG_LEVEL: 'debug' });
  const { deal, send, ask } = withForm(server.url);
  const round = await deal();
  const broken = await fetch(`${server.url}/contests/spring/entries`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{"fields":{"email":ann.private@example.com}}',
  });
  const answers = [
    await broken.text(),
    await send(round, { ...ANN, fields: { email: 'ann.private' } }),
    await send(round, ANN),
    ...(await Promise.all([ask(''), ask('/leaders'), deal(round.token)])),
    await ask('/standing', { token: round.token }),
  ];
  assert.deepEqual(answers.at(-1).body.held, ['email']);
  await server.kill('SIGTERM');
  assert.match(server.output(), /entries/);
  assert.doesNotMatch(JSON.stringify(answers) + server.output(), /ann\.priv/);
});

it("erases a player's fields when they or the owner ask, and a repeat brings none back", async () => {
  const { deal, send, ask, standing, stored, detailsOf, url } = await open(SPRING);
  const [ann, bo] = [await deal(), await deal()];
  await send(ann, ANN);
  await send(bo, { ...ANN, fields: { email: 'bo.private@example.com' } });
  assert.equal((await ask('/erase', {})).status, 422);
  await ask('/erase', { token: 'of nobody' });
  assert.match(await stored(), /ann\.private/);
  await ask('/erase', { token: ann.token });
  assert.doesNotMatch(await stored(), /ann\.private/);
  assert.equal((await send(ann, ANN)).status, 200);
  const { held, place, prize } = await standing(ann.token);
  assert.deepEqual([held, !!place, prize], [[], true, 'Tea']);
  assert.ok((await detailsOf(ann)).consent);
  assert.equal((await send(await deal(ann.token))).body.field, 'email');

  assert.match(await stored(), /bo\.private/);
  await owner(url)(`/spring/players/${playerOf(bo.token)}`, 'DELETE');
  assert.doesNotMatch(await stored(), /bo\.private/);
});

it('leaves no copy behind in a table that has grown, changed and shrunk', async () => {
  const { db, database, stored } = await open(SPRING);
  const form = new Form('spring', {
    fields: [{ name: 'town', label: '', type: 'text', required: true }],
    keepDays: 1,
  });
  const all = Array.from({ length: 2000 }, (_, index) => index);
  const who = (index: number) => playerOf(`${index}`);
  await db.transaction().execute(async (transaction) => {
    const row = { contest: 'spring', name: 'A', is_hidden: 0, dealt_at: 0 };
    const rows = all.map((index) => ({ ...row, player: who(index) }));
    await transaction.insertInto('contest_players').values(rows).execute();
    for (const [turn, index] of [...all, ...all.filter((index) => index % 2)].entries()) {
      const town = `secret-${index}-${'x'.repeat((turn * 37) % 180)}`;
      await form.admit(transaction, who(index), { fields: { town } });
    }
    for (const index of all)
      if (index % 50 < 48) await emptyDetails(transaction, 'spring', who(index));
  });
  if (POSTGRES_URL) await sql`analyze`.execute(db);
  for (const index of all)
    if (index % 50 === 48) await eraseDetails(database, 'spring', who(index));
  const left = new Set([...(await stored()).matchAll(/secret-(\d+)-/g)].map(([, index]) => +index));
  assert.deepEqual(left, new Set(all.filter((index) => index % 50 === 49)));
});

for (const [when, closes, days, later] of [
  ['after the close', '2027-03-11T00:00Z', 40, 'stays'],
  ['after the entry, where there is no close', undefined, 30, 'stays'],
  ['once the contests have left the config', '2027-03-11T00:00Z', 40, 'leaves'],
] as const) {
  it(`erases the fields keepDays ${when}`, async () => {
    const spring = { ...SPRING, closes, form: { ...FORM, keepDays: 30 } };
    const pass = holdClock(Date.parse('2027-03-01T00:00Z'));
    let server = await open(spring);
    await server.send(await server.deal(), ANN);
    for (const [ms, isHeld] of [
      [days * DAY_MS - 1, true],
      [1, false],
    ] as const) {
      await server.close();
      pass(ms);
      server = await open(later === 'stays' ? spring : undefined, server.databaseUrl);
      assert.equal(/ann\.private/.test(await server.stored()), isHeld);
    }
  });
}

it('counts keepDays from the owner’s close, though the contest then leaves the config', async () => {
  const pass = holdClock(Date.parse('2027-03-01T00:00Z'));
  const server = await open({ ...SPRING, closes: '2028-01-01T00:00Z' });
  await server.send(await server.deal(), ANN);
  await owner(server.url)('/spring/close', 'POST', {});
  await server.close();
  pass(90 * DAY_MS);
  assert.doesNotMatch(await (await open(undefined, server.databaseUrl)).stored(), /ann\.private/);
});

it('refuses a form that cannot be shown, and says why', ONLY_SQLITE, async () => {
  const many = [...'abcdefghi'].map((name) => ({ name }));
  for (const [form, cause] of [
    [{}, /"fields", "consent" or both/],
    [{ fields: many }, /at most 8/],
    [{ fields: [{ name: 'a' }, { name: 'A' }] }, /two fields are named "a"/],
    [{ fields: [{ name: 'name' }] }, /"name" of its own/],
    [{ fields: [{ name: 'a', type: 'date' }] }, /type.*checkbox/],
    [{ consent: { text: 'Yes', link: 'javascript:alert(1)' } }, /link.*https/],
    [{ consent: 'Yes', keepDays: 0 }, /keepDays/],
  ] as const)
    await assert.rejects(open({ ...SLIDING, form }), cause);
});
