/**
 * What a long page of games costs in memory, beside the same photos as lazy images. Memory is the
 * proportional set size of all the browser's processes, after garbage collection. The images' own
 * figure varies from 250 to 360 MB between runs.
 */
import type { Page } from 'puppeteer-core';
import { ROOT, htmlPage, serve } from '../support/node/index.js';
import { CAN_WEIGH, PHOTOS, growth, makePhoto } from './photos.js';
import { full, heading, row } from './report.js';

const HEAD = `<style>img, jigsaw-board { display: block; width: 800px; height: 600px }</style>
  <script src="/dist/playtags.js"></script>`;

/** Waits until each game that is loading, or is on the screen, has been dealt. */
function settle(page: Page): Promise<void> {
  return page.evaluate(async () => {
    await Promise.all([...document.images].slice(0, 3).map((image) => image.decode()));
    for (const game of document.querySelectorAll('jigsaw-board')) {
      const isDue = game.loading !== 'lazy' || game.getBoundingClientRect().top < innerHeight + 700;
      do await new Promise(requestAnimationFrame);
      while (isDue && game.state.phase === 'loading');
    }
  });
}

/** Scrolls to the end, and waits for each picture on the way. */
async function scrollThrough(page: Page): Promise<void> {
  for (const item of await page.$$('img, jigsaw-board'))
    await item.evaluate(async (item) => {
      item.scrollIntoView();
      do await new Promise(requestAnimationFrame);
      while ('state' in item ? item.state.phase === 'loading' : !item.complete);
      await new Promise(requestAnimationFrame);
    });
}

heading('A page of 40 photos of 12 megapixels');
if (CAN_WEIGH) {
  const photo = await makePhoto();
  const pageOf = (tag: (src: string) => string) => htmlPage(HEAD + PHOTOS.map(tag).join(''));
  const server = await serve({
    root: ROOT,
    headers: { 'cache-control': 'max-age=600' },
    files: {
      ...Object.fromEntries(PHOTOS.map((path) => [path, photo])),
      '/blank.html': htmlPage(''),
      '/images.html': pageOf((src) => `<img src="${src}" loading="lazy" alt="">`),
      '/lazy.html': pageOf((src) => `<jigsaw-board src="${src}" loading="lazy"></jigsaw-board>`),
      '/eager.html': pageOf((src) => `<jigsaw-board src="${src}"></jigsaw-board>`),
      '/default.html': htmlPage(HEAD + '<jigsaw-board></jigsaw-board>'.repeat(100)),
    },
  });
  const moments = ['at the top', ...(full ? ['scrolled through'] : [])];
  const weigh = async (name: string) => {
    let fetched = 0;
    const open = async (page: Page) => {
      await settle(page);
      const names = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
      // A game reads its photo a second time, from the cache alone.
      fetched = new Set(names.filter((name) => name.endsWith('.jpg'))).size;
    };
    const sizes = await growth(
      `${server.url}/${name}.html`,
      open,
      ...(full ? [scrollThrough] : []),
    );
    return { sizes, fetched };
  };
  try {
    const plain = await weigh('images');
    moments.forEach((moment, at) => row(`Lazy images, ${moment}`, plain.sizes[at], { unit: 'MB' }));
    row('  Photos fetched at the top', plain.fetched);
    for (const [name, atMost] of Object.entries({ lazy: 2, eager: 3 })) {
      const { sizes, fetched } = await weigh(name);
      moments.forEach((moment, at) =>
        row(`Jigsaws, ${name}, ${moment}`, sizes[at] / plain.sizes[at], {
          unit: 'times',
          atMost,
          note: `${Math.round(sizes[at])} MB`,
        }),
      );
      row('  Photos fetched at the top', fetched, name === 'lazy' ? { atMost: plain.fetched } : {});
    }
    const [megabytes] = await growth(`${server.url}/default.html`, settle);
    row('100 jigsaws with no attributes', megabytes, { unit: 'MB' });
  } finally {
    await server.close();
  }
} else row('Memory', 'needs Linux');
