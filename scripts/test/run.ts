/**
 * Runs the tests, and ends on their sum. It needs a fresh `dist/`. `--quick` runs only the quick
 * ones, and `--rest` only the others. `--node` and `--browser` run only that runner's files.
 */
import { once } from 'node:events';
import { relative } from 'node:path';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { inspect, parseArgs } from 'node:util';
import { type TestSuiteResult, startTestRunner } from '@web/test-runner';
import config, { AUTO_GROUP } from '../../web-test-runner.config.mjs';
import { chosenBrowser } from '../browser.js';
import { ROOT } from '../root.js';
import { findTests, quickTests } from './files.js';

const flag = { type: 'boolean' } as const;
const only = parseArgs({ options: { quick: flag, rest: flag, node: flag, browser: flag } }).values;
const quick = quickTests();
const isChosen = (file: string): boolean => (quick.includes(file) ? !only.rest : !only.quick);

const total = { passed: 0, failed: 0 };
/** Told again at the end, since thousands of lines may follow a failure. */
const failures: string[] = [];

/** How long each file's tests took, in milliseconds. */
const times = new Map<string, number>();
const SLOWEST_SHOWN = +(process.env.SLOWEST ?? 5);

function addTime(file: string, ms = 0): void {
  times.set(relative(ROOT, file), (times.get(relative(ROOT, file)) ?? 0) + ms);
}

function slowestFiles(): string {
  const slowest = [...times].sort((a, b) => b[1] - a[1]).slice(0, SLOWEST_SHOWN);
  return slowest.map(([file, ms]) => `${Math.round(ms / 1000)} s in ${file}\n`).join('');
}

function fail(name: string, cause = ''): void {
  total.failed++;
  failures.push(`✖ ${name}\n${cause.slice(0, 1500)}\n`);
}

async function runNodeTests(): Promise<void> {
  const files = findTests('**/*.e2e.ts', '**/*.node.ts').filter(isChosen);
  // Two files run at a time, and the other runner has one of them.
  const events = run({ files, concurrency: only.node ? 2 : 1, timeout: 900_000 });
  events.on('test:pass', ({ details, skip, file }) => {
    if (details.type === 'suite' || skip) return;
    total.passed++;
    addTime(file ?? '', details.duration_ms);
  });
  events.on('test:fail', ({ name, details: { error } }) => {
    const { failureType } = error as { failureType?: string };
    if (failureType !== 'subtestsFailed') fail(name, inspect(error.cause ?? error));
  });
  for await (const text of events.compose(new spec())) process.stdout.write(text);
}

function count({ tests, suites }: TestSuiteResult, label: string, file: string): void {
  for (const { name, passed, skipped, error, duration } of tests) {
    if (skipped) continue;
    addTime(file, duration);
    if (passed) total.passed++;
    else fail(label + name, error?.message);
  }
  for (const suite of suites) count(suite, label, file);
}

async function runBrowserTests(): Promise<void> {
  const files = findTests('**/*.test.ts').filter(isChosen);
  const groups = !only.quick && chosenBrowser() === 'chromium' ? [AUTO_GROUP] : [];
  const runner = await startTestRunner({
    // A progress bar would draw over the other runner's lines.
    config: { ...config, files, groups, staticLogging: true },
    readFileConfig: false,
    readCliArgs: false,
    autoExitProcess: false,
  });
  const passed = await new Promise((resolve) => runner!.on('stopped', resolve));
  const failedBefore = total.failed;
  for (const { testResults, group, testFile } of runner!.sessions.all())
    if (testResults)
      count(testResults, group.name === AUTO_GROUP.name ? 'With auto.js: ' : '', testFile);
  // A file that did not load, or a browser that did not start, fails no test of its own.
  if (!passed && total.failed === failedBefore) fail('A test file or the browser did not start.');
}

await Promise.all([only.browser || runNodeTests(), only.node || runBrowserTests()]);
if (
  !process.stdout.write(
    `${slowestFiles()}${failures.join('')}${total.passed} passed, ${total.failed} failed\n`,
  )
) {
  await once(process.stdout, 'drain');
}
process.exit(total.failed || !total.passed ? 1 : 0);
