import type { ElementHandle, Frame, Page } from 'puppeteer-core';

/** Waits until something is shown. A plain wait or a locator misses changes to text and shadow roots. */
export async function see(page: Page | Frame, selector: string): Promise<ElementHandle> {
  return (await page.waitForSelector(selector, { visible: true }))!;
}
