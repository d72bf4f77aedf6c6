/**
 * Installs the package as a user would, outside the checkout. It needs the registry, and installs the
 * last commit from Git, so it is apart from `npm run test:all`: run `npm run test:package` after a build.
 */
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { TAGS } from '../../scripts/project.js';
import { readExamples } from '../docs/examples.js';
import { clickCell, see, useBrowser, waitForPhase } from '../site/visit.js';
import { ROOT, htmlPage, serve } from '../support/node/index.js';
import { INSTALL, run } from './run.js';

const ONE_MOVE = '<sliding-puzzle board="1 2 / 0 3" autostart></sliding-puzzle>';

const scratch = mkdtempSync(join(tmpdir(), 'playtags-'));
const visit = useBrowser();
let tarball: string;

async function playOneMove(url: string) {
  const page = await visit(url);
  await waitForPhase(page, 'playing');
  await clickCell(page, 3);
  await waitForPhase(page, 'solved');
}

function bundle(folder: string, contents: string) {
  return build({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    write: false,
    metafile: true,
  });
}

before(async () => {
  // Packing the checkout itself would run `prepare`, and build again.
  const copy = join(scratch, 'source');
  const { scripts: _scripts, ...manifest } = JSON.parse(
    readFileSync(join(ROOT, 'package.json'), 'utf8'),
  );
  for (const path of [...manifest.files, 'LICENSE'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  tarball = join(copy, (await run(copy, 'npm', 'pack', '--silent')).trim());
});

after(() => rmSync(scratch, { recursive: true, force: true }));

describe('the packed file', () => {
  it('passes publint', () => run(ROOT, 'npx', 'publint', 'run', tarball, '--strict'));

  it('passes attw', () =>
    run(
      ROOT,
      'npx',
      'attw',
      tarball,
      '--profile',
      'esm-only',
      '--exclude-entrypoints',
      'dist/playtags.css',
    ));
});

for (const source of ['npm pack', 'a Git URL']) {
  describe(`installed from ${source}`, () => {
    const folder = join(scratch, source.replaceAll(' ', '-'));

    before(async () => {
      mkdirSync(folder);
      writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
      await run(
        folder,
        'npm',
        ...INSTALL,
        source === 'npm pack' ? tarball : `git+${pathToFileURL(ROOT)}`,
      );
    });

    it('plays from a script tag', async () => {
      const page = join(folder, 'script.html');
      writeFileSync(
        page,
        htmlPage(`<script src="node_modules/playtags/dist/playtags.js"></script>${ONE_MOVE}`),
      );
      await playOneMove(pathToFileURL(page).href);
    });

    it('gives a CDN a script and a style sheet that stand alone, for the bare name', async () => {
      const installed = join(folder, 'node_modules/playtags');
      const read = (path: string) => readFileSync(join(installed, path), 'utf8');
      const { unpkg, jsdelivr, style } = JSON.parse(read('package.json'));
      assert.equal(jsdelivr, unpkg);
      const page = htmlPage(
        `<link rel="stylesheet" href="playtags.css"><script src="playtags.js"></script>${ONE_MOVE}`,
      );
      const files = { '/': page, '/playtags.js': read(unpkg), '/playtags.css': read(style) };
      const server = await serve({ files });
      await playOneMove(server.url).finally(() => server.close());
    });

    it('plays from a bundler', async () => {
      const { outputFiles } = await bundle(folder, "import 'playtags';");
      const page = join(folder, 'bundle.html');
      writeFileSync(join(folder, 'bundle.js'), outputFiles[0].text);
      writeFileSync(page, htmlPage(`<script src="bundle.js"></script>${ONE_MOVE}`));
      await playOneMove(pathToFileURL(page).href);
    });

    it('brings no other game with one tag', async () => {
      for (const tag of TAGS) {
        const { metafile } = await bundle(folder, `import 'playtags/${tag}';`);
        const games = Object.keys(metafile.inputs).flatMap(
          (path) => /games\/([\w-]+)/.exec(path)?.[1] ?? [],
        );
        assert.deepEqual([...new Set(games)], [tag]);
      }
    });

    it('runs the engine in Node', async () => {
      const program = `import { createGame, verify } from 'playtags/engine';
        const game = createGame('sliding-puzzle', { board: '1 2 / 0 3' });
        game.act({ type: 'slide', cell: 3 });
        console.log(verify(game.save()).phase);`;
      assert.equal(await run(folder, 'node', '--input-type=module', '-e', program), 'solved\n');
    });
  });
}

describe('in React, Vue and Svelte', () => {
  const folder = join(scratch, 'apps');

  before(async () => {
    cpSync(join(ROOT, 'test/package/apps'), folder, { recursive: true });
    // The manual's components are type-checked along with the apps.
    for (const { language, source, line } of readExamples('docs/embedding.md')) {
      if (/tsx|vue|svelte/.test(language))
        writeFileSync(join(folder, 'src', `Line${line}.${language}`), source);
    }
    await run(folder, 'npm', ...INSTALL, tarball);
  });

  it('passes the type check of TypeScript, JSX and Vue, which refuses the mistakes', () =>
    run(folder, 'npx', 'vue-tsc'));

  it('passes the type check of Svelte, which refuses a mistake', async (test) => {
    const mistake = join(folder, 'src/Mistake.svelte');
    writeFileSync(mistake, '<script lang="ts"></script><jigsaw-board cut="round"></jigsaw-board>');
    test.after(() => rmSync(mistake));
    const check = run(
      folder,
      'npx',
      'svelte-check',
      '--tsconfig',
      'tsconfig.svelte.json',
      '--output',
      'machine',
    );
    await assert.rejects(check, /ERROR "src.Mistake.svelte".*round[^]* 1 ERRORS/);
  });

  it('plays, with properties, events and a reward', async (test) => {
    await run(folder, 'npx', 'vite', 'build');
    const server = await serve({ root: join(folder, 'dist') });
    test.after(() => server.close());
    const page = await visit(server.url, { height: 1400 });
    for (const app of ['#react', '#vue', '#svelte']) {
      const game = `${app} sliding-puzzle`;
      await waitForPhase(page, 'playing', game);
      assert.deepEqual(
        await page.$eval(game, ({ timeLimit, hints }: any) => [timeLimit, hints]),
        [90, 2],
      );
      await clickCell(page, 3, game);
      await see(page, `${app} output::-p-text(1 of 4)`);
      await see(page, `${game} > div b`);
    }
  });

  it('renders on a server', async () => {
    await run(folder, 'npx', 'vite', 'build', '--ssr', 'src/server.ts', '--outDir', 'rendered');
    const pages: string[] = JSON.parse(await run(folder, 'node', 'rendered/server.js'));
    assert.equal(
      pages.filter((page) => /<sliding-puzzle [^>]*board="1 2 \/ 0 3"/.test(page)).length,
      3,
    );
  });
});
