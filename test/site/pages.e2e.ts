import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { TAGS } from '../../scripts/project.js';
import { htmlPage, serve } from '../support/node/index.js';
import {
  GAMES,
  SCREENS,
  assertSound,
  press,
  pressPlay,
  see,
  textOf,
  useBrowser,
  useSite,
  waitForPhase,
} from './visit.js';

const visit = useBrowser();
const address = useSite();

describe('the front page', () => {
  for (const [name, screen] of Object.entries(SCREENS)) {
    it(`starts all five games on a ${name}`, async () => {
      const page = await visit(address(''), screen);
      await assertSound(page);
      for (const tag of TAGS) await pressPlay(page, tag);
    });
  }

  it('shows under each game the line that made it, and has no broken link', async () => {
    const page = await visit(address(''));
    const games = await page.$$eval(`:is(.showpiece, .game) > :is(${GAMES})`, (games) =>
      games.map((game) => [
        game.outerHTML,
        game.nextElementSibling!.firstElementChild!.textContent,
      ]),
    );
    // The five, and the quiz.
    assert.equal(games.length, TAGS.length + 1);
    for (const [markup, line] of games) assert.equal(line, markup);
    for (const link of await page.$$eval('a', (links) => links.map(({ href }) => href))) {
      assert.equal((await fetch(link)).status, 200, link);
    }
  });

  it("has a quiz to play, and a calendar whose third door is today's", async () => {
    const page = await visit(address(''));
    await pressPlay(page, '[questions]');
    await see(page, '[questions] >>> ::-p-text(Check)');
    const doors = await page.$eval('playtags-series', (series) => series.state.doors);
    assert.deepEqual(doors, ['open', 'open', 'open', ...Array(9).fill('early')]);
    await press(page, 'playtags-series >>> [part~=today]');
    await pressPlay(page, 'playtags-series > :nth-child(3)');
  });

  it('has a snippet that plays with the two files beside it', async () => {
    const front = await visit(address(''));
    const snippet = await textOf(front, '.setup code');
    const files = { '/': htmlPage(snippet), '/cat.jpg': await front.screenshot({ type: 'jpeg' }) };
    for (const name of ['jigsaw-board.js', 'playtags.css']) {
      assert.ok(snippet.includes(`"${name}"`), name);
      const href = await front.$eval(`.setup a[href$="${name}"]`, ({ href }: any) => href);
      files[`/${name}`] = await (await fetch(href)).text();
    }
    const server = await serve({ files });
    await pressPlay(await visit(server.url), 'jigsaw-board').finally(() => server.close());
  });
});

describe('the recipe viewer', () => {
  for (const [name, screen] of Object.entries(SCREENS)) {
    it(`shows a recipe beside its source on a ${name}`, async () => {
      const page = await visit(address('recipe.html'), screen);
      await Promise.all([page.waitForNavigation(), press(page, 'a::-p-text(Daily)')]);
      await see(page, 'h1::-p-text(A daily puzzle)');
      assert.equal(
        await textOf(page, 'code'),
        (await (await fetch(address('recipes/daily.html'))).text())
          .trim()
          .replace('../', address('')),
      );
      await waitForPhase(await page.waitForFrame(address('recipes/daily.html')), 'ready');
      await assertSound(page);
    });
  }
});

describe('the iframe embed', () => {
  /** Frames the embed in a page of another origin, which keeps what it is sent in `heard`. */
  async function embed(query: string) {
    const page = await visit(address('builder.html').replace('127.0.0.1', 'localhost'));
    const src = address(`embed.html?${query}`);
    await page.evaluate((src) => {
      const heard: unknown[] = ((window as any).heard = []);
      addEventListener('message', ({ data }) => heard.push(data));
      document.body.replaceChildren(
        Object.assign(document.createElement('iframe'), { src, allow: 'gamepad' }),
      );
    }, src);
    const frame = (await (await page.$('iframe'))!.contentFrame())!;
    const hear = async (type: string) =>
      (
        await page.waitForFunction(
          (type) => (window as any).heard.find((data) => data.type === type),
          { polling: 50 },
          type,
        )
      ).jsonValue();
    return { page, frame, hear };
  }

  it('plays the game in its query, and posts the events to its parent', async () => {
    const { page, frame, hear } = await embed(
      'game=sliding-puzzle&board=1+2/0+3&autostart&reward=<b>Won</b>&onclick=alert(1)',
    );
    await hear('start');
    const game = (await frame.$('sliding-puzzle'))!;
    assert.deepEqual(
      await game.evaluate((game) =>
        game.getAttributeNames().filter((name) => name.startsWith('on')),
      ),
      [],
    );
    assert.ok(await game.evaluate((game) => game.clientHeight === innerHeight));
    await game.evaluate((game) => game.focus());
    await page.keyboard.press('ArrowLeft');
    const { source, detail } = await hear('solved');
    assert.deepEqual([source, detail.moves, detail.record.game], ['playtags', 1, 'sliding-puzzle']);
    assert.equal(await textOf(frame, 'div[slot=reward]'), '<b>Won</b>');
  });

  it('plays a series, and posts its end', async () => {
    const next = encodeURIComponent('game=sliding-puzzle&board=1+2/0+3&headline=Last');
    const { frame, hear } = await embed(`game=sliding-puzzle&board=1+2/0+3&next=${next}`);
    await hear('ready');
    await frame.$eval('playtags-series', async (series) => {
      for (const game of series.querySelectorAll('sliding-puzzle')) {
        game.start();
        while (game.state.phase !== 'playing') await new Promise(requestAnimationFrame);
        game.act({ type: 'slide', cell: 3 });
        series.next();
      }
    });
    assert.equal((await hear('complete')).detail.grade, 100);
  });

  it('says what is wrong with an unknown game or a bad value', async () => {
    const unknown = await embed('game=script');
    assert.match((await unknown.hear('error')).detail.message, /game="script".*jigsaw-board/);
    assert.match(await textOf(unknown.frame, 'main'), /was refused/);
    const bad = await embed('game=tile-puzzle&size=huge');
    assert.match((await bad.hear('error')).detail.message, /size="huge"/);
  });

  it('posts only to the origin that its query names', async () => {
    const { page, frame, hear } = await embed(
      `game=snake-game&origin=${new URL(address('')).origin}`,
    );
    await waitForPhase(frame, 'ready');
    await frame.evaluate(() => parent.postMessage({ type: 'last' }, '*'));
    await hear('last');
    assert.deepEqual(await page.evaluate('heard'), [{ type: 'last' }]);
    page.errors.length = 0;
    const named = await embed(`game=snake-game&origin=${new URL(page.url()).origin}/any/page`);
    await named.hear('ready');
  });
});
