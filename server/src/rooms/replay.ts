/** Plays records, and makes checkpoints of them. It runs in a worker. */
import { verify, type Verdict } from '../../../src/engine.js';
import { Playback } from '../../../src/engine/playback.js';
import type { GameRecord } from '../../../src/engine/record.js';
import type { Entry } from '../../../src/engine/room-protocol.js';
import { LeanMoveStack } from '../../../src/engine/verify/lean-move-stack.js';
import { jigsawEngine, type JigsawTypes } from '../../../src/games/jigsaw-board/rules/index.js';
import { Table as Tabletop } from '../../../src/games/jigsaw-board/rules/table.js';
import { Refusal } from '../refusal.js';
import { readCheckpoint, writeCheckpoint } from './checkpoint.js';
import type { Checkpoint, OpenPuzzle, Picture } from './checkpoint.js';
import { isVast } from './costs.js';
import { LIMITS } from './limits.js';
import { Table } from './table.js';
import { recordTooLong } from './upload.js';

/** A puzzle as it was when the host shared it. */
interface StoredPuzzle extends Omit<Picture, 'hasPhoto'> {
  record: GameRecord;
}

/** What a room's moves follow on: its checkpoint, or else a `StoredPuzzle` as JSON. */
export type Start = { state: Uint8Array } | { puzzle: string; hasPhoto: boolean };

function check(record: unknown, maxWork?: number): Verdict & { ok: true } {
  const verdict = verify(record, { expect: { game: 'jigsaw-board' }, alike: 'trust', maxWork });
  if (!verdict.ok) throw new Refusal(422, 'record', verdict.error);
  return verdict;
}

function tableOf(record: GameRecord): Table {
  const playback = new Playback(jigsawEngine, record);
  // What could undo every move would take hundreds of megabytes.
  playback.game.done = new LeanMoveStack(playback.game, record, () => {});
  return new Table(playback.run());
}

export async function replayUpload(
  json: string,
  picture: Picture,
): Promise<{ puzzle: string; checkpoint: Checkpoint }> {
  const record = JSON.parse(json) as GameRecord;
  // The deal comes first, since a move's work is known only once it is made.
  const deal = check({ ...record, inputs: [] }, LIMITS.upload.work);
  const { setup, options } = deal as unknown as Pick<JigsawTypes, 'setup' | 'options'>;
  if ('questions' in options)
    throw new Refusal(422, 'questions', 'A puzzle with questions cannot be played in a room.');
  if (isVast(new Tabletop(setup, options)))
    throw new Refusal(422, 'record', 'The pieces are too long and thin for a room.');
  check(json, LIMITS.upload.work);
  const table = tableOf(record);
  if (table.cost.bytes > LIMITS.upload.bytes) throw recordTooLong();
  // The engine's own copy holds nothing that the rules have not read.
  const stored: StoredPuzzle = { record: table.game.save(), look: picture.look, src: picture.src };
  return { puzzle: JSON.stringify(stored), checkpoint: await writeCheckpoint({ picture, table }) };
}

function openStored(puzzle: string, hasPhoto: boolean): OpenPuzzle {
  const { record, look, src } = JSON.parse(puzzle) as StoredPuzzle;
  // An earlier release could be made to store a record that it had not checked.
  check(record);
  return { picture: { look, src, hasPhoto }, table: tableOf(record) };
}

/** Each of `pages` is a list of entries, as JSON. */
export async function replayRoom(start: Start, pages: string[]): Promise<Checkpoint> {
  const open =
    'state' in start ? await readCheckpoint(start.state) : openStored(start.puzzle, start.hasPhoto);
  for (const page of pages)
    for (const entry of JSON.parse(page) as Entry[]) open.table.follow(entry);
  return writeCheckpoint(open);
}
