/** What the built script costs a page: CPU for each frame of play, frames at rest, and memory. */
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { DRIVERS } from '../conformance/kit/drivers.js';
import { dragNext, startByMouse } from '../conformance/kit/puppet.js';
import {
  ROOT,
  bundleSource,
  clearStorage,
  htmlPage,
  launchBrowser,
  openPage,
  serve,
} from '../support/node/index.js';
import { measureFrames, measureHeap } from './meter.js';
import { heading, row } from './report.js';

const SETTLE_MS = 2000;
const ROUNDS = 200;

const server = await serve({ root: ROOT });
server.files['/kit.js'] = await bundleSource('test/conformance/kit/drivers.ts', 'kit');
const browser = await launchBrowser('chromium');

async function onPage(body: string, work: (page: Page) => Promise<void>): Promise<void> {
  server.files['/'] = htmlPage(
    `<script src="dist/playtags.js"></script><script src="kit.js"></script>${body}`,
  );
  const page = await openPage(browser, { width: 1280, height: 800 });
  await page.goto(server.url);
  await work(page);
  if (page.errors.length) throw new Error(page.errors.join('\n'));
  await page.close();
  await clearStorage(browser, [server.url]);
}

async function restRow(label: string, page: Page): Promise<void> {
  await delay(SETTLE_MS);
  const { frames, cpuMs } = await measureFrames(page, () => delay(2000));
  row(label, frames, { unit: 'frames', atMost: 0, note: `${cpuMs.toFixed(1)} ms of CPU in 2 s` });
}

async function play(): Promise<void> {
  heading('Each default game at 1280 × 800, with no GPU: main-thread CPU');
  for (const { tag, isPuzzle } of DRIVERS) {
    await onPage(
      `<${tag} seed="bench" muted ${isPuzzle ? '' : 'autopilot'}></${tag}>`,
      async (page) => {
        await startByMouse(page, tag);
        const { frames, cpuMsPerFrame, scriptMsP95 } = await measureFrames(page, async () => {
          if (!isPuzzle) return delay(4000);
          for (let move = 0; move < 6; move++) await dragNext(page, tag, 30);
        });
        const note = `${frames} frames; script at the 95th percentile ${scriptMsP95.toFixed(1)} ms`;
        row(`${tag}, a frame of ${isPuzzle ? 'dragging' : 'play'}`, cpuMsPerFrame, {
          unit: 'ms',
          atMost: 16.7,
          note,
        });
        if (!isPuzzle) await page.$eval(tag, (game: any) => game.pause());
        await restRow(`${tag}, ${isPuzzle ? 'at rest in mid-game' : 'paused'}`, page);
      },
    );
  }
}

async function crowd(): Promise<void> {
  heading('50 games on one page');
  const games = Array.from({ length: 50 }, (_, index) => DRIVERS[index % DRIVERS.length].tag).map(
    (tag) => `<${tag}></${tag}>`,
  );
  await onPage(
    `<div style="display: grid; grid-template-columns: repeat(5, 1fr)">${games.join('')}</div>`,
    async (page) => {
      await page.waitForFunction(
        `[...document.querySelector('div').children].every((game) => game.state.phase === 'ready')`,
      );
      await restRow('At rest', page);
    },
  );
}

/** Runs in the page. */
async function churn(markup: string, rounds: number): Promise<void> {
  while (rounds-- > 0) {
    document.body.insertAdjacentHTML('beforeend', markup);
    const game = document.body.lastElementChild as any;
    while (game.state.phase === 'loading') await new Promise(requestAnimationFrame);
    game.start();
    await new Promise(requestAnimationFrame);
    game.remove();
  }
  await new Promise(requestAnimationFrame);
}

async function leaks(): Promise<void> {
  heading(
    `${ROUNDS} rounds of adding, starting and removing, after three times as many to warm up`,
  );
  for (const { tag } of DRIVERS) {
    await onPage('', async (page) => {
      const markup = `<${tag} style="width: 320px; height: 320px"></${tag}>`;
      // Optimised code is on the heap too, and takes some hundreds of rounds to settle.
      await page.evaluate(churn, markup, 3 * ROUNDS);
      const before = await measureHeap(page);
      await page.evaluate(churn, markup, ROUNDS);
      const after = await measureHeap(page);
      const note = `${after.nodes - before.nodes} more nodes, ${after.listeners - before.listeners} more listeners`;
      row(`${tag}, heap growth for each round`, (after.bytes - before.bytes) / ROUNDS / 1000, {
        unit: 'kB',
        atMost: 1,
        note,
      });
    });
  }
}

try {
  await play();
  await crowd();
  await leaks();
} finally {
  await browser.close();
  await server.close();
}
