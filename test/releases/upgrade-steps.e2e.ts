/**
 * The changelog's upgrade steps, each on a page that was written for 1.1.0: the page has changed, and
 * the step gives back what it did. `RELEASED=<the playtags.js of 1.1.0>` checks each `was` against that.
 */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { RELEASE } from '../../src/locales/registry.js';
import { readPage } from '../docs/examples.js';
import { followHints, pressPlay, see, useBrowser, waitForPhase } from '../site/visit.js';
import { ROOT, htmlPage, serve, storageAtRest, type Server } from '../support/node/index.js';

interface Step {
  /** The changelog's words for it. */
  says: string;
  written: string;
  upgraded: string;
  look(page: Page): Promise<unknown>;
  /** What `look` finds under 1.1.0. */
  was: unknown;
}

const ONE_MOVE = '<sliding-puzzle id="game" board="1 2 / 0 3"></sliding-puzzle>';
const ONE_SERIES = `<playtags-series id="series">${ONE_MOVE}</playtags-series>`;
const SLIDE = `game.start(), game.act({ type: 'slide', cell: 3 })`;
const SLOW = 'speed="0.1"';

/** A step that adds attributes to the page's first tag. */
function adding(attributes: string, written: string) {
  return { says: `\`${attributes}\``, written, upgraded: written.replace('>', ` ${attributes}>`) };
}

/** What the page shows after `play` and a reload. */
const nextVisit = (play: string, state: string) => async (page: Page) => {
  await page.evaluate(play);
  await page.waitForFunction(state);
  if (await page.evaluate(`document.body.querySelector('[id]').storage === 'auto'`)) {
    await page.waitForFunction(`game[Symbol.for('playtags.port ${RELEASE}')].play.isKept`);
    await storageAtRest(page);
  }
  await page.reload();
  await page.waitForFunction(`game.state.phase !== 'loading' || ${state}`);
  return page.evaluate(state);
};

const STEPS: Record<string, Step> = {
  'a game forgets its progress': {
    ...adding('storage="none"', '<tile-puzzle id="game"></tile-puzzle>'),
    look: nextVisit(`game.start(), game.act({ type: 'swap', a: 0, b: 1 })`, 'game.state.moves'),
    was: 0,
  },
  'a series forgets its results': {
    ...adding('storage="none"', ONE_SERIES),
    look: nextVisit(SLIDE, 'series.state.done'),
    was: 0,
  },
  'a win on hints earns the reward': {
    ...adding(
      'hints="1000000"',
      ONE_MOVE.replace('><', '><template slot="reward"><b>TEN</b></template><'),
    ),
    async look(page) {
      await page.evaluate('game.start(), game.hint().then((move) => game.act(move))');
      await see(page, '#game >>> [part~=result]');
      return page.evaluate(`[game.state.assisted, game.querySelector('b')?.textContent]`);
    },
    was: [false, 'TEN'],
  },
  'the snake opens on its classic board and pace': {
    ...adding('mode="none" size="30x40"', '<snake-game id="game"></snake-game>'),
    says: '`mode="none"`, and on the snake `size="30x40"`',
    look: (page) => page.evaluate('[game.state.cols, game.state.rows, game.save().options.pace]'),
    was: [30, 40, null],
  },
  'the jumper opens on its classic course, with no mode': {
    ...adding('mode="none"', '<angel-jumper id="game"></angel-jumper>'),
    look: (page) => page.evaluate('[game.save().options.mode, game.save().options.course]'),
    was: [[], null],
  },
  'the result offers no challenge': {
    ...adding('hud="-challenge"', ONE_MOVE),
    async look(page) {
      await page.evaluate(SLIDE);
      await see(page, '#game >>> [part~=result]');
      const names = await page.$$eval('#game >>> button', (all) =>
        all.map((button) => button.ariaLabel ?? button.textContent),
      );
      return [/Challenge/, /replay/].map((word) => names.some((name) => word.test(name)));
    },
    was: [false, true],
  },
  "words run in the page's direction": {
    ...adding('dir="ltr"', '<tile-puzzle id="game" words="אחת | שתיים"></tile-puzzle>'),
    says: 'Set `dir` on the tag itself',
    async look(page) {
      await pressPlay(page, '#game');
      return page.evaluate('game.rectOf({ cell: 0 }).x < game.rectOf({ cell: 1 }).x');
    },
    was: true,
  },
  'two words share a tile': {
    says: 'use a space',
    written: '<tile-puzzle id="game" words="New\tYork | Paris"></tile-puzzle>',
    upgraded: '<tile-puzzle id="game" words="New York | Paris"></tile-puzzle>',
    look: (page) => page.evaluate('game.state.tiles.length'),
    was: 2,
  },
  'an arcade game counts in the grade': {
    says: 'Give it a `goal`',
    written: ONE_SERIES.replace('</p', `<snake-game ${SLOW}></snake-game></p`),
    upgraded: ONE_SERIES.replace('</p', `<snake-game ${SLOW} goal="10"></snake-game></p`),
    async look(page) {
      await followHints(page, '#game');
      await page.waitForFunction('series.state.done');
      return page.evaluate('series.state.grade');
    },
    was: 50,
  },
};

const visit = useBrowser();
let server: Server;
before(async () => (server = await serve({ files: {} })));
after(() => server.close());

async function open(markup: string, script = join(ROOT, 'dist/playtags.js')): Promise<Page> {
  server.files['/playtags.js'] = readFileSync(script);
  server.files['/'] = htmlPage(`<script src="playtags.js"></script>${markup}`);
  const page = await visit(server.url);
  await waitForPhase(page, 'ready', '#game');
  return page;
}

for (const [title, { says, written, upgraded, look, was }] of Object.entries(STEPS)) {
  describe(title, () => {
    const { RELEASED } = process.env;
    if (RELEASED)
      it('under 1.1.0', async () =>
        assert.deepEqual(await look(await open(written, RELEASED)), was));

    it('no longer by itself', async () =>
      assert.notDeepEqual(await look(await open(written)), was));

    it("after the changelog's step", async () => {
      assert.ok(readPage('CHANGELOG.md').includes(says), says);
      assert.deepEqual(await look(await open(upgraded)), was);
    });
  });
}

it('has a snake that start() sets off with no steer', async () => {
  const page = await open('<snake-game id="game"></snake-game>');
  await page.evaluate('game.start()');
  await page.waitForFunction('game.state.tick > 1');
});
