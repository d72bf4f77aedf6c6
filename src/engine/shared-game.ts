import type { Change, Engine } from './game.js';
import type { Applied } from './move-stack.js';
import { confirmInput, type Puzzle } from './puzzle.js';
import { quietly } from './quietly.js';
import { isObject } from './record.js';
import type { Entry, Move, RoomGame } from './room-protocol.js';
import { Joins, unpackTable, type TableTypes } from './room-table.js';

/**
 * A room's puzzle in one page. The game's record holds what the server has confirmed. This player's
 * proposed moves are laid over its world, lifted off for each confirmed one, and laid on again.
 */
export class SharedGame<T extends TableTypes> {
  readonly game: Puzzle<T>;
  /** Who gave each of the record's inputs. */
  readonly by: number[];
  readonly joins: Joins;
  /** The proposals that the world shows. Undefined while they are lifted. */
  #laid?: Applied<T>[] = [];

  /** Throws a `RangeError` for a game of rules that this release lacks. */
  constructor(engine: Engine<T, Puzzle<T>>, { record, table, by, joins }: RoomGame) {
    this.game = unpackTable(engine, record, table);
    this.by = by;
    this.joins = new Joins(joins);
  }

  read(untrusted: unknown): T['action'] | undefined {
    const { rules, world } = this.game;
    return isObject(untrusted) ? rules.readAction(untrusted, world) : undefined;
  }

  /** Shows a move of this player's, until the server decides. Returns whether it is legal. */
  propose(action: T['action']): boolean {
    const { game } = this;
    const applied = game.rules.apply(game.world, action, Infinity);
    if (!applied) return false;
    // A listener to a confirmed move may propose one. It is laid on with the others.
    if (this.#laid) this.#laid.push(applied);
    else applied.undo();
    game.revision++;
    game.onProposal?.({ action, effect: applied.effect });
    return true;
  }

  /**
   * Plays confirmed inputs, and then lays on the moves that are still `undecided`. The game's own
   * listener hears of each move just after `played`. Throws a `RangeError` if the game cannot follow.
   */
  confirm(
    entries: Entry[],
    sender: string,
    undecided: () => Move[],
    played: (stamp: number, change?: Change<T>) => void,
  ): void {
    const { game } = this;
    for (const applied of this.#laid!.reverse()) applied.undo();
    this.#laid = undefined;
    try {
      for (const [input, player, from] of entries) {
        let isLegal = false;
        const made = quietly(game, () => (isLegal = confirmInput(game, input)));
        if (!isLegal) throw new RangeError("The room's move is not legal here.");
        const change = made && { ...made, player, isShown: from === sender };
        this.by.push(player);
        this.joins.credit(player, game);
        played(input[0], change);
        if (change) game.onChange?.(change);
      }
    } finally {
      // A move may have come from storage, and so is read like any other.
      this.#laid = (game.phase === 'playing' ? undecided() : []).flatMap((move) => {
        const action = this.read(move.action);
        return (action && game.rules.apply(game.world, action, 1)) ?? [];
      });
      game.revision++;
    }
    game.onProposal?.();
  }
}
