import type { Part } from '../features/part.js';
import { REWARD } from '../platform/reward-stamp.js';
import type { HostElement } from './host-element.js';
import { isBehindDoor } from './laziness.js';

/** More than anyone writes as a stand-in for a game that is loading. */
const LONG_TEXT = 100;

/** Markdown and blog editors wrap loose children in paragraphs, where no slot can reach them. */
function unwrapSlotted(element: Element): void {
  for (const child of element.querySelectorAll(':scope > p:not([slot]) > [slot]:not(template)')) {
    child.parentElement!.before(child);
  }
}

/** HTML ignores the slash of `<tag />`, so the tag takes in all that follows, to its parent's end. */
function seemsUnclosed(element: Element): boolean {
  const isPageContent = (node: Node): boolean => {
    const text = node.textContent!.trim();
    if (node.nodeType === node.TEXT_NODE) return text.length > LONG_TEXT;
    const child = node as Element;
    if (node.nodeType !== node.ELEMENT_NODE || child.matches('[slot],noscript,style')) return false;
    return !!text || /-|iframe|form|video/.test(child.localName);
  };
  return !element.nextSibling && [...element.childNodes].some(isPageContent);
}

/** A paragraph that opens inside a game within a paragraph closes both, and the rest falls out. */
function hasLostReward(element: Element): boolean {
  const next = !element.nextSibling && element.closest('p')?.nextElementSibling;
  if (!next || !(next.matches(REWARD) || next.querySelector(`:scope > ${REWARD}`))) return false;
  // A wrapper around several games may have a reward of its own.
  return !next.localName.includes('-') && !next.parentElement!.localName.includes('-');
}

function warningOf(element: HostElement): string | undefined {
  const tag = element.localName;
  if (hasLostReward(element))
    return 'Its reward has fallen outside it. Leave no blank lines in the tag, or put it in a <div>.';
  if (seemsUnclosed(element))
    return `It hides the content inside it. If it is written <${tag} />, write <${tag}></${tag}>.`;
  if ((element.opens || element.code) && !isBehindDoor(element))
    return 'opens and code shut a game only inside <playtags-series>.';
}

/** Mends the children that a tool has rewritten, and warns of what cannot be mended. */
export function markup(element: HostElement): Part {
  const tag = element.localName;
  let hasWarned = false;

  return {
    configured(): void {
      unwrapSlotted(element);
      if (hasWarned || element.ownerDocument.readyState === 'loading') return;
      const warning = warningOf(element);
      if (warning) console.warn(`<${tag}> ${warning}`);
      hasWarned = !!warning;
    },
  };
}
