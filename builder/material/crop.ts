/** Turns and crops a photo. The whole one is kept, so that a later crop can be wider. */
import { toDataUrl } from '../../src/platform/data-url.js';
import { blobOf, type Asset } from './assets.js';
import { LARGE, decode, redraw } from './photo.js';

/** The left, top, right and bottom edges, as shares of the turned photo. */
export type Box = [number, number, number, number];

export interface Crop {
  source: Asset;
  /** Quarter turns to the right. */
  turns: number;
  box: Box;
}

export const WHOLE: Box = [0, 0, 1, 1];

/** A drawing has no size of its own to keep. */
const DRAWING_PX = 1600;

export function turned({ source, turns, box: [left, top, right, bottom] }: Crop): Crop {
  return { source, turns: (turns + 1) % 4, box: [1 - bottom, left, 1 - top, right] };
}

export async function paintCrop({ source, turns, box }: Crop): Promise<HTMLCanvasElement> {
  const blob = blobOf(source);
  const image = await decode(blob);
  if (!image) throw new Error(`“${source.name}” is damaged. Choose it again.`);
  const scale = blob.type.includes('svg') ? DRAWING_PX / Math.max(image.width, image.height) : 1;
  const [across, down] = [image.width * scale, image.height * scale];
  const [width, height] = turns % 2 ? [down, across] : [across, down];
  const [left, top, right, bottom] = box.map((share, at) =>
    Math.round(share * (at % 2 ? height : width)),
  );
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.max(1, right - left), Math.max(1, bottom - top)];
  const context = canvas.getContext('2d')!;
  context.translate(width / 2 - left, height / 2 - top);
  context.rotate((turns * Math.PI) / 2);
  context.drawImage(image, -across / 2, -down / 2, across, down);
  return canvas;
}

export async function cropped(crop: Crop): Promise<Asset> {
  if (!crop.turns && `${crop.box}` === `${WHOLE}`) return crop.source;
  return { ...crop.source, data: await toDataUrl(await redraw(await paintCrop(crop), LARGE)) };
}
