import { scaledCopy } from '../canvas.js';
import { imageVariant } from '../page-image.js';
import { loadPicture, nameOf, type PictureError } from '../picture-loader.js';
import type { Art } from './types.js';

/** Enough for each to be sharp at its largest, on the finest screen. */
const MAX_PIXELS: Record<string, number> = { backdrop: 8e6, logo: 1.5e6 };
const SPRITE_PIXELS = 6e5;

const REASONS: Record<string, string> = {
  pictureFormat: 'This browser cannot show its format.',
  pictureTooLarge: 'The picture is too large.',
  pictureMemory: 'There is not enough memory for the picture.',
};

interface Found {
  source: HTMLImageElement | string;
  /** Empty while there is no address. */
  variant: string;
  name: string;
}

/** The `<img>` or `<svg>` that an element is, or holds as a `<picture>` or a link does. */
export function pictureIn(element: Element): Found {
  const found = element.matches('img,svg') ? element : element.querySelector('img,svg');
  if (!found) return { source: '', variant: '', name: '' };
  if (found.localName === 'img') {
    const source = found as HTMLImageElement;
    return { source, variant: imageVariant(source), name: source.alt.trim() };
  }
  const source = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(found))}`;
  const name = found.getAttribute('aria-label') ?? found.querySelector('title')?.textContent ?? '';
  return { source, variant: source, name: name.trim() };
}

/** Halves a picture until it is near `width`. In one step, some browsers would skip most of its pixels. */
function reduced(canvas: HTMLCanvasElement, width: number): HTMLCanvasElement {
  if (canvas.width < Math.max(width, 1) * 2) return canvas;
  return reduced(scaledCopy(canvas, canvas.width / 2, canvas.height / 2), width);
}

export async function loadArt(
  element: Element,
  slot: string,
): Promise<Art | { address: string; reason: string }> {
  const { source, name } = pictureIn(element);
  const needs = { maxPixels: MAX_PIXELS[slot] ?? SPRITE_PIXELS, transparent: true };
  try {
    const { canvas, aspect } = await loadPicture(source, needs);
    return {
      name,
      aspect,
      canvas,
      draw(context, x, y, width, height): void {
        const wide = Math.min(width, height * aspect);
        const high = wide / aspect;
        const { a, b } = context.getTransform();
        const copy = reduced(canvas, wide * Math.hypot(a, b));
        context.imageSmoothingQuality = 'high';
        context.drawImage(copy, x - wide / 2, y - high / 2, wide, high);
      },
      cover(this: Art, context): void {
        const { width, height } = context.canvas;
        context.save();
        context.resetTransform();
        this.draw(context, width / 2, height / 2, Math.max(width, height * aspect), Infinity);
        context.restore();
      },
    };
  } catch (error) {
    const reason = REASONS[(error as PictureError).message] ?? 'The picture could not be loaded.';
    return { address: nameOf(source), reason };
  }
}
