/** The author's pictures and sounds, once they have been read. */
import { hashText } from '../../src/engine/random.js';
import { toDataUrl } from '../../src/platform/data-url.js';
import { bytesOf, sizeText } from '../files.js';

export interface Asset {
  /** As the author knows it. */
  name: string;
  /** A `data:` address. A photo is upright, and without the camera's notes, such as its place. Empty for a file that is lost. */
  data: string;
  /** Set on ours, which gives way to the author's own. */
  isExample?: boolean;
}

const typeOf = ({ data }: Asset): string => data.slice('data:'.length, data.indexOf(';'));

export const blobOf = (asset: Asset): Blob =>
  new Blob([bytesOf(asset.data)], { type: typeOf(asset) });

/** A short name for a `data:` address. Projects are stored with it, so it must stay the same in every release. */
export const fingerprintOf = (data: string): string =>
  `#${[hashText(data, 1), hashText(data, 2), data.length].map((part) => (part >>> 0).toString(36)).join('-')}`;

/** Works out something of an asset only once, since it may be megabytes. */
export function perAsset<Value>(make: (asset: Asset) => Value): (asset: Asset) => Value {
  const known = new WeakMap<Asset, Value>();
  return (asset) => known.get(asset) ?? known.set(asset, make(asset)).get(asset)!;
}

/** A short address to show it by. Only a photo gets a `blob:`, since a drawing opened at one could run a script. */
export const shownAt = perAsset((asset) =>
  /^image\/(jpeg|png)$/.test(typeOf(asset)) ? URL.createObjectURL(blobOf(asset)) : asset.data,
);

/** What a camera or a chat calls a photo says nothing to a player. */
const NAMELESS =
  /^(img|dsc[fn]?|pxl|p|mvimg|image|signal)?[\d\s.]*(wa\d+|mp)?$|^(screenshot|whatsapp|[\da-f]{8} [\da-f]{4} )/i;

/** `03_snow-man.jpg` gives "Snow man". */
export function nameFromFile(fileName: string): string | undefined {
  const words = fileName
    .normalize()
    .replace(/\.\w{2,4}$/, '')
    .replace(/[_-]+/g, ' ')
    .trim();
  if (NAMELESS.test(words)) return;
  const name = words.replace(/^\d\d?[.\s]+/, '');
  return name[0].toUpperCase() + name.slice(1);
}

const MAX_SOUND_BYTES = 20e6;

export const ENDINGS: Record<string, string> = {
  'image/jpeg': 'jpg',
  'image/png': 'png',
  'image/svg+xml': 'svg',
};

/** Rejects with an error that tells the author what is wrong and what to do. */
export async function readSound(file: File): Promise<Asset> {
  const { name, size } = file;
  if (size > MAX_SOUND_BYTES)
    throw new Error(`“${name}” is larger than ${sizeText(MAX_SOUND_BYTES)}. Export it as an MP3.`);
  const audio = new Audio(URL.createObjectURL(file));
  const canPlay = await new Promise<boolean>((resolve) => {
    audio.onloadedmetadata = audio.onerror = (event) => resolve((event as Event).type !== 'error');
    // An iPhone loads nothing until it is asked to.
    audio.load();
  });
  URL.revokeObjectURL(audio.src);
  if (!canPlay) throw new Error(`“${name}” is damaged, or is not a sound. Use an MP3, M4A or WAV.`);
  return { name, data: await toDataUrl(file) };
}

/** A file name for each: its own where that is free, with the ending of what it now holds. */
export function fileNames(assets: Asset[]): Map<Asset, string> {
  const taken = new Set<string>();
  const nameFor = (asset: Asset): string => {
    const [, typed, ending = 'mp3'] = /^(.*?)(?:\.(\w{2,4}))?$/s.exec(asset.name)!;
    // Hosts and courses differ in what they make of other characters in a name.
    const stem = typed.replace(/[^\w-]+/g, '-').slice(0, 60) || 'file';
    const type = ENDINGS[typeOf(asset)] ?? ending;
    for (let copy = 1; ; copy++) {
      const candidate = `${stem}${copy > 1 ? `-${copy}` : ''}.${type}`;
      if (taken.has(candidate.toLowerCase())) continue;
      taken.add(candidate.toLowerCase());
      return candidate;
    }
  };
  return new Map(assets.map((asset) => [asset, nameFor(asset)]));
}
