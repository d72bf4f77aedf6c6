/** The player's own photo, through the browser's real file chooser, drop and paste. */
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, it } from 'node:test';
import {
  ROOT,
  clearStorage,
  htmlPage,
  launchBrowser,
  openPage,
  serve,
  storageAtRest,
} from '../support/node/index.js';

const folder = mkdtempSync(join(tmpdir(), 'playtags-'));
const file = (name) => join(folder, name);
let browser, site;
let keys = 0;

/** An EXIF block that says "turn this a quarter clockwise". */
const TURNED = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';

before(async () => {
  browser = await launchBrowser('chromium');
  site = await serve({ root: ROOT });
  const page = await openPage(browser);
  const paint = async (type) => {
    const address = await page.evaluate((type) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 800, height: 400 });
      const pen = canvas.getContext('2d')!;
      for (let x = 0; x < 800; x += 20)
        for (let y = 0; y < 400; y += 20) {
          pen.fillStyle = `rgb(${x / 3.2} ${y / 1.6} 90)`;
          pen.fillRect(x, y, 20, 20);
        }
      return canvas.toDataURL(type);
    }, type);
    return Buffer.from(address.split(',')[1], 'base64');
  };
  const jpeg = await paint('image/jpeg');
  const turned = [jpeg.subarray(0, 2), Buffer.from(TURNED, 'hex'), jpeg.subarray(2)];
  writeFileSync(file('tall.jpg'), Buffer.concat(turned));
  writeFileSync(file('wide.png'), await paint('image/png'));
  site.files['/wide.png'] = readFileSync(file('wide.png'));
  // Bytes after a picture's end are passed over, and random ones cannot be compressed.
  writeFileSync(
    file('heavy.png'),
    Buffer.concat([readFileSync(file('wide.png')), randomBytes(3e6)]),
  );
  writeFileSync(file('renamed.jpg'), '\0\0\0\x18ftypheic');
  writeFileSync(file('phone.HEIC'), '\0\0\0\x18ftypheic');
  writeFileSync(file('notes.jpg'), 'No picture');
  writeFileSync(file('huge.png'), '');
  truncateSync(file('huge.png'), 64e6 + 1);
  await page.close();
});

after(async () => {
  await browser?.close();
  await site?.close();
  rmSync(folder, { recursive: true });
});

afterEach(() => clearStorage(browser, [site.url]));

