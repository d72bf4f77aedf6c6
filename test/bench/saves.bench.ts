/** What saving costs, early in a game and very late in one. */
import { setTimeout as delay } from 'node:timers/promises';
import { ROOT, htmlPage, launchBrowser, openPage, serve } from '../support/node/index.js';
import { measureFrames } from './meter.js';
import { heading, row } from './report.js';

const MOVES = 512;
const IDLE_SECONDS = 10;

const PAGE = `<script src="dist/playtags.js"></script>
<form><tile-puzzle seed="bench" name="game" muted></tile-puzzle></form>
<script>
  var game = document.querySelector('tile-puzzle');
  var written = 0;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    written += key.length + JSON.stringify(value).length;
    return put.call(this, value, key);
  };
  var move = () => game.act({ type: 'swap', a: 0, b: 1 });

</script>`;

const server = await serve({ root: ROOT, files: { '/': htmlPage(PAGE) } });
const browser = await launchBrowser('chromium');

async function measure(length: number) {
  const page = await openPage(browser, { width: 400, height: 500 });
  await page.goto(server.url);
  await page.evaluate(`{
    const inputs = Array.from({ length: ${length} }, (_, index) => [index, 's', 0, 1]);
    game.restore({ ...game.save(), inputs });
    game.storageKey = '${length}';
  }`);
  await delay(1000);
  // The game is measured as a player who comes back has it.
  await page.reload();
  const openMs = (await page.evaluate(`{
    const start = performance.now();
    game.storageKey = '${length}';
    new Promise((resolve) => game.addEventListener('pause', () => resolve(performance.now() - start)));
  }`)) as number;
  if ((await page.evaluate('game.state.moves')) !== length)
    throw new Error('The save did not open.');
  await page.evaluate('game.resume()');
  const cost = async (count: number, activity: () => Promise<unknown>) => {
    await delay(1500);
    await page.evaluate('gc(); written = 0');
    const { cpuMs } = await measureFrames(page, activity);
    return { cpu: cpuMs / count, bytes: ((await page.evaluate('written')) as number) / count };
  };
  const move = await cost(MOVES, () =>
    page.evaluate(
      `(async () => { for (let left = ${MOVES}; left--; ) await new Promise(requestAnimationFrame).then(move); })()`,
    ),
  );
  const idle = await cost(IDLE_SECONDS, () => delay(IDLE_SECONDS * 1000));
  await page.close();
  return { move, idle, openMs };
}

try {
  const [short, long] = [await measure(1000), await measure(100_000)];
  heading('A saved tile puzzle in a form, at 100,000 moves against 1,000');
  for (const [kind, label] of [
    ['move', 'a move'],
    ['idle', 'an idle second'],
  ] as const) {
    for (const [what, name, unit] of [
      ['bytes', 'Bytes written', 'bytes'],
      ['cpu', 'Main-thread CPU', 'ms'],
    ] as const) {
      const [first, second] = [short, long].map((run) => run[kind][what]);
      const note = `${second.toFixed(1)} against ${first.toFixed(1)} ${unit}`;
      row(`${name} for ${label}`, second / first, { unit: 'times', atMost: 1.5, note });
    }
  }
  row('Opening the long save', long.openMs, { unit: 'ms' });
} finally {
  await browser.close();
  await server.close();
}
