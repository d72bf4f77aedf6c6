/** `dist/auto.js`: loads the tags that the page has, now or later, and the translations for their `lang`. */
import { report } from './host/dom-events.js';
import { reportIfTaken } from './host/taken-tag.js';
import { shared } from './locales/registry.js';
import { retry } from './platform/retry.js';

/** Filled in by the build: each tag's files, the lightest first, the languages, and a hash of the games. */
declare const FILES: Record<string, string[]>;
declare const LANGUAGES: string[];
declare const HASH: string;

/**
 * An older copy of this file imports the site's present one as `?after=<its build>`, and compares
 * this export. If they differ, the present one takes over. Every release must keep to that.
 */
export const build = HASH;
const after = new URL(import.meta.url).searchParams.get('after');

/** A site that takes longer to answer is not waited for: the cache may hold all that is needed. */
const PATIENCE_MS = 2000;
/** For this long, a file that the network has brought counts as the site's present one. */
const FRESH_MS = 60_000;

const TAGS = Object.keys(FILES).join();
const asked = new Set<string>();
let hasSuccessor = false;
let firstCheck: Promise<boolean> | boolean | undefined;

/** Asks the site, past every cache. Unlike `fetch`, an import is allowed by any policy that allows this file. */
async function isReplaced(): Promise<boolean> {
  const address = new URL(`?after=${build}&at=${Date.now()}`, import.meta.url).href;
  if (!hasSuccessor)
    await new Promise((answer) => {
      setTimeout(answer, PATIENCE_MS);
      import(address)
        .then((present: { build?: string }) => (hasSuccessor ||= present.build !== build))
        .then(answer, answer);
    });
  return hasSuccessor;
}

/** Whether this file may be an old copy. After a reload it always may: the visitor may be trying to get past a CDN's cache. */
function mayBeOld(): boolean {
  const [file] = performance.getEntriesByName(import.meta.url) as PerformanceResourceTiming[];
  const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isFresh = file?.transferSize && performance.now() - file.responseEnd < FRESH_MS;
  return !after && (!isFresh || page?.type === 'reload');
}

async function load(paths: string[], element: Element): Promise<void> {
  // A tag cannot be defined again, and a cached game's parts may be gone from the site. So ask first.
  if ((await (firstCheck ??= mayBeOld() && isReplaced())) || hasSuccessor) return;
  shared().isReplaced ??= isReplaced;
  await retry(async (failures) => {
    // A browser remembers an import that failed, so each try has an address of its own. A game's
    // parts import its light file by its own address, so a later try takes the whole one.
    const path = failures ? `${paths.at(-1)}&try=${failures}` : paths[0];
    try {
      await import(`./${path}`);
    } catch (error) {
      if (await isReplaced()) return;
      const message = `${path} did not load, and will be tried again: ${(error as Error).message}`;
      if (!failures) report(element, 'script', message);
      throw error;
    }
  });
}

function once(name: string, run: () => unknown): void {
  if (asked.has(name)) return;
  asked.add(name);
  run();
}

function serve(element: Element): void {
  const tag = element.localName;
  const language = languageOf(element);
  if (LANGUAGES.includes(language))
    once(language, () => load([`locales/${language}.js?v=${build}`], element));
  once(tag, () => {
    if (!customElements.get(tag)) void load(FILES[tag], element);
    // What the older copy has defined is no fault of the author's.
    else if (!after) reportIfTaken(tag);
  });
}

function languageOf(element?: Element): string {
  if (!element) return '';
  const lang = element.closest('[lang]')?.getAttribute('lang');
  return (
    lang?.trim().toLowerCase().split(/[-_]/)[0] ??
    languageOf((element.getRootNode() as ShadowRoot).host)
  );
}

const observer = new MutationObserver((changes) => {
  for (const { target, type, addedNodes } of changes)
    for (const node of type === 'attributes' ? [target] : addedNodes)
      if (node.nodeType === Node.ELEMENT_NODE) search(node as Element);
});

function watch(root: Document | ShadowRoot): void {
  observer.observe(root, { childList: true, subtree: true, attributeFilter: ['lang'] });
  for (const child of root.children) search(child);
}

function search(root: Element): void {
  for (const element of [root, ...root.querySelectorAll('*')]) {
    const tag = element.localName;
    if (element.matches(TAGS)) serve(element);
    else if (element.shadowRoot) watch(element.shadowRoot);
    // The page's own component may put a game in its shadow root, once it is defined.
    else if (tag.includes('-') && !element.matches(':defined'))
      void customElements
        .whenDefined(tag)
        .then(() => element.shadowRoot && watch(element.shadowRoot));
  }
}

if (after !== build) watch(document);
// A page's first number format loads the browser's tables. Now that is done while a game downloads.
if (asked.size) setTimeout(() => (0).toLocaleString());
