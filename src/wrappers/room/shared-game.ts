import type { Change, Engine } from '../../engine/game.js';
import { MoveStack, type Applied } from '../../engine/move-stack.js';
import { TIMEOUT, isObject } from '../../engine/record.js';
import { runningMs, type Entry, type Move, type RoomGame } from '../../engine/room-protocol.js';
import { Joins, unpackTable } from '../../engine/room-table.js';
import { now } from '../../session/now.js';
import type { Action, Jigsaw, JigsawTypes } from './jigsaw.js';

/** Only the server may end a timed game, so its clock waits this far short of the limit. */
const LAST_MS = 200;

interface Pending {
  move: Move;
  /** Set while the world shows it. */
  applied?: Applied<JigsawTypes>;
}

/**
 * A room's puzzle in one page. The game's record holds what the server has confirmed. This player's
 * undecided moves are laid over its world, lifted off for each confirmed one, and laid on again.
 */
export class SharedGame {
  readonly game: Jigsaw;
  /** Who gave each of the record's inputs. */
  readonly by: number[];
  readonly joins: Joins;
  #pending: Pending[] = [];
  #isLifted = false;
  /** The latest input's stamp, and when that was here. */
  #stamp: number;
  #stampedAt = now();

  /** Throws a `RangeError` for a game of rules that this release lacks. */
  constructor(engine: Engine<JigsawTypes, Jigsaw>, { record, table, by, joins }: RoomGame) {
    this.game = unpackTable(engine, record, table);
    this.by = by;
    this.joins = new Joins(joins);
    this.#stamp = this.game.timeMs;
  }

  get undecided(): Move[] {
    return this.#pending.map(({ move }) => move);
  }

  get clockMs(): number {
    return Math.min(this.#elapsedMs, this.#limitMs - LAST_MS);
  }

  get isOutOfTime(): boolean {
    return this.game.phase === 'playing' && this.#elapsedMs >= this.#limitMs;
  }

  set sinceMs(sinceMs: number) {
    this.#stampedAt = now() - sinceMs;
  }

  read(untrusted: unknown): Action | undefined {
    const { rules, world } = this.game;
    return isObject(untrusted) ? rules.readAction(untrusted, world) : undefined;
  }

  /** Makes a move of this player's, until the server decides. Undefined if it is illegal. */
  propose(serial: number, action: Action, assisted?: boolean): Change<JigsawTypes> | undefined {
    const { game } = this;
    const applied = game.rules.apply(game.world, action, Infinity);
    if (!applied) return;
    const move = { serial, seen: this.by.length, action, ...(assisted && { assisted }) };
    // A listener to a confirmed move may make one.
    if (this.#isLifted) applied.undo();
    this.#pending.push({ move, applied: this.#isLifted ? undefined : applied });
    game.revision++;
    return { action, effect: applied.effect };
  }

  /** Asks for a hint to be charged, or for the time limit to end the game. */
  proposeInput(serial: number, code: string): void {
    this.#pending.push({ move: { serial, seen: this.by.length, code } });
  }

  /**
   * Plays confirmed inputs, and drops `sender`'s moves up to `serial`, which are decided.
   * `tell` hears each move. Throws a `RangeError` if the game cannot follow.
   */
  follow(
    entries: Entry[],
    sender: string,
    serial: number,
    tell: (change: Change<JigsawTypes>) => void,
  ): void {
    const { game } = this;
    this.#isLifted = true;
    for (const { applied } of [...this.#pending].reverse()) applied?.undo();
    try {
      for (const entry of entries) {
        const isShown = entry[2] === sender;
        if (isShown) serial = Math.max(serial, entry[3]!);
        const change = this.#feed(entry);
        if (change) tell({ ...change, player: entry[1], isShown });
      }
    } finally {
      this.#isLifted = false;
      const isOpen = game.phase === 'playing';
      this.#pending = this.undecided
        .filter((move) => isOpen && move.serial > serial)
        .map((move) => ({
          move,
          applied: move.code ? undefined : game.rules.apply(game.world, move.action as Action, 1),
        }));
      game.revision++;
    }
  }

  get #limitMs(): number {
    return Math.round((this.game.options.timeLimit ?? Infinity) * 1000);
  }

  get #elapsedMs(): number {
    return this.#stamp + runningMs(now() - this.#stampedAt, this.game.options.timeLimit);
  }

  #feed([input, player]: Entry): Change<JigsawTypes> | undefined {
    const { game } = this;
    const { onChange } = game;
    let change: Change<JigsawTypes> | undefined;
    game.onChange = (made): void => void (change = made);
    // The clock here has run on, but the record takes the server's stamp.
    game.timeMs = Math.min(game.timeMs, input[0]);
    game.advanceTo(input[0]);
    const isLegal = input[1] === TIMEOUT || game.feed(input);
    game.onChange = onChange;
    if (!isLegal) throw new RangeError("The room's move is not legal here.");
    // One player's hint must not make the next one free for a player who may have none.
    game.hasHintForPosition = false;
    game.done = new MoveStack();
    this.#stamp = input[0];
    this.sinceMs = 0;
    this.by.push(player);
    this.joins.credit(player, game);
    return change;
  }
}
