/** A set-up as HTML source. Everything that the author typed passes through `escapeHtml`. */
import { readField } from '../../src/engine/field.js';
import { serverField } from '../../src/wrappers/server-field.js';
import { SERIES, gamesOf, hasSeriesTag, localeOf, writeSetup, type Setup } from '../setup/setup.js';
import { treeOf, type Tree } from '../setup/tree.js';

const ROOM = 'playtags-room';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/**
 * In ASCII, so that it reads the same on a page in any encoding; and on one line, since Markdown
 * and blog editors take a line's end for the author's own.
 */
export function escapeHtml(text: string): string {
  return text
    .replace(/\r\n/g, '\n')
    .replace(/[&<>"]|[^ -~]/gu, (unit) => ENTITIES[unit] ?? `&#${unit.codePointAt(0)};`);
}

/** Only games and series have their children on lines of their own. */
export function toHtml(tree: Tree | string, indent = '', escape = escapeHtml): string {
  if (typeof tree === 'string') return escape(tree);
  const { tag, attributes = {}, children = [] } = tree;
  const list = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escape(value)}"` : value === '' ? ` ${name}` : '',
  );
  const start = `<${tag}${list.join('')}>`;
  if (tag === 'img') return start;
  const inner =
    tag.includes('-') && children.length
      ? `${children.map((child) => `\n${indent}  ${toHtml(child, `${indent}  `, escape)}`).join('')}\n${indent}`
      : children.map((child) => toHtml(child, '', escape)).join('');
  return `${start}${inner}</${tag}>`;
}

/** The paths of the least that must be loaded. One kind of game has a smaller script than all five. */
export function scriptsFor(setup: Setup, hasSeries = hasSeriesTag(setup)): string[] {
  const isOneKind = gamesOf(setup).every(({ game }) => game === setup.game);
  const names = isOneKind ? [setup.game, ...(hasSeries ? [SERIES] : [])] : ['playtags'];
  const locale = localeOf(setup);
  return [...names, ...(locale ? [`locales/${locale}`] : [])].map((name) => `dist/${name}.js`);
}

/** The server on which a single jigsaw is to be played together, or why its address is refused. */
export function roomOf(setup: Setup): { server?: string; problem?: string } {
  let problem: string | undefined;
  const typed =
    setup.game === 'jigsaw-board' && !hasSeriesTag(setup) ? setup.extras['room-server'] : '';
  const server = readField('server', serverField, typed, (message) => (problem = message));
  return { server: server ?? undefined, problem };
}

/** The paths of what goes beside the author's page. None comes from their server, which may be down. */
export function filesBeside(setup: Setup, wrapper?: string): string[] {
  // The game comes last, so that it starts in its language and in its wrapper.
  const scripts = [...(wrapper ? [`dist/${wrapper}.js`] : []), ...scriptsFor(setup).reverse()];
  return ['dist/playtags.css', ...scripts];
}

export const nameOf = (path: string): string => path.split('/').pop()!;

/** The lines that load a game, from files beside the page. */
export function loadingLines(setup: Setup, wrapper?: string): string[] {
  const [styles, ...scripts] = filesBeside(setup, wrapper).map(nameOf);
  return [
    `<link rel="stylesheet" href="${styles}">`,
    ...scripts.map((file) => `<script src="${file}" defer></script>`),
  ];
}

/** An `<img>` is fetched beside the script, and shows until then. A picture that is a secret stays in `src`. */
function withImage(game: Tree): Tree {
  const { src, ...attributes } = game.attributes!;
  if (!src || ['mystery', 'preview', 'questions'].some((name) => name in attributes)) return game;
  const image = { tag: 'img', attributes: { src, alt: attributes.alt ?? '' } };
  return { ...game, attributes, children: [image, ...game.children!] };
}

/** The game, in its room if it has one. */
export function embeddedTree(setup: Setup): Tree {
  const [{ server }, game] = [roomOf(setup), treeOf(setup)];
  return server
    ? { tag: ROOM, attributes: { server, lang: localeOf(setup) }, children: [game] }
    : withImage(game);
}

export const wrapperOf = (setup: Setup): string | undefined => roomOf(setup).server && ROOM;

export function embedCode(setup: Setup): string {
  const style = setup.css ? [`<style>${onOneLine(setup.css)}</style>`] : [];
  return [...loadingLines(setup, wrapperOf(setup)), ...style, toHtml(embeddedTree(setup))].join(
    '\n',
  );
}

export function onOneLine(css: string): string {
  return css
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export function iframeCode(setup: Setup, title: string): string {
  const src = new URL(`embed.html?${writeSetup(setup)}`, location.href).href;
  const allow =
    'fullscreen; gamepad; accelerometer; gyroscope; magnetometer; clipboard-write; web-share';
  const attributes = { src, title, width: '100%', height: '600', style: 'border: 0', allow };
  return toHtml({ tag: 'iframe', attributes });
}
