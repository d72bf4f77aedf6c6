import { quote } from '../../engine/field.js';
import { readPixels, scaledCopy } from '../canvas.js';
import { imageVariant } from '../page-image.js';
import { loadPicture, nameOf } from '../picture-loader.js';
import type { Picture, PictureError, PictureNeeds } from '../picture-loader.js';
import type { Drawing } from './inline-svg/index.js';
import type { Art } from './types.js';

/** Enough for each to be sharp at its largest, on the finest screen. */
const MAX_PIXELS: Record<string, number> = { backdrop: 8e6, logo: 1.5e6 };
const SPRITE_PIXELS = 6e5;
const BLANK_TEST_SIDE = 256;

const REASONS: Record<string, string> = {
  pictureFormat: 'This browser cannot show its format.',
  pictureTooLarge: 'The picture is too large.',
  pictureMemory: 'There is not enough memory for the picture.',
};

export interface Found {
  source: HTMLImageElement | Drawing | '';
  /** Empty while there is no address. */
  variant: string;
  name: string;
}

/** A picture that is not quite right has both. */
export interface Loaded {
  art?: Art;
  /** What to tell the author. */
  problem?: string;
}

/** The `<img>` or `<svg>` that an element is, or holds as a `<picture>` or a link does. */
export function pictureIn(element: Element, readSvg: (svg: Element) => Drawing): Found {
  const found = element.matches('img,svg') ? element : element.querySelector('img,svg');
  if (!found) return { source: '', variant: '', name: '' };
  if (found.localName === 'img') {
    const source = found as HTMLImageElement;
    return { source, variant: imageVariant(source), name: source.alt.trim() };
  }
  const source = readSvg(found);
  const name = found.getAttribute('aria-label') ?? found.querySelector('title')?.textContent ?? '';
  return { source, variant: source.variant, name: name.trim() };
}

/** Halves a picture until it is near `width`. In one step, some browsers would skip most of its pixels. */
function reduced(canvas: HTMLCanvasElement, width: number): HTMLCanvasElement {
  if (canvas.width < Math.max(width, 1) * 2) return canvas;
  return reduced(scaledCopy(canvas, canvas.width / 2, canvas.height / 2), width);
}

function artOf({ canvas, aspect }: Picture, name: string): Art {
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
}

const isBlank = ({ canvas }: Picture): boolean =>
  !!readPixels(reduced(canvas, BLANK_TEST_SIDE), BLANK_TEST_SIDE, BLANK_TEST_SIDE)?.every(
    (byte) => !byte,
  );

const reasonOf = (error: unknown): string =>
  REASONS[(error as PictureError).message] ?? 'The picture could not be loaded.';

async function loadDrawing(drawing: Drawing, name: string, needs: PictureNeeds): Promise<Loaded> {
  const { address, faults } = await drawing.render();
  let picture = await loadPicture(address, needs).catch(
    (error) => void faults.push(reasonOf(error)),
  );
  if (picture && !drawing.isEmpty && isBlank(picture)) {
    picture = void picture.free();
    faults.push('It shows nothing.');
  }
  const problem = faults.length && !drawing.isEarly ? `<svg>: ${faults.join(' ')}` : undefined;
  return { art: picture && artOf(picture, name), problem };
}

export async function loadArt({ source, name }: Found, slot: string): Promise<Loaded> {
  const needs = { maxPixels: MAX_PIXELS[slot] ?? SPRITE_PIXELS, transparent: true };
  if (source && 'render' in source) return loadDrawing(source, name, needs);
  try {
    return { art: artOf(await loadPicture(source, needs), name) };
  } catch (error) {
    return { problem: `${quote(nameOf(source))}: ${reasonOf(error)}` };
  }
}
