/** A set-up as elements: described once, and then made live or written as HTML. */
import {
  DOOR_ATTRIBUTES,
  SERIES,
  defaultPassMark,
  gamesOf,
  isRightToLeft,
  isSeries,
  isSoundSlot,
  type GameSetup,
  type Setup,
} from './setup.js';

export interface Tree {
  tag: string;
  /** A switch that is on is the empty string. */
  attributes?: Record<string, string | false | undefined>;
  children?: Tree[];
  text?: string;
}

function gameTree({ game, attributes, fact, slotted = [] }: GameSetup, hasDoor: boolean): Tree {
  // A browser would fetch a shut door's art at once.
  const loading = hasDoor && !!attributes.opens && 'lazy';
  const children: Tree[] = slotted.map(({ slot, src, alt }) =>
    isSoundSlot(slot)
      ? { tag: 'audio', attributes: { slot, src, preload: 'none' } }
      : { tag: 'img', attributes: { slot, src, alt: alt ?? '', loading } },
  );
  // A paragraph would close the one that a blog editor has put around the game.
  if (fact) children.push({ tag: 'span', attributes: { slot: 'solved' }, text: fact });
  const kept = Object.entries(attributes).filter(
    ([name]) => hasDoor || !DOOR_ATTRIBUTES.includes(name),
  );
  return { tag: game, attributes: Object.fromEntries(kept), children };
}

/** With `series`, even one game goes in a series, which has those attributes. */
export function treeOf(setup: Setup, series?: Tree['attributes']): Tree {
  const { title, reward, lang, accent, order, grading } = setup.extras;
  const games = gamesOf(setup).map((game) => gameTree(game, isSeries(setup)));
  const pass = setup.extras.pass ?? (defaultPassMark(setup) < 100 && `${defaultPassMark(setup)}`);
  const lock = isSeries(setup) && {
    code: setup.extras['last-code'],
    'code-prompt': setup.extras['last-prompt'],
  };
  const headline = title?.trim() || undefined;
  const own = series ?? { 'storage-key': headline ?? 'series' };
  const root: Tree =
    series || isSeries(setup)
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
      ...(reward ? [{ ...prize, children: [{ tag: 'p', text: reward }] }] : []),
    ],
  };
}

export function createElement({ tag, attributes = {}, children = [], text }: Tree): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value !== 'string') continue;
    // A strict policy refuses the attribute, but not the property.
    if (name === 'style') element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  const parent = element instanceof HTMLTemplateElement ? element.content : element;
  parent.append(...children.map(createElement), ...(text ? [text] : []));
  return element;
}
