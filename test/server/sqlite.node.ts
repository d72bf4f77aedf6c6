/** The SQLite file through a stop, a backup, another program's lock and a full disk. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, before, describe, it } from 'node:test';
import { installPackages } from '../../scripts/apt.js';
import { SLIDING, client } from './contests/kit.js';
import {
  ONLY_SQLITE,
  atCleanUp,
  cleanUp,
  fromManual,
  request,
  scratchFolder,
  spawnServer,
  until,
} from './kit.js';

afterEach(cleanUp);

const CONFIG = { contests: { spring: SLIDING } };
const namesAt = async (url: string) => (await client(url).leaders()).map(({ name }) => name).sort();
const health = async (url: string) => (await request(`${url}/health`)).status;

describe('a SQLite file', ONLY_SQLITE, () => {
  before(() => {
    try {
      execFileSync('sqlite3', ['-version']);
    } catch {
      installPackages(['sqlite3']);
    }
  });

  it('holds everything after a SIGTERM, and a copy of it can be put back', async () => {
    const server = await spawnServer(CONFIG);
    const [file, copy] = [server.databaseUrl, join(scratchFolder(), 'copy.sqlite')];
    await client(server.url).play('Ann');
    await server.kill('SIGTERM');
    copyFileSync(file, copy);
    const later = await spawnServer(CONFIG, server.same);
    await client(later.url).play('Bob');
    await later.kill('SIGTERM');
    copyFileSync(copy, file);
    assert.deepEqual(await namesAt((await spawnServer(CONFIG, server.same)).url), ['Ann']);
  });

  it("is backed up and restored by the manual's commands, after a kill too", async () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, 'data'));
    const env = { DATABASE_URL: join(cwd, 'data/playtags.sqlite') };
    const server = await spawnServer(CONFIG, env);
    await client(server.url).play('Ann');
    execFileSync('sh', ['-c', fromManual(/^sqlite3 .*\.backup.*/m)], { cwd });
    await client(server.url).play('Bob');
    await server.kill();
    execFileSync('sh', ['-c', fromManual(/^sqlite3 .*\.restore.*/m)], { cwd });
    const { url } = await spawnServer(CONFIG, env);
    await client(url).play('Cy');
    assert.deepEqual(await namesAt(url), ['Ann', 'Cy']);
  });

  it('is whole by itself soon after a write', async () => {
    const { url, databaseUrl } = await spawnServer(CONFIG);
    await client(url).play('Annabelle');
    await until(() => readFileSync(databaseUrl).includes('Annabelle'));
  });

  it("goes on reading under another program's lock, says so, and writes as soon as it is gone", async () => {
    const { url, databaseUrl } = await spawnServer(CONFIG);
    const { ask, play } = client(url);
    await play('Ann');
    const other = spawn('sqlite3', [databaseUrl]);
    atCleanUp(() => other.kill());
    other.stdin.write(".timeout 9000\nbegin immediate; select 'locked';\n");
    await once(other.stdout, 'data');
    let isAnswered = false;
    const refused = ask('/rounds', {}).finally(() => (isAnswered = true));
    await until(async () => (await health(url)) === 503);
    assert.deepEqual([await namesAt(url), isAnswered], [['Ann'], false]);
    assert.equal((await refused).status, 500);
    other.stdin.end();
    await once(other, 'close');
    await play('Bob');
    assert.equal(await health(url), 200);
    const stored = execFileSync('sqlite3', [databaseUrl, 'select count(*) from contest_entries']);
    assert.equal(`${stored}`, '2\n');
  });

  it('says when its disk is full, and goes on once there is space', async () => {
    const { url, databaseUrl, pid } = await spawnServer(CONFIG);
    const { ask, play } = client(url);
    await play('Ann');
    // A limit on the size of its files fails a write as a full disk does, and needs no mount.
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
    limitFiles(statSync(databaseUrl).size);
    await until(async () => (await ask('/rounds', {})).status === 500);
    assert.deepEqual([await health(url), await namesAt(url)], [503, ['Ann']]);
    limitFiles('unlimited');
    await play('Bob');
    await until(async () => (await health(url)) === 200);
    assert.deepEqual(await namesAt(url), ['Ann', 'Bob']);
  });
});
