import { quote } from '../../engine/field.js';
import { playUnlessSilenced } from './silent-switch.js';
import type { Cue, SkinHost } from './types.js';

/** This many of one effect can sound at once. */
const VOICES = 4;
/** A media element's `readyState` once it can start. */
const HAVE_CURRENT_DATA = 2;

interface Track {
  slot: string;
  /** What the author offers, in their order of choice. Those that have failed are dropped. */
  addresses: string[];
  variant: string;
  /** The one that has waited longest comes first. */
  voices: HTMLAudioElement[];
}

function addressesOf(element: Element): string[] {
  const parts = [element, ...element.querySelectorAll('audio,source')] as HTMLSourceElement[];
  return parts.filter((part) => part.getAttribute('src')?.trim()).map(({ src }) => src);
}

/**
 * Plays the author's audio, on media elements of its own: unlike decoded audio, those may come from
 * any origin and from `file://`. Nothing is fetched until `prepare`.
 */
export class Recordings {
  #tracks = new Map<Element, Track>();
  /** How many times each slot has had its turn. */
  readonly #turns: Record<string, number> = {};
  #song?: HTMLAudioElement;
  readonly #host: SkinHost;

  constructor(host: SkinHost) {
    this.#host = host;
  }

  /** Returns whether anything has changed. */
  read(slotted: Element[]): boolean {
    const before = this.#tracks;
    this.#tracks = new Map();
    let hasChanged = false;
    for (const element of slotted) {
      const { slot } = element;
      const addresses = addressesOf(element);
      const variant = [slot, addresses].join();
      const known = before.get(element);
      const isSame = known?.variant === variant && before.delete(element);
      this.#tracks.set(element, isSame ? known : { slot, addresses, variant, voices: [] });
      hasChanged ||= !isSame;
    }
    for (const { voices } of before.values()) for (const voice of voices.splice(0)) voice.pause();
    return hasChanged || before.size > 0;
  }

  /** Fetches what is not yet fetched. Safari lets an element play later only if this was within a gesture. */
  prepare(): void {
    for (const track of this.#tracks.values()) {
      if (track.voices.length || !track.addresses.length) continue;
      const count = track.slot === 'music' ? 1 : VOICES;
      while (track.voices.length < count) track.voices.push(this.#voice(track));
    }
  }

  /** Returns false if the built-in sound must play: there is no such file, or it is not here yet. */
  play(cue: Cue): boolean {
    const slot = `sound-${cue}`;
    const voices = this.#current(slot)?.voices ?? [];
    const index = voices.findIndex(({ readyState }) => readyState >= HAVE_CURRENT_DATA);
    this.#pass(slot);
    if (index < 0) return false;
    const [voice] = voices.splice(index, 1);
    voices.push(voice);
    voice.currentTime = 0;
    playUnlessSilenced(voice);
    return true;
  }

  /** Plays the music on from where it was, or pauses it. Returns whether there is any. */
  music(isOn: boolean): boolean {
    const [song] = this.#current('music')?.voices ?? [];
    if (!isOn || song !== this.#song) this.#song?.pause();
    this.#song = song;
    if (!song) return false;
    song.loop = this.#inSlot('music').length === 1;
    if (isOn) playUnlessSilenced(song);
    return true;
  }

  stopEffects(): void {
    for (const { slot, voices } of this.#tracks.values()) {
      if (slot !== 'music') for (const voice of voices) voice.pause();
    }
  }

  #inSlot(slot: string): Track[] {
    return [...this.#tracks.values()].filter((track) => track.slot === slot && track.addresses[0]);
  }

  #current(slot: string): Track | undefined {
    const tracks = this.#inSlot(slot);
    return tracks[(this.#turns[slot] ?? 0) % tracks.length];
  }

  #pass(slot: string): void {
    this.#turns[slot] = (this.#turns[slot] ?? 0) + 1;
  }

  #voice(track: Track): HTMLAudioElement {
    const { slot, addresses, voices } = track;
    const voice = new Audio(addresses[0]);
    voice.onerror = (): void => {
      if (!voices.includes(voice)) return;
      for (const other of voices.splice(0)) other.pause();
      const message = `slot="${slot}" ${quote(addresses.shift())}: The sound could not be loaded.`;
      if (!addresses.length) this.#host.report('audio', message);
      this.#host.changed();
    };
    voice.onended = (): void => {
      if (slot !== 'music') return;
      this.#pass(slot);
      this.music(true);
    };
    voice.load();
    return voice;
  }
}
