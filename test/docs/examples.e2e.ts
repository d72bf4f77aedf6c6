/**
 * Runs the manual's examples. An `html` block is a page. A `js` block runs in Node if it imports the
 * engine, and must print what its `console.log(…); // comments` say. Any other runs in the page of
 * the `html` block before it, or in an empty one. A `json` block is a record that verifies, or an
 * editor's or the server's settings. A `css` block must change the part that it names.
 * `test/package` type-checks the framework examples.
 */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { readElements } from '../../scripts/docs/manifest.js';
import { buildSite } from '../../scripts/site/build.js';
import { checkConfig } from '../../server/src/config.js';
import { FEATURES } from '../../server/src/features.js';
import { verify } from '../../src/engine.js';
import { cleanUp, startTestServer } from '../server/kit.js';
import { GAMES, see, useBrowser } from '../site/visit.js';
import { ROOT, htmlPage, serve, type Server } from '../support/node/index.js';
import { PAGES, readExamples } from './examples.js';

const GLOBAL_ATTRIBUTES = ['id', 'class', 'style', 'lang', 'dir', 'autofocus', 'hidden'];
const ATTRIBUTES = new Map(
  readElements().map(({ tagName, attributes }) => [tagName, attributes.map(({ name }) => name)]),
);

const visit = useBrowser();
let server: Server;
/** Stands in for `https://games.example`. */
let gamesServer: string;

before(async () => {
  const files = await buildSite();
  for (const [path, body] of Object.entries(files)) {
    if (path.startsWith('/dist/')) files[path.slice(path.lastIndexOf('/'))] = body;
  }
  const page = await visit('about:blank');
  files['/cat.jpg'] = await page.screenshot({ type: 'jpeg' });
  server = await serve({ files });
  gamesServer = (
    await startTestServer({
      rooms: {},
      contests: { spring: { game: 'snake-game', rank: 'score' } },
    })
  ).url;
});
after(() => server.close());
after(cleanUp);

async function runInNode(source: string) {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '-e', source],
    { cwd: ROOT },
  );
  for (const [, said] of source.matchAll(/console\.log\(.*\); \/\/ (.*)/g)) {
    assert.ok(stdout.split('\n').includes(said), `It printed ${stdout}, not ${said}.`);
  }
}

async function runInPage(markup: string, script = '') {
  const hasScript = /<script[^>]* src|<iframe/.test(markup) || /^import/m.test(script);
  server.files['/example.html'] = htmlPage(
    `${hasScript ? '' : '<script src="playtags.js"></script>'}${markup.replaceAll('https://games.example', gamesServer)}`,
  );
  const page = await visit('about:blank');
  page.on('console', (message) => {
    // Chromium for Linux cannot share, and says so of an iframe that allows it.
    const isExpected = message.text() === "Unrecognized feature: 'web-share'.";
    if (message.type() === 'warn' && !isExpected) page.errors.push(message.text());
  });
  await page.goto(`${server.url}/example.html`);
  if (script) {
    const { outputFiles } = await build({
      stdin: { contents: script, resolveDir: ROOT },
      bundle: true,
      format: 'esm',
      write: false,
    });
    server.files['/example.js'] = outputFiles[0].text;
    await page.evaluate("import('./example.js').then(() => {})");
  }
  const frame = page.frames().at(-1)!;
  await frame.waitForFunction(
    (games) => {
      const all = [...document.querySelectorAll<any>(games)];
      // A series deals only the game that it shows.
      const isWaiting = ({ state, hidden }) => !state || (state.phase === 'loading' && !hidden);
      return all.length && !all.some(isWaiting);
    },
    {},
    GAMES,
  );
  const games = await frame.$$eval(GAMES, (games: any[]) =>
    games.map((game) => [game.localName, game.getAttributeNames()]),
  );
  for (const [tag, names] of games) {
    const known = [...GLOBAL_ATTRIBUTES, ...ATTRIBUTES.get(tag)!];
    assert.deepEqual(
      names.filter((name) => !known.includes(name)),
      [],
    );
  }
  // A pilot is only asked once play has begun.
  await frame.$$eval(GAMES, async (games: any[]) => {
    for (const game of games.filter(({ pilot }) => pilot)) {
      game.start();
      while (game.pilot && game.state.phase === 'playing' && game.state.tick < 3)
        await new Promise(requestAnimationFrame);
    }
  });
  return frame;
}

function checkJson(source: string) {
  const paths: string[] | undefined = JSON.parse(source)['html.customData'];
  if (paths) {
    const inPackage = paths.map((path) => join(ROOT, path.replace('node_modules/playtags/', '')));
    assert.deepEqual(inPackage.filter(existsSync), inPackage);
  } else if (!/"inputs"/.test(source)) {
    checkConfig({ name: 'The example', folder: ROOT, content: JSON.parse(source) }, FEATURES);
  } else {
    const verdict = verify(source);
    assert.ok(verdict.ok, JSON.stringify(verdict));
  }
}

async function checkCss(source: string) {
  const [, tag, part] = /^([\w-]+)::part\((\w+)\)/.exec(source) ?? assert.fail('It names no part.');
  const frame = await runInPage(`<style>${source}</style><${tag} seed="a" size="10"></${tag}>`);
  const element = await see(frame, `${tag} >>> [part~=${part}]`);
  const [styled, plain] = await element.evaluate((element) => {
    const [sheet] = document.styleSheets;
    const names = [...(sheet.cssRules[0] as CSSStyleRule).style];
    return [false, true].map((disabled) => {
      sheet.disabled = disabled;
      return names.map((name) => getComputedStyle(element).getPropertyValue(name));
    });
  });
  assert.notDeepEqual(styled, plain);
}

for (const path of PAGES) {
  describe(path, () => {
    let markup = '';
    for (const { language, source, line } of readExamples(path)) {
      const name = `runs the ${language} at line ${line}`;
      const page = /^import/m.test(source) ? '' : markup;
      if (language === 'html') it(name, () => runInPage(source));
      if (language === 'html') markup = source;
      if (language === 'json') it(name, () => checkJson(source));
      if (language === 'css') it(name, () => checkCss(source));
      if (language !== 'js') continue;
      it(name, () =>
        source.includes("'playtags/engine'") ? runInNode(source) : runInPage(page, source),
      );
    }
  });
}
