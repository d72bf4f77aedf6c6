/** How long the tile and sliding puzzles take to hint in a page, and how long they hold it up. */
import { bundleSource, htmlPage, launchBrowser, openPage, serve } from '../support/node/index.js';
import { full, heading, row } from './report.js';

const CASES = [
  ['sliding-puzzle', 'size="4"'],
  ['sliding-puzzle', 'size="8"'],
  ['sliding-puzzle', 'size="32"'],
  ['tile-puzzle', 'size="32"'],
  ['tile-puzzle', 'size="32" swap="neighbors" lock'],
];

/** Follows hints from several deals, while a chain of messages times the gaps between tasks. */
const followHints = (deals: number) => `(async () => {
  const game = document.querySelector('[autostart]');
  const worst = { hintMs: 0, taskMs: 0 };
  const { port1, port2 } = new MessageChannel();
  let last;
  port1.onmessage = () => {
    if (!last) return;
    worst.taskMs = Math.max(worst.taskMs, performance.now() - last);
    last = performance.now();
    port2.postMessage(0);
  };
  for (let deal = 0; deal < ${deals}; deal++) {
    game.seed = 'bench ' + deal;
    for (let step = 0; step < 3; step++) {
      for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
      const start = (last = performance.now());
      port2.postMessage(0);
      const action = await game.hint();
      worst.hintMs = Math.max(worst.hintMs, performance.now() - start);
      worst.taskMs = Math.max(worst.taskMs, performance.now() - last);
      last = 0;
      if (!game.act(action)) throw new Error('The hint was not legal.');
    }
  }
  return worst;
})()`;

const server = await serve();
const browser = await launchBrowser();
try {
  heading('Hints in a page, from cold tables');
  for (const [tag, attributes] of CASES) {
    server.files['/game.js'] = await bundleSource(`src/${tag}.ts`);
    server.files['/'] = htmlPage(
      `<script src="game.js"></script><${tag} storage="none" autostart ${attributes}></${tag}>`,
    );
    const page = await openPage(browser, { width: 800, height: 700 });
    await page.goto(server.url);
    const worst = (await page.evaluate(followHints(full ? 20 : 2))) as Record<string, number>;
    row(`${tag} ${attributes}: slowest hint`, worst.hintMs, { unit: 'ms', atMost: 1000 });
    row(`${tag} ${attributes}: longest task`, worst.taskMs, { unit: 'ms', atMost: 50 });
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
