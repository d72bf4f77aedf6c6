/** Large photos, and what a page of them costs a browser. */
import { existsSync, readFileSync } from 'node:fs';
import type { Browser, Page } from 'puppeteer-core';
import { launchBrowser, openPage } from '../support/node/index.js';
import { measureHeap } from './meter.js';

export const PHOTOS = Array.from({ length: 40 }, (_, index) => `/photo-${index}.jpg`);
export const CAN_WEIGH = existsSync('/proc/self/smaps_rollup');
const SCREEN = { width: 1280, height: 800 };

/** 12 megapixels, with enough grain to weigh what a phone's photo does. */
export async function makePhoto(): Promise<Buffer> {
  const browser = await launchBrowser('chromium');
  const page = await openPage(browser);
  const data = await page
    .evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
      const context = canvas.getContext('2d')!;
      const pixels = context.createImageData(4000, 3000);
      for (let at = 0; at < pixels.data.length; at++) {
        const shade = [(at / 4) % 4000, at / 16_000, 1500][at % 4] / 20;
        pixels.data[at] = at % 4 === 3 ? 255 : shade + Math.random() * 24;
      }
      context.putImageData(pixels, 0, 0);
      return canvas.toDataURL('image/jpeg', 0.85);
    })
    .finally(() => browser.close());
  return Buffer.from(data.split(',')[1], 'base64');
}

/** By the system's count, over all the browser's processes. */
async function megabytesOf(browser: Browser, page: Page): Promise<number> {
  await measureHeap(page);
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return processInfo
    .map(({ id }) => `/proc/${id}/smaps_rollup`)
    .filter(existsSync)
    .reduce(
      (sum, file) => sum + Number(/^Pss: +(\d+)/m.exec(readFileSync(file, 'utf8'))![1]) / 1000,
      0,
    );
}

/** How much a fresh browser grows for the page, after each of the steps. */
export async function growth(url: string, ...steps: ((page: Page) => Promise<unknown>)[]) {
  const browser = await launchBrowser('chromium');
  try {
    const page = await openPage(browser, SCREEN);
    await page.goto(new URL('/blank.html', url).href);
    const before = await megabytesOf(browser, page);
    await page.goto(url, { timeout: 0 });
    const figures: number[] = [];
    for (const step of steps) {
      await step(page);
      await page.screenshot();
      figures.push((await megabytesOf(browser, page)) - before);
    }
    return figures;
  } finally {
    await browser.close();
  }
}
