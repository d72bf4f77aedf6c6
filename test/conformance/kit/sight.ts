/** Judging what is on the screen. */
import { expect } from '@open-wc/testing';
import { screenshot, until } from '../../support/index.js';
import { clock } from './clock.js';
import { type Game, boardOf } from './drivers.js';
import { stillness } from './index.js';

/** The share of pixels that differ visibly. */
export function difference(a: ImageData, b: ImageData): number {
  if (a.width !== b.width || a.height !== b.height) return 1;
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    const gap = (channel: number) => Math.abs(a.data[at + channel] - b.data[at + channel]);
    if (gap(0) + gap(1) + gap(2) > 24) count++;
  }
  return count / (a.width * a.height);
}

async function still(game: Game, area: Element): Promise<ImageData> {
  await stillness(game);
  for (const animation of game.shadowRoot!.getAnimations()) {
    animation.pause();
    animation.currentTime = 0;
  }
  await clock.frame(0);
  return screenshot(area);
}

/** Stops time, makes a change to the page, and expects that `area` looks as before. */
export async function expectSameLook(
  game: Game,
  area: Element,
  change: () => unknown,
): Promise<void> {
  clock.hold();
  await clock.run(1500, 10);
  const before = await still(game, area);
  await change();
  let share = 1;
  await until(
    async () => (share = difference(before, await still(game, area))) < 0.002,
    () => `the same look: ${(share * 100).toFixed(1)}% differs`,
  );
  clock.release();
}

/** The game lies within `width`, nothing sticks out of it, and its canvases are sharp. */
export function expectFit(game: Game, width: number): void {
  const box = game.getBoundingClientRect();
  expect(box.width, 'width').to.be.closeTo(width, 1);
  expect(box.height, 'height').to.be.within(120, innerHeight);
  for (const part of game.shadowRoot!.querySelectorAll(
    '[part~=frame], [part~=card], [part~=hud] > *',
  )) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const overhang = Math.max(
      box.left - left,
      right - box.right,
      box.top - top,
      bottom - box.bottom,
    );
    expect(overhang, `overhang of ${part.getAttribute('part')}`).to.be.below(1);
  }
  expect(boardOf(game).offsetWidth, 'board').to.be.closeTo(width, 1);
  const [canvas] = boardOf(game).querySelectorAll(
    ':scope > canvas',
  ) as NodeListOf<HTMLCanvasElement>;
  if (canvas)
    expect(canvas.width, 'canvas pixels').to.be.closeTo(
      canvas.offsetWidth * devicePixelRatio,
      2 * devicePixelRatio,
    );
}
