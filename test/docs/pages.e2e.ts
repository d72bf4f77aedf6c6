import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { ALWAYS, HUD_WORDS, NEVER } from '../../scripts/docs/hud-words.js';
import { TAGS } from '../../scripts/project.js';
import { useBrowser, waitForPhase } from '../site/visit.js';
import { ROOT, bundleSource } from '../support/node/index.js';
import { PAGES, readPage } from './examples.js';

const visit = useBrowser();

const anchorsIn = (path: string) =>
  [...readPage(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it('links only to files and headings that exist', () => {
  const broken = PAGES.flatMap((page) =>
    [...readPage(page).matchAll(/(?:\]\(|^<img src=")(?!https?:)([^)#"]*)(?:#([^)]*))?/gm)].flatMap(
      ([link, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return existsSync(join(ROOT, target)) && (!anchor || anchorsIn(target).includes(anchor))
          ? []
          : `${page}: ${link}`;
      },
    ),
  );
  assert.deepEqual(broken, []);
});

it('lists every page in the README', () => {
  assert.deepEqual(
    PAGES.slice(1).filter((page) => !readPage('README.md').includes(`(${page})`)),
    [],
  );
});

it('names only npm scripts that exist', () => {
  const { scripts } = JSON.parse(readPage('package.json'));
  // The changelog names those that are gone, too.
  const named = PAGES.filter((page) => page !== 'CHANGELOG.md').flatMap((page) =>
    [...readPage(page).matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name),
  );
  assert.deepEqual(
    named.filter((name) => !scripts[name]),
    [],
  );
});

it('says truly which hud words show always, and which only when named', async () => {
  const page = await visit('about:blank');
  await page.addScriptTag({ content: await bundleSource('test/docs/contents.ts', 'kit') });
  for (const tag of TAGS) {
    await page.evaluate((tag) => document.body.replaceChildren(document.createElement(tag)), tag);
    await waitForPhase(page, 'ready');
    const { entries, isPuzzle } = await page.$eval(tag, (element: any) => {
      const { readouts, commands } = (window as any).kit.contentOf(element);
      const shown = [...readouts, ...commands.filter(({ place }) => place !== 'none')];
      return {
        entries: shown.map(({ id, word = id, optional }) => [word, !optional]),
        isPuzzle: 'hint' in element,
      };
    });
    assert.ok(entries.length > 3);
    for (const [word, isShown] of entries) {
      assert.notEqual(
        [HUD_WORDS[word][1]].flat().at(isPuzzle ? 0 : -1),
        isShown ? NEVER : ALWAYS,
        `${tag}: ${word}`,
      );
    }
  }
});
