/** How a puzzle's work and bytes are shared out, so that nobody can keep the others from finishing it. */
import { HOST } from '../../../src/engine/room-protocol.js';
import type { JigsawAction } from '../../../src/games/jigsaw-board/rules/index.js';
import { isSeated } from '../../../src/games/jigsaw-board/rules/sorting.js';
import type { World } from '../../../src/games/jigsaw-board/rules/world.js';
import { Refusal } from '../refusal.js';
import { LIMITS } from './limits.js';
import type { Table } from './table.js';

export interface Cost {
  work: number;
  bytes: number;
}

export const NO_COST: Cost = { work: 0, bytes: 0 };

export function add(a: Cost, b: Cost): Cost {
  return { work: a.work + b.work, bytes: a.bytes + b.bytes };
}

/** How much of a limit is used, by the scarcer of the two. */
function partOf(limit: Cost, { work, bytes }: Cost): number {
  return Math.max(work / limit.work, bytes / limit.bytes);
}

/**
 * Call before a move. What it returns says, after the move, whether that was a step towards the
 * end: a turn towards upright, a lock, a single piece's join, or a wrong block's leaving its slot.
 * No such step can be repeated, so they come to about 500 units of work for a piece at most.
 */
export function watchFinishing(world: World, action: JigsawAction): () => boolean {
  if (!('piece' in action)) return () => false;
  const { piece } = action;
  const { loose } = world;
  const { turn, placed, members } = world.groups[piece];
  const [wasSingle, wasWrong] = [members.length === 1, !placed && isSeated(world, piece)];
  return () => {
    if (world.loose > loose) return false;
    if (action.type === 'turn' && turn) return true;
    if (world.loose < loose) return wasSingle || world.groups[piece].placed;
    return wasWrong && !isSeated(world, piece);
  };
}

/** Why a player may not add `cost` to the table as it is stored, if they may not. */
export function overLimit(
  table: Table,
  player: number,
  cost: Cost,
  isFinishing: boolean,
): Refusal | undefined {
  const { play, record, share, loan } = LIMITS;
  const used = partOf(isFinishing ? record : play, add(table.cost, cost));
  const finishOnly = isFinishing ? '' : ' Pieces can still be turned upright and put in place.';
  if (used > 1)
    return new Refusal(
      413,
      'length',
      `This puzzle has had as many moves as a room keeps.${finishOnly}`,
    );
  if (isFinishing || player === HOST) return;
  const joined = Math.max(0, table.joins.get(player) ?? 0) / table.pieces;
  const allowed = share.own + share.earned * joined + (used <= loan.until ? loan.each : 0);
  if (partOf(play, add(table.spentBy(player), cost)) > allowed)
    return new Refusal(
      413,
      'share',
      `You have had your share of this puzzle's moves.${finishOnly}`,
    );
}
