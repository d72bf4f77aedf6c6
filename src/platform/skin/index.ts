import { whileConnected } from '../lifetime.js';
import { optional } from '../optional.js';
import type { AuthorsFiles } from './authors-files.js';
import type { Art, SkinHost } from './types.js';

export type { Art, Cue } from './types.js';

const COMMON_SLOT = /^(logo|backdrop|music|sound-(move|score|win|lose))$/;

/** The only way to the code that loads an author's files, which most pages never need. */
export const optionalFiles = optional(() => import('./authors-files.js'));

/** What the author has put in the place of built-in art and sound. For an empty slot, the game uses its own. */
export class Skin {
  files?: AuthorsFiles;
  /** Counts the deals, from 0. It chooses among several logos, backdrops or heroes. */
  deal = -1;
  readonly #host: SkinHost;

  constructor(host: SkinHost) {
    this.#host = host;
    whileConnected(host.element, (_, view) => {
      // The element's own update waits for the whole page, and by then an `<audio>` has begun to fetch.
      const observer = new view.MutationObserver(() => this.scan());
      observer.observe(host.element, { childList: true, subtree: true, attributes: true });
      this.scan();
      return () => observer.disconnect();
    });
  }

  /** Those in a slot that have loaded. */
  pictures(slot: string): Art[] {
    return this.files?.pictures[slot] ?? [];
  }

  /** Several in one slot take turns. */
  picture(slot: string, turn = Math.max(0, this.deal)): Art | undefined {
    const pictures = this.pictures(slot);
    return pictures[turn % pictures.length];
  }

  /** What the author calls a thing: empty without an `alt`, and undefined without a picture. */
  nameOf(slot: string): string | undefined {
    const names = this.pictures(slot).map(({ name }) => name);
    return names.length ? [...new Set(names)].filter(Boolean).join(' / ') : undefined;
  }

  get slotted(): Element[] {
    const { element, sprites } = this.#host;
    // An editor may have wrapped them in a paragraph.
    return [...element.querySelectorAll(':scope > [slot], :scope > p:not([slot]) > [slot]')].filter(
      ({ slot }) => COMMON_SLOT.test(slot) || sprites.includes(slot),
    );
  }

  /** Reads the slots. */
  scan(): void {
    const { slotted } = this;
    for (const audio of slotted as HTMLAudioElement[]) {
      if (audio.localName !== 'audio' || (audio.preload === 'none' && !audio.autoplay)) continue;
      audio.preload = 'none';
      audio.autoplay = false;
    }
    if (!this.files && (!slotted.length || this.#host.isAsleep())) return;
    void this.#host
      .load(optionalFiles)
      .then(
        (code) => code && (this.files ??= new code.AuthorsFiles(this.#host)).read(this.slotted),
      );
  }
}
