import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { after, before, describe, it } from 'node:test';
import type { Browser } from 'puppeteer-core';
import {
  bundleSource,
  htmlPage,
  launchBrowser,
  openPage,
  serve,
  type Server,
} from '../support/node/index.js';

/** Four seconds of silence. */
function wave(): Buffer {
  const file = Buffer.alloc(44 + 32_000, 128);
  file.write('RIFF....WAVEfmt ');
  [file.length - 8, 16, 0x10001, 8000, 8000, 0x80001].forEach((value, i) =>
    file.writeUInt32LE(value, i ? 12 + i * 4 : 4),
  );
  file.write('data', 36);
  file.writeUInt32LE(32_000, 40);
  return file;
}

/** Notes each of the page's media elements, and counts the synthesizer's notes. */
const SPY = `<script>
  const made = [], errors = [];
  let notes = 0;
  const { load } = HTMLMediaElement.prototype, { start } = AudioScheduledSourceNode.prototype;
  HTMLMediaElement.prototype.load = function () { made.push(this); load.call(this); };
  AudioScheduledSourceNode.prototype.start = function (at) { notes++; start.call(this, at); };
  // Safari's audio session, on a phone. \`unsilenced\` counts the files that would pass its silent switch.
  const session = { type: 'auto' }, { play } = HTMLMediaElement.prototype;
  let unsilenced = 0;
  Object.defineProperties(navigator, { audioSession: { value: session }, maxTouchPoints: { value: 5 } });
  HTMLMediaElement.prototype.play = function () { unsilenced += session.type !== 'ambient'; return play.call(this); };
  const playing = (name) => made.filter((audio) => audio.src.includes(name) && !audio.paused);
  addEventListener('error', ({ detail }) => detail && errors.push(detail), true);
</script>`;

let browser: Browser;
let site: Server;
const fetched: string[] = [];
/** Another origin, without CORS. It never answers for a slow file. */
const media = createServer(({ url }, response) => {
  fetched.push(url!);
  if (url!.includes('broken')) response.writeHead(404).end();
  else if (!url!.includes('slow'))
    response.writeHead(200, { 'content-type': 'audio/wav' }).end(wave());
});

before(async () => {
  await new Promise<void>((resolve) => media.listen(0, '127.0.0.1', resolve));
  site = await serve({ files: { '/games.js': await bundleSource('src/index.ts') } });
  browser = await launchBrowser('chromium');
});
after(async () => {
  await browser.close();
  await site.close();
  media.closeAllConnections();
  media.close();
});

async function open(tag: string, attributes: string, sounds: Record<string, string>) {
  const origin = `http://127.0.0.1:${(media.address() as AddressInfo).port}`;
  const children = Object.entries(sounds).map(
    ([slot, name]) => `<audio slot="${slot}" src="${origin}/${name}.wav"></audio>`,
  );
  site.files['/'] = htmlPage(
    `${SPY}<script src="games.js"></script><${tag} id="game" storage="none" ${attributes}>${children.join('')}</${tag}>`,
  );
  fetched.length = 0;
  const page = await openPage(browser);
  page.setDefaultTimeout(30_000);
  await page.goto(site.url);
  await page.waitForFunction(`game.state.phase === 'ready'`);
  const until = (condition: string) => page.waitForFunction(condition, { polling: 20 });
  const play = async () => {
    await page.evaluate('game.focus()');
    await page.keyboard.press('Enter');
    await until(`game.state.phase === 'playing'`);
    // Straight on, which wakes it and is no move.
    if (tag === 'snake-game') await page.keyboard.press('ArrowRight');
  };
  return { page, until, play };
}

const LOADED = 'made.length && made.every(({ readyState }) => readyState > 1)';

