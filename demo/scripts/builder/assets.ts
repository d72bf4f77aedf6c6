/** The author's pictures and sounds, once they have been read. */
import { toDataUrl } from '../../../src/platform/data-url.js';
import { sizeText } from '../files.js';

export interface Asset {
  /** As the author knows it. */
  name: string;
  /** A `data:` address. A photo is upright, and without the camera's notes, such as its place. */
  data: string;
}

const MAX_SOUND_BYTES = 20e6;

const ENDINGS: Record<string, string> = {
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
export function fileNames(
  assets: Asset[],
  clean = (stem: string): string => stem,
): Map<Asset, string> {
  const taken = new Set<string>();
  const nameFor = ({ name, data }: Asset): string => {
    const [, typed, ending = 'mp3'] = /^(.*?)(?:\.(\w{2,4}))?$/s.exec(name)!;
    const stem = clean(typed.replace(/[\\/:*?"<>|]/g, '-')) || 'file';
    const type = ENDINGS[data.slice('data:'.length, data.indexOf(';'))] ?? ending;
    for (let copy = 1; ; copy++) {
      const candidate = `${stem}${copy > 1 ? `-${copy}` : ''}.${type}`;
      if (taken.has(candidate.toLowerCase())) continue;
      taken.add(candidate.toLowerCase());
      return candidate;
    }
  };
  return new Map(assets.map((asset) => [asset, nameFor(asset)]));
}
