/** Codes from the owner's page. */
import assert from 'node:assert/strict';
import { afterEach, it, mock } from 'node:test';
import { sql } from 'kysely';
import { MAX_CODES } from '../../../server/src/contests/owner/api.js';
import { ADMIN_TOKEN, cleanUp, request, startTestServer } from '../kit.js';
import { OWNER, SLIDING, client, codesFile, holdClock, owner, sendCodes } from './kit.js';
import { insertRows } from './rows.js';

afterEach(async () => {
  mock.restoreAll();
  await cleanUp();
});

const SHOPIFY = 'Name,Value,Status\nAB-1,-10.0,Active\nAB-2,-10.0,Active';

const start = (prize: object, DATABASE_URL?: string) =>
  startTestServer(
    { contests: { spring: { ...SLIDING, prize } } },
    { ADMIN_TOKEN, ...(DATABASE_URL && { DATABASE_URL }) },
  );

async function levels(url: string, contest = 'spring') {
  const { codesLeft, owed, heldBack, prizes } = await owner(url)(`/${contest}`);
  return { codesLeft, owed, heldBack, prizes };
}

it('shows a list before it adds it, and lets the owner choose a column that is in doubt', async () => {
  const { url } = await start({ codes: true, column: 'Title' });
  const preview = (list: string | Buffer, query = '') => sendCodes(url, list, `/preview${query}`);
  const excel = Buffer.from('\ufeffNo.\tCode\r\n1\t="007"\r\n2\tÉ-2\r\n3\tÉ-2\r\n', 'utf16le');
  assert.deepEqual(await preview(excel), {
    cells: ['No.', 'Code'],
    found: { column: 1, hasHeading: true, first: ['007', 'É-2'], count: 2, fresh: 2 },
  });
  assert.deepEqual(await preview(SHOPIFY), { cells: ['Name', 'Value', 'Status'] });
  assert.match((await sendCodes(url, SHOPIFY)).error, /Choose the column/);
  for (const [list, query] of [
    [SHOPIFY, '?heading=Name'],
    ['Title,Code\nAB-1,x\nAB-2,y', ''],
    ['1;AB-1\n2;AB-2', '?index=1'],
    ['AB-1\nAB-2\n', ''],
  ])
    assert.deepEqual((await preview(list, query)).found.first, ['AB-1', 'AB-2'], list);
  for (const [list, cause] of [
    ['', /holds no code/],
    ['code\nAB-1\n1.2E+11', /line 3 .* rounded/],
    ['PK\x03\x04\x14\0', /workbook. Save it as CSV/],
    [Array.from({ length: MAX_CODES + 1 }, (_, at) => at).join('\n'), /over 100,000 codes/],
  ] as const)
    assert.match((await preview(list)).error, cause);
  assert.equal((await levels(url)).codesLeft, 0);
  assert.match((await sendCodes((await start({ text: 'Hi' })).url, 'A')).error, /gives no codes/);
});

it('pays those who wait, the earliest first, and adds no code twice', async () => {
  const { url } = await start({ codes: true, perAddress: 3 });
  const pass = holdClock(Date.parse('2027-03-01T12:00Z'));
  const { play, standing } = client(url);
  const tokens = [];
  for (const name of ['Ann', 'Bo', 'Cy', 'Di']) tokens.push((pass(1000), await play(name)).token);
  await play('Di', 0, tokens[3]);
  assert.deepEqual(await levels(url), { codesLeft: 0, owed: 3, heldBack: 1, prizes: 0 });
  const twice = await Promise.all([sendCodes(url, 'C1\nC2'), sendCodes(url, 'C1\nC2')]);
  assert.deepEqual(twice.map(({ added, paid }) => [added, paid]).sort(), [
    [0, 0],
    [2, 2],
  ]);
  const prizes = await Promise.all(tokens.map(async (token) => (await standing(token)).prize));
  assert.deepEqual(prizes, ['C1', 'C2', null, null]);
  const listed = await owner(url)('/spring/players');
  assert.deepEqual(listed.map(({ name, prize, isOwed }) => [name, prize, isOwed]).sort(), [
    ['Ann', 'C1', 0],
    ['Bo', 'C2', 0],
    ['Cy', null, 1],
    ['Di', null, 1],
  ]);

  const [{ player }] = await owner(url)('/spring/players?search=Cy');
  await owner(url)(`/spring/players/${player}`, 'DELETE');
  assert.deepEqual(await levels(url), { codesLeft: 0, owed: 0, heldBack: 1, prizes: 2 });
  assert.equal((await sendCodes(url, 'C2\nC3\nC4', '/preview')).found.fresh, 2);
  assert.deepEqual(await sendCodes(url, 'C2\nC3\nC4'), { added: 2, paid: 0 });
  pass(86_400_000);
  assert.equal((await play('Di', 0, tokens[3])).prize, 'C3');
  assert.deepEqual(await levels(url), { codesLeft: 1, owed: 0, heldBack: 0, prizes: 3 });
});

it('pays more winners than one query holds', async () => {
  const { url, database } = await start({ codes: true });
  await insertRows(database.db, 1200, [
    sql`contest_players (contest, player, is_hidden, dealt_at) select 'spring', 'p' || i, 0, 0`,
    sql`contest_owed select 'spring', 'p' || i, 'codes', i`,
  ]);
  const list = Array.from({ length: 1100 }, (_, at) => `C${at + 1}`).join('\n');
  assert.deepEqual(await sendCodes(url, list), { added: 1100, paid: 1100 });
  const { rows } = await sql`select count(*) as count from contest_prizes
    where substr(prize, 2) = substr(player, 2)`.execute(database.db);
  assert.deepEqual(rows, [{ count: 1100 }]);
  assert.deepEqual(await levels(url), { codesLeft: 0, owed: 100, heldBack: 0, prizes: 1100 });
});

it('keeps added codes through a restart, whatever the file holds, until the owner removes them', async () => {
  const first = await start({ codes: codesFile('F1', 'F2') });
  await sendCodes(first.url, 'F2\nA1\nA2');
  await first.close();
  const { url } = await start({ codes: codesFile('A1', 'F3') }, first.databaseUrl);
  assert.equal((await levels(url)).codesLeft, 4);
  assert.equal((await client(url).play('Ann')).prize, 'F2');
  assert.deepEqual(await owner(url)('/spring/codes', 'DELETE'), { removed: 2 });
  assert.equal((await client(url).play('Bo')).prize, 'F3');
});

it('counts a shared code out of both contests, and names one that left the config in debt', async () => {
  const spring = { ...SLIDING, prize: { codes: codesFile('C1') } };
  const both = await startTestServer({ contests: { spring, summer: spring } }, { ADMIN_TOKEN });
  await client(both.url).play('Ann');
  assert.equal((await levels(both.url, 'summer')).codesLeft, 0);
  await client(both.url, undefined, 'summer').play('Bo');
  const warnings = async ({ url }) =>
    (await request(`${url}/admin/server`, undefined, OWNER)).body.warnings.join();
  assert.equal(await warnings(both), '');
  const after = await start(spring.prize, both.databaseUrl);
  assert.match(await warnings(after), /^The contest "summer" owes a code to 1 of/);
});
