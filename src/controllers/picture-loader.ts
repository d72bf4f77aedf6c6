import { hashText } from '../core/random.js';
import { createCanvas, maxScale, readPixels } from './canvas.js';

export type ImageSource = Blob | ImageBitmap | HTMLImageElement | HTMLCanvasElement;

/** A decoded picture: upright, still, and small enough for any canvas. */
export interface Picture {
  readonly canvas: HTMLCanvasElement;
  /** Width over height, as in the original. */
  readonly aspect: number;
  /** False for a picture from another origin without CORS: it can be drawn, but not read. */
  readonly readable: boolean;
  /** The same for the same picture after a reload. */
  readonly id: string;
}

export interface PictureNeeds {
  /** A larger picture is scaled down to this many pixels. */
  maxPixels: number;
  /** Leaves transparent parts as they are, with no backdrop. */
  transparent?: boolean;
  /** Asks another origin a second time, with CORS, so that the pixels can be read. */
  readPixels?: boolean;
}

/** Why a picture failed, as the key of the string that says so. */
export class PictureError extends Error {}

const MAX_SOURCE_PIXELS = 120e6;
/** Vector art is drawn at least this wide or high. */
const VECTOR_SIDE = 2048;
/** What CSS gives a picture that names no size. */
const UNSIZED_WIDTH = 300;
const UNSIZED_HEIGHT = 150;
const THUMBNAIL_SIDE = 32;

function loaded(image: HTMLImageElement): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    image.addEventListener('load', () => resolve(image), { once: true });
    image.addEventListener('error', reject, { once: true });
  });
}

async function fetchImage(url: string, crossOrigin: string | null): Promise<HTMLImageElement> {
  const image = await loaded(Object.assign(new Image(), { crossOrigin, src: url }));
  // Decodes off the main thread. It refuses some very large pictures that can still be drawn.
  await image.decode().catch(() => {});
  return image;
}

/** The address that the browser chooses for an `<img>`, once it has chosen. */
async function addressOf(image: HTMLImageElement): Promise<string> {
  if (!image.complete && (image.srcset || image.parentElement?.localName === 'picture')) {
    // The game hides the image, and a hidden lazy one never loads.
    image.loading = 'eager';
    await loaded(image).catch(() => {});
  }
  return (image.complete && image.currentSrc) || image.src;
}

