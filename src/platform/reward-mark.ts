import { hashText } from '../engine/random.js';

/** Tells one reward from another, without giving it away. It is stored with a win, and is 0 for no reward. */
export function markOfReward(template?: HTMLTemplateElement | null): number {
  if (!template) return 0;
  // Frameworks put a template's children in the element itself, among comments of their own.
  const markup = [...template.content.childNodes, ...template.childNodes].map((node) =>
    new XMLSerializer().serializeToString(node),
  );
  return hashText(markup.join('').replace(/<!--.*?-->|\s/gs, ''), 1);
}
