import { hashText } from '../engine/random.js';
import { isObject } from '../engine/record.js';
import type { PictureIdentity } from '../session/settings.js';
import { createCanvas } from './canvas.js';
import type { Picture } from './picture-loader.js';

/** What a save and a file hold of their picture. It is stored: see docs/records.md. */
interface PictureMark {
  /** A hash of its address, or of a Blob's content. Null for a game with no picture of the author's. */
  address: string | null;
  shape?: number;
  /** The mean colours of a coarse grid, in base 64, where its pixels could be read. */
  print?: string;
}

const CELLS = 16;
/** Each cell is the mean of this many samples squared, which evens out noise and scaling. */
const SAMPLES = 8;
const SIDE = CELLS * SAMPLES;
/** How far another copy of a picture may differ, in levels of 255: in one cell, and on average. */
const PEAK_TOLERANCE = 14;
const MEAN_TOLERANCE = 2.5;
const CONTROL_LEVEL = 0x55;

function printOf(picture: HTMLCanvasElement): string | undefined {
  const context = createCanvas(SIDE, SIDE + SAMPLES);
  context.fillStyle = '#555';
  context.fillRect(0, SIDE, SIDE, SAMPLES);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, SIDE, SIDE);
  const { data } = context.getImageData(0, 0, SIDE, SIDE + SAMPLES);
  const means = Array<number>((CELLS + 1) * CELLS * 3).fill(0);
  data.forEach((level, at) => {
    const [x, y] = [(at >> 2) % SIDE, Math.floor((at >> 2) / SIDE)];
    const cell = Math.floor(y / SAMPLES) * CELLS + Math.floor(x / SAMPLES);
    if (at % 4 < 3) means[cell * 3 + (at % 4)] += level / SAMPLES ** 2;
  });
  // A strict privacy mode answers with anything but the pixels, and a strip of known grey shows that.
  const control = means.splice(CELLS * CELLS * 3);
  if (control.every((level) => Math.abs(level - CONTROL_LEVEL) < PEAK_TOLERANCE / 2))
    return btoa(String.fromCharCode(...means.map(Math.round)));
}

function looksSame(a: PictureMark, b: PictureMark): boolean {
  const [first, second] = [a, b].map(({ print }) =>
    Array.from(atob(print!), (level) => level.charCodeAt(0)),
  );
  const differences = first.map((level, at) => Math.abs(level - second[at]));
  const mean = differences.reduce((sum, difference) => sum + difference) / differences.length;
  return (
    Math.abs(a.shape! / b.shape! - 1) < 0.02 &&
    mean <= MEAN_TOLERANCE &&
    Math.max(...differences) <= PEAK_TOLERANCE
  );
}

/** Every address that the browser may choose for an `<img>`, on this screen or another. */
function alternativesOf(image?: HTMLImageElement): string[] {
  if (!image) return [];
  const sources =
    image.parentElement?.localName === 'picture'
      ? image.parentElement.querySelectorAll('source')
      : [];
  // An address may hold commas, so only one that follows a descriptor, or ends the address, parts two.
  const candidates = [image, ...Array.from(sources)].flatMap(({ srcset }) =>
    Array.from(srcset.matchAll(/([^\s,]\S*?)(?:,+(?:\s|$)|\s[^,]*|$)/g), (match) => match[1]),
  );
  return [...candidates, image.src].flatMap((address) => {
    try {
      return candidates.length ? new URL(address, image.baseURI).href : [];
    } catch {
      return [];
    }
  });
}

const hash = (address: string): string => `${hashText(address, 1)}:${hashText(address, 2)}`;

/** Knows a picture again however it is served. Its pixels are read only when a save or a file needs them. */
export function identify(picture: Picture | undefined, image?: HTMLImageElement): PictureIdentity {
  const addresses = picture ? [...new Set([picture.id, ...alternativesOf(image)])] : [null];
  let mark: PictureMark | undefined;
  return {
    addresses,
    get mark(): PictureMark {
      if (!picture) return { address: null };
      const { id, aspect, readable } = picture;
      return (mark ??= {
        address: hash(id),
        shape: aspect,
        print: readable ? printOf(picture.canvas) : undefined,
      });
    },
    isSame(untrusted): boolean | undefined {
      if (!isObject(untrusted)) return picture ? undefined : true;
      const [mine, other] = [this.mark, untrusted] as PictureMark[];
      if (!picture || !other.address) return mine.address === other.address;
      const isAtSameAddress = mine.address === other.address;
      // A `<picture>` may show another crop on another screen.
      if (!isAtSameAddress && addresses.some((address) => hash(address!) === other.address))
        return true;
      const canCompare = mine.print && /^[a-z\d+/]{1024}$/i.test(`${other.print}`);
      return canCompare ? looksSame(mine, other) : isAtSameAddress || undefined;
    },
  };
}
