import type { Page } from 'puppeteer-core';

/** Has a win's confetti fall at once. Painted with no GPU, it costs more than the game before it. */
export async function skipConfetti(page: Page): Promise<void> {
  await page.evaluateOnNewDocument(`{
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      return animate.call(this, frames, this.className === 'confetti' ? 0 : timing);
    };
  }`);
}
