/**
 * The jigsaw beside headbreaker, on one picture at 1280 × 800, driven by a real mouse.
 * `--full` takes more frames; `--alone` leaves headbreaker out.
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import {
  ROOT,
  bundleSource,
  htmlPage,
  launchBrowser,
  openPage,
  serve,
} from '../support/node/index.js';
import { measureFrames, measureHeap } from './meter.js';
import { full, heading, percentile, row } from './report.js';

type Point = { x: number; y: number };
type Motion = 'drag' | 'pan' | 'zoom' | 'group';
/** CPU per frame: of the page's main thread, and of all the browser's processes. */
type Cost = { main: number; all: number };
/** Time to playable: by the clock, and the main thread's CPU time, which a busy machine spares. */
type Start = { wall: number; cpu: number };
type Run = { start: Start; longestMs: number; megabytes: number } & Record<Motion, Cost>;

const GRIDS = {
  100: '12x8',
  1000: '40x25',
  2000: '55x36',
  5000: '86x58',
  10_000: '122x82',
  20_000: '173x115',
};
type Count = keyof typeof GRIDS;
const MOTIONS = { drag: 'drag', pan: 'pan', zoom: 'zoom', group: 'drag of a half-finished group' };
const STARTS = 5;
const LONG_GAME = 30_000;
const PICTURE_MB = (4 * 2400 * 1600) / 1e6;
const FRAME_MS = 1000 / 60;

/** Runs in the page: notes long tasks, and every canvas that is made. */
function instrument(): void {
  const canvases: WeakRef<HTMLCanvasElement>[] = [];
  const tasks: number[] = [];
  const create = document.createElement.bind(document);
  document.createElement = (tag: string) => {
    const element = create(tag);
    if (element instanceof HTMLCanvasElement) canvases.push(new WeakRef(element));
    return element;
  };
  new PerformanceObserver((list) => {
    tasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });

  const frame = () => new Promise(requestAnimationFrame);
  const painted = () => frame().then(() => new Promise((resolve) => setTimeout(resolve)));
  const canvasBytes = () =>
    canvases
      .flatMap((ref) => ref.deref() ?? [])

      .reduce((sum, { width, height }) => sum + 4 * width * height, 0);
  const paintPicture = (width: number, height: number) => {
    const canvas = Object.assign(create('canvas'), { width, height });
    const context = canvas.getContext('2d')!;
    for (let i = 0; i < 2400; i++) {
      context.fillStyle = `hsl(${(i * 47) % 360} 60% ${30 + ((i * 13) % 50)}%)`;
      context.fillRect(
        ((i % 60) * width) / 60,
        (Math.floor(i / 60) * height) / 40,
        width,
        height / 40,
      );
    }
    context.getImageData(0, 0, 1, 1);
    return canvas;
  };
  Object.assign(window, { tasks, painted, canvasBytes, paintPicture });
}

const server = await serve({
  files: {
    '/': htmlPage('<style>body{margin:0;overflow:hidden}#game{height:100vh}</style>'),
    '/ours.js': readFileSync(join(ROOT, 'dist/jigsaw-board.js')),
    '/peer.js': await bundleSource('test/bench/jigsaw-peer.ts', 'rival'),
  },
});
const browser = await launchBrowser();
const system = await browser.target().createCDPSession();
const processes = async () => (await system.send('SystemInfo.getProcessInfo')).processInfo;
const allCpuMs = async () =>
  (await processes()).reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
const read = <T>(page: Page, script: string) => page.evaluate(script) as Promise<T>;

async function open(script: string, picture: string, screen = {}): Promise<Page> {
  const page = await openPage(browser, { width: 1280, height: 800, ...screen });
  await page.goto(server.url);
  await page.evaluate(instrument);
  await page.addScriptTag({ url: script });
  await page.evaluate(`(async () => { window.picture = ${picture} })()`);
  await page.evaluate('painted().then(painted).then(() => (tasks.length = 0))');
  return page;
}

/** Waits until the page asks for no more frames. */
async function rest(page: Page): Promise<void> {
  const wait = () => page.evaluate('new Promise((resolve) => setTimeout(resolve, 120))');
  while ((await measureFrames(page, wait)).frames);
}

