/** A set-up as elements: described once, and then made live or written as HTML. */
import {
  DOOR_ATTRIBUTES,
  SERIES,
  gamesOf,
  hasSeriesTag,
  isRightToLeft,
  isSeries,
  type GameSetup,
  type Setup,
} from './setup.js';
import { defaultPassMark } from './pass-mark.js';
import { isSoundSlot } from './tags.js';

export interface Tree {
  tag: string;
  /** A switch that is on is the empty string. */
  attributes?: Record<string, string | false | undefined>;
  /** A string is text. */
  children?: (Tree | string)[];
}

function gameTree({ game, id, attributes, fact, slotted = [] }: GameSetup, hasDoor: boolean): Tree {
  // A browser would fetch a shut door's art at once.
  const loading = hasDoor && !!(attributes.opens || attributes.code) && 'lazy';
  const children: Tree[] = slotted.map(({ slot, src, alt }) =>
    isSoundSlot(slot)
      ? { tag: 'audio', attributes: { slot, src, preload: 'none' } }
      : { tag: 'img', attributes: { slot, src, alt: alt ?? '', loading } },
  );
  // A <p> would close the one that a blog editor has put around the game, and it makes one of two <br>s.
  const style = fact?.includes('\n') && 'white-space: pre-line';
  if (fact) children.push({ tag: 'span', attributes: { slot: 'solved', style }, children: [fact] });
  const kept = Object.entries(attributes).filter(
    ([name]) => hasDoor || !DOOR_ATTRIBUTES.includes(name),
  );
  return { tag: game, attributes: { ...Object.fromEntries(kept), id }, children };
}

/** With `series`, even one game goes in a series, which has those attributes. */
export function treeOf(setup: Setup, series?: Tree['attributes']): Tree {
  const { title, reward, lang, accent, order, grading } = setup.extras;
  const games = gamesOf(setup).map((game) => gameTree(game, isSeries(setup)));
  const pass =
    setup.extras.pass?.trim() || (defaultPassMark(setup) < 100 && `${defaultPassMark(setup)}`);
  const lock = isSeries(setup) && {
    code: setup.extras['last-code'],
    'code-prompt': setup.extras['last-prompt'],
  };
  const headline = title?.trim() || undefined;
  const own = series ?? {
    'hand-in': setup.extras['ask-name'],
    // Links of 1.1.0 have no key, and their players' progress is under the title.
    'storage-key': setup.extras['project-key'] ?? headline ?? 'series',
  };
  const root: Tree =
    series || hasSeriesTag(setup)
      ? {
          tag: SERIES,
          attributes: { headline, order: isSeries(setup) && order, pass, grading, ...lock, ...own },
          children: games,
        }
      : games[0];
  const prize = { tag: 'template', attributes: { slot: 'reward' } };
  // On a tag with words, `dir` would turn them too, whatever their own language.
  const turnsByStyle = isRightToLeft(setup) && !!root.attributes!.words;
  const styles = [accent && `--playtags-accent: ${accent}`, turnsByStyle && 'direction: rtl'];
  return {
    tag: root.tag,
    attributes: {
      ...root.attributes,
      lang,
      dir: isRightToLeft(setup) && !turnsByStyle && 'rtl',
      style: styles.filter(Boolean).join('; ') || undefined,
    },
    children: [
      ...root.children!,
      ...(reward ? [{ ...prize, children: [{ tag: 'p', children: [reward] }] }] : []),
    ],
  };
}

export function createElement({ tag, attributes = {}, children = [] }: Tree): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value !== 'string') continue;
    // A strict policy refuses the attribute, but not the property.
    if (name === 'style') element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  const parent = element instanceof HTMLTemplateElement ? element.content : element;
  for (const child of children)
    parent.append(typeof child === 'string' ? child : createElement(child));
  return element;
}
