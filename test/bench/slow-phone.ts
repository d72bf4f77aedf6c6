/** A first visit on a slow phone: 360 px wide, with a CPU four times slower, and 1.6 Mbit/s at 150 ms. */
import { gzipSync } from 'node:zlib';
import type { Browser } from 'puppeteer-core';
import { htmlPage, openPage, serve } from '../support/node/index.js';

const SCREEN = { width: 360, height: 700, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const LINE = { download: 1.6e6 / 8, upload: 750e3 / 8, latency: 150 };
const PHOTO_BYTES = 110_000;

/** Resolves just after the frame that shows the photo alone, or the game's picture and its Play button. */
const WATCH = `<script>
  const painted = () => new Promise(requestAnimationFrame).then(() => new Promise((go) => setTimeout(go)));
  const seen = new Promise((resolve) => {
    addEventListener('ready', resolve, true);
    new PerformanceObserver((list) => resolve(list.getEntries()[0])).observe({ type: 'element' });
  });
  var shown = seen.then(async (event) => {
    if (event.renderTime) return event.renderTime;
    do await painted();
    while (!event.target.shadowRoot.querySelector('.start .primary'));
    return performance.now();
  });
</script>`;

/** 1200 × 800, at the quality that brings it nearest to 110 kB. */
export async function makeWebPhoto(browser: Browser): Promise<Buffer> {
  const page = await openPage(browser);
  const data = await page.evaluate((bytes) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 800 });
    const context = canvas.getContext('2d')!;
    for (let i = 0; i < 3000; i++) {
      context.fillStyle = `hsl(${(i * 47) % 360} 50% ${30 + ((i * 13) % 50)}% / 0.5)`;
      context.beginPath();
      context.arc((i * 389) % 1201, (i * i * 7) % 809, 10 + 9000 / (i + 30), 0, 7);
      context.fill();
    }
    const miss = (url: string) => Math.abs(url.length * 0.75 - bytes);
    return Array.from({ length: 90 }, (_, i) => canvas.toDataURL('image/jpeg', (i + 5) / 100)).sort(
      (a, b) => miss(a) - miss(b),
    )[0];
  }, PHOTO_BYTES);
  await page.close();
  return Buffer.from(data.split(',')[1], 'base64');
}

/** Serves `files` gzipped, as a host does. */
export async function slowPhone(browser: Browser, files: Record<string, string | Uint8Array>) {
  const zipped = Object.entries(files).map(([path, body]) => [path, gzipSync(body)]);
  const server = await serve({
    files: Object.fromEntries(zipped),
    headers: { 'content-encoding': 'gzip', 'cache-control': 'max-age=600' },
  });
  return {
    close: server.close,
    /** The milliseconds from asking for a page until it shows, with an empty cache. */
    async visit(body: string): Promise<number> {
      server.files['/'] = gzipSync(htmlPage(WATCH + body));
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      await page.setViewport(SCREEN);
      await page.emulateCPUThrottling(4);
      await page.emulateNetworkConditions(LINE);
      await page.goto(server.url);
      const ms = (await page.evaluate('shown')) as number;
      await context.close();
      return ms;
    },
  };
}
