/** What the tests of whole pages share. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after, afterEach, before } from 'node:test';
import type { Browser, Frame, Page } from 'puppeteer-core';
import { buildSite } from '../../scripts/site/build.js';
import {
  clearStorage,
  launchBrowser,
  openPage,
  see,
  serve,
  skipConfetti,
  type PageOptions,
  type Server,
} from '../support/node/index.js';

export const GAMES = 'jigsaw-board, tile-puzzle, sliding-puzzle, snake-game, angel-jumper';
export const SCREENS: Record<string, PageOptions> = {
  phone: { width: 360, height: 740, touch: true, dark: true },
  desktop: { width: 1280, height: 800 },
};

export type Visit = (url: string, options?: PageOptions) => ReturnType<typeof openPage>;

/** One browser for the file. After each test its tabs are closed, what they stored is cleared, and any error in them fails it. */
export function useBrowser(): Visit {
  let browser: Promise<Browser> | undefined;
  const pages: Awaited<ReturnType<Visit>>[] = [];
  afterEach(async () => {
    const errors = pages.flatMap((page) => page.errors);
    const addresses = new Set(pages.flatMap((page) => page.frames().map((frame) => frame.url())));
    for (const page of pages.splice(0)) await page.close();
    if (browser) await clearStorage(await browser, addresses);
    assert.deepEqual(errors, []);
  });
  after(async () => (await browser)?.close());
  return async (url, options) => {
    const page = await openPage(await (browser ??= launchBrowser('chromium')), options);
    pages.push(page);
    await skipConfetti(page);
    await page.goto(url);
    return page;
  };
}

/** Serves the built site from a folder, since that is the harder case. Gives a path's address. */
export function useSite(): (path: string) => string {
  let server: Server;
  before(async () => {
    const built = Object.entries(await buildSite());
    server = await serve({
      files: Object.fromEntries(built.map(([path, body]) => [`/games${path}`, body])),
    });
  });
  after(() => server.close());
  return (path) => `${server.url}/games/${path}`;
}

export async function waitForPhase(page: Page | Frame, phase: string, game = GAMES): Promise<void> {
  await page.waitForFunction(
    (game, phase) => document.querySelector<any>(game)?.state?.phase === phase,
    { polling: 50 },
    game,
    phase,
  );
}

export { see };

export function textOf(page: Page | Frame, selector: string): Promise<string> {
  return page.$eval(selector, (element) => element.textContent.trim());
}

/** A tap on a touch screen, and otherwise a click. */
export async function press(page: Page, selector: string): Promise<void> {
  const element = await see(page, selector);
  await element.evaluate(async (element) => {
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    await new Promise(requestAnimationFrame);
    const animations = (element.getRootNode() as Document).getAnimations();
    await Promise.allSettled(
      animations
        .filter(({ effect }) => (effect as KeyframeEffect).target!.contains(element))
        .map(({ finished }) => finished),
    );
  });
  await (page.viewport()!.hasTouch ? element.tap() : element.click());
}

/** Presses Play, and waits until the board has grown to its place. */
export async function pressPlay(page: Page, game: string): Promise<void> {
  await waitForPhase(page, 'ready', game);
  await press(page, `${game} >>> [part~=primary]`);
  await page.waitForFunction(
    (game) => document.querySelector<any>(game).state.phase !== 'ready',
    { polling: 50 },
    game,
  );
}

export async function clickCell(page: Page, cell: number, game = GAMES): Promise<void> {
  const [x, y] = await page.$eval(
    game,
    async (element: any, cell) => {
      element.scrollIntoView({ block: 'center', behavior: 'instant' });
      await new Promise(requestAnimationFrame);
      await Promise.allSettled(
        element.shadowRoot
          .getAnimations()
          .filter(({ effect }) => effect.getTiming().iterations === 1)
          .map(({ finished }) => finished),
      );
      const { x, y, width, height } = element.rectOf({ cell });
      return [x + width / 2, y + height / 2];
    },
    cell,
  );
  await (page.viewport()!.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** Wins a puzzle unassisted, by making the moves that the hints of a copy give. */
export async function followHints(page: Page | Frame, game = GAMES): Promise<void> {
  await page.$eval(game, async (element: any) => {
    while (element.state.phase === 'loading') await new Promise(requestAnimationFrame);
    if (element.state.phase === 'ready') element.start();
    const copy: any = Object.assign(document.createElement(element.localName), { muted: true });
    const record = element.save();
    copy.restore({ ...record, options: { ...record.options, hints: null } });
    copy.start();
    while (element.state.phase !== 'solved') {
      const action = await copy.hint();
      if (!copy.act(action) || !element.act(action))
        throw new Error('A hint was not a legal move.');
    }
  });
}

/** Checks that the page does not scroll sideways, and that axe finds nothing. */
export async function assertSound(page: Page): Promise<void> {
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewport()!.width,
  );
  await page.evaluate(
    readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'),
  );
  const faults = await page.evaluate(async (games) => {
    // The conformance suite checks inside the games, in every phase.
    const rules = {
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      iframes: false,
      preload: false,
    };
    const { violations } = await (window as any).axe.run({ exclude: [games] }, rules);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, GAMES);
  assert.deepEqual(faults, []);
}

/** Gives `#game` the first steer, straight on, if it is a snake that waits for one. */
export async function wakeSnake(page: Page): Promise<void> {
  await page.evaluate(
    `game.localName === 'snake-game' && game.act({ type: 'steer', to: 'right' })`,
  );
}
