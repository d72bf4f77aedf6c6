// Frozen: released rules are built on these. Add to this file, but change no result.
import { quote, throwRangeError } from './field.js';
import { isIndex, range } from './numbers.js';

/**
 * `setup.alike`: classes of tiles that look the same. A tile is named by its home cell, plus a
 * quarter for each clockwise turn: `[2, 7, 5.25]` says that 2, 7 and 5 turned once look the same.
 */
export type Alike = number[][];

/** Checks untrusted classes for a picture of `count` tiles, and gives the setup's share of them. */
export function readAlike(classes: unknown, count: number): { alike?: Alike } {
  if (classes === undefined || classes === null) return {};
  if (!Array.isArray(classes) || !classes.every(Array.isArray)) {
    throwRangeError('"alike" must be a list of lists of tiles.');
  }
  const seen = new Set<number>();
  const alike = (classes as unknown[][]).map((members) =>
    Array.from(members, (member) => {
      if (typeof member !== 'number' || !isIndex(member * 4, count * 4)) {
        throwRangeError(`"alike" names ${quote(member)}; the tiles are 0 to ${count - 1}.`);
      }
      if (seen.has(member)) throwRangeError(`"alike" names tile ${member} twice.`);
      seen.add(member);
      return member;
    }),
  );
  return alike.length ? { alike } : {};
}

/** Names what a tile looks like after `turn` quarter turns: the same number for look-alikes. */
export type LookOf = (tile: number, turn?: number) => number;

/** A tile fits a cell where `lookOf(tile, turn) === lookOf(cell)`. */
export function looksOf(count: number, alike: Alike = []): LookOf {
  const looks = range(count * 4);
  for (const members of alike) for (const member of members) looks[member * 4] = members[0] * 4;
  return (tile, turn = 0) => looks[tile * 4 + turn];
}
