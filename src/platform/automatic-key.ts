/** The key of a game or a series that its author gave none. Entries are stored under it, so it must stay the same in every release. */
import { hashText } from '../engine/random.js';

/** Parameters that say how a visitor came, and not what the page shows. */
const TRACKING =
  /^(_|(utm|mc|pk|mtm|gad|hsa)_)|clid$|^(gclsrc|[gw]braid|igsh(id)?|srsltid|mkt_tok|li_fat_id|epik|ref|si)$/i;

/** For an address with no hash. The rest of its query stays as it was written. */
export function withoutTracking(address: string): string {
  const [page, query] = address.split(/\?(.*)/);
  const kept = query?.split('&').filter((part) => !TRACKING.test(part.split('=')[0]));
  return kept?.length ? `${page}?${kept.join('&')}` : page;
}

function pageOf({ URL: address, baseURI }: Document): string {
  // A frame that was written in place has no address but its parent's.
  const { pathname, searchParams, hash } = new URL(/^about:/.test(address) ? baseURI : address);
  const query = [...searchParams].filter(([name]) => !TRACKING.test(name)).sort();
  const route = /^#[/!]/.test(hash) ? hash : '';
  const page = JSON.stringify([pathname.replace(/\/index\.\w+$/, '/'), query, route]);
  // An address may hold a token or a name, which storage need not know.
  return `${hashText(page, 1)}:${hashText(page, 2)}`;
}

/** An element's `id`, or its place among like tags. */
export function nameOf(element: Element): string {
  const root = element.getRootNode() as ShadowRoot;
  const like = (): Element[] => [...root.querySelectorAll(CSS.escape(element.localName))];
  const name = element.id ? `#${element.id}` : `:${like().indexOf(element)}`;
  return root.host ? nameOf(root.host) + name : name;
}

/** For an element that is in a page. */
export function pageKeyOf(element: Element): string {
  return `@${pageOf(element.ownerDocument)}${nameOf(element)}`;
}

/** Whether a form sends its result. It then gets no automatic key, or the next person at this computer could hand it in. */
export function isHandedIn(
  { name, required }: { name: string | null; required: boolean },
  { form }: ElementInternals,
): boolean {
  return !!form && (!!name || required);
}

/** A subject is what some entries are about, such as one saved game. A flag lists this many. An older one's save is still found, but only after the deal. */
const MAX_SUBJECTS = 100;

const flagOf = (key: string, tag: string): string => `playtags-kept ${tag} ${key}`;

/**
 * Whether a key has entries, or has some about `subject`. Unlike IndexedDB, this answers at once, so
 * a first visit waits for nothing and fetches no more.
 */
export function hasEntries(key: string, tag: string, subject = ''): boolean {
  try {
    return !!localStorage
      .getItem(flagOf(key, tag))
      ?.split(' ')
      .includes(`${hashText(subject, 1)}`);
  } catch {
    return false;
  }
}

/** Throws where storage is blocked or full. */
export function flagEntries(key: string, tag: string, subject = ''): void {
  const flag = flagOf(key, tag);
  const earlier = localStorage.getItem(flag)?.split(' ').slice(-MAX_SUBJECTS) ?? [];
  const all = new Set([`${hashText('', 1)}`, ...earlier, `${hashText(subject, 1)}`]);
  localStorage.setItem(flag, [...all].join(' '));
}
