import assert from 'node:assert/strict';
import { afterEach, it, mock } from 'node:test';
import { sql } from 'kysely';
import { forgetVisitors } from '../../../server/src/contests/index.js';
import { MAX_ENTRY_BYTES } from '../../../server/src/contests/routes.js';
import { createGame } from '../../../src/engine.js';
import { ONLY_SQLITE, cleanUp, request, startTestServer } from '../kit.js';
import { SLIDING, client, holdClock, slidingWin, snakeRun } from './kit.js';

afterEach(async () => {
  mock.restoreAll();
  await cleanUp();
});

async function open(spring: object = SLIDING) {
  const server = await startTestServer({ contests: { spring, other: SLIDING } });
  return { ...server, ...client(server.url) };
}

const outcome = ({ body: { place, prize } }) => ({ place, prize });

it("counts each player's best once, by the moves and the time that it measured itself", async () => {
  const { play, deal, enter, leaders, ask } = await open();
  const pass = holdClock();
  const ann = await play('Ann', 2);
  assert.deepEqual([ann.place, (await play('Bob', 1)).place], [1, 1]);
  assert.equal((await play('Ann', 3, ann.token)).place, 2);
  const round = await deal(ann.token);
  assert.notEqual(round.seed, ann.seed);
  pass(4200);
  assert.deepEqual((await enter(round, ' Ann\n B ')).body, {
    place: 1,
    timeMs: 4200,
    prize: null,
    isWaiting: false,
    whyNoPrize: null,
  });
  const rows = (await leaders()).map(({ name, moves, timeMs }) => [name, moves, timeMs]);
  assert.deepEqual(rows, [
    ['Ann B', 6, 4200],
    ['Bob', 8, 0],
  ]);
  const { near } = (await ask('/standing', { token: ann.token })).body;
  assert.deepEqual(
    near.map(({ place, isYou }) => [place, isYou]),
    [
      [1, true],
      [2, false],
    ],
  );
  assert.notEqual((await deal('made up')).token, 'made up');
});

it('gives the same answer again, and takes no second game for a round', async () => {
  const { deal, enter, play, leaders } = await open({ ...SLIDING, prize: 'A free coffee' });
  const round = await deal();
  const record = slidingWin(round, 1);
  const answers = await Promise.all([1, 2, 3].map(() => enter(round, 'Ann', record)));
  await play('Bob');
  for (const answer of [...answers, await enter(round, 'Ann', record)])
    assert.deepEqual(outcome(answer), { place: 1, prize: 'A free coffee' });
  assert.equal((await enter(round, 'Ann')).status, 409);
  assert.equal((await leaders()).length, 2);
});

it('refuses what does not count, says why, and keeps the round open', async () => {
  const { deal, enter, ask, url } = await open();
  const round = await deal();
  const record = slidingWin(round);
  const elsewhere = (await request(`${url}/contests/other/rounds`, {})).body;
  const hinted = { ...record, inputs: [[0, 'H'], ...record.inputs] };
  for (const [change, cause] of [
    [{ record: slidingWin({ ...round, seed: 'mine' }) }, /seed/],
    [{ record: slidingWin({ ...round, options: { size: 3, scramble: 1, hints: 0 } }) }, /scramble/],
    [{ record: snakeRun({ ...round, options: { size: 5 } }, 0) }, /game/],
    [{ record: { ...record, inputs: record.inputs.slice(0, -1) } }, /do not solve/],
    [{ record: hinted }, /input/i],
    [{ record: 'junk' }, /record/i],
    [{ record: undefined }, /record/i],
    [{ round: 'mine\0' }, /unknown/],
    [{ round: elsewhere.round, record: slidingWin(elsewhere) }, /unknown/],
    ...['', ' ', '\u200b\u3164', '\u2800', 'x'.repeat(41), ['x']].map((name) => [{ name }, /name/]),
  ] as [object, RegExp][]) {
    const { status, body } = await ask('/entries', {
      round: round.round,
      name: 'A',
      record,
      ...change,
    });
    assert.equal(status, 422, JSON.stringify(change));
    assert.match(body.error, cause);
  }
  assert.equal((await ask('/entries', { record: 'x'.repeat(MAX_ENTRY_BYTES) })).status, 413);
  assert.equal((await ask('/leaders?period=ever')).status, 422);
  assert.equal((await request(`${url}/contests/autumn/leaders`)).status, 404);
  assert.equal((await enter(round, 'A')).status, 200);
});

it("ignores a page's word on tiles that look the same", ONLY_SQLITE, async () => {
  const { deal, enter } = await open({ game: 'tile-puzzle', options: { size: 2 }, rank: 'moves' });
  const round = await deal();
  const game = createGame(
    'tile-puzzle',
    { ...round.options, seed: round.seed },
    { alike: [[0, 1, 2]] },
  );
  game.act({ type: 'swap', a: game.state.tiles.indexOf(3), b: 3 });
  assert.equal(game.state.phase, 'solved');
  const isTrulySolved = game.state.tiles.every((tile, cell) => tile === cell);
  assert.equal(isTrulySolved, false);
  assert.equal((await enter(round, 'A', game.save())).status, 422);
});

it('refuses more arcade play than the time that passed, and gives a prize only for a win', async () => {
  const options = { size: 12, goal: 50 };
  const { deal, enter } = await open({
    game: 'snake-game',
    options,
    rank: 'score',
    prize: { text: 'Tea' },
  });
  const pass = holdClock();
  const [lost, won] = [await deal(), await deal()];
  assert.match((await enter(won, 'A', snakeRun(won))).body.error, /more play than the time/);
  pass(600_000);
  assert.deepEqual(outcome(await enter(lost, 'B', snakeRun(lost, 0))), { place: 1, prize: null });
  assert.deepEqual(outcome(await enter(won, 'A', snakeRun(won))), { place: 1, prize: 'Tea' });
});

