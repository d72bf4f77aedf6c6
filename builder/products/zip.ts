import { strToU8, unzipSync, zipSync } from 'fflate';
import { sizeText } from '../files.js';

/** By their paths. */
export type Files = Record<string, string | Uint8Array>;

const MAX_UNPACKED_BYTES = 500e6;

export function zip(files: Files): Uint8Array<ArrayBuffer> {
  // Pictures and sounds are compressed already.
  const entries = Object.entries(files).map(([path, body]) => [
    path,
    typeof body === 'string' ? strToU8(body) : [body, { level: 0 }],
  ]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}

export const isZip = async (file: Blob): Promise<boolean> =>
  (await file.slice(0, 4).text()) === 'PK\x03\x04';

/** Without its folders, and what a Mac adds. Throws an error in the author's words. */
export async function unzip(file: File): Promise<File[]> {
  let total = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean =>
    (total += originalSize) <= MAX_UNPACKED_BYTES && !/\/$|__MACOSX|\.DS_Store/.test(name);
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(new Uint8Array(await file.arrayBuffer()), { filter });
  } catch {
    throw new Error(`“${file.name}” is damaged, or was cut short.`);
  }
  if (total > MAX_UNPACKED_BYTES)
    throw new Error(`“${file.name}” holds more than ${sizeText(MAX_UNPACKED_BYTES)}.`);
  return Object.entries(files).map(
    ([path, bytes]) => new File([bytes as Uint8Array<ArrayBuffer>], path),
  );
}
