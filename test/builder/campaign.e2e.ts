/** A campaign goes from the builder to a server and a site with nothing added by hand. */
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, it } from 'node:test';
import { contestsSection } from '../../server/src/contests/settings.js';
import { TAGS } from '../../scripts/project.js';
import { atCleanUp, cleanUp, spawnServer } from '../server/kit.js';
import { SCREENS, followHints, press, pressPlay, see, waitForPhase } from '../site/visit.js';
import { freePort, serve } from '../support/node/index.js';
import {
  assertUsable,
  changeComputer,
  choose,
  download,
  drop,
  fill,
  folder,
  open,
  saved,
  setDay,
  unfold,
  unpack,
  valueOf,
  writeFile,
} from './kit.js';

afterEach(cleanUp);

const [WEBSITE, SERVER] = ['for-your-website', 'for-your-server-keep-private'].map((name) =>
  join(folder, 'unpacked', name),
);
const readConfig = () => JSON.parse(readFileSync(join(SERVER, 'playtags.config.json'), 'utf8'));

it('has its dates, prize score, form and art, in settings that the server takes for each game', async () => {
  const page = await open('job=brand', SCREENS.phone);
  await page.emulateTimezone('Europe/Paris');
  await press(page, '[name=prize][value=campaign]');
  await press(page, '#campaign');
  await see(page, '#site-input:focus');
  await setDay(page, 'campaign-opens', '2131-03-20');
  await setDay(page, 'campaign-closes', '2131-03-31');
  await press(page, 'button::-p-text(A box to tick)');
  await assertUsable(page);
  await unfold(page);
  const typed = {
    title: 'Été 2131',
    goal: '150',
    terms: 'shop.example/terms?v=2',
    'keep-days': '30',
    site: 'Shop.example/games/',
    server: 'games.example',
  };
  for (const [field, text] of Object.entries(typed)) await fill(page, field, text);
  const zip = await download(page, '#campaign');
  unpack(zip);
  const { origins, contests } = readConfig();
  const [[name, { options, ...contest }]] = Object.entries<any>(contests);
  assert.match(name, /^ete-2131-\w{4}$/);
  assert.deepEqual(origins, ['https://shop.example', 'https://www.shop.example']);
  assert.deepEqual([options.cols, options.rows, options.goal], [16, 16, undefined]);
  assert.deepEqual(contest, {
    game: 'snake-game',
    rank: 'score',
    opens: '2131-03-20T00:00:00+01:00',
    closes: '2131-04-01T00:00:00+02:00',
    timeZone: 'Europe/Paris',
    prize: { text: 'Show the code BEAN10 for 10% off.', score: 150 },
    form: {
      fields: [
        { name: 'email', label: 'Your email', type: 'email', required: true },
        { name: 'checkbox', label: 'Send me your newsletter', type: 'checkbox', required: false },
      ],
      consent: { text: 'You may write to me if I win.', link: 'https://shop.example/terms?v=2' },
      keepDays: 30,
    },
  });
  const html = readFileSync(join(WEBSITE, 'index.html'), 'utf8');
  assert.deepEqual(
    html.match(/(?<=(?:src|href)=")[^"]+/g)!.sort(),
    readdirSync(WEBSITE)
      .filter((file) => file !== 'index.html')
      .sort(),
  );
  assert.match(html, /<img slot="logo" src="bean-logo.svg"/);
  assert.doesNotMatch(html + atob(/base64,([^"]+)/.exec(html)![1]), /BEAN10/);

  await saved(page);
  await changeComputer(page);
  await choose(page, 'open', zip);
  await see(page, '#campaign');
  assert.equal(await valueOf(page, 'reward'), 'Show the code BEAN10 for 10% off.');
  for (const tag of TAGS) {
    await press(page, `[name=game][value=${tag}]`);
    unpack(await download(page, '#campaign'));
    assert.equal(contestsSection.parse(readConfig().contests)[name].game, tag);
  }
});

it('gives a winner one of its codes, after its form', async () => {
  const [site, PORT] = [await serve({ root: WEBSITE }), `${await freePort()}`];
  atCleanUp(() => site.close());
  const page = await open('job=brand');
  await press(page, '[value=jigsaw-board]');
  await press(page, '[name=prize][value=campaign]');
  await press(page, '[name=has-codes][value=codes]');
  await drop(page, '#codes-input', writeFile('shop.csv', 'Name\nAB-1\nAB-2'));
  await see(page, '::-p-text(may be a heading or a code)');
  // A file's codes are added to a table that was pasted.
  await fill(page, 'codes', 'No.;Code\n1;007');
  await drop(
    page,
    '#codes-input',
    writeFile('codes.csv', 'No.;Code\r\n1;"007"\r\n\r\n2; 007 \r\n'),
  );
  await see(page, '#codes-notes::-p-text(1 code.)');
  await fill(page, 'site', `${site.url}/spring.html`);
  await fill(page, 'server', ` http://127.0.0.1:${PORT}/ `);
  unpack(await download(page, '#campaign'));
  await spawnServer({}, { PORT, PLAYTAGS_CONFIG: join(SERVER, 'playtags.config.json') });

  await saved(page);
  await page.goto(`${site.url}/index.html`);
  await pressPlay(page, 'jigsaw-board');
  await waitForPhase(page, 'playing');
  await followHints(page);
  await (await see(page, 'jigsaw-board >>> .entry input')).type('Pam');
  await (await see(page, 'jigsaw-board >>> .entry [type=email]')).type('pam@shop.example');
  await press(page, 'jigsaw-board >>> .entry [type=checkbox]');
  await page.keyboard.press('Enter');
  await see(page, 'jigsaw-board >>> bdi::-p-text(007)');
});
