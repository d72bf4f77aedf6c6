/** The script that a plain game on its own picture fetches through `auto.js`, and the classic files. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'puppeteer-core';
import { LANGUAGES, TAGS } from '../../scripts/project.js';
import { ROOT } from '../../scripts/root.js';
import { htmlPage, launchBrowser, openPage, serve } from '../support/node/index.js';
import { heading, row } from './report.js';

const MOVES = 10;
const unit = 'kB';
/** `.size-limit.js` holds the present size wherever a target is missed. */
const TARGETS: Record<string, number> = {
  'angel-jumper': 59,
  'jigsaw-board': 75,
  'sliding-puzzle': 52,
  'snake-game': 60,
  'tile-puzzle': 56,
};
const ALL_IN_ONE_TARGET = 190;

const kilobytesOf = (path: string): number =>
  gzipSync(readFileSync(join(ROOT, path)), { level: 9 }).length / 1000;
const sumOf = (paths: string[]): number => paths.reduce((sum, path) => sum + kilobytesOf(path), 0);
const isSaves = (path: string): boolean => path.includes('/stored-features-');

/** Presses keys at random, from a fixed seed, until the game has taken ten moves. */
async function play(page: Page): Promise<void> {
  const keys = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'Enter'] as const;
  const hasPlayed = `game.state.phase === 'over' || (game.state.moves ?? game.save().inputs.length / 2) >= ${MOVES}`;
  await page.locator('#game >>> .primary').click();
  for (let dice = 1, presses = 0; !(await page.evaluate(hasPlayed)); presses++) {
    if (presses > 2000) throw new Error('The keys make no moves.');
    dice = (dice * 16807) % 2147483647;
    await page.keyboard.press(keys[dice % keys.length], { delay: 20 });
  }
}

heading(`Script fetched through ${MOVES} moves with auto.js, apart from the saves, gzipped`);
const server = await serve({ root: ROOT });
const browser = await launchBrowser('chromium');
try {
  for (const tag of TAGS) {
    const picture = /puzzle|jigsaw/.test(tag) ? 'src="/demo/pictures/owl.svg"' : '';
    server.files['/'] = htmlPage(
      `<script type="module" src="/dist/auto.js"></script><${tag} id="game" seed="a" ${picture}></${tag}>`,
    );
    const page = await openPage(browser);
    const scripts: string[] = [];
    page.on('request', (request) => {
      if (request.resourceType() === 'script') scripts.push(new URL(request.url()).pathname);
    });
    await page.goto(server.url);
    await page.waitForFunction(`game.state?.phase === 'ready'`);
    const requests = scripts.length;
    await play(page);
    await page.close();
    row(`<${tag}>`, sumOf(scripts.filter((path) => !isSaves(path))), {
      unit,
      atMost: TARGETS[tag],
    });
    row('  The saves', sumOf(scripts.filter(isSaves)), { unit });
    row('  Scripts before it is ready', requests, { atMost: 3 });
  }
} finally {
  await browser.close();
  await server.close();
}

heading('The classic files, gzipped');
for (const tag of TAGS) row(`dist/${tag}.js`, kilobytesOf(`dist/${tag}.js`), { unit });
row('dist/playtags.js', kilobytesOf('dist/playtags.js'), { unit, atMost: ALL_IN_ONE_TARGET });
const locales = LANGUAGES.map((name) => kilobytesOf(`dist/locales/${name}.js`));
row('The largest locale', Math.max(...locales), { unit });