describe("an author's audio", () => {
  for (const tag of [
    'jigsaw-board',
    'tile-puzzle',
    'sliding-puzzle',
    'snake-game',
    'angel-jumper',
  ]) {
    it(`loops as the music of <${tag}>, and obeys pause and mute`, async () => {
      const { page, until, play } = await open(tag, tag === 'snake-game' ? 'mode="zen"' : '', {
        music: 'theme',
      });
      await play();
      await until(`playing('theme')[0]?.loop`);
      assert.deepEqual(await page.evaluate('[session.type, unsilenced]'), ['ambient', 0]);
      for (const [stop, go] of [
        ['game.pause()', 'game.resume()'],
        ['game.muted = true', 'game.muted = false'],
      ]) {
        assert.equal(await page.evaluate(`${stop}; playing('theme').length`), 0);
        assert.equal(await page.evaluate(`${go}; playing('theme').length`), 1);
      }
      assert.equal(await page.evaluate(`game.remove(); playing('theme').length`), 0);
      await page.close();
    });
  }

  for (const tag of ['jigsaw-board', 'tile-puzzle', 'sliding-puzzle']) {
    it(`answers the moves and the win of <${tag}>`, async () => {
      const sounds = { 'sound-move': 'step', 'sound-score': 'step-home', 'sound-win': 'win' };
      const { page, until, play } = await open(tag, 'size="3" seed="a"', sounds);
      await play();
      await until(LOADED);
      // A solver's own moves are silent, so a twin finds them.
      await page.evaluate(`(async () => {
        const twin = document.body.appendChild(Object.assign(game.cloneNode(), { muted: true }));
        const moves = [];
        twin.style.cssText = 'position: fixed; top: 0; width: 200px';
        twin.addEventListener('move', ({ detail }) => moves.push(detail.action));
        await twin.solve();
        twin.remove();
        for (const move of moves) game.act(move);
      })()`);
      await until(`playing('step').length`);
      await until(`playing('win').length`);
      assert.equal(await page.evaluate('unsilenced'), 0);
      await page.close();
    });
  }

  it('overlaps, in place of the notes, and stops in a hidden tab', async () => {
    const { page, until, play } = await open('snake-game', 'speed="0.1"', {
      music: 'theme',
      'sound-move': 'turn',
    });
    await play();
    await until(LOADED);
    await page.evaluate(
      `notes = 0; for (const to of ['up', 'left']) game.act({ type: 'steer', to })`,
    );
    assert.deepEqual(await page.evaluate(`[playing('turn').length, notes]`), [2, 0]);
    const other = await browser.newPage();
    await until('document.hidden');
    assert.equal(await page.evaluate(`playing('').length`), 0);
    await Promise.all([other.close(), page.close()]);
  });

  it('is not fetched before a gesture, or for a muted game', async () => {
    const { page, until, play } = await open('snake-game', 'mode="zen"', {
      music: 'theme',
      'sound-move': 'turn',
    });
    await page.evaluate('game.start()');
    await until('game.state.tick > 1');
    await page.evaluate('game.muted = true; game.newGame()');
    await play();
    await page.keyboard.press('ArrowUp');
    await until('game.state.tick > 1');
    assert.deepEqual(fetched, []);
    await page.evaluate('game.muted = false');
    await until(LOADED);
    await page.close();
  });

  it('gives way to the built-in sound where it is broken or slow, and reports a broken file once', async () => {
    const { page, until, play } = await open('snake-game', 'speed="0.1"', {
      music: 'theme',
      'sound-lose': 'broken',
      'sound-move': 'slow',
    });
    await play();
    await until('errors.length');
    await page.evaluate('notes = 0');
    await page.keyboard.press('ArrowUp');
    await until('notes');
    const errors = (await page.evaluate('errors')) as { code: string; message: string }[];
    assert.deepEqual(
      errors.map(({ code }) => code),
      ['audio'],
    );
    assert.match(errors[0].message, /slot="sound-lose".*broken\.wav/);
    await page.evaluate(`notes = 0; game.querySelector('[slot=music]').src = '/missing.wav'`);
    await until(`errors.length === 2 && notes > 4 && !playing('theme').length`);
    await page.close();
  });
});

describe("an iPhone's audio session", () => {
  const type = (name: string): string => `session.type === '${name}'`;

  it("is given back after the music, and while the page's own sound plays", async () => {
    const { page, until, play } = await open('snake-game', 'mode="zen"', { music: 'theme' });
    await play();
    await until(type('ambient'));
    await page.evaluate(`podcast = document.body.appendChild(new Audio(made[0].src));
      podcast.loop = true; podcast.play()`);
    await until(`${type('auto')} && playing('theme').length`);
    await page.evaluate('podcast.pause()');
    await until(type('ambient'));
    await page.evaluate('game.pause()');
    await until(type('auto'));
    await page.close();
  });

  it('is taken for the notes too, but only once a file has played', async () => {
    const { page, until, play } = await open('snake-game', 'mode="zen"', {});
    await play();
    await page.keyboard.press('ArrowUp');
    await until('notes');
    assert.equal(await page.evaluate('session.type'), 'auto');
    const { port } = media.address() as AddressInfo;
    await page.evaluate(
      `game.innerHTML = '<audio slot="music" src="http://127.0.0.1:${port}/theme.wav"></audio>'`,
    );
    await until(`playing('theme').length`);
    await page.evaluate('game.pause(), game.replaceChildren()');
    await until(type('auto'));
    await page.evaluate('notes = 0; game.resume()');
    await page.keyboard.press('ArrowLeft');
    await until(`notes && ${type('ambient')}`);
    await page.close();
  });

  it('keeps a type that the page has chosen', async () => {
    const { page, until, play } = await open('snake-game', 'mode="zen"', { music: 'theme' });
    await page.evaluate(`session.type = 'playback'`);
    await play();
    await until(`playing('theme').length`);
    assert.equal(await page.evaluate('session.type'), 'playback');
    await page.close();
  });
});
