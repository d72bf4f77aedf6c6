import type { Change } from '../../../src/engine/game.js';
import { MoveStack } from '../../../src/engine/move-stack.js';
import type { Puzzle } from '../../../src/engine/puzzle.js';
import { TIMEOUT } from '../../../src/engine/record.js';
import { HOST, piecesNamed, type Entry } from '../../../src/engine/room-protocol.js';
import { Joins, packTable } from '../../../src/engine/room-table.js';
import type { JigsawTypes } from '../../../src/games/jigsaw-board/rules/index.js';
import { RecordText } from './record-text.js';
import { Senders, type SavedSender } from './senders.js';
import { NO_COST, add, type Cost } from './shares.js';

/** What a table knows beyond its game, as a checkpoint keeps it. */
export interface Tallies {
  sharedLength: number;
  by: number[];
  joins: [player: number, pieces: number][];
  spent: [player: number, cost: Cost][];
  senders: SavedSender[];
  touchedAt: number[];
}

/** One room's puzzle: the engine's game, who gave each input, and who last touched each group. */
export class Table {
  /** How many inputs the puzzle came with. */
  readonly sharedLength: number;
  readonly by: number[];
  readonly joins: Joins;
  readonly senders: Senders;
  /** Of the whole record. The moves that are only being tried are not in it. */
  cost: Cost;
  /** What the latest move did. */
  change?: Change<JigsawTypes>;
  readonly #spent: Map<number, Cost>;
  /** By a group's id: how long the record was once it was last moved. */
  readonly #touchedAt: Int32Array;
  /** Kept until the next input, since players often come together. */
  #serialized?: string;

  /** From the game that the host shared, or with all that a checkpoint has. */
  constructor(
    readonly game: Puzzle<JigsawTypes>,
    saved?: Tallies,
    readonly text = new RecordText(game),
  ) {
    this.sharedLength = saved?.sharedLength ?? game.inputs.length;
    this.by = saved?.by ?? game.inputs.map(() => HOST);
    this.joins = new Joins(saved?.joins);
    this.joins.credit(HOST, game);
    this.senders = new Senders(saved?.senders);
    this.cost = { work: game.work, bytes: text.length };
    this.#spent = new Map(saved?.spent);
    this.#touchedAt = new Int32Array(saved?.touchedAt ?? Array(this.pieces));
    game.onChange = (change): void => void (this.change = change);
    game.done = new MoveStack();
  }

  get length(): number {
    return this.by.length;
  }

  get pieces(): number {
    return this.game.world.groups.length;
  }

  get tallies(): Tallies {
    const { sharedLength, by, joins, senders } = this;
    const [spent, touchedAt] = [[...this.#spent], Array.from(this.#touchedAt)];
    return { sharedLength, by, joins: [...joins], spent, senders: senders.save(), touchedAt };
  }

  /** A `RoomGame` as JSON. */
  serialize(): string {
    if (this.#serialized) return this.#serialized;
    const rest = JSON.stringify({
      table: packTable(this.game),
      by: this.by,
      joins: [...this.joins],
    });
    return (this.#serialized = `{"record":${this.text.serialize()},${rest.slice(1)}`);
  }

  groupOf(piece: number): number | undefined {
    return this.game.world.groups[piece]?.id;
  }

  /** As `groupOf`, but for a piece that is locked at home, which nobody can hold. */
  freeGroupOf(piece: number): number | undefined {
    const { groups, options } = this.game.world;
    return groups[piece]?.placed && options.cut !== 'blocks' ? undefined : groups[piece]?.id;
  }

  spentBy(player: number): Cost {
    return this.#spent.get(player) ?? NO_COST;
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
    this.joins.credit(player, game);
    const cost = { work: game.work - this.cost.work, bytes: this.text.append(input) };
    this.cost = add(this.cost, cost);
    this.#spent.set(player, add(this.spentBy(player), cost));
    this.#serialized = undefined;
    // A timeout bears the serial of the move before it, which may have been refused.
    if (input[1] !== TIMEOUT) this.senders.of(player, sender).store(serial);
    const action = this.change?.action;
    for (const piece of action ? piecesNamed(action) : []) {
      this.#touchedAt[this.groupOf(piece)!] = game.inputs.length;
    }
    // A room never undoes, and the history would be most of its memory.
    game.done = new MoveStack();
    return action;
  }
}
