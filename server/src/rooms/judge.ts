import { ASSIST, HINT, isObject } from '../../../src/engine/record.js';
import { piecesNamed, type Entry, type Move } from '../../../src/engine/room-protocol.js';
import type { JigsawAction } from '../../../src/games/jigsaw-board/rules/index.js';
import { stepsTo } from './late-placement.js';
import type { Table } from './table.js';

/** Whose moves they are, and what that player may do beyond what the rules say. */
export interface Rights {
  player: number;
  sender: string;
  mayGetHelp: boolean;
  /** The groups in other players' hands. */
  held: Set<number>;
}

/**
 * Tries one page's moves at `stamp`, until they have cost `maxWork`, and takes them all back.
 * Returns what must be stored for those that are allowed, and the last that was tried.
 */
export function judge(
  table: Table,
  moves: Move[],
  rights: Rights,
  stamp: number,
  maxWork: number,
): { entries: Entry[]; serial: number; work: number } {
  const { game } = table;
  const { player, sender } = rights;
  const [takeBack, workBefore] = [game.bookmark(), game.work];
  const entries: Entry[] = [];
  let { length } = game.inputs;
  let serial = table.senders.of(player, sender).decided;
  let work = 0;
  const collect = (serial: number): void => {
    while (length < game.inputs.length)
      entries.push([game.inputs[length++], player, sender, serial]);
  };
  const placed = new Set<number>();
  game.advanceTo(stamp);
  collect(serial);
  for (const move of moves) {
    if (move.serial <= serial) continue;
    if (work > maxWork) break;
    ({ serial } = move);
    const isMade = tryMove(table, move, rights, placed);
    collect(serial);
    // The rules do not say what a refused move has cost, so it counts as a look at every piece.
    work = Math.max(work + (isMade ? 0 : game.world.groups.length), game.work - workBefore);
  }
  takeBack();
  return { entries, serial, work };
}

/** `placed` are the groups that this message has won back from another player's nudge. */
function tryMove(table: Table, move: Move, rights: Rights, placed: Set<number>): boolean {
  const { game } = table;
  const { action: untrusted, assisted, code, seen } = move;
  const { player, mayGetHelp, held } = rights;
  if (code === HINT) {
    if (mayGetHelp && game.isNextHintHelp) game.send(ASSIST);
    return mayGetHelp && game.send(HINT);
  }
  let action = isObject(untrusted) && game.rules.readAction(untrusted, game.world);
  if (!action || (assisted && (!mayGetHelp || game.options.hints === 0))) return false;
  const isHeld = (piece: number): boolean => held.has(table.groupOf(piece)!);
  const isLate = (piece: number): boolean =>
    !placed.has(table.groupOf(piece)!) && table.isMovedSince(piece, seen, player);
  const pieces = piecesNamed(action);
  if (pieces.some(isHeld)) return false;
  if (action.type === 'sort') {
    const lists = action.pieces.map((list) => list.filter((piece) => !isHeld(piece)));
    const names = action.names.filter((_, index) => lists[index].length);
    action = { type: 'sort', names, pieces: lists.filter((list) => list.length) };
  }
  const make = (step: JigsawAction): boolean => {
    if (!game.act(step, assisted)) return false;
    // By the rules a held piece still lies where it was picked up, and must join nothing there.
    const joined = new Set(table.change!.effect?.joined.map((piece) => table.groupOf(piece)));
    return ![...held].some((piece) => joined.has(table.groupOf(piece)));
  };
  const takeBack = game.bookmark();
  if (pieces.some(isLate)) {
    const sender = table.senders.of(player, rights.sender);
    const { loose } = game.world;
    for (const step of stepsTo(table, { action, player, seen, sender })) {
      if (!make(step)) break;
      // Every lock and every join leaves fewer loose groups.
      if (game.world.loose >= loose) continue;
      for (const piece of pieces) placed.add(table.groupOf(piece)!);
      return true;
    }
  } else if (make(action)) return true;
  takeBack();
  return false;
}
