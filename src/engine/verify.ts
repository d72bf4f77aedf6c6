import { readOptions } from './deal.js';
import { quote, readField, sameJson, throwRangeError } from './field.js';
import { rulesOf, type Engine, type GamePhase } from './game.js';
import { checkInputs, jsonOf } from './record.js';
import { resultOf, type GameResult } from './result.js';
import type { GameTypes, Reason } from './rules.js';
import { resolveSeed, seedField } from './seed.js';
import { readLongRecord } from './verify/long-record.js';
import { MAX_PIECES, playWithin } from './verify/play.js';
import { WORK, WorkMeter } from './verify/work.js';

export interface VerifyOptions {
  /** Refuses a record of another game, seed or options. Options are compared after defaults. */
  expect?: { game?: string; seed?: string | number; options?: Record<string, unknown> };
  /** The classes of tiles that look the same, or `'trust'` for the record's own. */
  alike?: readonly unknown[] | 'trust';
  /** The longest arcade record to play. The default is 5 million. */
  maxTicks?: number;
  /** The largest record to read, in bytes of UTF-8. The default is 16 MB, counted in characters. */
  maxBytes?: number;
  /**
   * The most work to do, the deal included. A million takes roughly a tenth of a second. Without
   * it, a puzzle's moves may touch 50 million pieces.
   */
  maxWork?: number;
}

export type Verdict =
  // Unlike an interface, a mapped type can be passed as a plain record.
  | (Pick<GameResult, keyof GameResult> & {
      ok: true;
      options: Record<string, unknown>;
      setup: Record<string, unknown>;
      phase: GamePhase;
      reason: Reason | null;
    })
  | { ok: false; error: string };

function expectSame(name: string, actual: unknown, expected: unknown): void {
  if (!sameJson(actual, expected)) {
    throwRangeError(`The record has ${name} ${quote(actual)}, not ${quote(expected)}.`);
  }
}

/** A misspelt name must not turn a check off. */
function expectOnly(what: string, given: object | undefined, names: string[]): void {
  const unknown = Object.keys(given ?? {}).find((name) => !names.includes(name));
  if (unknown) throwRangeError(`${what} has no ${quote(unknown)}. It has ${names.join(', ')}.`);
}

/** A limit may be text, as a server's settings are. One that is no number would let everything through. */
function expectLimit(name: string, limit: unknown): void {
  const value = (typeof limit === 'string' && Number(limit)) || limit;
  if (limit !== undefined && !(typeof value === 'number' && value >= 0)) {
    throwRangeError(`${name}=${quote(limit)} was refused. It accepts a number from 0 up.`);
  }
}

function isLarger(text: string, maxBytes: number): boolean {
  let bytes = text.length;
  for (let index = 0; index < text.length && bytes <= maxBytes; index++) {
    const code = text.charCodeAt(index);
    const isHalfOfPair = code >= 0xd800 && code < 0xe000;
    if (code >= 0x80) bytes += code < 0x800 || isHalfOfPair ? 1 : 2;
  }
  return bytes > maxBytes;
}

export function verifyRecord(
  engineOf: (game: string) => Engine<GameTypes>,
  source: unknown,
  settings?: VerifyOptions,
): Verdict {
  try {
    const { expect, alike, maxTicks, maxBytes, maxWork } = settings ?? {};
    expectOnly('verify', settings, ['expect', 'alike', 'maxTicks', 'maxBytes', 'maxWork']);
    expectOnly('expect', expect, ['game', 'seed', 'options']);
    expectLimit('maxTicks', maxTicks);
    expectLimit('maxBytes', maxBytes);
    expectLimit('maxWork', maxWork);
    const json = jsonOf(source, maxBytes !== undefined);
    if (maxBytes !== undefined && isLarger(json, maxBytes)) {
      throwRangeError(`The record is larger than maxBytes, ${maxBytes}.`);
    }
    const meter = new WorkMeter(maxWork);
    meter.spend(json.length * WORK.character);
    const record = readLongRecord(json.trim());
    meter.spend(record.inputs.length * WORK.input);
    checkInputs(record);
    const engine = engineOf(record.game);
    if (expect?.game !== undefined) expectSame('game', record.game, expect.game);
    if (expect?.seed !== undefined) {
      const seed = readField('seed', seedField, expect.seed, throwRangeError);
      if (seed === null) throwRangeError('The expected seed is empty.');
      expectSame('seed', record.seed, resolveSeed(seed));
    }
    if (expect?.options) {
      const rules = rulesOf(engine.versions, record.rules);
      const actual: Record<string, unknown> = readOptions(rules, record.options);
      const expected: Record<string, unknown> = readOptions(rules, expect.options);
      // An option that was added later is in only one of them, unless both set it.
      for (const name of Object.keys({ ...expected, ...actual })) {
        expectSame(name, actual[name] ?? null, expected[name] ?? null);
      }
    }
    if (alike !== 'trust') record.setup.alike = alike;
    const maxPieces = maxWork === undefined ? MAX_PIECES : Infinity;
    const game = playWithin({ meter, maxPieces, maxTicks }, engine, record);
    const { options, setup, phase, reason } = game;
    return { ok: true, ...resultOf(game.snapshot()), options, setup: { ...setup }, phase, reason };
  } catch (error) {
    return { ok: false, error: error instanceof Error ? error.message : quote(error) };
  }
}
