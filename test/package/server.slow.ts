/** Follows the Dockerfile, which installs the server's packed file, and runs the result outside the checkout. */
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import pg from 'pg';
import { startPostgres } from '../../scripts/postgres/start.js';
import { client, sendCodes, snakeRun } from '../server/contests/kit.js';
import { ADMIN_TOKEN, atCleanUp, fromManual, newDatabase, spawnServer } from '../server/kit.js';
import { ROOMS, makeRoom, storedRecord } from '../server/rooms/kit.js';
import { ROOT, see } from '../support/node/index.js';
import { playing, run as runInPage, usePeople, wait } from '../wrappers/room/kit.js';
import { followDockerfile, type Image } from './dockerfile.js';
import { INSTALL, run } from './run.js';

const LINTERS = ['dockerfile-utils@0.16.3', 'dclint@3.1.0', 'yaml@2'];
const COMPOSE = join(ROOT, 'server/compose.yaml');

const open = usePeople();
const scratch = mkdtempSync(join(tmpdir(), 'playtags-image-'));
const [tools, source, app] = ['tools-', 'source-', 'app-'].map((name) =>
  mkdtempSync(join(scratch, name)),
);
let image: Image;

before(async () => {
  writeFileSync(join(tools, 'package.json'), '{}');
  await run(tools, 'npm', ...INSTALL, '--ignore-scripts', ...LINTERS);
  image = await followDockerfile(source, app);
});

after(() => rmSync(scratch, { recursive: true, force: true }));

it('has a Dockerfile and a compose file that their linters pass', async () => {
  assert.equal(
    await run(tools, 'npx', 'dockerfile-utils', 'lint', join(ROOT, 'server/Dockerfile')),
    '',
  );
  await run(tools, 'npx', 'dclint', '--max-warnings=0', COMPOSE);
});

it("runs the server from its packed file, with the games' scripts and a SQLite file", async () => {
  await assert.rejects(
    spawnServer(ROOMS, { DATABASE_URL: '' }, image.command, app),
    /DATABASE_URL: set it to postgres/,
  );
  const command = [join(app, 'node_modules/.bin/playtags-server')];
  const server = await spawnServer(ROOMS, { DATABASE_URL: '' }, command, app);
  const room = await makeRoom(server.url);
  const page = await open(`${server.url}/rooms/${room.room}`);
  await runInPage(page, `room.player = 'Bo'`);
  await playing(page);
  await runInPage(page, 'game.act(home(0))');
  await wait(page, 'game.state.moves === 1');
  assert.equal((await storedRecord(room)).inputs.length, 1);
  assert.ok(existsSync(join(image.volume, 'playtags.sqlite')));
  assert.equal(await server.kill('SIGINT'), 0);
});

it("runs the manual's contest with the compose file's environment, on PostgreSQL", async () => {
  const postgres = await startPostgres();
  atCleanUp(postgres.stop);
  const database = new URL(await newDatabase(postgres.url));
  const dotEnv = {
    ADMIN_TOKEN,
    DATABASE_PASSWORD: database.password,
    PLAYTAGS_CONFIG: fromManual(/(?<=PLAYTAGS_CONFIG=')[^']+/),
  };
  const filled = (value: string) =>
    value.replace(/\$\{(\w+)(?::-(.*)|:\?.*)?\}/, (_, name, fallback) => dotEnv[name] ?? fallback);
  const { services } = createRequire(`${tools}/`)('yaml').parse(readFileSync(COMPOSE, 'utf8'));
  const entries = Object.entries<string>(services.server.environment);
  const env = {
    ...image.env,
    ...Object.fromEntries(entries.map(([name, value]) => [name, filled(value)])),
  };
  assert.equal(env.PGPASSWORD, filled(services.database.environment.POSTGRES_PASSWORD));
  assert.equal(env.HOST, '0.0.0.0');
  // Loopback stands in for the containers' network.
  const DATABASE_URL = env.DATABASE_URL.replace(
    'database/playtags',
    database.host + database.pathname,
  );
  const own = { ...env, HOST: '127.0.0.1', DATABASE_URL };
  const { url, kill } = await spawnServer({}, own, image.command, app);
  const checkHealth = () => run(app, 'env', `PORT=${new URL(url).port}`, ...image.healthCheck);
  await checkHealth();

  await sendCodes(url, 'WELCOME-1\nWELCOME-2');
  const spring = client(url, '192.0.2.1');
  const round = await spring.deal();
  // The round must be older than the play in its record.
  const connection = new pg.Client(database.href);
  await connection.connect();
  await connection
    .query('update contest_rounds set dealt_at = dealt_at - 3600000')
    .finally(() => connection.end());
  assert.equal((await spring.enter(round, 'Ann', snakeRun(round, 100))).body.prize, 'WELCOME-1');
  const page = await open(`${url}/admin`);
  await page.type('#token', `${ADMIN_TOKEN}\n`);
  await see(page, '.player ::-p-text(WELCOME-1)');
  await page.goto('about:blank');
  assert.equal(await kill('SIGTERM'), 0);
  await assert.rejects(checkHealth());
});
