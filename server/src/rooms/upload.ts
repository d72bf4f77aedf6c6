import { z } from 'zod';
import { verify } from '../../../src/engine.js';
import { CLOCK, type GameRecord } from '../../../src/engine/record.js';
import type { RoomLook } from '../../../src/engine/room-protocol.js';
import { Refusal } from '../refusal.js';
import { LIMITS } from './limits.js';
import { parse } from './parse.js';
import { readPhoto } from './photo.js';
import { Table } from './table.js';
import type { PuzzleRow } from './tables.js';

/** A puzzle as it was when the host shared it. */
export interface StoredPuzzle {
  record: GameRecord;
  look: RoomLook;
  /** For the players' browsers to load. The server never does. */
  src?: string;
}

export interface Upload {
  row: Omit<PuzzleRow, 'room'>;
  length: number;
  bytes: number;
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
});

export function readUpload(body: unknown, allowsPhotos: boolean): Upload {
  const { record: given, look, src, photo: base64 } = parse(uploadShape, body);
  if (base64 !== undefined && !allowsPhotos)
    throw new Refusal(403, 'photosOff', 'This server takes no photos.');
  const photo = base64 === undefined ? undefined : readPhoto(base64);
  const verdict = verify(given, {
    expect: { game: 'jigsaw-board' },
    alike: 'trust',
    maxBytes: LIMITS.recordBytes / 2,
    maxWork: LIMITS.recordWork / 2,
  });
  if (!verdict.ok) throw new Refusal(422, 'record', verdict.error);
  // The engine's own copy holds nothing that the rules have not read.
  const record = new Table(given as unknown as GameRecord).game.save();
  const puzzle = JSON.stringify({ record, look, src } satisfies StoredPuzzle);
  return {
    row: { puzzle, checkpoint: null, photo_type: photo?.type ?? null, photo: photo?.bytes ?? null },
    length: record.inputs.filter(([, code]) => code !== CLOCK).length,
    bytes: Buffer.byteLength(puzzle) + (photo?.bytes.length ?? 0),
  };
}
