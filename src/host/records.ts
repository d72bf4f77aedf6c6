/** Reads untrusted records for an element, which tells its page of a bad one. */
import type { Game } from '../engine/game.js';
import { Playback } from '../engine/playback.js';
import { readRecord } from '../engine/record.js';
import { report } from './dom-events.js';
import type { Host } from './host.js';
import { offeredPickers } from './pickers.js';

export function reportIfBad<Result>(element: Element, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    report(element, 'record', error.message);
  }
}

/** Plays a record to its end. A bad one gives undefined. The player's own save has no limits. */
export function rebuild(
  { element, session }: Host,
  source: unknown,
  isOwn?: boolean,
): Game | undefined {
  return reportIfBad(element, () => {
    const record = readRecord(source, { isOwn });
    const game = new Playback(session.engine, record, isOwn ? Infinity : undefined).run();
    game.view = record.view;
    return game;
  });
}

/** As `rebuild`, but only for a game that the author's rules allow. */
export function importRecord(
  host: Host,
  record: unknown,
  isFromStorage?: boolean,
): Game | undefined {
  const game = rebuild(host, record, isFromStorage);
  const pickers = offeredPickers(host);
  const free = pickers.flatMap(({ only, picks }) => (only ? [] : picks));
  const listed = pickers.find(({ only }) => only)?.only ?? [{}];
  if (game && listed.some((choice) => host.rules.allows(game, free, isFromStorage, choice)))
    return game;
}
