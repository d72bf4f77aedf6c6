/**
 * Runs `test/server/` on a PostgreSQL that it installs and starts: the tests that `npm test` runs
 * on SQLite, and the `*.postgres.ts` ones. Files that are named run in their place.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';
import { startPostgres } from './start.js';

const folder = join(ROOT, 'test/server');
const all = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(node|postgres)\.ts$/.test(path))
  .map((path) => join(folder, path));
const files = process.argv.length > 2 ? process.argv.slice(2) : all;

const postgres = await startPostgres({ syncs: false });
try {
  const args = ['--import=tsx', '--test', '--test-concurrency=2', '--test-reporter=spec', ...files];
  const env = { ...process.env, TEST_POSTGRES_URL: postgres.url };
  const tests = spawn(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => tests.kill(signal));
  const [code] = await once(tests, 'exit');
  process.exitCode = code ?? 1;
} finally {
  postgres.stop();
}
