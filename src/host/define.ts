import { OURS } from '../locales/registry.js';
import { reportIfTaken } from './taken-tag.js';

/** Registers a tag unless it is taken, since a page may load Playtags twice. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!globalThis.customElements) return;
  if (customElements.get(tag)) reportIfTaken(tag);
  else customElements.define(tag, Object.assign(element, { [OURS]: true }));
}
