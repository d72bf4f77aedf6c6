import type { Change } from '../../../src/engine/game.js';
import { MoveStack } from '../../../src/engine/move-stack.js';
import { Playback } from '../../../src/engine/playback.js';
import type { Puzzle } from '../../../src/engine/puzzle.js';
import { TIMEOUT, type GameRecord } from '../../../src/engine/record.js';
import { HOST, piecesNamed, type Entry, type RoomGame } from '../../../src/engine/room-protocol.js';
import { Joins, packTable, unpackTable } from '../../../src/engine/room-table.js';
import { jigsawEngine, type JigsawTypes } from '../../../src/games/jigsaw-board/rules/index.js';
import { Senders, type SavedSender } from './senders.js';

/** A table as it stood when its room was last left. It is stored, as a cache: the moves stay too. */
export interface Checkpoint extends RoomGame {
  bytes: number;
  serials: SavedSender[];
  touchedAt: number[];
}

/** One room's puzzle: the engine's game, who gave each input, and who last touched each group. */
export class Table {
  readonly game: Puzzle<JigsawTypes>;
  readonly by: number[];
  /** The length of the record, as JSON. */
  bytes: number;
  readonly senders: Senders;
  /** What the latest move did. */
  change?: Change<JigsawTypes>;
  readonly #joins: Joins;
  /** By a group's id: how long the record was once it was last moved. */
  readonly #touchedAt: Int32Array;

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
    this.senders = new Senders(saved?.serials);
    this.#touchedAt = new Int32Array(saved?.touchedAt ?? Array(game.world.groups.length));
    game.onChange = (change): void => void (this.change = change);
    game.done = new MoveStack();
  }

  /** A `RoomGame` as JSON, with `more` fields. The engine keeps the record's text from call to call. */
  serialize(more?: object): string {
    const rest = { table: packTable(this.game), by: this.by, joins: [...this.#joins], ...more };
    return `{"record":${this.game.serialize()},${JSON.stringify(rest).slice(1)}`;
  }

  /** A `Checkpoint` as JSON. */
  checkpoint(): string {
    const [serials, touchedAt] = [this.senders.save(), [...this.#touchedAt]];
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

  /** Whether the last to move a piece was another player, after the first `seen` inputs. */
  isMovedSince(piece: number, seen: number, player: number): boolean {
    const at = this.#touchedAt[this.groupOf(piece)!];
    return at > seen && this.by[at - 1] !== player;
  }

  /** Plays an input that the database has. Returns the move's action, if it was a move. */
  follow([input, player, sender = '', serial = 0]: Entry): JigsawTypes['action'] | undefined {
    const { game } = this;
    this.change = undefined as Change<JigsawTypes> | undefined;
    game.advanceTo(input[0]);
    // Reaching the limit has given the timeout already.
    if (input[1] !== TIMEOUT && !game.feed(input)) throw new Error('A stored move is not legal.');
    this.by.push(player);
    this.#joins.credit(player, game);
    this.bytes += JSON.stringify(input).length + 1;
    // A timeout bears the serial of the move before it, which may have been refused.
    if (input[1] !== TIMEOUT) this.senders.of(player, sender).store(serial);
    const action = this.change?.action;
    for (const piece of action ? piecesNamed(action) : []) {
      this.#touchedAt[this.groupOf(piece)!] = game.inputs.length;
    }
    // A room has no history to undo, and that would be most of its memory.
    game.done = new MoveStack();
    return action;
  }
}
