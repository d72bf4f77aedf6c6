/**
 * The longest task while a jigsaw loads. It is the main thread's CPU time in a trace, as the median of
 * three. Chromium decodes a cached photo of the page's own site in the background, and any other on
 * the main thread.
 */
import { ROOT, htmlPage, launchBrowser, serve } from '../support/node/index.js';
import { makePhoto } from './photos.js';
import { heading, percentile, row } from './report.js';

const RUNS = 3;
const SCRIPT = '<script type="module" src="/dist/auto.js"></script>';
const IS_SHOWN = `document.images[0]?.complete || document.querySelector('jigsaw-board')?.state?.phase === 'ready'`;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The thread's own CPU clock at the event's start, and the event's length on it, in microseconds. */
  tts?: number;
  tdur?: number;
  args: { data?: { url?: string } };
}

const server = await serve({
  root: ROOT,
  files: { '/photo.jpg': await makePhoto() },
  // As a site serves its pictures. Each run has a cache of its own.
  headers: { 'cache-control': 'max-age=600' },
});
const browser = await launchBrowser('chromium');

/** In the main thread's CPU time, which other processes do not lengthen. Throttling spins, and so counts. */
async function longestTask(body: string, slowdown: number): Promise<number> {
  server.files['/'] = htmlPage(body);
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.emulateCPUThrottling(slowdown);
  await page.tracing.start({ categories: ['toplevel', 'devtools.timeline'] });
  await page.goto(server.url);
  await page.waitForFunction(IS_SHOWN);
  for (let frame = 0; frame < 5; frame++) await page.evaluate('new Promise(requestAnimationFrame)');
  const trace = Buffer.from((await page.tracing.stop())!).toString();
  await context.close();
  const events: TraceEvent[] = JSON.parse(trace).traceEvents;
  // The trace also has the browser's own pages, each with a main thread of its own.
  const main = events.find(
    ({ name, args }) => name === 'CommitLoad' && args.data?.url?.startsWith(server.url),
  )!;
  const tasks = events
    .filter(({ pid, tid, tts }) => pid === main.pid && tid === main.tid && tts)
    .filter(({ name }) => name.endsWith('RunTask'))
    .sort((a, b) => a.tts! - b.tts!);
  // Up to the next task's start: the browser paints a canvas just after the task that drew on it.
  const lengths = tasks.map(({ tts, tdur = 0 }, i) =>
    Math.max(tdur, (tasks[i + 1]?.tts ?? 0) - tts!),
  );
  return lengths.reduce((a, b) => Math.max(a, b)) / 1000;
}

async function median(body: string, slowdown = 1): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) times.push(await longestTask(body, slowdown));
  return percentile(times, 0.5);
}

heading('The longest task at load');
try {
  const withPhoto = `${SCRIPT}<jigsaw-board src="photo.jpg"></jigsaw-board>`;
  const target = { unit: 'ms', atMost: 50 };
  row(
    'A jigsaw with no attributes',
    await median(`${SCRIPT}<jigsaw-board></jigsaw-board>`),
    target,
  );
  row('A jigsaw of a 12-megapixel photo', await median(withPhoto), target);
  const plain = await median('<img src="photo.jpg" width="1200" alt="">', 4);
  const game = await median(withPhoto, 4);
  row('The same on a CPU 4 times slower, against an <img>', game / plain, {
    unit: 'times',
    atMost: 2,
    note: `${Math.round(game)} ms against ${Math.round(plain)} ms`,
  });
} finally {
  await browser.close();
  await server.close();
}
