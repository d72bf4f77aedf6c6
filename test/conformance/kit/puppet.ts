/** Plays from Node, with the real mouse, in a page where `drivers.ts` is the global `kit`. */
import type { Page } from 'puppeteer-core';
import { see } from '../../support/node/index.js';
import type * as drivers from './drivers.js';

declare const kit: typeof drivers;

function stillness(page: Page, tag: string): Promise<unknown> {
  return page.$eval(tag, async (game) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const passing = game
      .shadowRoot!.getAnimations()
      .filter(({ effect }) => effect!.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(passing.map(({ finished }) => finished));
  });
}

export async function startByMouse(page: Page, tag: string): Promise<void> {
  const button = await see(page, `${tag} >>> [part~=start] [part~=primary]`);
  await page.$eval(tag, (game) => game.scrollIntoView());
  await stillness(page, tag);
  await button.click();
  await stillness(page, tag);
}

/** Makes the driver's next move. Returns false, and does nothing, once the game has ended. */
export async function dragNext(page: Page, tag: string, steps = 4): Promise<boolean> {
  const game = (await page.$(tag)) as any;
  const move = await page.evaluateHandle(
    (game: drivers.Game) =>
      game.state.phase === 'playing' &&
      kit.DRIVERS.find(({ tag }) => tag === game.localName)!.next(game),
    game,
  );
  const plan = await move.evaluate(
    (move) => move && { from: move.from, to: move.to, isHeld: move.isHeld },
  );
  if (!plan) return false;
  await page.mouse.move(plan.from.x, plan.from.y);
  await page.mouse.down();
  await page.mouse.move(plan.to.x, plan.to.y, { steps });
  if (!plan.isHeld) await page.mouse.up();
  await page.waitForFunction(
    (game: drivers.Game, move: any) => move.isMade() || game.state.phase === 'over',
    { polling: 20 },
    game,
    move,
  );
  if (plan.isHeld) await page.mouse.up();
  return true;
}