/** Per frame drawn. headbreaker draws once a step; our glides can draw more often. */
async function cost(
  page: Page,
  steps: number,
  step: (index: number) => Promise<unknown>,
): Promise<Cost> {
  let allMs = 0;
  const { cpuMs, frames } = await measureFrames(page, async () => {
    const before = await allCpuMs();
    for (let index = 1; index <= steps; index++) await step(index);
    allMs = (await allCpuMs()) - before;
  });
  const drawn = (await read(page, '"rival" in window')) ? steps : frames;
  return { main: cpuMs / drawn, all: allMs / drawn };
}

/** Drags to and fro, one step a frame: the browser answers each mouse move with its frame. */
async function drag(
  page: Page,
  { x, y }: Point,
  steps: number,
  reach: number,
  button: 'left' | 'middle' = 'left',
): Promise<Cost> {
  await page.mouse.move(x, y);
  await page.mouse.down({ button });
  await page.mouse.move(x + 8, y + 8);
  await rest(page);
  const result = await cost(page, steps, (index) =>
    page.mouse.move(
      x + 8 + reach * Math.sin(index / 20),
      y + 8 + (reach / 2) * Math.sin(index / 15),
    ),
  );
  await page.mouse.move(x + 8, y + 8);
  await page.mouse.up({ button });
  await rest(page);
  return result;
}

async function finish(page: Page): Promise<{ longestMs: number; megabytes: number }> {
  const longestMs = await read<number>(page, 'Math.max(0, ...tasks)');
  await page.evaluate('window.picture = undefined');
  const { bytes } = await measureHeap(page);
  return { longestMs, megabytes: (bytes + (await read<number>(page, 'canvasBytes()'))) / 1e6 };
}

/** Runs `script` in a task of its own, where a long one is noticed. */
async function timeStart(page: Page, script: string): Promise<Start> {
  let wall = 0;
  const { cpuMs } = await measureFrames(page, async () => {
    wall = await read(
      page,
      `painted().then(async () => {
        const start = performance.now();
        ${script};
        return performance.now() - start;
      })`,
    );
  });
  return { wall, cpu: cpuMs };
}

/** Until every piece in view has been painted. */
function dealOurs(page: Page, count: Count): Promise<Start> {
  return timeStart(
    page,
    `const options = { id: 'game', size: '${GRIDS[count]}', seed: 'bench', storage: 'none', autostart: true, muted: true };
    document.body.append(Object.assign(document.createElement('jigsaw-board'), options, { image: picture }));
    await new Promise((resolve) => game.addEventListener('start', resolve));
    do await painted(); while (game.shadowRoot.querySelector('progress'))`,
  );
}

async function playOurs(page: Page, count: Count): Promise<Record<Motion, Cost>> {
  const steps = full ? 300 : 30;
  const centreOf = (piece: number): Promise<Point> =>
    read(
      page,
      `((r) => ({ x: r.x + r.width / 2, y: r.y + r.height / 2 }))(game.rectOf({ piece: ${piece} }))`,
    );
  const dragPiece = async (piece: number): Promise<Cost> => {
    const moves = await read<number>(
      page,
      'game.save().inputs.filter(([, code]) => code === "d").length',
    );
    const result = await drag(page, await centreOf(piece), steps, 100);
    const last = await read<unknown[]>(
      page,
      `game.save().inputs.filter(([, code]) => code === "d")[${moves}]`,
    );
    if (last?.[2] !== piece) throw new Error(`The drag did not move piece ${piece}.`);
    return result;
  };
  const single = await dragPiece(0);
  const [cols, rows] = GRIDS[count].split('x').map(Number);
  for (let line = 0; line < rows / 2; line++) {
    await page.evaluate(`painted().then(() => {
      for (let col = 0; col < ${cols}; col++) {
        game.act({ type: 'drop', piece: ${line * cols} + col, x: col + 0.5, y: ${line + 2.5} });
      }
    })`);
  }
  await rest(page);
  const group = await dragPiece(cols + Math.floor(cols / 2));
  await page.mouse.move(400, 300);
  // In to six times the size, and out again.
  const zoom = await cost(page, steps, (index) =>
    page.mouse.wheel({ deltaY: (index - 1) % 30 < 15 ? -60 : 60 }),
  );
  for (let notch = 0; notch < 3; notch++) await page.mouse.wheel({ deltaY: -250 });
  await rest(page);
  const pan = await drag(page, { x: 640, y: 400 }, steps, 600, 'middle');
  return { drag: single, group, zoom, pan };
}

