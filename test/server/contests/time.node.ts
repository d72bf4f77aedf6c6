/** What times an entry, how late it may come, and that neither changes under a contest's entries. */
import assert from 'node:assert/strict';
import { afterEach, it, mock } from 'node:test';
import { GRACE_MS } from '../../../server/src/contests/calendar.js';
import { verify } from '../../../src/engine.js';
import { cleanUp, startTestServer } from '../kit.js';
import { SLIDING, client, holdClock, slidingWin, snakeRun } from './kit.js';

afterEach(async () => {
  mock.restoreAll();
  await cleanUp();
});

const SNAKE = { game: 'snake-game', options: { size: 12, goal: 30 }, rank: 'time' };
const DAY_MS = 86_400_000;

async function open(spring: object, DATABASE_URL?: string) {
  const server = await startTestServer(
    { contests: { spring } },
    DATABASE_URL ? { DATABASE_URL } : {},
  );
  return { ...server, ...client(server.url) };
}

it('times an arcade game by its ticks, however late it comes, and marks the slow pace', async () => {
  const { deal, enter, leaders } = await open(SNAKE);
  const pass = holdClock();
  const expected = {};
  for (const [name, switches] of Object.entries({
    Quick: [],
    Slow: [[0, 'S', 1]],
    Undecided: [
      [0, 'S', 1],
      [0, 'S', 0],
    ],
  })) {
    const round = await deal();
    const run = snakeRun(round);
    const record = { ...run, inputs: [...switches, ...run.inputs] };
    const { timeMs } = verify(record) as any;
    pass(600_000);
    assert.equal((await enter(round, name, record)).body.timeMs, timeMs);
    expected[name] = [timeMs, name === 'Slow' || undefined];
  }
  const rows = (await leaders()).map(({ name, timeMs, isSlow }) => [name, [timeMs, isSlow]]);
  assert.deepEqual(Object.fromEntries(rows), expected);
});

it("takes no notice of a puzzle's own clock", async () => {
  const { deal, enter } = await open({ ...SLIDING, rank: 'time' });
  const pass = holdClock();
  const round = await deal();
  pass(50_900);
  assert.equal((await enter(round, 'Ann')).body.timeMs, 50_900);
});

it('takes entries for a short while after the close, and no stamp makes that longer', async () => {
  const pass = holdClock(Date.parse('2027-03-01T11:59Z'));
  const { deal, enter, ask } = await open({ ...SLIDING, closes: '2027-03-01T12:00Z' });
  const [inTime, late] = [await deal(), await deal()];
  await ask('/finishes', { round: late.round, record: slidingWin(late) });
  pass(60_000 + GRACE_MS);
  assert.equal((await ask('/rounds', {})).body.code, 'closed');
  assert.equal((await enter(inTime, 'Ann')).body.place, 1);
  pass(1);
  assert.equal((await enter(late, 'Bo')).body.code, 'closed');
  pass(20 * DAY_MS);
  assert.equal((await enter(late, 'Bo')).body.code, 'closed');
  assert.equal((await enter(inTime, 'Ann')).body.place, 1);
});

it('makes that while longer by the time that the server was down, and by no more', async () => {
  const spring = { ...SLIDING, closes: '2027-03-01T12:00Z' };
  const pass = holdClock(Date.parse('2027-03-01T11:59Z'));
  const before = await open(spring);
  const rounds = [await before.deal(), await before.deal()];
  pass(60_000 + GRACE_MS / 2);
  await before.close();
  pass(DAY_MS);
  const { enter } = await open(spring, before.databaseUrl);
  pass(GRACE_MS / 2);
  assert.equal((await enter(rounds[0], 'Ann')).status, 200);
  pass(1);
  assert.equal((await enter(rounds[1], 'Bo')).body.code, 'closed');
});

it('lets the rules change until the first entry, and then only the dates and the prize', async () => {
  const empty = await open(SNAKE);
  await empty.deal();
  await empty.close();
  const { play, close, databaseUrl } = await open(SLIDING, empty.databaseUrl);
  await play('Ann');
  await close();
  for (const [change, cause] of [
    [{ rank: 'time' }, /spring has entries.*rank was "moves", and is now "time".*new name/],
    [{ options: { size: 3, scramble: 8 } }, /options.scramble was 6, and is now 8/],
    [{ seeds: 'daily' }, /seeds was "own"/],
    [SNAKE, /game was "sliding-puzzle"/],
  ] as const)
    await assert.rejects(open({ ...SLIDING, ...change }, databaseUrl), cause);
  const options = { scramble: '6', size: '3x3', hints: 0 };
  const same = { ...SLIDING, options, prize: 'Tea', closes: '2099-01-01T00:00Z' };
  assert.equal((await (await open(same, databaseUrl)).leaders()).length, 1);
});
