import assert from 'node:assert/strict';
import { it } from 'node:test';
import { readElements } from '../../scripts/docs/manifest.js';
import { GAMES, SCREENS, assertSound, useBrowser, useSite } from './visit.js';

const visit = useBrowser();
const address = useSite();
const NOT_PICTURES = /^(start|solved|gameover|reward|question|music|sound-.*)$/;

for (const [name, screen] of Object.entries(SCREENS)) {
  it(`the brands page fills every picture slot of both arcade games, twice, on a ${name}`, async () => {
    const page = await visit(address('brands.html'), screen);
    await page.waitForFunction(
      (games) =>
        [...document.querySelectorAll(games)].every(
          (game) =>
            game.shadowRoot?.querySelector('.logo') &&
            !/\brats?\b|angel/i.test(game.shadowRoot.querySelector('.frame')!.textContent!),
        ),
      {},
      GAMES,
    );
    await assertSound(page);
    const games = await page.$$eval(GAMES, (games) =>
      games.map((game) => ({
        tag: game.localName,
        slots: [...game.querySelectorAll('img')]
          .filter((image) => image.naturalWidth)
          .map(({ slot }) => slot),
      })),
    );
    assert.equal(games.length, 4);
    for (const { tag, slots } of games) {
      const declared = readElements()
        .find(({ tagName }) => tagName === tag)!
        .slots.map(({ name }) => name);
      assert.deepEqual(slots.sort(), declared.filter((name) => !NOT_PICTURES.test(name)).sort());
    }
  });
}