/** The median of several starts, each in a fresh page. A browser's very first is much slower. */
async function medianStart(script: string, deal: (page: Page) => Promise<Start>): Promise<Start> {
  const starts: Start[] = [];
  while (starts.length < STARTS) {
    const page = await open(script, 'paintPicture(2400, 1600)');
    starts.push(await deal(page));
    await page.close();
  }
  const median = (figure: keyof Start) =>
    percentile(
      starts.map((start) => start[figure]),
      0.5,
    );
  return { wall: median('wall'), cpu: median('cpu') };
}

async function runOurs(count: Count): Promise<Run> {
  const start = await medianStart('/ours.js', (page) => dealOurs(page, count));
  const page = await open('/ours.js', 'paintPicture(2400, 1600)');
  await dealOurs(page, count);
  const run = { start, ...(await playOurs(page, count)), ...(await finish(page)) };
  await page.close();
  return run;
}

function dealPeer(page: Page, count: Count): Promise<Start> {
  const [cols, rows] = GRIDS[count].split('x').map(Number);
  // The size at which our own pieces lie when the whole table is in view.
  const pieceSize = Math.sqrt((1280 * 700) / (3.5 * count));
  return timeStart(page, `rival.deal(picture, ${cols}, ${rows}, ${pieceSize}); await painted()`);
}

async function runPeer(count: Count): Promise<Run> {
  // Its larger deals take seconds, and vary little.
  const median = count === 100 && (await medianStart('/peer.js', (page) => dealPeer(page, count)));
  const page = await open('/peer.js', 'paintPicture(2400, 1600)');
  const [cols, rows] = GRIDS[count].split('x').map(Number);
  const steps = full ? 30 : count > 1000 ? 4 : 10;
  const once = await dealPeer(page, count);
  const start = median || once;
  const dragFrom = async (from: Point): Promise<Cost> => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x - 8, from.y - 8);
    await rest(page);
    const result = await cost(page, steps, async (index) => {
      await page.mouse.move(from.x - 8 - index, from.y - 8);
      await page.evaluate('painted()');
    });
    await page.mouse.up();
    await rest(page);
    return result;
  };
  const single = await dragFrom(await read(page, 'rival.centreOf(-1)'));
  const pan = await dragFrom({ x: 1275, y: 795 });
  await page.evaluate(`rival.join(${cols * Math.ceil(rows / 2)}, ${cols})`);
  const group = await dragFrom(await read(page, `rival.centreOf(${cols + 3})`));
  const zoom = await cost(page, steps, (index) =>
    page.evaluate(`rival.zoom(${1.06 ** index}), painted()`),
  );
  const run = { start, drag: single, pan, group, zoom, ...(await finish(page)) };
  await page.close();
  return run;
}

function report(count: Count, ours: Run, peer?: Run): void {
  const versus = (figure?: number, unit = 'ms') =>
    figure === undefined ? '' : `headbreaker ${figure.toFixed(1)} ${unit}`;
  heading(`Jigsaw of about ${count.toLocaleString('en')} pieces (${GRIDS[count]})`);
  row('Time to playable', ours.start.wall, { unit: 'ms', note: versus(peer?.start.wall) });
  row('  of which CPU', ours.start.cpu, { unit: 'ms', note: versus(peer?.start.cpu) });
  for (const [motion, name] of Object.entries(MOTIONS) as [Motion, string][]) {
    const atMost = count === 10_000 && motion !== 'drag' ? FRAME_MS : undefined;
    row(`CPU per frame, ${name}`, ours[motion].main, {
      unit: 'ms',
      atMost,
      note: versus(peer?.[motion].main),
    });
    row('  with compositing and input, all processes', ours[motion].all, {
      unit: 'ms',
      note: versus(peer?.[motion].all),
    });
  }
  const longest = ours.longestMs || 'under 50';
  row('Longest task', longest, { unit: 'ms', note: versus(peer?.longestMs || undefined) });
  row('Heap and canvases', ours.megabytes, { unit: 'MB', note: versus(peer?.megabytes, 'MB') });
}

/** What the page's processes hold by the system's count, where that can be read. */
async function residentMegabytes(): Promise<number> {
  const files = (await processes()).map(({ id }) => `/proc/${id}/smaps_rollup`).filter(existsSync);
  return files.reduce(
    (sum, file) => sum + Number(/^Pss: +(\d+)/m.exec(readFileSync(file, 'utf8'))?.[1]) / 1000,
    0,
  );
}

