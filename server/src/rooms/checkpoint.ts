/** A table as it once stood, so that it opens without a replay. It is a cache: the moves stay too. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { constants, gunzip, gzip } from 'node:zlib';
import type { GameRecord, Input } from '../../../src/engine/record.js';
import type { Welcome } from '../../../src/engine/room-protocol.js';
import { packTable, unpackTable, type TableState } from '../../../src/engine/room-table.js';
import { jigsawEngine } from '../../../src/games/jigsaw-board/rules/index.js';
import { inSlices } from './pace.js';
import { RecordText } from './record-text.js';
import { Table, type Tallies } from './table.js';
import type { CheckpointRow } from './tables.js';

export type Checkpoint = Omit<CheckpointRow, 'room' | 'round'>;
export type Picture = Omit<NonNullable<Welcome['puzzle']>, 'game'>;

/** All of a puzzle that a process keeps in memory. */
export interface OpenPuzzle {
  picture: Picture;
  table: Table;
}

/** Its lines come before those of the inputs. */
type Head = [Picture, Omit<GameRecord, 'inputs'>, TableState, Tallies];
const HEAD_LINES: Head['length'] = 4;

/** Lines of JSON, so that it can be parsed a little at a time. The table is read before any wait. */
export async function writeCheckpoint({ picture, table }: OpenPuzzle): Promise<Checkpoint> {
  const { game, text, tallies, length, cost } = table;
  const head: Head = [picture, text.head, packTable(game), tallies];
  const lines = [...head.map((value) => JSON.stringify(value)), ...text.parts, ''].join('\n');
  const state = await promisify(gzip)(lines, { level: constants.Z_BEST_SPEED });
  return { length, work: cost.work, state };
}

function* linesOf(bytes: Buffer): Generator<string> {
  for (let start = 0, end; (end = bytes.indexOf('\n', start)) >= 0; start = end + 1)
    yield bytes.toString('utf8', start, end);
}

export async function readCheckpoint(state: Uint8Array): Promise<OpenPuzzle> {
  const [head, parts, inputs]: [unknown[], string[], Input[]] = [[], [], []];
  await inSlices(linesOf(await promisify(gunzip)(state, { chunkSize: 1 << 18 })), (line) => {
    if (head.length < HEAD_LINES) return void head.push(JSON.parse(line));
    parts.push(line);
    inputs.push(...(JSON.parse(`[${line}]`) as Input[]));
  });
  const [picture, record, packed, tallies] = head as Head;
  // Dealing 20,000 pieces is a long block by itself.
  await nextTurn();
  const game = unpackTable(jigsawEngine, { ...record, inputs }, packed);
  await nextTurn();
  return { picture, table: new Table(game, tallies, new RecordText(game, parts)) };
}
