import { imageSize } from 'image-size';
import { Refusal } from '../refusal.js';
import { LIMITS } from './limits.js';

/** How each type begins, in hexadecimal. No SVG, since that can hold a script. */
const SIGNATURES = {
  'image/jpeg': /^ffd8ff/,
  'image/png': /^89504e470d0a1a0a/,
  'image/webp': /^52494646.{8}57454250/,
};

function pixelsOf(bytes: Buffer): number {
  try {
    const { width, height } = imageSize(bytes);
    return width * height;
  } catch {
    return 0;
  }
}

/** Takes the type from the bytes alone, and never decodes them. */
export function readPhoto(base64: string): { type: string; bytes: Buffer } {
  const bytes = Buffer.from(base64, 'base64');
  const start = bytes.toString('hex', 0, 12);
  const type = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
  const pixels = type ? pixelsOf(bytes) : 0;
  if (!type || !pixels) throw new Refusal(415, 'photo', 'The photo is not a JPEG, PNG or WebP.');
  if (bytes.length > LIMITS.photoBytes || pixels > LIMITS.photoPixels)
    throw new Refusal(413, 'size', 'The photo is larger than 8 MB, or than 40 million pixels.');
  return { type, bytes };
}