async function reportLargePhoto(): Promise<void> {
  const photo = `await new Promise((resolve) => {
    const canvas = paintPicture(6000, 4000);
    canvas.toBlob((blob) => resolve(blob, (canvas.width = 0)), 'image/jpeg');
  })`;
  const page = await open('/ours.js', photo);
  await measureHeap(page);
  const before = await residentMegabytes();
  const start = await dealOurs(page, 10_000);
  await playOurs(page, 10_000);
  const { megabytes, longestMs } = await finish(page);
  heading('Jigsaw of 10,000 pieces from a 24-megapixel JPEG');
  row('Time to playable, with decoding', start.wall, { unit: 'ms' });
  row('Longest task', longestMs || 'under 50', { unit: 'ms' });
  row('Heap and canvases', megabytes, { unit: 'MB', atMost: 300 });
  if (before)
    row("Growth of the browser's processes", (await residentMegabytes()) - before, {
      unit: 'MB',
      atMost: 300,
    });
  await page.close();
}

/** A move is saved as it is made, so what could stall the next drag is the drop before it. */
async function reportSaving(): Promise<void> {
  const dropMs = async (storageKey: string | null): Promise<number> => {
    const page = await open('/ours.js', 'paintPicture(2400, 1600)');
    await dealOurs(page, 10_000);
    await page.evaluate(`{
      for (let move = 0; game.state.moves < ${LONG_GAME}; ) {
        for (const end = move + 1000; move < end; move++) {
          game.act({ type: 'drop', piece: move % 10_000, x: -9 - (move % 37) * 0.37, y: (move % 53) * 1.53 });
        }
      }
      game.storageKey = ${JSON.stringify(storageKey)};
    }`);
    await rest(page);
    const times: number[] = [];
    for (let move = 0; move < 20; move++) {
      const script = `game.act({ type: 'drop', piece: ${move}, x: ${130 + move}, y: 5 }) && painted()`;
      times.push((await measureFrames(page, () => page.evaluate(script))).cpuMs);
      await rest(page);
    }
    await page.close();
    return percentile(times, 0.5);
  };
  const [plain, saved] = [await dropMs(null), await dropMs('bench')];
  heading(`Jigsaw of 10,000 pieces, saved, after ${LONG_GAME.toLocaleString('en')} moves`);
  row('CPU that saving adds to a drop', saved - plain, {
    unit: 'ms',
    atMost: FRAME_MS,
    note: `the drop and its frame take ${plain.toFixed(1)} ms`,
  });
}

/** What a deal of 100 pieces adds to all the browser's processes, compositing and fonts included. */
async function reportProcessGrowth(): Promise<void> {
  const growth = async (script: string, deal: (page: Page) => Promise<unknown>) => {
    const page = await open(script, 'paintPicture(2400, 1600)');
    const resident = () => measureHeap(page).then(residentMegabytes);
    const before = await resident();
    await deal(page);
    const megabytes = (await resident()) - before;
    await page.close();
    return megabytes;
  };
  const ours = await growth('/ours.js', (page) => dealOurs(page, 100));
  const peer = await growth('/peer.js', (page) => dealPeer(page, 100));
  const note = `headbreaker ${peer.toFixed(1)} MB`;
  if (ours) row("Growth of the browser's processes, at 100", ours, { unit: 'MB', note });
}

/** The cost of a frame while fingers that start at `points` all move along a curve. */
async function touchCost(page: Page, points: Point[], reach: Point): Promise<Cost> {
  const session = await page.createCDPSession();
  const send = (type: 'touchStart' | 'touchMove', share: number) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(({ x, y }, id) => ({
        id,
        x: x + reach.x * share,
        y: y + reach.y * share,
      })),
    });
  await send('touchStart', 0);
  await send('touchMove', 0.3);
  await rest(page);
  const result = await cost(page, full ? 300 : 40, async (index) => {
    await send('touchMove', 0.65 - 0.35 * Math.cos(index / 6));
    await page.evaluate('painted()');
  });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  return result;
}

