/** Plays a series of sliding puzzles inside a course. */
import type { Frame, Page } from 'puppeteer-core';

/** For the board `1 2 3/0 4 5`, with a limit of three moves. */
export const [WIN, LOSS] = [
  [4, 5],
  [0, 3, 0],
];

export const stateOf = (frame: Frame) => frame.$eval('playtags-series', ({ state }) => state);

/** Returns the game's count of moves afterwards. */
export async function play(frame: Frame, cells: number[]): Promise<number> {
  const game = (await frame.waitForSelector('sliding-puzzle:not([hidden])'))!;
  return game.evaluate(async (game, cells) => {
    while (game.state.phase === 'loading') await new Promise(requestAnimationFrame);
    game.start();
    for (const cell of cells) if (!game.act({ type: 'slide', cell })) throw new Error('Illegal.');
    return game.state.moves;
  }, cells);
}

export const next = (frame: Frame) => frame.$eval('playtags-series', (series) => series.next());

export async function changeComputer(page: Page) {
  const { origin } = new URL(page.url());
  const session = await page.createCDPSession();
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
}
