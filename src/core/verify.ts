import { readOptions } from './deal.js';
import { quote, readField, sameJson, throwRangeError } from './field.js';
import type { Engine, GamePhase } from './game.js';
import { Playback } from './playback.js';
import { readRecord } from './record.js';
import type { GameTypes, Reason } from './rules.js';
import { resolveSeed, seedField } from './seed.js';

export interface VerifyOptions {
  /** Refuses a record of another game, seed or options. Options are compared after defaults. */
  expect?: { game?: string; seed?: string | number; options?: Record<string, unknown> };
  /** The classes of tiles that look the same, or `'trust'` for the record's own. */
  alike?: readonly unknown[] | 'trust';
  /** The longest arcade record to play. The default is 5 million. */
  maxTicks?: number;
}

export type Verdict =
  | {
      ok: true;
      game: string;
      seed: string;
      options: Record<string, unknown>;
      setup: Record<string, unknown>;
      phase: GamePhase;
      reason: Reason | null;
      score: number;
      moves: number;
      timeMs: number;
      hints: number;
      assisted: boolean;
      /** In a game of two snakes. */
      winner?: number | null;
    }
  | { ok: false; error: string };

/** Bounds what a stranger's record of huge group moves can cost. A player's own save has no bound. */
const MAX_WORK = 50_000_000;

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

export function verifyRecord(
  engineOf: (game: string) => Engine<GameTypes>,
  source: unknown,
  settings?: VerifyOptions,
): Verdict {
  try {
    const { expect, alike, maxTicks } = settings ?? {};
    expectOnly('verify', settings, ['expect', 'alike', 'maxTicks']);
    expectOnly('expect', expect, ['game', 'seed', 'options']);
    const record = readRecord(source);
    const engine = engineOf(record.game);
    if (expect?.game !== undefined) expectSame('game', record.game, expect.game);
    if (expect?.seed !== undefined) {
      const seed = readField('seed', seedField, expect.seed, throwRangeError);
      if (seed === null) throwRangeError('The expected seed is empty.');
      expectSame('seed', record.seed, resolveSeed(seed));
    }
    if (expect?.options) {
      const actual: Record<string, unknown> = readOptions(engine.rules, record.options);
      for (const [name, value] of Object.entries(readOptions(engine.rules, expect.options))) {
        expectSame(name, actual[name], value);
      }
    }
    if (alike !== 'trust') record.setup.alike = alike;
    const game = new Playback(engine, record, maxTicks, MAX_WORK).run();
    const state = game.snapshot();
    const { seed, phase, reason, score, moves, timeMs, hints, assisted } = state;
    return {
      ok: true,
      game: record.game,
      seed,
      options: game.options,
      setup: { ...game.setup },
      ...{ phase, reason, score, moves, timeMs, hints, assisted },
      ...('winner' in state && { winner: state.winner as number | null }),
    };
  } catch (error) {
    return { ok: false, error: error instanceof Error ? error.message : quote(error) };
  }
}
