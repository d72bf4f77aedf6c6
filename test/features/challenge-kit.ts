/** Plays and sends challenges on pages that a test writes. */
import { after } from 'node:test';
import type { Page } from 'puppeteer-core';
import { solveSliding } from '../../src/engine.js';
import { readLink, splitHash, writeLink } from '../../src/features/challenge/link.js';
import { useBrowser, waitForPhase } from '../site/visit.js';
import { ROOT, htmlPage, serve, type PageOptions } from '../support/node/index.js';

export const AUTO = '<script type="module" src="/dist/auto.js"></script>';
export const PHONE = { width: 360, height: 640, touch: true };
export const OWL = '<img src="/demo/pictures/owl.svg" alt="An owl">';

const POLL = { polling: 50 };

const visit = useBrowser();
const server = await serve({ root: ROOT, files: {} });
after(() => server.close());

export function setPage(body: string, path = '/'): string {
  server.files[path] = htmlPage(AUTO + body);
  return server.url + path;
}

/** Opens an address, and waits until `#game` has loaded. */
export async function open(address: string, options?: PageOptions) {
  const page = await visit(address, options);
  await page.waitForFunction(`window.game?.state && game.state.phase !== 'loading'`, POLL);
  return page;
}

export const stateOf = (page: Page): Promise<any> => page.evaluate('game.state');

/** The text of the game's shadow root, without the marks that isolate a name. */
export async function shownText(page: Page, selector = '.frame'): Promise<string> {
  const text = await page.evaluate(
    `game.updateComplete.then(() => game.shadowRoot.querySelector('${selector}')?.innerText ?? '')`,
  );
  return (text as string).replace(/[\u2068\u2069]/g, '');
}

const MOVES: Record<string, (state: any) => object[]> = {
  'jigsaw-board': ({ cols, rows }) =>
    Array.from({ length: cols * rows }, (_, piece) => ({
      type: 'drop',
      piece,
      x: (piece % cols) + 0.5,
      y: Math.floor(piece / cols) + 0.5,
    })),
  'tile-puzzle': ({ tiles }) =>
    [...tiles.keys()].flatMap((a) => {
      const b = tiles.indexOf(a);
      [tiles[a], tiles[b]] = [a, tiles[a]];
      return a === b ? [] : { type: 'swap', a, b };
    }),
  'sliding-puzzle': ({ tiles, cols }) =>
    solveSliding(tiles, cols).cells.map((cell) => ({ type: 'slide', cell })),
  'snake-game': () => [{ type: 'steer', to: 'up' }],
  'angel-jumper': () => [{ type: 'steer', to: 'left' }],
};

/** Ends the game that shows, unassisted: a puzzle is won, and an arcade game lost. */
export async function finish(page: Page): Promise<void> {
  await page.waitForFunction(`window.game?.state && game.state.phase !== 'loading'`, POLL);
  const state = await stateOf(page);
  if (/over|solved/.test(state.phase)) return;
  const moves = JSON.stringify(MOVES[state.game](state));
  await page.evaluate(`game.start(); for (const move of ${moves}) game.act(move)`);
  await page.waitForFunction(`/over|solved/.test(game.state.phase)`, POLL);
}

export async function linkFrom(address: string, name = 'Ann', options?: PageOptions) {
  const page = await open(address, options);
  await finish(page);
  const link = (await page.evaluate(`game.challenge(${JSON.stringify(name)})`)) as string;
  const record: any = await page.evaluate('game.save()');
  return { link, record, state: await stateOf(page), page };
}

/** A link as somebody who knows the format could rewrite it. */
export function rewritten(link: string, change: (challenge: any) => object): string {
  const { tag, rest } = splitHash(new URL(link).hash);
  const challenge = readLink(rest);
  return writeLink(link.split('#')[0], tag!, { ...challenge, ...change(challenge) });
}

export { waitForPhase };
