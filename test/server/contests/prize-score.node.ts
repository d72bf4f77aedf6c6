/** A prize for a score, in a game that goes on. */
import assert from 'node:assert/strict';
import { afterEach, it, mock } from 'node:test';
import { hashOf } from '../../../server/src/tokens.js';
import { createGame, snakePilot, verify } from '../../../src/engine.js';
import { createRandom } from '../../../src/engine/random.js';
import { ONLY_SQLITE, cleanUp, spawnServer, startTestServer } from '../kit.js';
import { SLIDING, client, codesFile, holdClock, snakeRun } from './kit.js';

afterEach(async () => {
  mock.restoreAll();
  await cleanUp();
});

const SNAKE = { game: 'snake-game', options: { size: 12 }, rank: 'score' };

async function open(score: unknown, options: object = SNAKE.options) {
  const prize = { codes: codesFile('C1', 'C2', 'C3'), score };
  const server = await startTestServer({ contests: { spring: { ...SNAKE, options, prize } } });
  const tools = client(server.url);
  const pass = holdClock();
  const deal = async (token?: string) => {
    const round = await tools.deal(token);
    pass(600_000);
    return round;
  };
  return { ...server, ...tools, deal };
}

/** The record of a snake that is still alive. */
function upTo({ seed, options }, score: number) {
  const game = createGame('snake-game', { ...options, seed });
  const pilot = snakePilot();
  while (game.state.score < score) {
    const action = pilot(game.state);
    if (action) game.act(action);
    game.tick();
  }
  return game.save();
}

const scoreOf = (record: object) => (verify(record) as { score: number }).score;

it('gives the prize from its score up, and ranks the games that went on', async () => {
  const { deal, enter, leaders, ask } = await open(' 30 ');
  assert.equal((await ask('')).body.prizeScore, 30);
  const prizes: unknown[] = [];
  for (const score of [10, 30, 80]) {
    const round = await deal();
    assert.deepEqual([round.prizeScore, round.options.goal], [30, null]);
    const record = snakeRun(round, score);
    const { prize } = (await enter(round, `P${score}`, record)).body;
    assert.equal(!!prize, scoreOf(record) >= 30);
    prizes.push(prize);
  }
  assert.ok(prizes.includes('C1') && prizes.includes('C2'));
  assert.ok((await leaders())[0].score >= 80);
});

it('takes a game as soon as it has won, and its end in place of that', async () => {
  const { deal, enter, leaders, database } = await open(30);
  const round = await deal();
  assert.match((await enter(round, 'Ann', upTo(round, 20))).body.error, /not finished/);
  for (let tries = 0; tries < 2; tries++)
    assert.equal((await enter(round, 'Ann', upTo(round, 30))).body.prize, 'C1');
  assert.equal((await enter(round, 'Ann', upTo(round, 40))).status, 409);
  const end = snakeRun(round, 60);
  assert.equal((await enter(round, 'Ann', end)).body.prize, 'C1');
  assert.equal((await leaders())[0].score, scoreOf(end));
  for (const other of [upTo(round, 30), snakeRun(round, 90)])
    assert.equal((await enter(round, 'Ann', other)).status, 409);
  const entries = database.db.withTables<any>().selectFrom('contest_entries');
  assert.deepEqual(await entries.select(['score', 'is_win', 'prize']).execute(), [
    { score: scoreOf(end), is_win: 1, prize: 'C1' },
  ]);
});

it('keeps the stamp of a game’s end, when its earlier record is refused for a field', async () => {
  const pass = holdClock();
  const form = { fields: [{ name: 'phone', type: 'tel' }] };
  const spring = { ...SNAKE, form, prize: { text: 'Tea', score: 30 } };
  const { url, database } = await startTestServer({ contests: { spring } });
  const { deal, ask } = client(url);
  const rounds = database.db.withTables<any>().selectFrom('contest_rounds').selectAll();
  const round = await deal();
  pass(600_000);
  const [send, end] = [{ round: round.round, name: 'Ann' }, snakeRun(round, 60)];
  await ask('/finishes', { ...send, record: end });
  const refused = await ask('/entries', {
    ...send,
    record: upTo(round, 30),
    fields: { phone: 'x' },
  });
  assert.equal(refused.body.field, 'phone');
  const { record_hash } = await rounds.executeTakeFirstOrThrow();
  assert.equal(record_hash, hashOf(JSON.stringify(end)));
});

it('leaves the prize with a snake that poison has taken back under its score', async () => {
  const { deal, enter } = await open(10, { size: 8, mode: 'poison' });
  const round = await deal();
  let record = snakeRun(round, 10);
  for (let tries = 0; scoreOf(record); tries++) {
    const game = createGame('snake-game', { ...round.options, seed: round.seed });
    const [pilot, random] = [snakePilot(), createRandom(`${tries}`, 'steer')];
    for (let hasEaten = false; game.state.phase === 'playing'; game.tick()) {
      hasEaten ||= game.state.score > 0;
      const to = ['up', 'down', 'left', 'right'][random.below(4)];
      const action = hasEaten ? { type: 'steer', to } : pilot(game.state);
      if (action) game.act(action as never);
    }
    if (game.state.score === 0) record = game.save();
  }
  assert.equal((await enter(round, 'Ann', record)).body.prize, 'C1');
});

it('refuses a score that makes no sense', ONLY_SQLITE, async () => {
  const prize = { text: 'Tea', score: 50 };
  for (const [spring, cause] of [
    [{ ...SLIDING, prize }, /won by solving it: remove prize.score/],
    [{ ...SNAKE, prize, options: { goal: 100 } }, /takes the place of options.goal/],
    [{ ...SNAKE, prize: 'Tea' }, /give prize.score/],
    [{ ...SNAKE, prize: { ...prize, score: 0 } }, /prize.score/],
    [{ ...SNAKE, prize: { ...prize, score: 'lots' } }, /prize.score/],
  ] as const)
    await assert.rejects(startTestServer({ contests: { spring } }), cause);
});

it('warns of a goal that caps the scores, and of no other', ONLY_SQLITE, async () => {
  const capped = { ...SNAKE, options: { goal: 100 } };
  const contests = { capped, race: { ...capped, rank: 'time' }, free: SNAKE };
  const { output } = await spawnServer({ contests });
  assert.deepEqual(output().match(/contests\.\w+: .*?prize\.score/g)?.length, 1);
  assert.match(output(), /contests.capped: .*ends every game at 100/);
});
