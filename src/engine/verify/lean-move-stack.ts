import { MoveStack, type Applied, type MadeMove } from '../move-stack.js';
import type { Puzzle, PuzzleTypes } from '../puzzle.js';
import { ANSWER } from '../questions/field.js';
import { REDO, UNDO, type RecordSource } from '../record.js';

interface Held<T extends PuzzleTypes> extends MadeMove<T> {
  weight: number;
}

/** The undo steps that are held at once may weigh this much: at most about 100 MB. */
const MAX_HELD_WEIGHT = 800_000;

/**
 * About how much memory undoing a move takes, in units of 120 bytes. That is what remembering one
 * listed piece takes. A tile's move takes 5, and a jigsaw's, which reports far more work, 16.
 */
function weightOf(move: object, work = Infinity): number {
  let weight = work < 100 ? 5 : 16;
  for (const value of Object.values(move)) if (Array.isArray(value)) weight += value.length;
  return weight;
}

interface Outlook {
  /** How many moves the record ever goes back from its furthest. */
  reach: number;
  /** The weight of its heaviest move. */
  heaviest: number;
  /** For each undo in turn, 1 if the very next input is another. */
  isFollowed: Uint8Array;
}

function lookAhead({ inputs }: RecordSource): Outlook {
  const isFollowed = new Uint8Array(inputs.length);
  let [behind, reach, heaviest, undos] = [0, 0, 0, 0];
  for (let index = 0, previous = ''; index < inputs.length; index++) {
    const input = inputs.at(index)!;
    const code = input[1];
    const isMove = code !== code.toUpperCase() && code !== ANSWER;
    if (isMove) heaviest = Math.max(heaviest, weightOf(input));
    if (code === UNDO) {
      reach = Math.max(reach, ++behind);
      if (previous === UNDO) isFollowed[undos - 1] = 1;
      undos++;
    } else if (behind && (isMove || code === REDO)) behind--;
    previous = code;
  }
  return { reach, heaviest, isFollowed };
}

/**
 * A puzzle's moves while a known record is played. It holds the undo steps of the latest moves only:
 * no more than the record will use, and no more than fit. Where a row of undos goes back further
 * than those, it waits for the last of them, deals again, and repeats the moves up to there.
 */
export class LeanMoveStack<T extends PuzzleTypes> extends MoveStack<T> {
  /** By depth in the stack. Those below `#floor` have been let go. */
  readonly #held: (Held<T> | undefined)[] = [];
  #floor = 0;
  #weight = 0;
  #undos = 0;
  readonly #outlook: Outlook;
  /** Every move in force, where the held ones may not suffice. */
  readonly #all?: { actions: T['action'][]; works: Float64Array };

  /** `onRepeat` hears of each move that is made a second time, and of each new deal. */
  constructor(
    private readonly game: Puzzle<T>,
    record: RecordSource,
    private readonly onRepeat: (applied?: Applied<T>) => void,
    private readonly maxWeight = MAX_HELD_WEIGHT,
  ) {
    super();
    const { reach, heaviest } = (this.#outlook = lookAhead(record));
    if (reach * heaviest <= maxWeight) return;
    this.#all = { actions: [], works: new Float64Array(record.inputs.length) };
  }

  override get size(): number {
    return this.#held.length;
  }

  override push(action: T['action'], applied: Applied<T>): void {
    const all = this.#all;
    if (all) all.works[all.actions.push(action) - 1] = applied.work ?? 1;
    this.#hold(action, applied);
  }

  override undo(): MadeMove<T> {
    const isLastInRow = !this.#outlook.isFollowed[this.#undos++];
    const action = this.#all?.actions.pop();
    const move = this.#held.pop();
    if (move) {
      this.#weight -= move.weight;
      move.applied.undo();
      return move;
    }
    if (isLastInRow) this.#repeatMoves();
    return { action: action!, applied: { work: this.#all!.works[this.size], undo: () => {} } };
  }

  #hold(action: T['action'], applied: Applied<T>): void {
    const held = this.#held;
    const weight = weightOf(action, applied.work ?? 1);
    held.push({ action, applied, weight });
    this.#weight += weight;
    while (held.length - this.#floor > this.#outlook.reach || this.#weight > this.maxWeight) {
      this.#weight -= held[this.#floor]!.weight;
      held[this.#floor++] = undefined;
    }
  }

  #repeatMoves(): void {
    const { game } = this;
    const { actions, works } = this.#all!;
    let floor = actions.length;
    for (let weight = 0; floor && weight < this.maxWeight;) {
      floor--;
      weight += weightOf(actions[floor], works[floor]);
    }
    this.#held.length = this.#floor = floor;
    this.onRepeat();
    const { quiz } = game;
    Object.assign(game, { world: game.rules.deal(game) });
    actions.forEach((action, depth) => {
      const applied = game.rules.apply(game.world, action, Infinity)!;
      this.onRepeat(applied);
      if (depth >= floor) this.#hold(action, applied);
    });
    // Answers are no moves, and have not been repeated.
    if (quiz) Object.assign(game.world, { quiz });
  }
}
