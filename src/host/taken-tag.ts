import { OURS, RELEASE } from '../locales/registry.js';
import { emit } from './dom-events.js';

/** What to tell an author, where `subject` does not belong with this script. */
export const mismatch = (subject: string, outcome: string): string =>
  `${subject} is of another Playtags release than ${RELEASE}, so ${outcome}. Load one release only.`;

/** A tag cannot be defined again. If another release has defined it, this tells the console, and each element as it comes. */
export function reportIfTaken(tag: string): void {
  if (OURS in customElements.get(tag)!) return;
  const message = mismatch('The script that came first', 'attributes may be ignored');
  const told = new WeakSet<Element>();
  const tell = (): void => {
    // Until the page is parsed, its listeners may be still to come.
    if (document.readyState === 'loading') return;
    for (const element of [...document.getElementsByTagName(tag)]) {
      if (!told.has(element)) emit(element, 'error', { code: 'script', message });
      told.add(element);
    }
  };
  console.warn(`<${tag}> ${message}`);
  new MutationObserver(tell).observe(document, { childList: true, subtree: true });
  document.addEventListener('readystatechange', tell);
  tell();
}
