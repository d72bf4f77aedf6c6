/** The builder's one block, pasted into a post. */
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { it } from 'node:test';
import '../builder/facts.js';
import { oneBlock } from '../../builder/products/one-block.js';
import { ROOT } from '../../scripts/root.js';
import { slideHome } from '../site/slide.js';
import { pressPlay, textOf, waitForPhase } from '../site/visit.js';
import { AWKWARD, inBlock, page, post, textsOnPage, wordpress } from './kit.js';

const NOTES = 'data:application/json;base64,2x1+/Wordpress/w==';

const readSiteFile = (path: string) => readFile(join(ROOT, path), 'utf8');

export function testOneBlock(): void {
  it('plays the builder’s one block, with no plugin', async (test) => {
    wordpress.php(`update_option('active_plugins', []);`);
    test.after(
      () => void wordpress.php(`update_option('active_plugins', ['playtags/playtags.php']);`),
    );
    const text = AWKWARD.join(' ');
    const map = '#####\n\n# > #\n#   #\n#####';
    const puzzle = {
      game: 'sliding-puzzle',
      attributes: { size: '2', headline: text },
      fact: text,
    };
    const blocks = await Promise.all([
      oneBlock({ ...puzzle, extras: { reward: text, lang: 'de' } }, NOTES, readSiteFile),
      oneBlock({ game: 'snake-game', attributes: { map }, extras: {} }, NOTES, readSiteFile),
    ]);
    // In the classic editor, WordPress makes paragraphs too.
    for (const content of [blocks.join('\n\n'), inBlock('html', blocks.join('\n'))]) {
      await post('admin', content);
      await waitForPhase(page, 'ready', 'sliding-puzzle');
      assert.equal(await page.$eval('div[data-project]', ({ dataset }) => dataset.project), NOTES);
      assert.deepEqual(await textsOnPage(), [[text, text, text]]);
      assert.equal(await page.$eval('snake-game', (game) => game.getAttribute('map')), map);
    }
    await pressPlay(page, 'sliding-puzzle');
    await slideHome(page);
    assert.equal(await textOf(page, 'div[slot=reward]'), text);
  });
}
