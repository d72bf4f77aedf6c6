/** Reads the author's photo, inside the browser. */
import { toDataUrl } from '../../src/platform/data-url.js';
import { blobOf, type Asset } from './assets.js';

interface Budget {
  maxPixels: number;
  quality: number;
}

/** More than a screen shows, and within what a phone's canvas can hold. */
export const LARGE: Budget = { maxPixels: 12e6, quality: 0.9 };
/** Fills a screen, and leaves a card or a calendar small enough to send. */
export const SMALL: Budget = { maxPixels: 2e6, quality: 0.85 };
/** Site builders limit how much HTML they take. */
const IN_A_BLOCK: Budget = { maxPixels: 8e5, quality: 0.75 };
const MAX_SOURCE_PIXELS = 120e6;

/** Formats are told by their first bytes, because a renamed file is a common cause. */
const UNREADABLE: [start: RegExp, reason: string][] = [
  [/^$/, 'is empty.'],
  [
    /^[^]{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/,
    'is a HEIC photo, which this browser cannot read. Export it as a JPEG, or on an iPhone choose Settings, Camera, Formats, Most Compatible.',
  ],
  [
    /^(II\*|MM.\*)/,
    'is a TIFF or a camera’s raw file, which this browser cannot read. Export it as a JPEG.',
  ],
  [/^%PDF/, 'is a PDF, not a picture. Export the page as a JPEG or PNG.'],
];

async function whyUnreadable(file: Blob): Promise<string> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 16).arrayBuffer()));
  const known = UNREADABLE.find(([pattern]) => pattern.test(start));
  return known?.[1] ?? 'is damaged, or is not a picture. Use a JPEG, PNG, WebP, GIF, AVIF or SVG.';
}

export async function decode(file: Blob): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  const isLoaded = await new Promise<boolean>((resolve) => {
    image.onload = image.onerror = (event) => resolve((event as Event).type === 'load');
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  return isLoaded ? image : undefined;
}

export function redraw(
  image: HTMLImageElement | HTMLCanvasElement,
  { maxPixels, quality }: Budget,
): Promise<Blob> {
  const scale = Math.min(1, Math.sqrt(maxPixels / (image.width * image.height)));
  const [width, height] = [image.width, image.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  let isOpaque = true;
  for (let alpha = 3; isOpaque && alpha < data.length; alpha += 4) isOpaque = data[alpha] === 255;
  // JPEG would smear a small drawing, and saves little on one.
  const type = isOpaque && width * height > 100_000 ? 'image/jpeg' : 'image/png';
  return new Promise((resolve, reject) =>
    canvas.toBlob(
      (blob) =>
        blob ? resolve(blob) : reject(new Error('The picture is too large for this browser.')),
      type,
      quality,
    ),
  );
}

/** Rejects with an error that tells the author what is wrong and what to do. */
export async function readPhoto(file: File, budget: Budget): Promise<Asset> {
  const { name } = file;
  const image = await decode(file);
  if (!image) throw new Error(`“${name}” ${await whyUnreadable(file)}`);
  if (file.type === 'image/svg+xml') return { name, data: await toDataUrl(file) };
  if (image.width * image.height > MAX_SOURCE_PIXELS) {
    throw new Error(`“${name}” is larger than 120 megapixels. Export a smaller copy.`);
  }
  return { name, data: await toDataUrl(await redraw(image, budget)) };
}

/** A smaller copy of a picture, as a `data:` address. A drawing or a sound stays as it is. */
export async function shrinkPhoto(asset: Asset): Promise<string> {
  const { name, data } = asset;
  if (!/^data:image\/(jpeg|png)/.test(data)) return data;
  const small = await readPhoto(new File([blobOf(asset)], name), IN_A_BLOCK);
  // A picture that came out of a block would only lose by being redrawn.
  return small.data.length < data.length * 0.9 ? small.data : data;
}
