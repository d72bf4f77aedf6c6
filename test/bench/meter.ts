/** Measures what a page costs in Chromium. */
import type { Page } from 'puppeteer-core';
import { percentile } from './report.js';

export interface FrameCost {
  /** Frames in which the page ran an animation callback. */
  frames: number;
  /** CPU time of the main thread: script, style, layout and canvas drawing. Waiting is left out. */
  cpuMs: number;
  cpuMsPerFrame: number;
  /** Wall time of one frame's animation callbacks, at the 95th percentile and at worst. */
  scriptMsP95: number;
  scriptMsMax: number;
}

/** Runs in the page: sums the time of the animation callbacks of each frame. */
function watchFrames(): void {
  if ('frameCosts' in window) return;
  const costs = new Map<number, number>();
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      costs.set(time, (costs.get(time) ?? 0) + performance.now() - start);
    });
  Object.assign(window, { frameCosts: costs });
}

/** The frames that the page draws while `activity` runs, and what they cost. */
export async function measureFrames(
  page: Page,
  activity: () => Promise<unknown>,
): Promise<FrameCost> {
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
  };
  await page.evaluate(watchFrames);
  await page.evaluate('frameCosts.clear()');
  const before = await busyMs();
  await activity();
  const cpuMs = (await busyMs()) - before;
  const costs = (await page.evaluate('[...frameCosts.values()]')) as number[];
  await session.detach();
  return {
    frames: costs.length,
    cpuMs,
    cpuMsPerFrame: cpuMs / costs.length,
    scriptMsP95: percentile(costs, 0.95) ?? 0,
    scriptMsMax: percentile(costs, 1) ?? 0,
  };
}

/** What the page holds on to after garbage collection. */
export async function measureHeap(
  page: Page,
): Promise<{ bytes: number; nodes: number; listeners: number }> {
  const session = await page.createCDPSession();
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { bytes: usedSize, nodes, listeners: jsEventListeners };
}
