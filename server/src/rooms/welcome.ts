import type { Entry, JoinRequest, Roster, Welcome } from '../../../src/engine/room-protocol.js';
import type { Replica } from './replica.js';

export function rosterOf({ row, players }: Replica, here: Set<number>): Roster {
  return {
    round: row!.round,
    isClosed: !!row!.is_closed,
    allowsHelp: !!row!.allows_help,
    players: players.map(({ id, name, is_removed }) => ({
      id,
      name,
      isHere: here.has(id) && !is_removed,
      isRemoved: !!is_removed,
    })),
  };
}

/** All that a page lacks, from a replica whose puzzle is open. */
export function welcomeTo(
  { row, puzzle }: Replica,
  { round, length = 0, sender, undecided }: JoinRequest,
  you: number,
): Omit<Welcome, 'roster'> {
  const { table, picture } = puzzle!;
  // A page can be ahead of the database, after a backup has been restored.
  const hasRound = round === row!.round && length >= table.sharedLength && length <= table.length;
  const missed = hasRound ? table.game.inputs.slice(length) : [];
  const page = table.senders.of(you, sender);
  return {
    you,
    puzzle: hasRound ? undefined : { ...picture, game: table.serialize() },
    missed: missed.map((input, index): Entry => [input, table.by[length + index]]),
    serial: page.decided,
    stored: undecided === undefined ? undefined : page.storedFrom(undecided),
    sinceMs: Date.now() - row!.moved_at,
  };
}
