import { quote, throwRangeError } from './field.js';

export const RECORD_VERSION = 1;
export const MAX_RECORD_LENGTH = 16 * 1024 * 1024;
export const MAX_TICKS = 5_000_000;

/** A stamp (the tick, or whole milliseconds in a puzzle), a code and the code's values. */
export type Input = [stamp: number, code: string, ...values: unknown[]];

/** The inputs that all games share. A game's own codes are lower case. */
export const ASSIST = 'A';
export const CLOCK = 'C';
export const HINT = 'H';
export const REDO = 'R';
export const SLOW = 'S';
export const TIMEOUT = 'T';
export const UNDO = 'U';

export interface GameRecord {
  version: number;
  game: string;
  rules: number;
  seed: string;
  options: Record<string, unknown>;
  setup: Record<string, unknown>;
  inputs: Input[];
  /** How the player left the view, such as a jigsaw's camera. It never changes a result. */
  view?: object;
}

/** A record whose inputs need not all be in memory. */
export interface RecordSource extends Omit<GameRecord, 'inputs'> {
  inputs: { readonly length: number; at(index: number): Input | undefined };
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The JSON of an untrusted record, which may be that text already. */
export function jsonOf(source: unknown, isAnySize = false): string {
  let text: string | undefined;
  try {
    text = typeof source === 'string' ? source : JSON.stringify(source);
  } catch {
    // Refused below.
  }
  if (text === undefined) throwRangeError('The record is not JSON.');
  if (!isAnySize && text.length > MAX_RECORD_LENGTH)
    throwRangeError('The record is larger than 16 MB.');
  return text;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throwRangeError('The record is not JSON.');
  }
}

/** Checks all of a parsed record's shape but its single inputs. */
export function checkHead(record: unknown): GameRecord {
  if (!isObject(record) || !('version' in record)) {
    throwRangeError('This is not a record: it has no version.');
  }
  if (record.version !== RECORD_VERSION) {
    throwRangeError(
      `The record has version ${quote(record.version)}; this release reads version ${RECORD_VERSION}.`,
    );
  }
  const { game, seed, options, setup, inputs } = record;
  const checks = {
    game: typeof game === 'string',
    seed: typeof seed === 'string' && seed,
    options: isObject(options),
    setup: isObject(setup),
    inputs: Array.isArray(inputs),
  };
  for (const [name, isValid] of Object.entries(checks)) {
    if (!isValid) throwRangeError(`The record's "${name}" is missing or malformed.`);
  }
  return record as unknown as GameRecord;
}

export function checkInputs({ inputs }: RecordSource): void {
  for (let index = 0, last = 0; index < inputs.length; index++) {
    const input = inputs.at(index);
    if (!Array.isArray(input) || !Number.isSafeInteger(input[0]) || typeof input[1] !== 'string') {
      throwRangeError(`Input ${index} is malformed.`);
    }
    if (input[0] < last) throwRangeError(`Input ${index} goes back in time.`);
    last = input[0];
  }
}

/**
 * Checks the shape of an untrusted record, or of its JSON, and returns a copy that holds nothing
 * but plain data. Throws a `RangeError` that names the cause. The player's own stored game has no
 * limit on its size.
 */
export function readRecord(source: unknown, { isOwn = false } = {}): GameRecord {
  const record = checkHead(parseJson(jsonOf(source, isOwn).trim()));
  checkInputs(record);
  return record;
}
