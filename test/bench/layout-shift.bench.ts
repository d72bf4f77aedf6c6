/** How far each snippet of the manual and the builder moves a phone's page, when its files are late. */
import { setTimeout as sleep } from 'node:timers/promises';
import { PAGES, readExamples } from '../docs/examples.js';
import { htmlPage, launchBrowser, openPage, serve } from '../support/node/index.js';
import { TAGS } from '../../scripts/project.js';
import { heading, row } from './report.js';
import { embedCode, siteFiles } from './site.js';

const PHONE = { width: 360, height: 700, isMobile: true };
const DELAY_MS: Record<string, number> = { script: 300, image: 700 };
const TEXT = '<p>Some words of the page, which a late game must not push about.</p>';
const WATCH = `window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
    .observe({ type: 'layout-shift' })`;

const server = await serve({ files: await siteFiles() });
const browser = await launchBrowser('chromium');

async function shiftOf(snippet: string): Promise<number> {
  const body = TEXT + snippet.replaceAll('https://games.example', server.url) + TEXT.repeat(12);
  server.files['/snippet.html'] = htmlPage(body);
  const page = await openPage(browser, PHONE);
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    void sleep(DELAY_MS[request.resourceType()] ?? 0)
      .then(() => request.continue())
      .catch(() => {});
  });
  await page.evaluateOnNewDocument(WATCH);
  await page.goto(`${server.url}/snippet.html`, { waitUntil: 'networkidle0' });
  const shift = (await page.evaluate('shift')) as number;
  await page.close();
  return shift;
}

heading('Layout shift on a phone, with the script 300 ms late and the picture 700 ms late');
try {
  const blank = await openPage(browser, { width: 1200, height: 800 });
  server.files['/cat.jpg'] = await blank.screenshot({ type: 'jpeg' });
  await blank.close();
  const snippets = PAGES.flatMap((path) =>
    readExamples(path)
      .filter(
        ({ language, source }) => language === 'html' && /<script[^>]* src|<iframe/.test(source),
      )
      .map(({ line, source }) => [`${path}:${line}`, source]),
  );
  for (const tag of TAGS) {
    const picture = /puzzle|jigsaw/.test(tag) ? '&src=cat.jpg' : '';
    snippets.push([
      `The builder's <${tag}>`,
      await embedCode(browser, server.url, `game=${tag}${picture}`),
    ]);
  }
  for (const [name, source] of snippets)
    row(name, (await shiftOf(source)).toFixed(3), { atMost: 0.02 });
} finally {
  await browser.close();
  await server.close();
}
