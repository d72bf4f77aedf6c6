import type { Page } from 'puppeteer-core';
import { solveSliding } from '../../src/engine.js';
import { clickCell, waitForPhase } from './visit.js';

/** Wins the page's sliding puzzle in the fewest moves, with real input. */
export async function slideHome(page: Page): Promise<void> {
  await waitForPhase(page, 'playing');
  const { tiles, cols } = await page.$eval('sliding-puzzle', ({ state }) => state);
  for (const cell of solveSliding(tiles, cols).cells) await clickCell(page, cell);
  await waitForPhase(page, 'solved');
}
