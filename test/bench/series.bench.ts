/**
 * What a gallery of large photos costs in memory, beside the same photos as lazy images. Each page has
 * a fresh Chromium. Most of the memory is the browser's own cache of decoded images.
 */
import type { Page } from 'puppeteer-core';
import { ROOT, htmlPage, serve } from '../support/node/index.js';
import { CAN_WEIGH, PHOTOS, growth, makePhoto } from './photos.js';
import { heading, row } from './report.js';

/** Scrolls past every picture, and waits for each to be painted. */
function lookThrough(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const root = document.querySelector('playtags-series')?.shadowRoot ?? document;
    for (const image of root.querySelectorAll('img')) {
      image.scrollIntoView({ block: 'nearest' });
      do await new Promise(requestAnimationFrame);
      while (!image.naturalWidth || !image.complete);
    }
  });
}

/** Opens five games in turn, and stays in the last. */
function playSome(page: Page): Promise<void> {
  return page.$eval('playtags-series', async (series) => {
    for (const [index, game] of [...series.querySelectorAll('jigsaw-board')]
      .slice(0, 5)
      .entries()) {
      series.go(index);
      game.scrollIntoView();
      game.start();
      while (game.state.phase !== 'playing') await new Promise(requestAnimationFrame);
    }
  });
}

heading('A gallery of 40 photos of 12 megapixels');
if (CAN_WEIGH) {
  const photo = await makePhoto();
  const images = PHOTOS.map(
    (src) => `<img src="${src}" loading="lazy" width="224" height="168" alt="">`,
  );
  const games = PHOTOS.map((src) => `<jigsaw-board src="${src}" pieces="24"></jigsaw-board>`);
  const server = await serve({
    root: ROOT,
    files: {
      ...Object.fromEntries(PHOTOS.map((path) => [path, photo])),
      '/blank.html': htmlPage(''),
      '/images.html': htmlPage(images.join(' ')),
      '/series.html': htmlPage(
        `<script src="/dist/playtags.js"></script><playtags-series order="any">${games.join('')}</playtags-series>`,
      ),
    },
  });
  try {
    const [plain] = await growth(`${server.url}/images.html`, lookThrough);
    const [gallery, playing] = await growth(`${server.url}/series.html`, lookThrough, playSome);
    row('As lazy images', plain, {
      unit: 'MB',
      note: `${(photo.length / 1e6).toFixed(1)} MB a file`,
    });
    for (const [label, megabytes] of Object.entries({
      'As a gallery': gallery,
      'In its fifth jigsaw': playing,
    }))
      row(label, megabytes / plain, {
        unit: 'times',
        atMost: 2,
        note: `${Math.round(megabytes)} MB`,
      });
  } finally {
    await server.close();
  }
} else row('Memory', 'needs Linux');
