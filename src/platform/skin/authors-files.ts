import { quote } from '../../engine/field.js';
import { freeCanvas } from '../canvas.js';
import { loadArt, pictureIn } from './art.js';
import type { Art, SkinHost } from './types.js';
import { Recordings } from './recordings.js';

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
  readonly #host: SkinHost;

  constructor(host: SkinHost) {
    this.#host = host;
    this.recordings = new Recordings(host);
  }

  read(slotted: Element[]): void {
    const before = this.#entries;
    const entries = (this.#entries = new Map());
    const isAudio = ({ slot }: Element): boolean => AUDIO_SLOT.test(slot);
    for (const element of slotted.filter((element) => !isAudio(element))) {
      const { slot } = element;
      const { variant, name } = pictureIn(element);
      const known = before.get(element);
      const isSame = known?.slot === slot && known.variant === variant;
      const entry = isSame ? Object.assign(known, { name }) : { slot, variant, name };
      entries.set(element, entry);
      // An address may be still to come, from the parser or a framework.
      if (!isSame && variant) void this.#load(element, entry);
    }
    this.#publish(this.recordings.read(slotted.filter(isAudio)));
    for (const [element, entry] of before) {
      if (entries.get(element) !== entry) freeCanvas(entry.art?.canvas);
    }
  }

  async #load(element: Element, entry: Entry): Promise<void> {
    const { slot } = entry;
    const result = await loadArt(element, slot);
    const isWanted = this.#entries.get(element) === entry;
    if ('reason' in result) {
      const message = `slot="${slot}" ${quote(result.address)}: ${result.reason}`;
      if (isWanted) this.#host.report('image', message);
    } else if (isWanted) {
      entry.art = result;
      this.#publish();
    } else freeCanvas(result.canvas);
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
