import { hashText } from '../engine/random.js';

/** Tells one reward from another, without giving it away. It is stored with a win, and is 0 for no reward. */
export function markOfReward(template?: HTMLTemplateElement | null): number {
  if (!template) return 0;
  // Frameworks put a template's children in the element itself, which `innerHTML` passes over.
  const own = Array.from(template.childNodes, (node) =>
    node.nodeType === node.TEXT_NODE ? node.textContent : (node as Element).outerHTML,
  );
  return hashText([template.innerHTML, ...own].join('').replace(/\s+/g, ''), 1);
}
