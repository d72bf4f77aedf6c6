/** The site, as the benchmarks of its snippets need it. */
import type { Browser } from 'puppeteer-core';
import { buildSite } from '../../scripts/site/build.js';
import { openPage } from '../support/node/index.js';

/** The snippets name the files as they lie beside a page. */
export async function siteFiles(): Promise<Record<string, string | Uint8Array>> {
  const files = await buildSite();
  for (const [path, body] of Object.entries(files))
    if (/^\/dist\/(locales\/)?[^/]+$/.test(path)) files[path.slice(path.lastIndexOf('/'))] = body;
  return files;
}

/** What the builder itself offers to paste. */
export async function embedCode(browser: Browser, site: string, setup: string): Promise<string> {
  const page = await openPage(browser);
  await (await page.createCDPSession()).send('Browser.setDownloadBehavior', { behavior: 'deny' });
  await page.goto(`${site}/builder.html#${setup}`);
  await (await page.waitForSelector('#website'))!.evaluate((button: any) => button.click());
  const code = await page.waitForSelector('#website-code code');
  return code!.evaluate(({ textContent }) => textContent!).finally(() => page.close());
}
