/** A real loss of the graphics context: the browser's own GPU process is made to crash. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { ROOT, htmlPage, launchOptions, openPage, serve } from '../support/node/index.js';

const WITH_GPU =
  '--use-gl=angle --use-angle=swiftshader --enable-unsafe-swiftshader --ignore-gpu-blocklist --enable-gpu --enable-gpu-rasterization';
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><path d="M0 0h3v2H0z" fill="teal"/><circle cx="1.4" cy=".9" r=".8" fill="gold"/></svg>`;
/** Gives one game a canvas of the page's, which lies in graphics memory. */
const DRAW = `<script>
  const pen = Object.assign(document.createElement('canvas'), { width: 1200, height: 800 }).getContext('2d');
  pen.fillStyle = 'gold';
  pen.fillRect(0, 0, 1200, 800);
  drawn.image = pen.canvas;
</script>`;
const GAMES = [
  'jigsaw-board src="picture.svg" size="3x2"',
  'jigsaw-board size="3x2"',
  'jigsaw-board size="3x2" id="drawn"',
  'tile-puzzle src="picture.svg"',
  'tile-puzzle',
  'sliding-puzzle src="picture.svg"',
  'snake-game size="12"',
  'angel-jumper',
];

/** Runs in the page: the mean colour of each canvas of each game. */
const LOOKS = `[...document.querySelectorAll('[seed]')].map((game) =>
  [...game.shadowRoot.querySelectorAll('canvas')].flatMap((canvas) => {
    const pen = new OffscreenCanvas(16, 16).getContext('2d', { willReadFrequently: true });
    if (canvas.width && canvas.height) pen.drawImage(canvas, 0, 0, 16, 16);
    const { data } = pen.getImageData(0, 0, 16, 16);
    return [0, 1, 2, 3].map((channel) => data.reduce((sum, level, at) => sum + (at % 4 === channel ? level : 0), 0) / 256);
  }))`;

test('every game looks the same after a graphics reset', async (t) => {
  const markup = GAMES.map(
    (game) =>
      `<${game} seed="a" autostart hud="none" style="float: left; width: 300px; height: 300px"></${game.split(' ')[0]}>`,
  );
  const server = await serve({
    root: ROOT,
    files: {
      '/': htmlPage(`<script src="dist/playtags.js"></script>${markup.join('')}${DRAW}`),
      '/picture.svg': PICTURE,
    },
  });
  t.after(() => server.close());
  const options = launchOptions('chromium');
  const args = [
    ...options.args!.filter((flag) => flag !== '--disable-gpu'),
    ...WITH_GPU.split(' '),
  ];
  const browser = await puppeteer.launch({ ...options, args });
  t.after(() => browser.close());
  const page = await openPage(browser, { width: 940, height: 940 });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.goto(server.url);
  await page.waitForFunction(
    `[...document.querySelectorAll('[seed]')].every(({ state }) => state.phase === 'playing')`,
  );
  await page.evaluate(`new Promise((resolve) => {
    // A canvas that nobody redraws shows that the reset was real.
    window.witness = Object.assign(document.createElement('canvas'), { width: 600 }).getContext('2d');
    witness.fillRect(0, 0, 99, 99);
    witness.canvas.oncontextrestored = () => (window.isRestored = true);
    document.body.append(witness.canvas);
    const wait = (frames) => (frames ? requestAnimationFrame(() => wait(frames - 1)) : resolve());
    wait(10);
  })`);
  const before = (await page.evaluate(LOOKS)) as number[][];
  for (const levels of before) assert.ok(levels.some((level) => level > 10));

  await (await browser.target().createCDPSession()).send('Browser.crashGpuProcess');
  await page.waitForFunction('window.isRestored', { polling: 100, timeout: 120_000 });
  assert.equal(await page.evaluate('witness.getImageData(5, 5, 1, 1).data[3]'), 0);
  const changed = `${LOOKS}.flatMap((levels, game) =>
    levels.some((level, at) => !(Math.abs(level - ${JSON.stringify(before)}[game][at]) < 3)) ? [game] : [])`;
  await page
    .waitForFunction(`!${changed}.length`, { polling: 500, timeout: 20_000 })
    .catch(() => {});
  assert.deepEqual(
    ((await page.evaluate(changed)) as number[]).map((game) => GAMES[game]),
    [],
  );
  assert.deepEqual(page.errors, []);
});
