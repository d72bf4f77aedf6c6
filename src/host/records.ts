/** Reads untrusted records for an element, which tells its page of a bad one. */
import type { Game } from '../engine/game.js';
import { Playback } from '../engine/playback.js';
import { readRecord, type GameRecord } from '../engine/record.js';
import { report } from './dom-events.js';
import type { Host } from './host.js';
import { offeredPickers } from './pickers.js';
import { codeFor } from './questions/code.js';

export function reportIfBad<Result>(element: Element, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    report(element, 'record', error.message);
  }
}

/** Plays a record to its end. A bad one gives undefined. The player's own save has no limits. */
export function rebuild(host: Host, record: GameRecord, isOwn?: boolean): Game | undefined {
  return reportIfBad(host.element, () => {
    const game = new Playback(host.session.engine, record, isOwn ? Infinity : undefined).run();
    game.view = record.view;
    return game;
  });
}

/**
 * Checks a record's shape, and hands it to `use` once the code that it needs is here. Returns what
 * `use` does, or true while it waits.
 */
export function withRecord(
  host: Host,
  source: unknown,
  use: (record: GameRecord) => unknown,
): boolean {
  const record = reportIfBad(host.element, () => readRecord(source));
  const code = record && codeFor(host, record);
  void code?.then((isHere) => isHere && use(record!));
  return !!code || !!(record && use(record));
}

/** As `rebuild`, but only for a game that the author's rules allow. */
export function importRecord(
  host: Host,
  source: unknown,
  isFromStorage?: boolean,
): Game | undefined {
  const record = reportIfBad(host.element, () => readRecord(source, { isOwn: isFromStorage }));
  const game = record && rebuild(host, record, isFromStorage);
  const pickers = offeredPickers(host);
  const free = pickers.flatMap(({ only, picks }) => (only ? [] : picks));
  const listed = pickers.find(({ only }) => only)?.only ?? [{}];
  if (game && listed.some((choice) => host.rules.allows(game, free, isFromStorage, choice)))
    return game;
}