it('refuses the costliest record by its work', ONLY_SQLITE, async () => {
  const options = { size: 200, mode: 'zen', goal: 100_000_000 };
  const { deal, enter } = await open({ game: 'snake-game', options, rank: 'score' });
  const round = await deal();
  const record = createGame('snake-game', { ...round.options, seed: round.seed }).save();
  const { status, body } = await enter(round, 'A', { ...record, inputs: [[4_999_999, 'C']] });
  assert.equal(status, 422);
  assert.match(body.error, /maxWork/);
});

it("times a record from its first arrival, and no other record's", async () => {
  const { deal, enter, ask, leaders } = await open({ ...SLIDING, rank: 'time' });
  const pass = holdClock();
  const [honest, early] = [await deal(), await deal()];
  await ask('/finishes', { round: early.round, record: 'not yet' });
  pass(5000);
  await ask('/finishes', { round: honest.round, record: slidingWin(honest) });
  pass(60_000);
  await enter(early, 'Early');
  await enter(honest, 'Honest');
  assert.deepEqual(
    (await leaders()).map(({ timeMs }) => timeMs),
    [5000, 65_000],
  );
});

it('opens, closes and turns the day by its own zone, with one deal a day for `daily`', async () => {
  const dates = { opens: '2027-03-01T00:00+0100', closes: '2027-03-03 00:00:00+01:00' };
  const { ask, deal, play, enter, leaders } = await open({
    ...SLIDING,
    ...dates,
    seeds: 'daily',
    timeZone: 'Europe/Paris',
  });
  const pass = holdClock(Date.parse('2027-02-28T22:59:59Z'));
  const HOUR = 3_600_000;
  assert.match((await ask('/rounds', {})).body.error, /opens on 1 March 2027/);
  pass(23 * HOUR);
  const [first, second] = [await play('Ann'), await deal()];
  assert.equal(first.seed, second.seed);
  pass(2 * HOUR);
  await enter(second, 'Late');
  assert.deepEqual(await leaders('today'), []);
  assert.notEqual((await play('Bob')).seed, first.seed);
  assert.deepEqual([(await leaders('today')).length, (await leaders()).length], [1, 3]);
  const unfinished = await deal();
  pass(24 * HOUR);
  assert.match((await enter(unfinished, 'Too late')).body.error, /closed on 3 March 2027/);
  assert.equal((await ask('')).body.status, 'closed');
});

it('gives no place past 1,000', async () => {
  const { play, database } = await open();
  const numbers = sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < 999)`;
  await sql`${numbers} insert into contest_players (contest, player, name, is_hidden, dealt_at) select 'spring', 'p' || i, 'P', 0, 0 from n`.execute(
    database.db,
  );
  await sql`${numbers} insert into contest_bests select 'spring', 'p' || i, 1, 1, 1, 1, 'all', 1, 0 from n`.execute(
    database.db,
  );
  assert.deepEqual([(await play('A')).place, (await play('B', 1)).place], [1000, null]);
});

it("corrects a player's name, and enters a round for the player whose token comes with it", async () => {
  const { play, deal, ask, leaders, standing } = await open({ ...SLIDING, prize: 'Tea' });
  const { token } = await play('Anm', 1);
  assert.equal((await ask('/name', { token, name: ' ' })).status, 422);
  await ask('/name', { token: 'nobody', name: 'Eve' });
  await ask('/name', { token, name: ' Ann ' });
  assert.equal((await standing(token)).name, 'Ann');
  const round = await deal();
  await ask('/entries', { round: round.round, name: 'Ann', record: slidingWin(round), token });
  assert.deepEqual(
    (await leaders()).map(({ name, moves }) => [name, moves]),
    [['Ann', 6]],
  );
  assert.equal((await standing(round.token)).prize, null);
});

it('forgets old visitors, but no one who entered', async () => {
  const { deal, play, enter, leaders, database } = await open();
  const visitor = await deal();
  await play('Ann');
  await forgetVisitors(database.db as never, Date.now() + 31 * 86_400_000);
  assert.match((await enter(visitor, 'A')).body.error, /too old/);
  assert.equal((await leaders()).length, 1);
});

it('does not start with a contest that it cannot judge', ONLY_SQLITE, async () => {
  const snake = { game: 'snake-game', rank: 'score' };
  for (const [spring, cause] of [
    [{ game: 'jigsaw-board', options: { pieces: 24 }, rank: 'moves' }, /needs options.size/],
    [{ ...SLIDING, rank: 'score' }, /rank it by moves or time/],
    [{ ...SLIDING, rank: 'time', seeds: 'daily' }, /cannot be ranked by time/],
    [{ ...snake, rank: 'time' }, /needs options.goal/],
    [{ ...snake, prize: 'Tea' }, /a prize needs a win/],
    [{ ...snake, options: { mode: 'zen' } }, /never ends/],
    [
      { game: 'sliding-puzzle', rank: 'moves', options: { questions: 'a|b|c' } },
      /cannot have questions/,
    ],
    [{ ...snake, options: { sise: 3 } }, /spring.options: .*no option "sise"/],
    [{ ...snake, closes: '01/04/2027' }, /spring.closes: .*offset/],
    [{ ...snake, timeZone: 'Paris' }, /no time zone/],
    [{ ...SLIDING, prize: { codes: 'missing.csv' } }, /prize.codes: missing.csv/],
  ] as const)
    await assert.rejects(open(spring), cause);
});
