/** Nothing but play shows a reward, or what is behind a door. */
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { gameBlock, inBlock, read, save, wordpress } from './kit.js';

const SHORTCODE =
  '[playtags game="tile-puzzle" headline="Sums" words="1 < 2 | a]b" reward="SECRET"]';
const POSTS = [
  SHORTCODE,
  inBlock('shortcode', SHORTCODE),
  `[playtags_series reward="SECRET"]${SHORTCODE}[/playtags_series]`,
  '[playtags headline="Hi] reward="SECRET"]',
  gameBlock('tile-puzzle', { reward: 'SECRET' }),
  '[playtags_series][playtags opens="2999-12-01" headline="SECRET" fact="SECRET"][/playtags_series]',
  '[playtags_series code=SECRET]\n[playtags fact="SECRET"]\n[playtags code=“SECRET”]\n[/playtags_series]',
];
const PASTED =
  '<tile-puzzle><template slot="reward">SECRET</template></tile-puzzle>' +
  '<playtags-series><tile-puzzle code="SECRET"><span slot="solved">SECRET</span></tile-puzzle></playtags-series>';

export function testSecrecy(): void {
  describe('a reward, a code or a shut door', () => {
    let ids: string[];
    before(() => {
      ids = [
        ...POSTS.map((content) => save(null, `Aardvark ${content}`)),
        save('admin', `Aardvark ${SHORTCODE}`, { post_excerpt: `Aardvark ${SHORTCODE}` }),
        save('admin', inBlock('html', `Aardvark ${PASTED}`)),
      ];
    });
    after(() => void wordpress.php(ids.map((id) => `wp_delete_post(${id}, true);`).join('')));

    it('is in no feed, which links to the game', async () => {
      for (const kind of ['rss2', 'atom']) {
        const feed = await read(`?feed=${kind}`);
        assert.doesNotMatch(feed, /SECRET|sealed=|playtags-sealed/);
        assert.ok(feed.includes(`?p=${ids[0]}">Play&#032;“Sums”`));
      }
    });

    it('is in no excerpt, list, embed or answer of the API', async () => {
      const own = ids.slice(0, -1);
      for (const path of [
        '?s=aardvark',
        `?rest_route=/wp/v2/posts&include=${own}`,
        `?rest_route=/wp/v2/posts&include=${ids}&_fields=excerpt`,
        ...ids.map((id) => `?p=${id}&embed=true`),
      ]) {
        const text = await read(path);
        assert.match(text, /Aardvark/, path);
        // A theme or the API may give whole posts, whose games need their attributes to be played.
        const shown = text.replace(PASTED, '').replace(/ (?:code|headline)=\\?"SECRET/g, '');
        assert.doesNotMatch(shown, /SECRET/, path);
      }
    });

    it('is in no summary that a theme or a plugin makes', () => {
      const summaries = wordpress.php(`foreach ([${ids.slice(0, -1)}] as $id) {
          echo strip_tags(apply_filters('the_content', get_post($id)->post_content));
          echo wp_trim_words(get_the_content(null, false, $id));
        }
        echo strip_shortcodes(get_post(${ids.at(-2)})->post_content);`);
      assert.match(summaries, /Aardvark/);
      assert.doesNotMatch(summaries, /SECRET/);
    });

    it('is found by no search, though its post is', async () => {
      const found = async (words: string) =>
        JSON.parse(await read(`?rest_route=/wp/v2/search&search=${words}`)).length;
      assert.equal(await found('aardvark'), ids.length);
      assert.equal(await found('aardvark secr'), 0);
      assert.equal(await found('aardvark -secr'), ids.length);
    });
  });
}
