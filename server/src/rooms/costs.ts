/** Estimates how long some work will take, before it is done. */
import { isObject } from '../../../src/engine/record.js';
import type { Move } from '../../../src/engine/room-protocol.js';
import type { Table as Tabletop } from '../../../src/games/jigsaw-board/rules/table.js';
import { MOVE_WORK } from '../../../src/games/jigsaw-board/rules/version-1.js';
import { LIMITS } from './limits.js';
import type { Table } from './table.js';

/** A millisecond or so: ten single pieces, or one group of a thousand. */
const CHEAP_WORK = 1100;
/** A few hundredths of a second: 500 single pieces. */
const SHORT_REPLAY_WORK = 100_000;

/** How far a puzzle has come. */
export interface Extent {
  length: number;
  work: number;
}

/** Whether one `unpack` could take seconds, since it may search the whole table. */
export function isVast({ limits: [left, top, right, bottom] }: Tabletop): boolean {
  return (right - left) * (bottom - top) > LIMITS.tableCells;
}

/** Whether the event loop can play the inputs between the two, or a worker must. */
export function isShortReplay(from: Extent, to: Extent): boolean {
  return to.work - from.work + (to.length - from.length) * MOVE_WORK <= SHORT_REPLAY_WORK;
}

/** Whether a player's moves are sure to take little time. Only drops, turns, swaps and hints are. */
export function areCheap(table: Table, player: number, moves: Move[]): boolean {
  const workOf = ({ action, seen }: Move): number => {
    if (!isObject(action)) return 0;
    const piece = action.piece as number;
    const group = Number.isInteger(piece) && table.game.world.groups[piece];
    if (!group || !['drop', 'turn', 'swap'].includes(action.type as string)) return Infinity;
    // Judging a late move means searching the record.
    return table.isMovedSince(piece, seen, player) ? Infinity : group.members.length;
  };
  return moves.reduce((sum, move) => sum + MOVE_WORK + workOf(move), 0) <= CHEAP_WORK;
}
