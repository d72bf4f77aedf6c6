/** The snake in Chromium: the cost of a frame, and the heap over an hour of ticks. */
import type { Page } from 'puppeteer-core';
import { createGame, snakePilot, type GameRecord } from '../../src/engine.js';
import { bundleSource, htmlPage, launchBrowser, openPage, serve } from '../support/node/index.js';
import { measureFrames, measureHeap } from './meter.js';
import { heading, row } from './report.js';

const FRAMES = 120;
const TICKS_PER_HOUR = 60 * 3600;
const BUSY = 'wrap obstacles portals feast bonus runaway poison zen rival';
const PHONE = { width: 390, height: 800, pixelRatio: 3, touch: true };
const DESKTOP = { width: 1280, height: 900 };

/** A game that the pilot has played until the snake is this long. */
function recordAt(length: number, options: Record<string, unknown>): GameRecord {
  const game = createGame('snake-game', { seed: 'bench', ...options });
  const pilot = snakePilot();
  while (game.state.snake.length < length && game.state.phase === 'playing') {
    const action = pilot(game.state);
    if (action) game.act(action);
    game.tick();
  }
  return game.save();
}

const server = await serve({
  files: {
    '/': htmlPage('<script src="snake.js"></script><snake-game muted></snake-game>'),
    '/snake.js': await bundleSource('src/snake-game.ts'),
  },
});
const browser = await launchBrowser();
let bareMs = 0;

async function open(screen: typeof DESKTOP, properties: object): Promise<Page> {
  const page = await openPage(browser, screen);
  await page.goto(server.url);
  await page.evaluate(`
    globalThis.game = Object.assign(document.querySelector('snake-game'), ${JSON.stringify(properties)});
    globalThis.until = async (isDone) => { while (!isDone()) await new Promise(requestAnimationFrame); };
  `);
  return page;
}

/** The mean cost of some frames, with `work` done in each. */
async function frameMs(page: Page, work = ''): Promise<number> {
  const run = (): Promise<unknown> =>
    page.evaluate(`{ let left = ${FRAMES}; until(() => { ${work}; return !left--; }) }`);
  await run();
  return (await measureFrames(page, run)).cpuMsPerFrame;
}

async function frameCost(
  label: string,
  screen: typeof DESKTOP,
  length: number,
  options = {},
): Promise<void> {
  const page = await open(screen, { seed: 'bench', autopilot: true, ...options });
  await page.evaluate(`game.restore(${JSON.stringify(recordAt(length, options))}); game.resume()`);
  const ms = await frameMs(page);
  if (await page.evaluate(`game.state.phase !== 'playing'`)) throw new Error(`${label}: it ended.`);
  const note = `${(ms - bareMs).toFixed(2)} ms over a bare desktop frame`;
  row(label, ms, { unit: 'ms', atMost: 2, note });
  await page.close();
}

try {
  heading('Snake: a frame under autopilot, with ticks and pilot');
  const still = await open(DESKTOP, { screens: 'none' });
  const dot = `const pen = game.shadowRoot.querySelectorAll('.board canvas')[1].getContext('2d');
    pen.clearRect(-99, -99, 999, 999); pen.fillRect(left % 30, 0, 1, 1)`;
  bareMs = await frameMs(still, dot);
  row('a bare frame: one square on the cleared canvas', bareMs, { unit: 'ms' });
  await still.close();
  await frameCost('default, desktop', DESKTOP, 30);
  await frameCost('default, phone at 3 pixels to one', PHONE, 30);
  await frameCost('600 long, desktop', DESKTOP, 600);
  await frameCost('nine modes, desktop', DESKTOP, 30, { mode: BUSY });
  await frameCost('200 × 200, desktop', DESKTOP, 100, { size: 200, mode: 'feast obstacles' });

  heading("Snake: the element's heap over an hour of ticks at the top pace");
  const page = await open(DESKTOP, { seed: 'bench', size: 200, speed: 10, mode: BUSY });
  // The page's clock is made to run fast, so that the real element plays the whole hour.
  await page.evaluate(`{
    const request = requestAnimationFrame;
    let clock = performance.now(), last;
    window.requestAnimationFrame = (run) => request((time) => {
      if (time !== last) clock += 240;
      last = time;
      run(clock);
    });
  }`);
  const heapAt = async (tick: number): Promise<number> => {
    await page.evaluate('game.start()');
    await page.waitForFunction(`game.state.tick >= ${tick}`, { polling: 500, timeout: 600_000 });
    await page.evaluate('game.pause()');
    return (await measureHeap(page)).bytes;
  };
  const before = await heapAt(TICKS_PER_HOUR / 10);
  const after = await heapAt(TICKS_PER_HOUR * 1.1);
  row('growth', (after - before) / 1000, { unit: 'kB', atMost: 500 });
} finally {
  await browser.close();
  await server.close();
}
