/** Reads an upload's body. It runs in a worker: 16 MB of JSON can take seconds. */
import { z } from 'zod';
import type { RoomLook } from '../../../src/engine/room-protocol.js';
import { Refusal } from '../refusal.js';
import { TOKEN } from '../tokens.js';
import { LIMITS } from './limits.js';
import { parse } from './parse.js';
import { readPhoto } from './photo.js';

/** An upload whose record has yet to be checked. */
export interface Upload {
  /** As JSON. */
  record: string;
  look: RoomLook;
  /** For the players' browsers to load. The server never does. */
  src?: string;
  photo?: { type: string; bytes: Uint8Array };
  /** These three are for a new room. */
  name: string;
  passphrase?: string;
  client?: string;
}

const caption = z.string().max(500).nullable().default(null);
const flag = z.boolean().default(false);
const uploadShape = z.object({
  record: z.record(z.string(), z.unknown()),
  look: z.object({ ghost: flag, mystery: flag, alt: caption, headline: caption }).prefault({}),
  src: z
    .url({ protocol: /^https?$/ })
    .max(4000)
    .optional(),
  photo: z.string().optional(),
  // `readName` says what is wrong with it.
  name: z.string().max(1000).catch(''),
  passphrase: z.string().max(1000).optional(),
  client: z.string().regex(TOKEN).optional(),
});

function orMalformed<T>(message: string, read: () => T): T {
  try {
    return read();
  } catch {
    throw new Refusal(400, 'malformed', message);
  }
}

/** About how many values JSON holds. Parsed, 16 MB of empty lists would take a gigabyte. */
function countValues(json: Uint8Array): number {
  const [comma, list, object] = Buffer.from(',[{');
  let count = 0;
  for (const byte of json) if (byte === comma || byte === list || byte === object) count++;
  return count;
}

export function readUpload(body: Uint8Array, allowsPhotos: boolean): Upload {
  // Each value of a record takes two bytes at least.
  if (countValues(body) > LIMITS.upload.bytes / 2) throw recordTooLong();
  const text = new TextDecoder().decode(body);
  const json: unknown = orMalformed('The body is not JSON.', () => JSON.parse(text));
  const { record: given, photo, ...rest } = parse(uploadShape, json);
  if (photo !== undefined && !allowsPhotos)
    throw new Refusal(403, 'photosOff', 'This server takes no photos.');
  const record = orMalformed('record: It is nested too deeply.', () => JSON.stringify(given));
  if (Buffer.byteLength(record) > LIMITS.upload.bytes) throw recordTooLong();
  return { ...rest, record, photo: photo === undefined ? undefined : readPhoto(photo) };
}

export const recordTooLong = (): Refusal =>
  new Refusal(422, 'record', `The record is larger than ${LIMITS.upload.bytes} bytes.`);
