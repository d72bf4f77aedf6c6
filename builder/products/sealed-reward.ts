/**
 * A reward for pages that pass through a blog's filters. Whatever strips tags to make an excerpt or
 * a feed prints a template's text, so the text goes in an attribute until the page runs.
 */
import type { Tree } from '../setup/tree.js';

/** Runs before a game's script. The WordPress plugin has it too, and writes the same tag. */
export const UNSEAL_SCRIPT = `// Turns a sealed reward into the template that a game looks for.
if (!customElements.get('playtags-sealed-reward')) {
  customElements.define('playtags-sealed-reward', class extends HTMLElement {
    connectedCallback() {
      const template = document.createElement('template');
      template.slot = 'reward';
      template.content.append(decodeURIComponent(this.dataset.hex.replace(/../g, '%$&')));
      this.replaceWith(template);
    }
  });
}
`;

export function sealedReward(text: string): Tree {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) =>
    byte.toString(16).padStart(2, '0'),
  );
  return { tag: 'playtags-sealed-reward', attributes: { 'data-hex': bytes.join('') } };
}
