/** What remembering by default costs someone who has never been to the page. */
import {
  ROOT,
  clearStorage,
  htmlPage,
  launchBrowser,
  openPage,
  serve,
} from '../support/node/index.js';
import { heading, percentile, row } from './report.js';

const VISITS = 15;
const GAMES = {
  'jigsaw-board': 'pieces="300" src="/demo/pictures/owl.svg"',
  'snake-game': '',
};

const server = await serve({ root: ROOT });
const browser = await launchBrowser('chromium');

async function visit(tag: string, attributes: string) {
  server.files['/'] = htmlPage(`<script type="module" src="/dist/auto.js"></script>
    <${tag} id="game" muted ${attributes}></${tag}>
    <script>var ready = new Promise((resolve) => game.addEventListener('ready', () => resolve(performance.now())))</script>`);
  await clearStorage(browser, [server.url]);
  const page = await openPage(browser);
  let scripts = 0;
  page.on('request', (request) => (scripts += +(request.resourceType() === 'script')));
  await page.goto(server.url);
  const readyMs = (await page.evaluate('ready')) as number;
  await page.locator('#game >>> .primary').click();
  await page.waitForFunction(`game.state.phase === 'playing'`);
  await page.close();
  return { readyMs, scripts };
}

try {
  heading(`A first visit with auto.js, against storage="none": the median of ${VISITS}`);
  for (const [tag, attributes] of Object.entries(GAMES)) {
    const visits = { auto: [], none: [] };
    for (let round = 0; round < VISITS; round++)
      for (const storage of round % 2 ? ['auto', 'none'] : ['none', 'auto'])
        visits[storage].push(await visit(tag, `${attributes} storage="${storage}"`));
    const medians = (figure: string) =>
      Object.values(visits).map((all) =>
        percentile(
          all.map((each) => each[figure]),
          0.5,
        ),
      );
    const [[readyMs, baselineMs], [scripts, baseline]] = [medians('readyMs'), medians('scripts')];
    const note = `${readyMs.toFixed(0)} against ${baselineMs.toFixed(0)} ms`;
    row(`<${tag}> is ready`, readyMs / baselineMs, { unit: 'times', atMost: 1.05, note });
    row('  Scripts before the first move', scripts, { atMost: baseline });
  }
} finally {
  await browser.close();
  await server.close();
}
