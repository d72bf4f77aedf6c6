/** Whether an hour of an arcade game leaves anything behind. */
import type { Page } from 'puppeteer-core';
import { bundleSource, htmlPage, launchBrowser, openPage, serve } from '../support/node/index.js';
import { measureHeap } from './meter.js';
import { heading, row } from './report.js';

/** In ticks. */
const SNAKE_HOUR = 60 * 3600;
const JUMPER_HOUR = 50 * 3600;
const BUSY = 'wrap obstacles portals feast bonus runaway poison zen rival';

const server = await serve({ files: { '/games.js': await bundleSource('src/index.ts') } });
const browser = await launchBrowser();

/** The page's clock is made to run fast, so that the real element plays the whole hour. */
async function openFast(markup: string): Promise<Page> {
  server.files['/'] = htmlPage(`<script src="games.js"></script>${markup}`);
  const page = await openPage(browser, { width: 360, height: 700 });
  await page.goto(server.url);
  await page.evaluate(`{
    const request = requestAnimationFrame;
    let clock = performance.now(), last;
    window.requestAnimationFrame = (run) => request((time) => {
      if (time !== last) clock += 240;
      last = time;
      run(clock);
    });
  }`);
  return page;
}

try {
  heading("Snake: the element's heap over an hour of ticks at the top pace");
  const page = await openFast(
    `<snake-game id="game" muted seed="bench" size="200" speed="10" mode="${BUSY}"></snake-game>`,
  );
  const snakeHeapAt = async (tick: number): Promise<number> => {
    await page.evaluate('game.start()');
    await page.waitForFunction(`game.state.tick >= ${tick}`, { polling: 500, timeout: 600_000 });
    await page.evaluate('game.pause()');
    return (await measureHeap(page)).bytes;
  };
  const before = await snakeHeapAt(SNAKE_HOUR / 10);
  const after = await snakeHeapAt(SNAKE_HOUR * 1.1);
  row('growth', (after - before) / 1000, { unit: 'kB', atMost: 500 });
  await page.close();

  heading('Jumper: memory over an hour of ticks');
  const hour = await openFast(
    '<angel-jumper id="game" seed="bench" autostart autopilot mode="adventure" speed="10"></angel-jumper>',
  );
  const heapAt = async (tick: number): Promise<{ bytes: number; inputs: number }> => {
    await hour.waitForFunction(`game.state.tick >= ${tick} || game.state.phase === 'over'`, {
      polling: 200,
      timeout: 0,
    });
    if (await hour.evaluate(`game.state.phase === 'over'`)) throw new Error('The pilot lost.');
    await hour.evaluate('game.pause()');
    const { bytes } = await measureHeap(hour);
    const inputs = (await hour.evaluate('game.state.moves')) as number;
    await hour.evaluate('game.resume()');
    return { bytes, inputs };
  };
  const early = await heapAt(JUMPER_HOUR / 6);
  const late = await heapAt(JUMPER_HOUR / 6 + JUMPER_HOUR);
  const [growth, inputs] = [late.bytes - early.bytes, late.inputs - early.inputs];
  row('heap growth, with the record', growth / 1000, { unit: 'kB', note: `${inputs} steers` });
  // The record must grow; nothing else may. Its copy shows what it weighs.
  await hour.evaluate(`game.pause(); window.copy = game.save().inputs.slice(${early.inputs}); 0`);
  const withCopy = (await measureHeap(hour)).bytes;
  await hour.evaluate('copy = null');
  const recordBytes = withCopy - (await measureHeap(hour)).bytes;
  row('heap growth, less a copy of those steers', (growth - recordBytes) / 1000, {
    unit: 'kB',
    atMost: 500,
  });
} finally {
  await browser.close();
  await server.close();
}