async function visit(tag, attributes = '', inside = '') {
  const owl = 'src="demo/pictures/owl.svg" size="3" hints="99" muted';
  site.files['/'] = htmlPage(
    `<script src="dist/playtags.js"></script><form><${tag} id="game" ${attributes} ${owl}>${inside}</${tag}></form>`,
  );
  const page = await openPage(browser, { width: 900, height: 900 });
  await page.goto(site.url);
  const until = (condition) => page.waitForFunction(condition);
  const press = (label) => page.locator(`::-p-aria([name="${label}"][role="button"])`).click();
  const shape = '(({ width, height }) => width / height)(game.rectOf({ cell: 0 }))';
  const shows = (aspect) =>
    until(`game.state.phase !== 'loading' && Math.abs(${shape} - ${aspect}) < 0.1`);
  await until('game.state.phase === "ready"');
  return {
    page,
    until,
    press,
    shows,
    authors: await page.evaluate(shape),
    card: () => page.evaluate('game.shadowRoot.querySelector(".card").textContent'),
    move: () => page.evaluate('game.start(); game.hint().then((action) => game.act(action))'),
    async choose(name, label = 'Use your own photo') {
      const [chooser] = await Promise.all([page.waitForFileChooser(), press(label)]);
      await chooser.accept([file(name)]);
    },
    async drop(name) {
      const client = await page.createCDPSession();
      const data = { items: [], files: [file(name)], dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await client.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
    },
  };
}

/** The kinds of entry under a storage key. */
const stored = (key) => `new Promise((resolve) => {
  indexedDB.open('playtags').onsuccess = ({ target }) => {
    const request = target.result.transaction('entries').objectStore('entries').getAllKeys();
    request.onsuccess = () => resolve(request.result.map(JSON.parse).filter((parts) => parts[1] === '${key}').map(([kind]) => kind));
  };
})`;
const count = (key, kind) =>
  `${stored(key)}.then((all) => all.filter((k) => k === '${kind}').length)`;

for (const tag of ['jigsaw-board', 'tile-puzzle', 'sliding-puzzle']) {
  it(`${tag} keeps an upright photo and its game, beside the author's, until it is removed`, async () => {
    const key = `photo ${keys++}`;
    const { page, until, press, shows, authors, move, choose, drop } = await visit(
      tag,
      `upload storage-key="${key}"`,
    );
    const requests: string[] = [];
    page.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
    await choose('tall.jpg');
    await shows(0.5);
    assert.deepEqual(
      requests.filter((line) => !/^GET (blob|data):|favicon/.test(line)),
      [],
    );
    await move();
    await until(`${count(key, 'save')}.then((saves) => saves === 1)`);
    await page.reload();
    await shows(0.5);
    const moves = await page.evaluate('game.state.moves');
    assert.ok(moves > 0);

    await page.locator('#game >>> [aria-label=Menu]').click();
    await press('Back to the first picture');
    await shows(authors);
    await storageAtRest(page);
    await page.reload();
    await shows(authors);
    await press('Play your photo');
    await shows(0.5);
    assert.equal(await page.evaluate('game.state.moves'), moves);

    await drop('wide.png');
    await until('game.shadowRoot.querySelector(".confirm")');
    await press('Play your photo');
    await shows(2);
    await press('Remove your photo');
    await until('game.shadowRoot.querySelector(".confirm")');
    await press('Remove your photo');
    await shows(authors);
    await until(
      `${stored(key)}.then((kinds) => !kinds.includes('photo') && !kinds.includes('save'))`,
    );
    assert.deepEqual(page.errors, []);
    await page.close();
  });
}

it('says why a file cannot be used, and keeps the game', async () => {
  const { page, until, press, move, drop, card } = await visit('tile-puzzle', 'upload');
  await move();
  for (const [name, cause] of [
    ['phone.HEIC', /cannot show HEIC/],
    ['renamed.jpg', /cannot show HEIC/],
    ['notes.jpg', /not a picture/],
    ['huge.png', /larger than 64 MB/],
  ] as const) {
    await drop(name);
    await until('game.shadowRoot.querySelector(".confirm")');
    assert.match(await card(), new RegExp(`${name} cannot be used`));
    assert.match(await card(), cause);
    await press('Cancel');
    await until('game.state.phase === "playing" && game.state.moves === 1');
  }
  await page.close();
});

it('takes a pasted photo, on which no reward and no `required` is earned', async () => {
  const reward = '<template slot="reward"><p id="prize">Prize</p></template>';
  const { page, until, shows, card } = await visit('tile-puzzle', 'upload required', reward);
  const win = async () => {
    await page.evaluate(`(async () => {
      game.start();
      while (game.state.phase === 'playing') game.act(await game.hint());
    })()`);
    await until('game.shadowRoot.querySelector(".result")');
    return page.evaluate('[!!window.prize, document.forms[0].checkValidity()]');
  };
  await browser
    .defaultBrowserContext()
    .overridePermissions(site.url, ['clipboard-read', 'clipboard-sanitized-write']);
  await page.evaluate(
    async (base64) => {
      const blob = await (await fetch(`data:image/png;base64,${base64}`)).blob();
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': blob })]);
    },
    readFileSync(file('wide.png'), 'base64'),
  );
  await page.evaluate('game.focus()');
  await page.keyboard.down('Control');
  await page.keyboard.press('v');
  await page.keyboard.up('Control');
  await shows(2);
  assert.deepEqual(await win(), [false, false]);
  assert.match(await card(), /does not count/);
  await page.evaluate('game.upload = false');
  await until('game.state.phase === "ready"');
  assert.deepEqual(await win(), [true, true]);
  await page.close();
});

it('offers nothing without `upload`', async () => {
  const { page, card } = await visit('tile-puzzle');
  assert.doesNotMatch(await card(), /photo/);
  const isLeftToPage = await page.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([''], 'a.png'));
    game.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  }`);
  assert.equal(isLeftToPage, true);
  await page.close();
});

const WIN = `(async () => {
  game.start();
  while (game.state.phase === 'playing') game.act(await game.hint());
})()`;

it('asks only before a game would really be lost', async () => {
  const { page, until, press, shows, authors, move, choose, drop, card } = await visit(
    'tile-puzzle',
    'upload storage-key="asking"',
  );
  const fromMenu = async (label) => {
    await page.locator('#game >>> [aria-label=Menu]').click();
    await press(label);
  };
  await move();
  await drop('tall.jpg');
  await shows(0.5);
  await move();
  // The same photo again is no other.
  await drop('tall.jpg');
  await fromMenu('Back to the first picture');
  await shows(authors);
  assert.equal(await page.evaluate('game.state.moves'), 1);

  await page.evaluate('game.newGame()');
  await choose('wide.png', 'Choose another photo');
  await until('game.shadowRoot.querySelector(".confirm")');
  assert.match(await card(), /Your earlier photo and its game will be removed/);
  await press('Cancel');
  await until('!game.shadowRoot.querySelector(".confirm")');
  await press('Play your photo');
  await shows(0.5);
  assert.equal(await page.evaluate('game.state.moves'), 1);
  await page.close();
});

it("keeps the author's game, and not the photo, without a key", async () => {
  const { page, until, shows, authors, move, drop } = await visit('tile-puzzle', 'upload');
  await move();
  await drop('tall.jpg');
  await shows(0.5);
  await move();
  await move();
  await drop('wide.png');
  await until('game.shadowRoot.querySelector(".confirm")');
  await storageAtRest(page);
  await page.reload();
  await shows(authors);
  assert.equal(await page.evaluate('game.state.moves'), 1);
  const [, key] = (await page.evaluate('Object.keys(localStorage)[0]')).split(' tile-puzzle ');
  assert.deepEqual(await page.evaluate(stored(key)), ['save']);
  await page.close();
});

it('removes nothing for a photo that storage has no room for', async () => {
  const { page, until, press, shows, move, choose, drop } = await visit(
    'tile-puzzle',
    'upload storage-key="quota"',
  );
  // Chromium remembers how much room it has found, so this is an origin that has stored nothing.
  const origin = site.url.replace('127.0.0.1', 'localhost');
  const client = await page.createCDPSession();
  await client.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 2e6 });
  await page.goto(origin);
  await choose('tall.jpg');
  await shows(0.5);
  await move();
  await drop('heavy.png');
  await until('game.shadowRoot.querySelector(".confirm")');
  await press('Play your photo');
  await shows(2);
  await until('game.shadowRoot.querySelector(".card").textContent.includes("cannot save")');
  await storageAtRest(page);
  await page.reload();
  await shows(0.5);
  assert.equal(await page.evaluate('game.state.moves'), 1);
  await page.close();
});

it("keeps the games apart where the photo is the author's own picture", async () => {
  const { page, until, press, move, drop } = await visit(
    'tile-puzzle',
    'upload storage-key="twin" src="wide.png"',
  );
  await move();
  await drop('wide.png');
  await until('game.state.phase === "ready" && game.state.moves === 0');
  await press('Remove your photo');
  await until('game.shadowRoot.querySelector(".confirm")');
  await press('Remove your photo');
  await until(`${count('twin', 'photo')}.then((photos) => !photos)`);
  await storageAtRest(page);
  await page.reload();
  await until('game.state.phase === "paused" && game.state.moves === 1');
  await page.close();
});

it("counts a win on the photo for none of the author's daily, streak and best", async () => {
  const { page, until, shows, authors, choose, card, press } = await visit(
    'tile-puzzle',
    'upload storage-key="day" seed="daily"',
  );
  await choose('tall.jpg');
  await shows(0.5);
  await page.evaluate(WIN);
  await until('game.shadowRoot.querySelector(".result")');
  assert.equal(await page.$('#game >>> [aria-label^=Share]'), null);
  await storageAtRest(page);
  await page.reload();
  await until('game.state.phase === "solved"');
  await page.locator('#game >>> [aria-label=Menu]').click();
  await press('Back to the first picture');
  await shows(authors);
  await storageAtRest(page);
  assert.deepEqual(await page.evaluate('[game.state.phase, game.state.streak, game.state.best]'), [
    'ready',
    0,
    null,
  ]);
  assert.doesNotMatch(await card(), /in a row/);
  await page.close();
});

it('asks before leaving a long game on a photo that is not kept', async () => {
  const { page, shows, choose } = await visit('tile-puzzle', 'upload');
  const questions: string[] = [];
  page.on('dialog', (dialog) => (questions.push(dialog.type()), dialog.accept()));
  await choose('tall.jpg');
  await shows(0.5);
  await page.evaluate(
    `game.start(); for (let move = 0; move < 12; move++) game.act({ type: 'swap', a: 0, b: 1 })`,
  );
  await page.reload();
  assert.deepEqual(questions, ['beforeunload']);
  await page.close();
});
