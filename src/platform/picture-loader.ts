import { hashText } from '../engine/random.js';
import { withDecoded } from './background-decode.js';
import { createCanvas, freeCanvas, maxScale, readPixels, releasable, tryCanvas } from './canvas.js';
import { nextTask } from './lifetime.js';
import { undeferred } from './page-image.js';

export type ImageSource = Blob | ImageBitmap | HTMLImageElement | HTMLCanvasElement;

/** A decoded picture: upright, still, and small enough for any canvas. */
export interface Picture {
  /** Always the same canvas. After `release`, to ask for it paints it again. */
  readonly canvas: HTMLCanvasElement;
  /** Width over height, as in the original. */
  readonly aspect: number;
  /** False for a picture from another origin without CORS: it can be drawn, but not read. */
  readonly readable: boolean;
  /** The same for the same picture after a reload. */
  readonly id: string;
  /** Gives up the pixels, if they can be painted again without the network. */
  release(): void;
  /** Gives them up for good. */
  free(): void;
}

export interface PictureNeeds {
  /** A larger picture is scaled down to this many pixels. */
  maxPixels: number;
  /** Leaves transparent parts as they are, with no backdrop. */
  transparent?: boolean;
  /** Asks another origin a second time, with CORS, so that the pixels can be read. */
  readPixels?: boolean;
  /** Fails on one pixel, or on none that shows: a placeholder that nothing has replaced. */
  refuseBlank?: boolean;
}

/** Why a picture failed, as the key of the string that says so. */
export class PictureError extends Error {}

const MAX_SOURCE_PIXELS = 120e6;
const LARGE_PIXELS = 4e6;
/** Vector art is drawn at least this wide or high. */
const VECTOR_SIDE = 2048;
/** What CSS gives a picture that names no size. */
const UNSIZED_WIDTH = 300;
const UNSIZED_HEIGHT = 150;
const THUMBNAIL_SIDE = 32;
/** Up to this size a picture is tested for being vector art, which would be worth enlarging. */
const SMALL_SIDE = 512;
/** Short of memory, a picture is halved until it would be smaller than this. */
const MIN_SIDE = 256;
/** How HEIC and TIFF begin. AVIF has the same box as HEIC, and names itself in it. */
const UNSUPPORTED_START = /^(.{4}ftyp(he[iv]|m[is]f1)(?!.*avi[fs])|II\*|MM.\*)/s;
/** How long a failure may wait for the bytes that explain it. */
const SNIFF_MS = 2000;

/** How an `<img>` asks for its file. */
type Asking = Partial<Pick<HTMLImageElement, 'crossOrigin' | 'referrerPolicy'>>;

function loaded(image: HTMLImageElement): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    image.addEventListener('load', () => resolve(image), { once: true });
    image.addEventListener('error', reject, { once: true });
  });
}

function stallsCanvas(image: HTMLImageElement): boolean {
  return 'chrome' in window && image.width * image.height > LARGE_PIXELS;
}

