/** What a frame of the jumper costs, and whether an hour of play leaves anything behind. */
import type { Page } from 'puppeteer-core';
import { bundleSource, htmlPage, launchBrowser, openPage, serve } from '../support/node/index.js';
import { measureFrames, measureHeap } from './meter.js';
import { heading, row } from './report.js';

const FRAMES = 200;
const HOUR_TICKS = 50 * 3600;
const SCREENS = {
  phone: { width: 360, height: 700 },
  desktop: { width: 1280, height: 800 },
};

const server = await serve({
  files: {
    '/': htmlPage('<script src="game.js"></script>'),
    '/game.js': await bundleSource('src/angel-jumper.ts'),
  },
});
const browser = await launchBrowser();

async function open(screen: keyof typeof SCREENS, attributes: string): Promise<Page> {
  const page = await openPage(browser, SCREENS[screen]);
  await page.goto(server.url);
  const tag = `<angel-jumper id="game" seed="bench" autostart autopilot ${attributes}></angel-jumper>`;
  await page.evaluate(`document.body.insertAdjacentHTML('beforeend', '${tag}')`);
  await page.waitForFunction('game.state.tick > 100');
  return page;
}

/** Runs for some frames, with `work` done in each. */
function frames(page: Page, work = ''): Promise<unknown> {
  return page.evaluate(`(async () => {
    for (let frame = 0; frame < ${FRAMES}; frame++) {
      await new Promise((done) => requestAnimationFrame(done));
      ${work}
    }
  })()`);
}

async function frameCost(
  screen: keyof typeof SCREENS,
  mode: string,
  isDrawn = true,
): Promise<number> {
  const page = await open(screen, `mode="${mode}"`);
  if (!isDrawn) await page.evaluate('void (game.draw = () => false)');
  const { cpuMsPerFrame } = await measureFrames(page, () => frames(page));
  await page.close();
  return cpuMsPerFrame;
}

try {
  heading('Jumper: drawing a frame with no GPU, as the same game drawn less undrawn');
  for (const screen of ['phone', 'desktop'] as const) {
    for (const mode of ['none', 'crumble powerups storm']) {
      const [whole, undrawn] = [
        await frameCost(screen, mode),
        await frameCost(screen, mode, false),
      ];
      const note = `the whole frame, with ticks, pilot and bar: ${whole.toFixed(2)} ms`;
      row(`${screen}, mode="${mode}"`, whole - undrawn, { unit: 'ms', atMost: 2, note });
    }
  }
  const page = await open('desktop', '');
  await page.evaluate(
    `game.pause(); window.pen = game.shadowRoot.querySelector('canvas').getContext('2d')`,
  );
  const fill = `pen.resetTransform(); pen.fillStyle = frame % 2 ? '#def' : '#dee'; pen.fillRect(0, 0, 1280, 800)`;
  const { cpuMsPerFrame } = await measureFrames(page, () => frames(page, fill));
  row('for scale: a frame of one flat fill, desktop', cpuMsPerFrame, { unit: 'ms' });
  await page.close();

  heading('Jumper: memory over an hour of ticks');
  // The page's own clock is made to run fast, so that the real element plays the whole hour.
  const hour = await open('phone', 'mode="adventure" speed="10"');
  await hour.evaluate(`{
    const request = requestAnimationFrame.bind(window);
    let clock = performance.now(), last;
    window.requestAnimationFrame = (run) => request((time) => {
      if (time !== last) clock += 240;
      last = time;
      run(clock);
    });
  }`);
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
  const early = await heapAt(HOUR_TICKS / 6);
  const late = await heapAt(HOUR_TICKS / 6 + HOUR_TICKS);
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
