/** A recipe works where it is taken. */
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { address, clipboard, download, openOffline, visit } from '../builder/kit.js';
import { ROOT, serve } from '../support/node/index.js';
import { GAMES, press, see, textOf } from './visit.js';

describe('a recipe', () => {
  for (const file of readdirSync(join(ROOT, 'demo/recipes'))) {
    it(`works outside the site, copied or downloaded: ${file}`, async () => {
      const page = await visit(address(`recipe.html?name=${file.replace('.html', '')}`));
      const path = await download(page, '#download:enabled');
      await press(page, '.code button');
      await see(page, '.code button::-p-text(Copied)');
      assert.equal(await clipboard(page), readFileSync(path, 'utf8'));
      const alone = await openOffline(path);
      // A gallery's games sleep until one is picked.
      if (await alone.$('playtags-series[order=any]'))
        return void (await see(alone, 'playtags-series >>> [part~=card]'));
      await alone.waitForFunction(
        (games) => /ready|playing/.test(document.querySelector<any>(games).state?.phase),
        {},
        GAMES,
      );
    });
  }

  it('leads home to the site that the 404 page is copied to', async (test) => {
    const page = await visit(address('recipe.html?name=404'));
    const copied = readFileSync(await download(page, '#download:enabled'), 'utf8');
    assert.match(await textOf(page, '.code code'), /<a href="\/"/);
    const site = await serve({ files: { '/lost/page.html': copied } });
    test.after(() => site.close());
    await page.goto(`${site.url}/lost/page.html`);
    assert.equal(await page.$eval('a', ({ href }) => href), `${site.url}/`);
  });
});
