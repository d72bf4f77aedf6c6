/** Pages that run a build's `dist/playtags.js`, on a day of our choosing. */
import type { Browser, Page } from 'puppeteer-core';
import { openPage } from '../browser.js';
import { htmlPage, serve } from '../static-server.js';

/** An element as a page's own script sees it. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- it may be of any release
export type Game = HTMLElement & Record<string, any>;

/** Its bytes name a save, so they may never change. */
export const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><linearGradient id="a" y2=".3"><stop stop-color="gold"/><stop offset="1" stop-color="navy"/></linearGradient><path d="M0 0h3v2H0z" fill="url(#a)"/></svg>`;

export interface Stage {
  page: Page & { errors: string[] };
  origin: string;
  /** Loads an empty page, where it is noon on that local date. */
  visit(day?: string): Promise<void>;
  close(): Promise<void>;
}

function setDate(day: string): void {
  const Real = Date;
  const shift = new Real(`${day}T12:00`).getTime() - Real.now();
  const now = (): number => Real.now() + shift;
  globalThis.Date = new Proxy(Real, {
    construct: (_, values) => Reflect.construct(Real, values.length ? values : [now()]),
    get: (_, name) => (name === 'now' ? now : Reflect.get(Real, name)),
  });
}

/** `root` is a checkout that has been built. */
export async function openStage(browser: Browser, root: string): Promise<Stage> {
  const server = await serve({ root, files: { '/': htmlPage(''), '/picture.svg': PICTURE } });
  const page = await openPage(browser);
  return {
    page,
    origin: server.url,
    async visit(day) {
      await page.goto(server.url);
      if (day) await page.evaluate(setDate, day);
      await page.addScriptTag({ url: '/dist/playtags.js' });
    },
    async close() {
      await page.close();
      await server.close();
    },
  };
}
