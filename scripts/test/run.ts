/** Runs the Node tests and then the browser tests, and ends on their sum. It needs a fresh `dist/`. */
import { once } from 'node:events';
import { join } from 'node:path';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { inspect } from 'node:util';
import { type TestSuiteResult, startTestRunner } from '@web/test-runner';
import ts from 'typescript';
import { ROOT } from './root.js';

const total = { passed: 0, failed: 0 };
/** Told again at the end, since thousands of lines may follow a failure. */
const failures: string[] = [];

function fail(name: string, cause = ''): void {
  total.failed++;
  failures.push(`✖ ${name}\n${cause.slice(0, 1500)}\n`);
}

async function runNodeTests(): Promise<void> {
  const files = ts.sys.readDirectory(join(ROOT, 'test'), ['.node.ts']);
  const events = run({ files, concurrency: 2, timeout: 900_000 });
  events.on('test:pass', ({ details, skip }) => {
    if (details.type !== 'suite' && !skip) total.passed++;
  });
  events.on('test:fail', ({ name, details: { error } }) => {
    const { failureType } = error as { failureType?: string };
    if (failureType !== 'subtestsFailed') fail(name, inspect(error.cause ?? error));
  });
  for await (const text of events.compose(new spec())) process.stdout.write(text);
}

function count({ tests, suites }: TestSuiteResult): void {
  for (const { name, passed, skipped, error } of tests) {
    if (skipped) continue;
    if (passed) total.passed++;
    else fail(name, error?.message);
  }
  suites.forEach(count);
}

async function runBrowserTests(): Promise<void> {
  const runner = await startTestRunner({ argv: [], readCliArgs: false, autoExitProcess: false });
  const passed = await new Promise((resolve) => runner!.on('stopped', resolve));
  const failedBefore = total.failed;
  for (const { testResults } of runner!.sessions.all()) if (testResults) count(testResults);
  // A file that did not load, or a browser that did not start, fails no test of its own.
  if (!passed && total.failed === failedBefore) fail('A test file or the browser did not start.');
}

if (!process.argv.includes('--browser')) await runNodeTests();
if (!process.argv.includes('--node')) await runBrowserTests();
if (!process.stdout.write(`${failures.join('')}${total.passed} passed, ${total.failed} failed\n`)) {
  await once(process.stdout, 'drain');
}
process.exit(total.failed || !total.passed ? 1 : 0);
