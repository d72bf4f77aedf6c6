/** What a player on a slow phone waits for a jigsaw, against the wait for its photo alone. */
import { readExamples } from '../docs/examples.js';
import { launchBrowser, serve } from '../support/node/index.js';
import { full, heading, percentile, row } from './report.js';
import { embedCode, siteFiles } from './site.js';
import { makeWebPhoto, slowPhone } from './slow-phone.js';

const VISITS = full ? 11 : 5;
const PHOTO = '<img src="cat.jpg" width="340" alt="" elementtiming="photo">';

const browser = await launchBrowser('chromium');
const files = { ...(await siteFiles()), '/cat.jpg': await makeWebPhoto(browser) };
const site = await serve({ files });
const phone = await slowPhone(browser, files);

heading(`Playable on a slow phone, against a photo of 110 kB alone: the median of ${VISITS}`);
try {
  const readme = readExamples('README.md')[0].source;
  const pages = Object.entries({
    'The photo alone': PHOTO,
    "The README's snippet": readme,
    "The builder's embed code": await embedCode(
      browser,
      site.url,
      'game=jigsaw-board&src=cat.jpg&pieces=100',
    ),
    'The snippet with auto.js': readme.replace(
      /<script.*?>/,
      '<script type="module" src="dist/auto.js">',
    ),
  }).map(([name, body]) => ({ name, body, times: [] as number[] }));
  // In turns, so that a busy moment slows them all.
  for (let round = 0; round < VISITS; round++)
    for (const { body, times } of pages) times.push(await phone.visit(body));
  const [photoMs, ...gamesMs] = pages.map(({ times }) => percentile(times, 0.5));
  row(pages[0].name, Math.round(photoMs), { unit: 'ms' });
  gamesMs.forEach((ms, index) => {
    const note = `${Math.round(ms)} ms`;
    row(pages[index + 1].name, ms / photoMs, { unit: 'times', atMost: 1.6, note });
  });
} finally {
  await browser.close();
  await Promise.all([site.close(), phone.close()]);
}
