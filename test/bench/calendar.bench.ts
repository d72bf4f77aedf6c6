/** What a year of daily games costs to open, beside ten days, and what its last result writes, beside its first. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { ROOT, htmlPage, launchBrowser, openPage, serve } from '../support/node/index.js';
import { full, heading, percentile, row } from './report.js';

const ROUNDS = full ? 21 : 7;
const RESULTS = 200;
const PHONE = { width: 360, height: 640, touch: true };
const LOADERS = {
  'playtags.js': '<script src="/dist/playtags.js"></script>',
  'auto.js': '<script type="module" src="/dist/auto.js"></script>',
};
/** Notes when the doors have been painted, with every game's script there. */
const WATCH = `<script>window.opened = (async () => {
  await Promise.all(['playtags-series', 'jigsaw-board'].map((tag) => customElements.whenDefined(tag)));
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector('playtags-series')?.shadowRoot.querySelector('.game'));
  await new Promise((done) => setTimeout(done));
  return performance.now();
})()</script>`;

/** The last days of a year that has passed, so that every door is open. */
function days(count: number): string {
  const games = Array.from({ length: count }, (_, at) => {
    const day = new Date(Date.UTC(2025, 11, 32 - count + at)).toISOString().slice(0, 10);
    return `<jigsaw-board opens="${day}" headline="Day ${at}" src="/day/${at}.svg" pieces="24"><span slot="solved">Fact ${at}</span></jigsaw-board>`;
  });
  return `<playtags-series order="any">${games.join('')}</playtags-series>`;
}

/** How many pictures have been asked for, and how many cards are in view. */
function pictures(page: Page): Promise<number[]> {
  return page.$eval('playtags-series', async ({ shadowRoot }) => {
    const images = [...shadowRoot!.querySelectorAll('img')];
    const inView = images.filter((image) => image.getBoundingClientRect().top < innerHeight);
    while (!inView.every(({ naturalWidth }) => naturalWidth))
      await new Promise(requestAnimationFrame);
    const fetched = performance
      .getEntriesByType('resource')
      .filter(({ name }) => /day\//.test(name));
    return [fetched.length, inView.length];
  });
}

/** The bytes that each win sends to storage, and the milliseconds until they are stored. */
function winAll(page: Page): Promise<number[][]> {
  return page.$eval('playtags-series', async (series) => {
    let [bytes, stored] = [0, Promise.resolve<unknown>(0)];
    IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
      apply(put, store: IDBObjectStore, values: [unknown]) {
        bytes += JSON.stringify(values[0]).length;
        stored = new Promise((done) => store.transaction.addEventListener('complete', done));
        return Reflect.apply(put, store, values);
      },
    });
    const costs: number[][] = [];
    for (const game of series.querySelectorAll('sliding-puzzle')) {
      while (game.state.phase !== 'ready') await new Promise(requestAnimationFrame);
      const [before, began] = [bytes, performance.now()];
      game.start();
      game.act({ type: 'slide', cell: 3 });
      series.next();
      for (let last = -1; last !== bytes || bytes === before; await stored) {
        last = bytes;
        await new Promise(requestAnimationFrame);
      }
      costs.push([bytes - before, performance.now() - began]);
    }
    return costs;
  });
}

const owl = readFileSync(join(ROOT, 'demo/pictures/owl.svg'));
const puzzles = Array.from(
  { length: RESULTS },
  (_, at) => `<sliding-puzzle id="p${at}" board="1 2/0 3"></sliding-puzzle>`,
);
const server = await serve({
  root: ROOT,
  files: {
    ...Object.fromEntries(Array.from({ length: 365 }, (_, at) => [`/day/${at}.svg`, owl])),
    '/results.html': htmlPage(
      `${LOADERS['playtags.js']}<playtags-series storage-key="bench">${puzzles.join('')}</playtags-series>`,
    ),
  },
});
const browser = await launchBrowser('chromium');
try {
  heading('A calendar of 365 jigsaws on a phone, beside one of 10');
  for (const [name, loader] of Object.entries(LOADERS)) {
    const times: Record<number, number[]> = { 10: [], 365: [] };
    let [fetched, inView] = [0, 0];
    for (let round = 0; round < ROUNDS; round++) {
      for (const count of [10, 365]) {
        server.files['/days.html'] = htmlPage(loader + WATCH + days(count));
        const page = await openPage(browser, PHONE);
        await page.setCacheEnabled(false);
        await page.goto(`${server.url}/days.html`);
        times[count].push((await page.evaluate('opened')) as number);
        [fetched, inView] = await pictures(page);
        await page.close();
      }
    }
    const [few, year] = [times[10], times[365]].map((sample) => percentile(sample, 0.5));
    const note = `${Math.round(year)} ms and ${Math.round(few)} ms`;
    row(`Opening, with ${name}`, year / few, { unit: 'times', atMost: 2, note });
    row('Pictures fetched', fetched, { atMost: inView, note: 'as many as are in view' });
  }

  heading(`The last of ${RESULTS} results, beside the first`);
  const page = await openPage(browser, PHONE);
  await page.goto(`${server.url}/results.html`);
  const costs = await winAll(page);
  const total = costs.reduce((sum, [bytes]) => sum + bytes, 0);
  row('Bytes written', costs.at(-1)![0] / costs[0][0], {
    unit: 'times',
    atMost: 2,
    note: `${Math.round(total / 1000)} kB in all`,
  });
  const [early, late] = [costs.slice(0, 15), costs.slice(-15)].map((some) =>
    percentile(
      some.map(([, ms]) => ms),
      0.5,
    ),
  );
  row('Time until stored, medians of 15', late / early, {
    unit: 'times',
    atMost: 2,
    note: `${Math.round(late)} ms and ${Math.round(early)} ms`,
  });
} finally {
  await browser.close();
  await server.close();
}
