import type { Part } from '../features/part.js';
import { OURS } from '../locales/registry.js';
import { whileConnected } from '../platform/lifetime.js';
import type { Host } from './host.js';
import { mismatch } from './taken-tag.js';

export const WRAPPERS = 'playtags-series,playtags-room,playtags-contest';

/** Says so if a game's wrapper or translation is of another release. Such a wrapper finds no port. */
export function otherReleases({ element, properties, text, t }: Host): Part {
  let isInOthersWrapper = false;

  const checkWrappersOf = (inner: Element): void => {
    const wrapper = inner.parentElement?.closest(WRAPPERS);
    if (!wrapper) return;
    const tag = wrapper.localName;
    void customElements.whenDefined(tag).then((Wrapper) => {
      if (OURS in Wrapper || !wrapper.contains(element)) return;
      isInOthersWrapper = true;
      properties.complain(tag, mismatch(`<${tag}>`, 'it cannot use this game'), 'script');
      element.requestUpdate();
    });
    checkWrappersOf(wrapper);
  };
  whileConnected(element, () => {
    isInOthersWrapper = false;
    checkWrappersOf(element);
  });

  return {
    configured(): void {
      const isOurs = !text.locale || OURS in text.locale;
      const message = isOurs ? undefined : mismatch('The translation', 'some text may be English');
      properties.complain('locale', message, 'script');
    },

    present() {
      const share = { notes: isInOthersWrapper ? [t('mixedReleases')] : [] };
      return { ...share, result: share };
    },
  };
}
