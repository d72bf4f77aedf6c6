import { ASSIST, HINT, isObject } from '../../../src/engine/record.js';
import { piecesNamed, type Entry, type Move } from '../../../src/engine/room-protocol.js';
import type { JigsawAction } from '../../../src/games/jigsaw-board/rules/index.js';
import type { Refusal } from '../refusal.js';
import { areCheap, isVast } from './costs.js';
import { LateMoves, type Unstored } from './late-placement.js';
import { NO_COST, add, overLimit, watchFinishing } from './shares.js';
import type { Table } from './table.js';

/** What one message's moves may cost before the rest must wait: a few milliseconds. */
const WORK_PER_MESSAGE = 50_000;

/** Whose moves they are, and what that player may do beyond what the rules say. */
interface Rights {
  player: number;
  sender: string;
  mayGetHelp: boolean;
  /** The groups in other players' hands. */
  held: Set<number>;
}

export interface Verdict {
  /** What must be stored for the moves that are allowed, and the work that they add. */
  entries: Entry[];
  work: number;
  /** The last move that was tried. */
  serial: number;
  unstored?: Unstored;
  /** Set if a move met a limit. Every move of the message is then decided. */
  refusal?: Refusal;
}

/** Tries one page's moves at `stamp`, and takes them all back. */
export function judge(table: Table, moves: Move[], rights: Rights, stamp: number): Verdict {
  const takeBack = table.game.bookmark();
  try {
    return new Trial(table, rights).run(moves, stamp);
  } finally {
    takeBack();
  }
}

class Trial {
  readonly #late: LateMoves;
  /** Of the moves that have been allowed. */
  #cost = NO_COST;
  /** The work of those that have not. */
  #wasted = 0;
  #refusal?: Refusal;
  /** Whether the move that is being tried has only brought the end nearer. */
  #isFinishing = false;

  constructor(
    readonly table: Table,
    readonly rights: Rights,
  ) {
    const { player, sender } = rights;
    this.#late = new LateMoves(table, player, table.senders.of(player, sender).unstored);
  }

  run(moves: Move[], stamp: number): Verdict {
    const { table } = this;
    const { player, sender } = this.rights;
    const { inputs } = table.game;
    const entries: Entry[] = [];
    let serial = table.senders.of(player, sender).decided;
    const collect = (): void => {
      for (const input of inputs.slice(table.length + entries.length))
        entries.push([input, player, sender, serial]);
    };
    table.game.advanceTo(stamp);
    collect();
    for (const move of moves) {
      if (move.serial <= serial) continue;
      const isSpent = this.#cost.work + this.#wasted > WORK_PER_MESSAGE;
      // After a refusal the page treats the whole message as decided, so no move may be left over.
      if (isSpent && !this.#refusal) break;
      ({ serial } = move);
      if (isSpent && !areCheap(table, player, [move])) continue;
      this.#try(move);
      collect();
    }
    const { unstored } = this.#late;
    return { entries, work: this.#cost.work, serial, unstored, refusal: this.#refusal };
  }

  #try(move: Move): void {
    const { game } = this.table;
    const [takeBack, { length }, { work }] = [game.bookmark(), game.inputs, game];
    this.#isFinishing = move.code !== HINT;
    if (move.code === HINT ? this.#hint() : this.#move(move)) {
      const bytes = JSON.stringify(game.inputs.slice(length)).length - 1;
      const cost = add(this.#cost, { work: game.work - work, bytes });
      const refusal = overLimit(this.table, this.rights.player, cost, this.#isFinishing);
      if (!refusal) {
        this.#cost = cost;
        return;
      }
      this.#refusal ??= refusal;
    }
    // The rules do not say what an illegal move has cost, so it counts as a look at every piece.
    this.#wasted += Math.max(this.table.pieces, game.work - work);
    takeBack();
  }

  #hint(): boolean {
    const { game } = this.table;
    if (!this.rights.mayGetHelp) return false;
    if (game.isNextHintHelp) game.send(ASSIST);
    return game.send(HINT);
  }

  #move({ action: untrusted, assisted, seen }: Move): boolean {
    const { table } = this;
    const { rules, world, options } = table.game;
    const { mayGetHelp, held } = this.rights;
    let action = isObject(untrusted) && rules.readAction(untrusted, world);
    if (!action || (assisted && (!mayGetHelp || options.hints === 0))) return false;
    // Only an earlier release can have taken such a puzzle.
    if (action.type === 'unpack' && isVast(world.table)) return false;
    const isHeld = (piece: number): boolean => held.has(table.groupOf(piece)!);
    if (piecesNamed(action).some(isHeld)) return false;
    if (action.type === 'sort') {
      const lists = action.pieces.map((list) => list.filter((piece) => !isHeld(piece)));
      const names = action.names.filter((_, index) => lists[index].length);
      action = { type: 'sort', names, pieces: lists.filter((list) => list.length) };
    }
    const make = (step: JigsawAction): boolean => this.#make(step, assisted);
    return this.#late.isLate(action, seen) ? this.#late.place(action, seen, make) : make(action);
  }

  #make(action: JigsawAction, assisted?: boolean): boolean {
    const { table } = this;
    const isFinishing = watchFinishing(table.game.world, action);
    if (!table.game.act(action, assisted)) return false;
    this.#isFinishing &&= isFinishing();
    // By the rules a held piece still lies where it was picked up, and must join nothing there.
    const joined = new Set(table.change!.effect?.joined.map((piece) => table.groupOf(piece)));
    return !joined.size || ![...this.rights.held].some((id) => joined.has(table.groupOf(id)));
  }
}
