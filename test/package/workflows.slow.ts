/** Lints the workflows with GitHub's own validator, and runs the release's steps with a stand-in `gh` and `npm`. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/root.js';
import { INSTALL, run } from './run.js';

const LINTER = '@actions/languageservice@0.3.61';
const FOLDER = join(ROOT, '.github/workflows');

const scratch = mkdtempSync(join(tmpdir(), 'playtags-workflows-'));
const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');
let tools: any;

before(async () => {
  writeFileSync(join(scratch, 'package.json'), '{}');
  await run(scratch, 'npm', ...INSTALL, '--ignore-scripts', LINTER);
  // It imports JSON in a way that only a bundler takes.
  const contents = `
    export { validate } from '@actions/languageservice';
    export { TextDocument } from 'vscode-languageserver-textdocument';
    export { parse } from 'yaml';`;
  const outfile = join(scratch, 'tools.mjs');
  await build({ stdin: { contents, resolveDir: scratch }, bundle: true, format: 'esm', outfile });
  tools = await import(pathToFileURL(outfile).href);
});

after(() => rmSync(scratch, { recursive: true, force: true }));

let lints = 0;
async function lint(text: string): Promise<string[]> {
  // It remembers a document by its address.
  const address = pathToFileURL(join(FOLDER, `${lints++}.yml`)).href;
  const faults = await tools.validate(tools.TextDocument.create(address, 'yaml', 1, text), {
    fileProvider: {
      getFileContent: async ({ path }) => ({ name: path, content: read(ROOT, path) }),
    },
  });
  return faults.map(({ range, message }) => `${range.start.line + 1}: ${message}`);
}

/** Runs a job's named steps in a new folder, until one fails. Each stand-in notes its call, and then runs `answers`. */
function runJob(job: string, files: Record<string, string>, answers = '') {
  const cwd = mkdtempSync(join(scratch, 'job-'));
  for (const [path, content] of Object.entries({ ...files, calls: '' })) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  const standIn = (name: string): string =>
    `${name}() { echo "${name} $*" >>calls; case "${name} $*" in ${answers} esac; }\n`;
  const env = {
    PATH: process.env.PATH,
    GITHUB_REF_NAME: 'v2.0.0',
    GITHUB_SERVER_URL: 'https://git.example',
    GITHUB_REPOSITORY: 'ann/playtags',
  };
  const { steps } = tools.parse(read(FOLDER, 'release.yml')).jobs[job];
  const isDone = steps
    .filter(({ name }) => name)
    .every(({ run }) => {
      const script = standIn('gh') + standIn('npm') + run;
      return spawnSync('bash', ['-e', '-c', script], { cwd, env }).status === 0;
    });
  const calls = read(cwd, 'calls').split('\n');
  return { cwd, isDone, calls: calls.filter((call) => call && !call.includes(' view ')) };
}

for (const name of readdirSync(FOLDER)) {
  it(`has no fault in ${name}`, async () => assert.deepEqual(await lint(read(FOLDER, name)), []));
}

it('has a linter that finds a wrong key, job or expression', async () => {
  const text = read(FOLDER, 'release.yml');
  for (const word of ['runs-on', 'build]', 'github.token'])
    assert.notDeepEqual(await lint(text.replace(word, `x${word}`)), [], word);
});

const CHECKOUT = {
  'package.json': '{ "version": "2.0.0" }',
  'server/package.json': '{ "version": "2.0.0" }',
  'CHANGELOG.md': '# Changelog\n## 2.0.0\n### New\n[It](docs/it.md)\n## 1.1.0\nOld\n',
  'site/downloads/playtags.zip': '',
};

it("takes the release's notes from the changelog", () => {
  const { cwd, isDone } = runJob('build', CHECKOUT);
  assert.ok(isDone);
  assert.equal(
    read(cwd, 'release/notes.md'),
    '### New\n[It](https://git.example/ann/playtags/blob/v2.0.0/docs/it.md)\n',
  );
});

it('refuses a tag that a package or the changelog is not ready for', () => {
  for (const change of [
    { 'server/package.json': '{ "version": "1.1.0" }' },
    { 'CHANGELOG.md': '## 2.0.0 (not yet released)\nNew\n' },
  ]) {
    const { isDone, calls } = runJob('build', { ...CHECKOUT, ...change });
    assert.deepEqual([isDone, calls], [false, []]);
  }
});

const ARTIFACT = {
  'downloads/playtags.zip': '',
  'playtags-2.0.0.tgz': '',
  'playtags-server-2.0.0.tgz': '',
};
const NOTHING_YET = `*' view '*) return 1;;`;
const CALLS = {
  draft: 'gh release create v2.0.0 --draft --verify-tag --notes-file notes.md',
  attach:
    'gh release upload v2.0.0 downloads/playtags.zip ./playtags-2.0.0.tgz ./playtags-server-2.0.0.tgz --clobber',
  games: 'npm publish ./playtags-2.0.0.tgz --provenance --access public',
  server: 'npm publish ./playtags-server-2.0.0.tgz --provenance --access public',
  open: 'gh release edit v2.0.0 --draft=false',
};

it('attaches the downloads and publishes both packages, before the release is public', () => {
  assert.deepEqual(runJob('publish', ARTIFACT, NOTHING_YET).calls, Object.values(CALLS));
});

it('leaves a draft if a package fails, and finishes when it is run again', () => {
  const failed = runJob('publish', ARTIFACT, `${NOTHING_YET} 'npm publish'*server*) return 1;;`);
  assert.deepEqual([failed.isDone, failed.calls.at(-1)], [false, CALLS.server]);
  const halfDone = `'gh release view'*) echo true;; 'npm view playtags@'*) echo 2.0.0;; ${NOTHING_YET}`;
  const { calls } = runJob('publish', ARTIFACT, halfDone);
  assert.deepEqual(calls, [CALLS.attach, CALLS.server, CALLS.open]);
});