async function tenHandsCost(count: Count): Promise<Cost> {
  const page = await open('/ours.js', 'paintPicture(2400, 1600)', { touch: true });
  await dealOurs(page, count);
  const points = await read<Point[]>(
    page,
    `game.strip = 'off';
    painted().then(() => Array.from({ length: 10 }, (_, hand) => {
      const { cols, rows } = game.state;
      const [x, y] = [((hand % 5) + 0.5) * cols / 5, (hand < 5 ? 0.25 : 0.75) * rows];
      game.act({ type: 'drop', piece: 2 * cols + 4 * hand, x, y });
      const box = game.rectOf({ piece: 2 * cols + 4 * hand });
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }))`,
  );
  await rest(page);
  const result = await touchCost(page, points, { x: 60, y: 60 });
  await rest(page);
  const moves = await read<number>(page, 'game.state.moves');
  if (moves !== 20) throw new Error(`Ten fingers made ${moves - 10} moves.`);
  await page.close();
  return result;
}

async function stripCost(count: Count): Promise<Cost> {
  const phone = { width: 360, height: 700, pixelRatio: 2, touch: true };
  const page = await open('/ours.js', 'paintPicture(2400, 1600)', phone);
  await dealOurs(page, count);
  const left = 'game.rectOf({ piece: 0 }).x';
  const before = await read<number>(page, left);
  const result = await touchCost(page, [{ x: 330, y: 650 }], { x: -300, y: 0 });
  if ((await read(page, left)) === before) throw new Error('The strip did not scroll.');
  await page.close();
  return result;
}

async function reportTouch(): Promise<void> {
  heading('Jigsaw by touch');
  for (const count of [100, 5000] as const) {
    const { main, all } = await tenHandsCost(count);
    const note = `${all.toFixed(1)} ms in all processes`;
    row(`CPU per frame, ten hands, at ${count}`, main, { unit: 'ms', atMost: FRAME_MS, note });
  }
  const [few, many] = [await stripCost(100), await stripCost(20_000)];
  row('CPU per frame, scrolling the strip, at 100', few.main, { unit: 'ms', atMost: FRAME_MS });
  row('  at 20,000 against that', many.main / few.main, { unit: 'times', atMost: 1.25 });
}

try {
  const ours = {} as Record<Count, Run>;
  const peer: Partial<Record<Count, Run>> = {};
  for (const count of Object.keys(GRIDS).map(Number) as Count[]) {
    ours[count] = await runOurs(count);
    if ([100, 1000, 5000].includes(count) && !process.argv.includes('--alone'))
      peer[count] = await runPeer(count);
    report(count, ours[count], peer[count]);
  }
  await reportLargePhoto();
  await reportSaving();
  await reportTouch();
  heading('Jigsaw targets');
  const unit = 'times';
  if (peer[100]) {
    const lead = (of: (run: Run) => number): number => of(peer[100]!) / of(ours[100]);
    const ahead = { unit, atLeast: 1 };
    row(
      'Playable sooner than headbreaker, at 100',
      lead(({ start }) => start.wall),
      ahead,
    );
    row(
      '  by CPU',
      lead(({ start }) => start.cpu),
      ahead,
    );
    row(
      'Less CPU per zoom frame, at 100',
      lead(({ zoom }) => zoom.main),
      ahead,
    );
    row(
      'Less heap and canvases, at 100',
      lead(({ megabytes }) => megabytes),
      ahead,
    );
    // Our copy of the picture is counted. The page's own, which headbreaker draws from, is not.
    row(
      '  leaving the picture out of both',
      peer[100].megabytes / (ours[100].megabytes - PICTURE_MB),
      ahead,
    );
    await reportProcessGrowth();
  }
  if (peer[5000]) {
    row(
      'Playable sooner than headbreaker, at 5,000',
      peer[5000].start.wall / ours[5000].start.wall,
      { unit, atLeast: 50 },
    );
    row('  by CPU', peer[5000].start.cpu / ours[5000].start.cpu, { unit, atLeast: 50 });
    row('Less CPU per drag frame, at 5,000', peer[5000].drag.main / ours[5000].drag.main, {
      unit,
      atLeast: 30,
    });
  }
  row('Drag frame at 20,000 against 100', ours[20_000].drag.main / ours[100].drag.main, {
    unit,
    atMost: 1.5,
  });
  row('Time to playable, 20,000 against 2,000', ours[20_000].start.wall / ours[2000].start.wall, {
    unit,
    atMost: 12,
  });
} finally {
  await browser.close();
  await server.close();
}
