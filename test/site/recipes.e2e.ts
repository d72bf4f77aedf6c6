import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { slideHome } from './slide.js';
import {
  SCREENS,
  assertSound,
  followHints,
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

for (const [name, screen] of Object.entries(SCREENS)) {
  describe(`the recipes on a ${name}`, () => {
    async function open(recipe: string) {
      const page = await visit(address(`recipes/${recipe}.html`), screen);
      // Each screen starts with no saves.
      await (
        await page.createCDPSession()
      ).send('Storage.clearDataForOrigin', {
        origin: new URL(page.url()).origin,
        storageTypes: 'all',
      });
      await page.reload();
      await assertSound(page);
      return page;
    }

    it('gives a coupon for a win', async () => {
      const page = await open('coupon');
      await pressPlay(page, 'jigsaw-board');
      assert.equal(await page.$('.coupon'), null);
      await followHints(page);
      await see(page, '.coupon::-p-text(OWL10)');
    });

    it('takes homework only once it is solved', async () => {
      const page = await open('classroom');
      await page.type('[name=pupil]', 'Zoë');
      await press(page, 'button::-p-text(Hand it in)');
      assert.equal(await textOf(page, 'output'), '');
      await pressPlay(page, 'sliding-puzzle');
      await slideHome(page);
      await press(page, 'button::-p-text(Hand it in)');
      assert.match(await textOf(page, 'output'), /^Zoë: Solved 3×3, \d+:\d\d, 8 moves$/);
    });

    it('plays one pasted list in all five games', async () => {
      const page = await open('questions');
      await page.$eval('textarea', (list) => {
        list.value = 'un\tone\ndeux\ttwo\n';
        list.dispatchEvent(new Event('change'));
      });
      const lists = await page.$$eval('playtags-series > *', (games) =>
        games.map((game: any) => game.save()?.options.questions),
      );
      assert.deepEqual(lists, Array(5).fill('un | one || deux | two'));
      await press(page, 'playtags-series >>> .game');
      await pressPlay(page, 'snake-game');
      await see(page, 'snake-game >>> [part~=choice]::-p-text(two)');
    });

    it('starts a streak with the daily puzzle', async () => {
      const page = await open('daily');
      await pressPlay(page, 'tile-puzzle');
      await followHints(page);
      assert.match(await page.$eval('tile-puzzle', ({ state }) => state.seed), /^\d{4}-\d\d-\d\d$/);
      // The streak is counted in storage, which answers later.
      await page.waitForFunction(() => document.querySelector('tile-puzzle')!.state.streak === 1);
    });

    it('runs the 404 snake from the page’s own buttons', async () => {
      const page = await open('404');
      await press(page, '#play');
      await see(page, '#play::-p-text(Pause)');
      await press(page, '[value=up]');
      await page.waitForFunction(
        () => document.querySelector('snake-game')!.state.heading === 'up',
      );
      assert.match(await textOf(page, 'output'), /^(Score|Game over): \d+$/);
    });

    it('resets the kiosk after a minute alone', async () => {
      const page = await open('kiosk');
      await page.evaluate(() => {
        const { setTimeout } = window;
        window.setTimeout = ((run, ms) =>
          ms === 60_000 ? void ((window as any).idle = run) : setTimeout(run, ms)) as any;
      });
      await pressPlay(page, 'jigsaw-board');
      assert.equal(await page.$eval('jigsaw-board', (game) => game.clientHeight), screen.height);
      await page.evaluate('idle()');
      await waitForPhase(page, 'ready');
    });

    it('wears the brand’s colours and words', async () => {
      const page = await open('brand');
      const button = await see(page, 'tile-puzzle >>> [part~=primary]');
      const look = await button.evaluate((button) => [
        button.textContent.trim(),
        getComputedStyle(button).backgroundColor,
      ]);
      assert.deepEqual(look, ['Begin', 'rgb(255, 194, 51)']);
    });

    it('lets the bot catch rats', async () => {
      const page = await open('bot');
      await page.waitForFunction(() => document.querySelector('snake-game')!.state.score > 0);
    });
  });
}