/** A few pixels that stand for the picture, or undefined where they cannot be read. */
function thumbnail(source: CanvasImageSource): Uint8ClampedArray | undefined {
  return readPixels(source, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
}

/** Dark behind light art, such as a white logo; otherwise paper. */
function backdropFor(pixels: Uint8ClampedArray | undefined): string {
  let lightness = 0;
  for (let i = 0; pixels && i < pixels.length; i += 4) {
    lightness += (Math.min(pixels[i], pixels[i + 1], pixels[i + 2]) - 200) * pixels[i + 3];
  }
  return lightness > 0 ? '#39404f' : '#fdfcf9';
}

function hashBytes(bytes: Uint8Array | Uint8ClampedArray): string {
  let hash = 0;
  for (let i = 0; i < bytes.length; i++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ bytes[i], 16777619);
  return `${bytes.length}:${hash}`;
}

/**
 * An SVG with neither a size nor a viewBox does not stretch: Chromium lays it out on the whole
 * canvas, and it comes out tiny in a corner. So it is drawn again until it looks as in an `<img>`.
 */
function redrawUnsized(context: CanvasRenderingContext2D, source: CanvasImageSource): void {
  const { canvas } = context;
  const asInPage = createCanvas(UNSIZED_WIDTH, UNSIZED_HEIGHT);
  asInPage.drawImage(source, 0, 0, UNSIZED_WIDTH, UNSIZED_HEIGHT);
  const wanted = thumbnail(asInPage.canvas);
  for (const next of [source, asInPage.canvas]) {
    const differences = thumbnail(canvas)?.filter((byte, i) => Math.abs(byte - wanted![i]) > 128);
    if (!differences || differences.length < wanted!.length / 50) return;
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.drawImage(next, 0, 0, UNSIZED_WIDTH, UNSIZED_HEIGHT, 0, 0, canvas.width, canvas.height);
  }
}

function flatten(
  source: Exclude<ImageSource, Blob>,
  needs: PictureNeeds,
  isVector: boolean,
  id?: string,
): Picture {
  const width = source.width || (isVector ? UNSIZED_WIDTH : 0);
  const height = source.height || (isVector ? UNSIZED_HEIGHT : 0);
  if (!(width * height)) throw new PictureError('pictureFailed');
  if (!isVector && width * height > MAX_SOURCE_PIXELS) throw new PictureError('pictureTooLarge');
  const wanted = isVector ? Math.max(1, VECTOR_SIDE / Math.max(width, height)) : 1;
  const scale = Math.min(wanted, maxScale(width, height, needs.maxPixels));
  const context = createCanvas(width * scale, height * scale);
  const { canvas } = context;
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  if (isVector && width === UNSIZED_WIDTH && height === UNSIZED_HEIGHT)
    redrawUnsized(context, source);
  const pixels = thumbnail(canvas);
  if (!needs.transparent) {
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = backdropFor(pixels);
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  id ??= `${width}x${height}:${pixels && hashBytes(pixels)}`;
  return { canvas, aspect: width / height, readable: !!pixels, id };
}

async function fromUrl(url: string, needs: PictureNeeds, cors: string | null): Promise<Picture> {
  const image = await fetchImage(url, cors);
  // An address need not say that it is an SVG, but one that names no size gives itself away.
  const isUnsized = image.width <= UNSIZED_WIDTH && image.height === UNSIZED_HEIGHT;
  const isVector = isUnsized || /\.svgz?($|[?#])|^data:image\/svg/i.test(url);
  const { src } = image;
  // A blob's address changes with each load, so its pixels name it instead.
  const id = /^blob:/.test(src) ? undefined : /^data:/.test(src) ? `${hashText(src, 1)}` : src;
  const picture = flatten(image, needs, isVector, id);
  if (picture.readable || !needs.readPixels || cors || !/^http/.test(src)) return picture;
  return fromUrl(url, needs, 'anonymous').catch(() => picture);
}

async function fromBlob(blob: Blob, needs: PictureNeeds): Promise<Picture> {
  const id = hashBytes(new Uint8Array(await blob.arrayBuffer()));
  // A strict page forbids `blob:` addresses, so one is made only for what has no bitmap: SVG.
  const bitmap = await createImageBitmap(blob).catch(() => {});
  const url = bitmap ? '' : URL.createObjectURL(blob);
  try {
    return flatten(bitmap ?? (await fetchImage(url, null)), needs, !bitmap, id);
  } finally {
    bitmap?.close();
    URL.revokeObjectURL(url);
  }
}

/** What to call a source in a message. */
export function nameOf(source: string | ImageSource): string {
  const { name, src, type } = source as Partial<File & HTMLImageElement>;
  return typeof source === 'string' ? source : (name ?? src ?? type ?? 'image');
}

/** Rejects with a `PictureError`. */
export async function loadPicture(
  source: string | ImageSource,
  needs: PictureNeeds,
): Promise<Picture> {
  try {
    if (typeof source === 'string') return await fromUrl(source, needs, null);
    // Not `instanceof`: a source may come from another window.
    if ('arrayBuffer' in source) return await fromBlob(source, needs);
    if (!('currentSrc' in source)) return flatten(source, needs, false);
    return await fromUrl(await addressOf(source), needs, source.crossOrigin).catch((error) => {
      // Its address may be a revoked blob's, while its pixels are still there.
      if (!source.naturalWidth || error instanceof PictureError) throw error;
      const context = createCanvas(source.naturalWidth, source.naturalHeight);
      context.drawImage(source, 0, 0);
      return flatten(context.canvas, needs, false);
    });
  } catch (error) {
    if (error instanceof PictureError) throw error;
    const isUnsupported = /[./](hei[cf]|tiff?)($|[?#])/i.test(nameOf(source));
    throw new PictureError(isUnsupported ? 'pictureFormat' : 'pictureFailed');
  }
}
