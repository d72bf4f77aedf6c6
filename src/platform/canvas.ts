/** iOS refuses to draw on a larger canvas. */
export const MAX_CANVAS_PIXELS = 16_700_000;
const MAX_CANVAS_SIDE = 16_384;

/** The largest scale at which a `width` × `height` area fits on one canvas. */
export function maxScale(width: number, height: number, pixels = MAX_CANVAS_PIXELS): number {
  return Math.min(Math.sqrt(pixels / (width * height)), MAX_CANVAS_SIDE / Math.max(width, height));
}

function resize(canvas: HTMLCanvasElement, width: number, height: number): HTMLCanvasElement {
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return canvas;
}

/** This keeps a canvas's pixels in main memory, where a graphics reset cannot clear them. */
export const LASTING: CanvasRenderingContext2DSettings = { willReadFrequently: true };

/** A lasting canvas, for the only copy of a picture. Null once Safari 16 has reached its cap on all canvases' memory. */
export function tryCanvas(width: number, height: number): CanvasRenderingContext2D | null {
  return resize(document.createElement('canvas'), width, height).getContext('2d', LASTING);
}

/** A new canvas outside the page, by its context. Without memory for it, it stays blank. */
export function createCanvas(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  // Safari weighs a canvas when its context is made, and an empty one always fits.
  const canvas = Object.assign(document.createElement('canvas'), { width: 0, height: 0 });
  const context = canvas.getContext('2d', settings)!;
  resize(canvas, width, height);
  return context;
}

export function scaledCopy(
  source: HTMLCanvasElement,
  width: number,
  height: number,
  quality: ImageSmoothingQuality = 'low',
): HTMLCanvasElement {
  const copy = createCanvas(width, height);
  copy.imageSmoothingQuality = quality;
  copy.drawImage(source, 0, 0, copy.canvas.width, copy.canvas.height);
  return copy.canvas;
}

/** Gives a canvas's memory back now. Safari 16 counts it until it has been collected. */
export function freeCanvas(canvas?: HTMLCanvasElement): void {
  // To draw an empty canvas would throw.
  if (canvas) resize(canvas, 1, 1);
}

/** Holds a canvas that gives up its pixels on `release`, and gets them from `repaint` when it is next asked for. */
export function releasable(
  canvas: HTMLCanvasElement,
  repaint?: () => void,
): { readonly canvas: HTMLCanvasElement; release(): void; free(): void } {
  const { width, height } = canvas;
  let isReleased = false;
  return {
    get canvas(): HTMLCanvasElement {
      if (isReleased && repaint) {
        resize(canvas, width, height);
        repaint();
      }
      isReleased = false;
      return canvas;
    },
    release(): void {
      if (repaint && !isReleased) freeCanvas(canvas);
      isReleased = true;
    },
    free(): void {
      repaint = undefined;
      freeCanvas(canvas);
    },
  };
}

/** A picture's pixels at a size. Undefined for one from another origin, without CORS. */
export function readPixels(
  picture: CanvasImageSource,
  width: number,
  height: number,
  isSmooth = true,
): Uint8ClampedArray | undefined {
  const context = createCanvas(width, height);
  context.imageSmoothingEnabled = isSmooth;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  try {
    return context.getImageData(0, 0, width, height).data;
  } catch {
    return undefined;
  } finally {
    freeCanvas(context.canvas);
  }
}
