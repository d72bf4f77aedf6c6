/** From a paste of a class's mails to its table on the screen, on a phone whose CPU is four times slower. */
import { buildSite } from '../../scripts/site/build.js';
import { game, result } from '../builder/handed-in.js';
import { launchBrowser, openPage, serve } from '../support/node/index.js';
import { heading, row } from './report.js';

const server = await serve({ files: await buildSite() });
const browser = await launchBrowser('chromium');

async function secondsFor(pupils: number): Promise<number> {
  const mails = Array.from({ length: pupils }, (_, at) => {
    const games = ['a', 'b', 'c', 'd', 'e'].map((identity) => game(identity, [at % 4]));
    return `From: Pupil ${at}\nSubject: Homework\n\n${result(`Pupil ${at}`, games)}\n\n> Please hand in.`;
  });
  const page = await openPage(browser, { width: 360, height: 700, touch: true });
  await page.goto(`${server.url}/builder.html#results`);
  await page.emulateCPUThrottling(4);
  const box = (await page.waitForSelector('textarea'))!;
  const ms = await box.evaluate(async (box, text) => {
    const start = performance.now();
    box.value = text;
    box.dispatchEvent(new Event('input'));
    while (!document.querySelector('table')) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, mails.join('\n\n'));
  await page.close();
  return ms / 1000;
}

heading('Class results, of a lesson of five games');
try {
  const [few, many] = [await secondsFor(35), await secondsFor(350)];
  row('35 pupils', few, { unit: 's', atMost: 60 });
  row('350 pupils', many, { unit: 's', atMost: 60 });
  row('350 against 35', many / few, { unit: '×', atMost: 10 });
} finally {
  await browser.close();
  await server.close();
}
