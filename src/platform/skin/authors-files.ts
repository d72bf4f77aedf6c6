import { freeCanvas } from '../canvas.js';
import { loadArt, pictureIn, type Found } from './art.js';
import { InlineSvgs } from './inline-svg/index.js';
import type { Art, SkinHost } from './types.js';
import { Recordings } from './recordings.js';

/** For a picture that an attribute names. An arcade game has the loader only through this part. */
export { PictureSlot } from '../picture.js';

interface Entry {
  slot: string;
  /** Changes when the element means another picture. */
  variant: string;
  name: string;
  art?: Art;
}

const AUDIO_SLOT = /^(music|sound-)/;

/** Follows the elements in a game's art and sound slots, and loads what they point to. */
export class AuthorsFiles {
  /** Those that have loaded, by slot, in the page's order. */
  pictures: Record<string, Art[]> = {};
  readonly recordings: Recordings;
  #entries = new Map<Element, Entry>();
  #slotted: Element[] = [];
  #svgs?: InlineSvgs;
  readonly #host: SkinHost;

  constructor(host: SkinHost) {
    this.#host = host;
    this.recordings = new Recordings(host);
  }

  read(slotted: Element[]): void {
    this.#slotted = slotted;
    const before = this.#entries;
    const entries = (this.#entries = new Map());
    const isAudio = ({ slot }: Element): boolean => AUDIO_SLOT.test(slot);
    for (const element of slotted.filter((element) => !isAudio(element))) {
      const { slot } = element;
      const found = pictureIn(element, (svg) => this.#inlineSvgs().read(svg, slot));
      const { variant, name } = found;
      const known = before.get(element);
      const isSame = known?.slot === slot && known.variant === variant;
      const entry = isSame ? Object.assign(known, { name }) : { slot, variant, name };
      entries.set(element, entry);
      // An address may be still to come, from the parser or a framework.
      if (!isSame && variant) void this.#load(element, entry, found);
    }
    this.#publish(this.recordings.read(slotted.filter(isAudio)));
    for (const [element, entry] of before) {
      if (entries.get(element) !== entry) freeCanvas(entry.art?.canvas);
    }
  }

  /** Only a game that has one watches its page. */
  #inlineSvgs(): InlineSvgs {
    return (this.#svgs ??= new InlineSvgs(this.#host.element, () => this.read(this.#slotted)));
  }

  async #load(element: Element, entry: Entry, found: Found): Promise<void> {
    const { art, problem } = await loadArt(found, entry.slot);
    if (this.#entries.get(element) !== entry) return freeCanvas(art?.canvas);
    entry.art = art;
    this.#publish();
    if (problem) this.#host.report('image', `slot="${entry.slot}" ${problem}`);
  }

  #publish(hasChanged = false): void {
    const before = Object.values(this.pictures).flat();
    this.pictures = {};
    for (const entry of this.#entries.values()) {
      const { slot, name, art } = entry;
      if (!art) continue;
      if (art.name !== name) entry.art = { ...art, name };
      (this.pictures[slot] ??= []).push(entry.art!);
    }
    const after = Object.values(this.pictures).flat();
    hasChanged ||= before.length !== after.length || after.some((art, i) => art !== before[i]);
    if (hasChanged) this.#host.changed();
  }
}
