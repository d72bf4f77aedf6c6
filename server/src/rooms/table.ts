import type { Change } from '../../../src/engine/game.js';
import { MoveStack } from '../../../src/engine/move-stack.js';
import { Playback } from '../../../src/engine/playback.js';
import type { Puzzle } from '../../../src/engine/puzzle.js';
import { ASSIST, HINT, TIMEOUT, isObject, type GameRecord } from '../../../src/engine/record.js';
import {
  HOST,
  piecesNamed,
  type Entry,
  type Move,
  type RoomGame,
} from '../../../src/engine/room-protocol.js';
import { Joins, packTable, unpackTable } from '../../../src/engine/room-table.js';
import { jigsawEngine, type JigsawTypes } from '../../../src/games/jigsaw-board/rules/index.js';

/** A table as it stood when its room was last left. It is stored, as a cache: the moves stay too. */
export interface Checkpoint extends RoomGame {
  bytes: number;
  serials: [string, number][];
  touchedAt: number[];
}

/** What a player may do, beyond what the rules say. */
export interface Rights {
  player: number;
  mayGetHelp: boolean;
  /** The groups in other players' hands. */
  held: Set<number>;
}

/** One room's puzzle: the engine's game, who gave each input, and who last touched each group. */
export class Table {
  readonly game: Puzzle<JigsawTypes>;
  readonly by: number[];
  /** The length of the record, as JSON. */
  bytes: number;
  /** For each page, the latest of its moves that has been decided. */
  readonly #serials: Map<string, number>;
  readonly #joins: Joins;
  /** By a group's id: how long the record was once it was last moved. */
  readonly #touchedAt: Int32Array;
  #change?: Change<JigsawTypes>;

  /** From the record that the host shared, or from a checkpoint. */
  constructor(source: GameRecord | Checkpoint) {
    const saved = 'table' in source ? source : undefined;
    const game = (this.game = saved
      ? unpackTable(jigsawEngine, saved.record, saved.table)
      : new Playback(jigsawEngine, source as GameRecord).run());
    this.by = saved?.by ?? game.inputs.map(() => HOST);
    this.bytes = saved?.bytes ?? JSON.stringify(source).length;
    this.#joins = new Joins(saved?.joins);
    this.#joins.credit(HOST, game);
    this.#serials = new Map(saved?.serials);
    this.#touchedAt = new Int32Array(saved?.touchedAt ?? Array(game.world.groups.length));
    game.onChange = (change): void => void (this.#change = change);
    game.done = new MoveStack();
  }

  /** A `RoomGame` as JSON, with `more` fields. The engine keeps the record's text from call to call. */
  serialize(more?: object): string {
    const rest = { table: packTable(this.game), by: this.by, joins: [...this.#joins], ...more };
    return `{"record":${this.game.serialize()},${JSON.stringify(rest).slice(1)}`;
  }

  /** A `Checkpoint` as JSON. */
  checkpoint(): string {
    const [serials, touchedAt] = [[...this.#serials], [...this.#touchedAt]];
    return this.serialize({ bytes: this.bytes, serials, touchedAt });
  }

  groupOf(piece: number): number | undefined {
    return this.game.world.groups[piece]?.id;
  }

  /** As `groupOf`, but for a piece that is locked at home, which nobody can hold. */
  freeGroupOf(piece: number): number | undefined {
    const { groups, options } = this.game.world;
    return groups[piece]?.placed && options.cut !== 'blocks' ? undefined : groups[piece]?.id;
  }

  serialOf(player: number, sender: string): number {
    return this.#serials.get(`${player} ${sender}`) ?? 0;
  }

  decided(player: number, sender: string, serial: number): void {
    if (serial > this.serialOf(player, sender)) this.#serials.set(`${player} ${sender}`, serial);
  }

  /** Plays an input that the database has. Returns the move's action, if it was a move. */
  follow([input, player, sender = '', serial = 0]: Entry): JigsawTypes['action'] | undefined {
    const { game } = this;
    this.#change = undefined as Change<JigsawTypes> | undefined;
    game.advanceTo(input[0]);
    // Reaching the limit has given the timeout already.
    if (input[1] !== TIMEOUT && !game.feed(input)) throw new Error('A stored move is not legal.');
    this.by.push(player);
    this.#joins.credit(player, game);
    this.bytes += JSON.stringify(input).length + 1;
    this.decided(player, sender, serial);
    const action = this.#change?.action;
    for (const piece of action ? piecesNamed(action) : []) {
      this.#touchedAt[this.groupOf(piece)!] = game.inputs.length;
    }
    // A room has no history to undo, and that would be most of its memory.
    game.done = new MoveStack();
    return action;
  }

  /**
   * Tries one page's moves at `stamp`, until they have cost `maxWork`, and takes them all back.
   * Returns what must be stored for those that are allowed, and the last that was tried.
   */
  judge(
    moves: Move[],
    rights: Rights,
    sender: string,
    stamp: number,
    maxWork: number,
  ): { entries: Entry[]; serial: number; work: number } {
    const { game } = this;
    const { player } = rights;
    const [takeBack, workBefore] = [game.bookmark(), game.work];
    const entries: Entry[] = [];
    let { length } = game.inputs;
    let serial = this.serialOf(player, sender);
    let work = 0;
    const collect = (serial: number): void => {
      while (length < game.inputs.length)
        entries.push([game.inputs[length++], player, sender, serial]);
    };
    game.advanceTo(stamp);
    collect(serial);
    for (const move of moves) {
      if (move.serial <= serial) continue;
      if (work > maxWork) break;
      ({ serial } = move);
      const isMade = this.#try(move, rights);
      collect(serial);
      // The rules do not say what a refused move has cost, so it counts as a look at every piece.
      work = Math.max(work + (isMade ? 0 : game.world.groups.length), game.work - workBefore);
    }
    takeBack();
    return { entries, serial, work };
  }

  #try({ action: untrusted, assisted, code, seen }: Move, rights: Rights): boolean {
    const { game } = this;
    const { player, mayGetHelp, held } = rights;
    if (code === HINT) {
      if (mayGetHelp && game.isNextHintHelp) game.send(ASSIST);
      return mayGetHelp && game.send(HINT);
    }
    let action = isObject(untrusted) && game.rules.readAction(untrusted, game.world);
    if (!action || (assisted && (!mayGetHelp || game.options.hints === 0))) return false;
    const isHeld = (piece: number): boolean => held.has(this.groupOf(piece)!);
    const isMovedSince = (piece: number): boolean => {
      const at = this.#touchedAt[this.groupOf(piece)!];
      return at > seen && this.by[at - 1] !== player;
    };
    if (piecesNamed(action).some((piece) => isHeld(piece) || isMovedSince(piece))) return false;
    if (action.type === 'sort') {
      const lists = action.pieces.map((list) => list.filter((piece) => !isHeld(piece)));
      const names = action.names.filter((_, index) => lists[index].length);
      action = { type: 'sort', names, pieces: lists.filter((list) => list.length) };
    }
    const takeBack = game.bookmark();
    if (!game.act(action, assisted)) return false;
    // By the rules a held piece still lies where it was picked up, and must join nothing there.
    const joined = new Set(this.#change!.effect?.joined.map((piece) => this.groupOf(piece)));
    if (![...held].some((piece) => joined.has(this.groupOf(piece)))) return true;
    takeBack();
    return false;
  }
}