async function fetchImage(url: string, asking?: Asking): Promise<HTMLImageElement> {
  const image = await loaded(Object.assign(new Image(), asking, { src: url }));
  // Chromium's canvas decodes for itself, so `decode()` would only add a wait and a second copy.
  if ('chrome' in window) return image;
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

function isOpaque(pixels: Uint8ClampedArray): boolean {
  return pixels.every((byte, i) => i % 4 < 3 || byte === 255);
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

/** An address need not say that it is an SVG, but its size or its sharpness gives it away. */
function looksLikeVector(image: HTMLImageElement): boolean {
  const { width, height } = image;
  // One that names no size is fitted into the box that CSS gives it.
  if (Math.max(width / UNSIZED_WIDTH, height / UNSIZED_HEIGHT) === 1) return true;
  if (!(width * height) || Math.max(width, height) > SMALL_SIDE) return false;
  // Enlarged without smoothing, a bitmap has each of its pixels twice in a row.
  const pixels = readPixels(image, width * 2, height * 2, false);
  const words = new Uint32Array(pixels?.buffer ?? new ArrayBuffer(0));
  return words.some((word, i) => word !== words[i ^ 1]);
}

function largestCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = tryCanvas(width, height);
  if (context) return context;
  if (Math.max(width, height) < MIN_SIDE * 2) throw new PictureError('pictureMemory');
  return largestCanvas(width / 2, height / 2);
}

function paint(
  context: CanvasRenderingContext2D,
  source: Exclude<ImageSource, Blob>,
  isUnsized: boolean,
  isInMainMemory: boolean,
): void {
  const { width, height } = context.canvas;
  context.imageSmoothingQuality = 'high';
  if (source.width === width && source.height === height && !isInMainMemory) {
    // To draw a source that is in graphics memory, Chromium moves the canvas there. A pattern leaves it.
    context.fillStyle = context.createPattern(source, 'no-repeat')!;
    context.fillRect(0, 0, width, height);
    // The pattern would keep the source's pixels alive.
    context.fillStyle = '#000';
  } else context.drawImage(source, 0, 0, width, height);
  if (isUnsized) redrawUnsized(context, source);
}

function paintBehind(context: CanvasRenderingContext2D, backdrop?: string): void {
  if (!backdrop) return;
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = backdrop;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** `decoded` has the same pixels as `source`, and is quicker to draw. */
async function flatten(
  source: Exclude<ImageSource, Blob>,
  needs: PictureNeeds,
  isVector: boolean,
  id?: string,
  decoded?: ImageBitmap,
): Promise<Picture> {
  const width = source.width || (isVector ? UNSIZED_WIDTH : 0);
  const height = source.height || (isVector ? UNSIZED_HEIGHT : 0);
  if (!(width * height)) throw new PictureError('pictureFailed');
  if (!isVector && width * height > MAX_SOURCE_PIXELS) throw new PictureError('pictureTooLarge');
  const wanted = isVector ? Math.max(1, VECTOR_SIDE / Math.max(width, height)) : 1;
  const scale = Math.min(wanted, maxScale(width, height, needs.maxPixels));
  const context = largestCanvas(width * scale, height * scale);
  const { canvas } = context;
  const isUnsized = isVector && width === UNSIZED_WIDTH && height === UNSIZED_HEIGHT;
  // Each pass over a large picture is a task of its own.
  const pause = (): unknown => width * height > LARGE_PIXELS && nextTask();
  paint(context, decoded ?? source, isUnsized, 'currentSrc' in source);
  await pause();
  // Averaging every pixel is slow. Samples will do for an opaque picture that needs no id from them.
  const samples = id && readPixels(canvas, THUMBNAIL_SIDE, THUMBNAIL_SIDE, false);
  const pixels = samples && isOpaque(samples) ? samples : thumbnail(canvas);
  if (needs.refuseBlank && (width * height === 1 || pixels?.every((byte) => !byte))) {
    freeCanvas(canvas);
    throw new PictureError('pictureBlank');
  }
  const backdrop = needs.transparent ? undefined : backdropFor(pixels);
  await pause();
  paintBehind(context, backdrop);
  await pause();
  id ??= `${width}x${height}:${pixels && hashBytes(pixels)}`;
  // An image holds its file, which is small beside its pixels. Any other source may change or close.
  const image = 'currentSrc' in source ? source : undefined;
  const repaint =
    image &&
    ((): void => {
      paint(context, image, isUnsized, true);
      paintBehind(context, backdrop);
    });
  return Object.assign(releasable(canvas, repaint), {
    aspect: width / height,
    readable: !!pixels,
    id,
  });
}

async function fromUrl(url: string, needs: PictureNeeds, asking?: Asking): Promise<Picture> {
  const image = await fetchImage(url, asking);
  const isVector = /\.svgz?($|[?#])|^data:image\/svg/i.test(url) || looksLikeVector(image);
  const { src } = image;
  // A blob's address changes with each load, so its pixels name it instead.
  const id = /^blob:/.test(src) ? undefined : /^data:/.test(src) ? `${hashText(src, 1)}` : src;
  const use = (decoded?: ImageBitmap): Promise<Picture> =>
    flatten(image, needs, isVector, id, decoded);
  const isSlow =
    !isVector && stallsCanvas(image) && image.width * image.height <= MAX_SOURCE_PIXELS;
  const picture = await (isSlow ? withDecoded(image, use) : use());
  if (picture.readable || !needs.readPixels || asking?.crossOrigin || !/^http/.test(src))
    return picture;
  const second = await fromUrl(url, needs, { ...asking, crossOrigin: 'anonymous' }).catch(() => {});
  if (second) picture.free();
  return second ?? picture;
}

async function fromImage(image: HTMLImageElement, needs: PictureNeeds): Promise<Picture> {
  const { crossOrigin, referrerPolicy } = image;
  try {
    return await fromUrl(await addressOf(image), needs, { crossOrigin, referrerPolicy });
  } catch (error) {
    // Its address may be a revoked blob's, while its pixels are still there.
    if (!image.naturalWidth || error instanceof PictureError) throw error;
    const context = createCanvas(image.naturalWidth, image.naturalHeight);
    context.drawImage(image, 0, 0);
    const picture = await flatten(context.canvas, needs, false);
    freeCanvas(context.canvas);
    return picture;
  }
}

async function fromBlob(blob: Blob, needs: PictureNeeds): Promise<Picture> {
  const id = hashBytes(new Uint8Array(await blob.arrayBuffer()));
  // A strict page forbids `blob:` addresses, so one is made only for what has no bitmap: SVG.
  const bitmap = await createImageBitmap(blob).catch(() => {});
  const url = bitmap ? '' : URL.createObjectURL(blob);
  try {
    return await flatten(bitmap ?? (await fetchImage(url)), needs, !bitmap, id);
  } finally {
    bitmap?.close();
    URL.revokeObjectURL(url);
  }
}

/** What to call a source in a message. */
export function nameOf(source: string | ImageSource): string {
  if (typeof source === 'string') return source;
  if ('currentSrc' in source) return undeferred(source).src || source.srcset;
  const { name, type } = source as Partial<File>;
  return name ?? type ?? 'image';
}

/** The first bytes of a file, as text. Rejects where they cannot be had, as from another origin without CORS. */
async function startOf(source: string | ImageSource): Promise<string> {
  const { currentSrc, referrerPolicy } = source as Partial<HTMLImageElement>;
  const isAddress = typeof source === 'string' || 'currentSrc' in source;
  const asking = { referrerPolicy, signal: AbortSignal.timeout(SNIFF_MS) } as RequestInit;
  const { body } = isAddress
    ? await fetch(currentSrc || nameOf(source), asking)
    : new Response(source as Blob);
  const reader = body!.getReader();
  const { value = [] } = await reader.read();
  void reader.cancel();
  return String.fromCharCode(...value.slice(0, 32));
}

/** Rejects with a `PictureError`. */
export async function loadPicture(
  source: string | ImageSource,
  needs: PictureNeeds,
): Promise<Picture> {
  try {
    if (typeof source === 'string') return await fromUrl(source, needs);
    // Not `instanceof`: a source may come from another window.
    if ('arrayBuffer' in source) return await fromBlob(source, needs);
    if (!('currentSrc' in source)) return await flatten(source, needs, false);
    return await fromImage(undeferred(source), needs);
  } catch (error) {
    if (error instanceof PictureError) throw error;
    // People rename a file to convert it, so its name counts only where its bytes cannot be read.
    const isUnsupported = await startOf(source).then(
      (start) => UNSUPPORTED_START.test(start),
      () => /[./](hei[cf]|tiff?)($|[?#])/i.test(nameOf(source)),
    );
    throw new PictureError(isUnsupported ? 'pictureFormat' : 'pictureFailed');
  }
}
