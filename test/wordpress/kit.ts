/** One WordPress and one tab, for the file that imports this. */
import { after, before } from 'node:test';
import type { Browser, Page } from 'puppeteer-core';
import { press } from '../site/visit.js';
import { launchBrowser, openPage } from '../support/node/index.js';
import { PASSWORD, startWordPress, type WordPress } from './wordpress.js';

export type Author = 'admin' | 'guest';

export let wordpress: WordPress;
export let page: Page;
let browser: Browser;

before(async () => {
  wordpress = await startWordPress();
  browser = await launchBrowser('chromium');
  page = await openPage(browser, { width: 1280, height: 800 });
  page.on('dialog', (dialog) => dialog.accept());
});

after(async () => {
  await browser?.close();
  await wordpress?.close();
});

export const go = (path: string) => page.goto(`${wordpress.url}/${path}`);
export const follow = (selector: string) =>
  Promise.all([page.waitForNavigation(), press(page, selector)]);

/** What a visitor who is not logged in is sent. */
export const read = async (path: string) => (await fetch(`${wordpress.url}/${path}`)).text();

export const logOut = async () => browser.deleteCookie(...(await browser.cookies()));

export async function logIn(name: Author) {
  await logOut();
  await go('wp-login.php');
  // The page moves the focus a moment after it loads, which would catch some of the keys.
  for (const [field, value] of [
    ['#user_login', name],
    ['#user_pass', PASSWORD],
  ])
    await page.$eval(field, (input, value) => ((input as HTMLInputElement).value = value), value);
  await page.$eval('[name=redirect_to]', (input, to) => (input.value = to), `${wordpress.url}/`);
  await follow('#wp-submit');
}

/** A value as a PHP expression. */
export const toPhp = (value: unknown) =>
  `json_decode(hex2bin('${Buffer.from(JSON.stringify(value)).toString('hex')}'), true)`;

/**
 * Saves a post as that user, through the filters that their role has, and gives its id. With no
 * author, it is stored as it is: as it was before the plugin came, or by an import.
 */
export function save(author: Author | null, content: string, fields: object = {}): string {
  const all = { post_title: 'A post', post_status: 'publish', post_content: content, ...fields };
  const prepare = author
    ? `wp_set_current_user(get_user_by('login', '${author}')->ID); kses_init();`
    : `remove_all_filters('content_save_pre');`;
  return wordpress.php(`${prepare} echo wp_insert_post(wp_slash(${toPhp(all)}));`);
}

export async function post(author: Author | null, content: string) {
  await go(`?p=${save(author, content)}`);
}

export const inBlock = (name: string, html: string) =>
  `<!-- wp:${name} -->\n${html}\n<!-- /wp:${name} -->`;

export function gameBlock(game: string, options: object): string {
  const json = JSON.stringify({ game, options }).replace(/\\["\\]|[<>&-]/g, (mark) => {
    return `\\u00${mark.charCodeAt(mark.length - 1).toString(16)}`;
  });
  return `<!-- wp:playtags/game ${json} /-->`;
}

/** The headline, fact and reward of each game and series on the page. */
export const textsOnPage = () =>
  page.$$eval('sliding-puzzle, playtags-series', (tags) =>
    tags.map((tag) => [
      tag.getAttribute('headline'),
      tag.querySelector(':scope > [slot=solved]')?.textContent,
      tag.querySelector<HTMLTemplateElement>(':scope > template[slot=reward]')?.content.textContent,
    ]),
  );

/** Each of these is changed by one of WordPress's filters, or ends a shortcode. */
export const AWKWARD = [
  'SPRING--20 AB-12x34 a - b --- c... (tm) ``d``',
  `It's 6' "tall", or ‘so’ “they” say`,
  'R&D &copy=1 1 < 2 | 3 > 2 <b>x</b> <x',
  'C:\\new\\x41 \\0 \\\\ \\',
  'Wordpress :) 8-) :mrgreen: (Wordpress',
  '🎉 Your reward = £5\u00a0off  now',
  '[gallery] a]b ]]> [',
  'First\nhttp://127.0.0.1/a?b=1&c=2\nlast',
];
