/** `dist/auto.js`: loads the tags that the page has, now or later, and the translations for their `lang`. */
import { retry } from './platform/retry.js';

/** Filled in by the build: each tag's files, the lightest first, and the languages. */
declare const FILES: Record<string, string[]>;
declare const LANGUAGES: string[];

const TAGS = Object.keys(FILES).join();
const asked = new Set<string>();

function load(paths: string[], element: Element): void {
  if (asked.has(paths[0])) return;
  asked.add(paths[0]);
  void retry((failures) =>
    // A browser remembers an import that failed, so each try has an address of its own. A game's
    // parts import its light file by its own address, so a later try takes the whole one.
    import(`./${failures ? `${paths.at(-1)}?try=${failures}` : paths[0]}`).catch((error: Error) => {
      const message = `${paths[0]} did not load, and will be tried again: ${error.message}`;
      if (!failures) {
        console.warn(`<${element.localName}> ${message}`);
        element.dispatchEvent(new CustomEvent('error', { detail: { code: 'script', message } }));
      }
      throw error;
    }),
  );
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
    if (element.matches(TAGS)) {
      const language = languageOf(element);
      if (LANGUAGES.includes(language)) load([`locales/${language}.js`], element);
      if (!customElements.get(tag)) load(FILES[tag], element);
    } else if (element.shadowRoot) watch(element.shadowRoot);
    // The page's own component may put a game in its shadow root, once it is defined.
    else if (tag.includes('-') && !element.matches(':defined'))
      void customElements
        .whenDefined(tag)
        .then(() => element.shadowRoot && watch(element.shadowRoot));
  }
}

watch(document);
// A page's first number format loads the browser's tables. Now that is done while a game downloads.
if (asked.size) setTimeout(() => (0).toLocaleString());
