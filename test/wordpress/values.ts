/** Every value arrives as it was typed, wherever it was typed. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  AWKWARD,
  gameBlock,
  go,
  inBlock,
  logIn,
  logOut,
  page,
  post,
  save,
  textsOnPage,
  toPhp,
  wordpress,
} from './kit.js';

const EXPECTED = AWKWARD.map((text) => [text, text, text]);

const valuesOf = (text: string) => `headline="${text}" fact="${text}" reward="${text}"`;
const shortcode = (text: string) => `[playtags game="sliding-puzzle" ${valuesOf(text)}]`;
/** As an editor that shows no HTML stores what is typed. */
const richText = (text: string) =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('\u00a0', '&nbsp;')
    .replaceAll('\n', '<br>')
    .replace(/http:[^<]+/g, '<a href="$&" rel="nofollow">$&</a>');

const PLACES: Record<string, (text: string) => string> = {
  'the classic editor': shortcode,
  'a paragraph': (text) => inBlock('paragraph', `<p>${richText(shortcode(text))}</p>`),
  'a Shortcode block': (text) => inBlock('shortcode', shortcode(text)),
  'the block': (text) => gameBlock('sliding-puzzle', { headline: text, fact: text, reward: text }),
};
const allIn = (place: string) => AWKWARD.map(PLACES[place]).join('\n\n');

/** Shortcodes that WordPress cannot read, with the headline and the reward that were meant. */
const MISTYPED = [
  ['[playtags game=“sliding-puzzle” headline=„Hi“ reward=”SECRET”]', 'Hi', 'SECRET'],
  ['[Playtags game="sliding-puzzle", headline="Hi” reward=‘SECRET’ /]', 'Hi', 'SECRET'],
  ['[playtags game="sliding-puzzle"\n\nheadline="Hi"reward=SECRET\n\nnumbers]', 'Hi', 'SECRET'],
  ['[playtags headline="Hi] reward="SECRET" game="sliding-puzzle"]', null, 'SECRET'],
  ['[playtags game="sliding-puzzle" headline="Hi" reward="A]SECRET size="2"]', 'Hi', null],
  ['[playtags game="sliding-puzzle" headline="Hi\n\nthere reward="SECRET"]', null, 'SECRET'],
  ['[playtags game="sliding-puzzle" headline=Hi]there reward="SECRET"]', 'Hi', 'SECRET'],
  ['[playtags game="sliding-puzzle" headline="Hi" reward="SECRET"', 'Hi', 'SECRET'],
];

export function testValues(theme: string): void {
  for (const place of Object.keys(PLACES)) {
    it(`keeps what is typed in ${place}`, async () => {
      for (const author of ['guest', null] as const) {
        await post(author, allIn(place));
        assert.deepEqual(await textsOnPage(), EXPECTED, `by ${author}`);
      }
    });
  }

  it('keeps what is typed in a series, and in a synced pattern', async () => {
    const series = AWKWARD.map(
      (text) => `[playtags_series ${valuesOf(text)}]\n${shortcode(text)}\n[/playtags_series]`,
    );
    await post('guest', series.join('\n\n'));
    assert.deepEqual(
      await textsOnPage(),
      EXPECTED.flatMap((texts) => [texts, texts]),
    );
    const pattern = save(null, allIn('a Shortcode block'), { post_type: 'wp_block' });
    await post('admin', `<!-- wp:block {"ref":${pattern}} /-->`);
    assert.deepEqual(await textsOnPage(), EXPECTED);
  });

  it(`keeps what is typed in ${theme === 'block' ? 'a template' : 'a widget'}`, async (test) => {
    const blocks = allIn('a Shortcode block') + allIn('the block');
    if (theme === 'block') {
      const id = save('admin', blocks, { post_type: 'wp_template', post_name: '404' });
      wordpress.php(`wp_set_object_terms(${id}, get_stylesheet(), 'wp_theme');`);
      test.after(() => void wordpress.php(`wp_delete_post(${id}, true);`));
    } else {
      const text = { text: allIn('the classic editor'), filter: true, visual: true };
      const show = (ids: string[]) =>
        `wp_set_sidebars_widgets(['sidebar-1' => ${toPhp(ids)}]); delete_option('theme_switched');`;
      wordpress.php(`update_option('widget_text', [2 => ${toPhp(text)}, '_multiwidget' => 1]);
        update_option('widget_block', [2 => ${toPhp({ content: blocks })}, '_multiwidget' => 1]);
        ${show(['text-2', 'block-2'])}`);
      test.after(() => void wordpress.php(show([])));
    }
    await go('?p=999999');
    assert.deepEqual(
      await textsOnPage(),
      Array(theme === 'block' ? 2 : 3)
        .fill(EXPECTED)
        .flat(),
    );
  });

  it('takes a map whose rows are lines or paragraphs', async () => {
    const rows = ['#####', '# > #', '#   #', '#####'];
    const written = (between: string) => `[playtags game="snake-game" map="${rows.join(between)}"]`;
    const paragraphs = written('</p>\n<!-- /wp:paragraph -->\n\n<!-- wp:paragraph -->\n<p>');
    for (const content of [written('\r\n'), inBlock('paragraph', `<p>${paragraphs}</p>`)]) {
      await post('guest', content);
      assert.equal(
        await page.$eval('snake-game', (game) => game.getAttribute('map')),
        rows.join('\n'),
      );
    }
  });

  it('reads a mistyped shortcode as far as it can, and tells only an editor of the rest', async () => {
    const notices = () =>
      page.$$eval('p[role=alert]', (all) => all.map(({ textContent }) => textContent));
    await post('guest', MISTYPED.map(([text]) => `${text}\n\nThe post goes on.`).join('\n\n'));
    assert.deepEqual(
      await textsOnPage(),
      MISTYPED.map(([, headline, reward]) => [headline, null, reward]),
    );
    const shown = await page.$eval('body', ({ innerText }) => innerText);
    assert.doesNotMatch(shown, /SECRET|playtags/i);
    assert.equal(shown.split('The post goes on.').length - 1, MISTYPED.length);

    const address = page.url();
    await logIn('guest');
    await page.goto(address);
    const told = await notices();
    await logOut();
    assert.deepEqual(
      told.map((notice) => /\w+(?= is left out)|one \]/.exec(notice)?.[0]),
      ['headline', 'reward', 'headline', 'one ]', 'one ]'],
    );
  });

  it('leaves an example in double brackets as text', async () => {
    await post('guest', 'Write [[playtags pieces=4]] for [playtags game="sliding-puzzle"] [[b]].');
    assert.match(
      await page.$eval('.entry-content', ({ textContent }) => textContent),
      /Write \[playtags pieces=4\] for +\[\[b\]\]\./,
    );
  });
}
