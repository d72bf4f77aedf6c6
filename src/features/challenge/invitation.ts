/** Decides which of a page's games a link is for. */
import { hashText } from '../../engine/random.js';
import { nameOf, withoutTracking } from '../../platform/automatic-key.js';
import { LinkRefusal, readLink, splitHash, type Challenge } from './link.js';

export const placeOf = (element: Element): number => hashText(nameOf(element), 1);

/** The address that a link begins with. */
export function pageOf({ href }: Location): string {
  return withoutTracking(href.split('#')[0]);
}

function findAll(root: ParentNode, tag?: string): Element[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    if (element.localName === tag) return element;
    return element.shadowRoot ? findAll(element.shadowRoot, tag) : [];
  });
}

/**
 * The challenge in `hash`, if it is for this element. One that is for no game at all is refused by
 * the first game of its tag or, where the page has none, by the first of each tag.
 */
export function invitationFor(element: Element, hash: string): Challenge | LinkRefusal | undefined {
  const { ownerDocument: page, localName } = element;
  const { tag, rest } = splitHash(hash);
  const named = findAll(page, tag);
  // A closed shadow root hides its games from the search.
  if (tag === localName && !named.includes(element)) named.push(element);
  try {
    const challenge = readLink(rest);
    const target = named.find((game) => placeOf(game) === challenge.place);
    if (!target) throw new LinkRefusal('noGame');
    return target === element ? challenge : undefined;
  } catch (error) {
    if (!(error instanceof LinkRefusal)) throw error;
    return element === (named[0] ?? findAll(page, localName)[0]) ? error : undefined;
  }
}
