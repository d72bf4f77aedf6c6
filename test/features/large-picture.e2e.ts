/** A large photo is decoded from the browser's cache, and never downloaded again for that. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { ROOT, htmlPage, launchBrowser, openPage } from '../support/node/index.js';

let browser, photo;

before(async () => {
  browser = await launchBrowser('chromium');
  const page = await openPage(browser);
  const data = await page.evaluate(`{
    const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 2000 });
    Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 1500, 2000);
    canvas.toDataURL();
  }`);
  photo = Buffer.from(data.split(',')[1], 'base64');
});

after(() => browser?.close());

const CASES = [
  ['may be cached', { 'cache-control': 'max-age=60' }, 1],
  ['must be checked each time', { 'cache-control': 'no-cache', etag: '"1"' }, 1],
  ['may not be stored', { 'cache-control': 'no-store' }, 0],
  ['no script may fetch', { 'content-security-policy': "connect-src 'none'" }, 0],
] as const;

for (const [name, headers, bitmaps] of CASES) {
  it(`shows a photo that ${name}, after one download`, async (test) => {
    const files = {
      '/': htmlPage(`<script>
          bitmaps = 0;
          createImageBitmap = ((create) => (blob) => (bitmaps++, create(blob)))(createImageBitmap);
        </script>
        <jigsaw-board id="game" src="photo.png"></jigsaw-board><script src="game.js"></script>`),
      '/game.js': readFileSync(join(ROOT, 'dist/jigsaw-board.js')),
      '/photo.png': photo,
    };
    let downloads = 0;
    const server = createServer(({ url }, response) => {
      if (url === '/photo.png') downloads++;
      response.writeHead(200, headers).end(files[url!]);
    }).listen(0, '127.0.0.1');
    test.after(() => server.close().closeAllConnections());
    await once(server, 'listening');
    const page = await openPage(browser);
    await page.goto(`http://127.0.0.1:${(server.address() as any).port}`);
    const colors = await page.waitForFunction(`(() => {
      const canvas = game.shadowRoot?.querySelector('canvas.picture');
      const at = (x) => canvas.getContext('2d').getImageData(x * canvas.width, 9, 1, 1).data;
      return canvas && at(0.25)[3] && [at(0.25).join(), at(0.75).join()];
    })()`);
    // The clear half has the paper behind it.
    assert.deepEqual(await colors.jsonValue(), ['255,0,0,255', '253,252,249,255']);
    assert.deepEqual([downloads, await page.evaluate('bitmaps')], [1, bitmaps]);
  });
}
