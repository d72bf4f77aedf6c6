/** iOS refuses to draw on a larger canvas. */
export const MAX_CANVAS_PIXELS = 16_700_000;
const MAX_CANVAS_SIDE = 16_384;

/** The largest scale at which a `width` × `height` area fits on one canvas. */
export function maxScale(width: number, height: number, pixels = MAX_CANVAS_PIXELS): number {
  return Math.min(Math.sqrt(pixels / (width * height)), MAX_CANVAS_SIDE / Math.max(width, height));
}

/** A new canvas outside the page, by its context. */
export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return canvas.getContext('2d')!;
}

/** A picture's pixels at a size. Undefined for one from another origin, without CORS. */
export function readPixels(
  picture: CanvasImageSource,
  width: number,
  height: number,
): Uint8ClampedArray | undefined {
  const context = createCanvas(width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  try {
    return context.getImageData(0, 0, width, height).data;
  } catch {
    return undefined;
  }
}
