import { TIMEOUT } from '../../engine/record.js';
import { MAX_MOVES_PER_MESSAGE, type Move } from '../../engine/room-protocol.js';
import { Outbox } from '../outbox.js';
import { newToken } from './server.js';

/** A move, with all that a later page needs to send it so that it counts once. */
export interface Letter extends Move {
  sender: string;
  round: number;
  /** When it was made, by `Date.now()`. */
  at: number;
}

type Change = (stored: Letter[]) => Letter[];

export interface MoveStore {
  read(): Letter[];
  change(change: Change): void;
  /** Whether what it has would be there after a reload. */
  readonly isLasting: boolean;
}

/** Well inside the server's limit on a message, unless one move alone is longer. */
const MESSAGE_LENGTH = 60_000;
/** A player who waits longer than this for an answer is told so. */
const LATE_MS = 1000;

export const idOf = ({ sender, serial }: Partial<Letter>): string => `${sender} ${serial}`;

/** The page asks for the time limit by itself, so that is no move of the player's. */
export const countMoves = (letters: Letter[]): number =>
  letters.filter(({ code }) => code !== TIMEOUT).length;

/**
 * The moves that the server has not decided: those that earlier pages left, and then this page's.
 * Each goes under the sender that made it, whose tab may still be open and sending it too.
 */
export class UnsentMoves {
  readonly sender = newToken().slice(0, 10);
  readonly outbox: Outbox<Letter>;
  /** Whether the oldest has waited too long. */
  isLate: boolean;
  #serial = 0;
  /** A script's burst of moves is written once, before any of it is sent. */
  #unwritten: Change[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  /** `changed` is called when the moves become late, and for each change while they are. */
  constructor(
    deliver: () => Promise<boolean> | boolean,
    readonly changed: () => void,
    readonly store?: MoveStore,
  ) {
    this.outbox = new Outbox({
      deliver: () => {
        this.#write();
        return deliver();
      },
      store: (change): void => {
        if (this.#unwritten.push(change) === 1) queueMicrotask(() => this.#write());
      },
    });
    this.outbox.letters = store?.read() ?? [];
    this.isLate = this.outbox.letters.length > 0;
  }

  get count(): number {
    return countMoves(this.outbox.letters);
  }

  /** Whose moves go next. */
  get nextSender(): string {
    return this.outbox.letters[0]?.sender ?? this.sender;
  }

  /** As many of that sender's as fit in a message. */
  get nextMessage(): Move[] {
    const moves: Move[] = [];
    let length = 0;
    for (const letter of this.outbox.letters.slice(0, MAX_MOVES_PER_MESSAGE)) {
      const { sender, round: _round, at: _at, ...move } = letter;
      length += JSON.stringify(move).length;
      if (sender !== this.nextSender || (moves.length && length > MESSAGE_LENGTH)) break;
      moves.push(move);
    }
    return moves;
  }

  add(move: Omit<Move, 'serial'>, round: number): void {
    const { outbox, sender } = this;
    outbox.add({ ...move, serial: ++this.#serial, sender, round, at: Date.now() });
    this.#watch();
    // A burst of moves goes in one message.
    queueMicrotask(() => outbox.send());
  }

  /** Returns how many of the player's moves that was. What another tab has stored since is left to it. */
  remove(isOver: (letter: Letter) => boolean): number {
    const over = this.outbox.letters.filter(isOver);
    if (!over.length) return 0;
    const ids = new Set(over.map(idOf));
    this.outbox.remove((letter) => ids.has(idOf(letter)));
    this.#watch();
    return countMoves(over);
  }

  /** They stay stored, for the next visit. */
  stop(): void {
    this.#write();
    this.outbox.stop();
    clearTimeout(this.#timer);
  }

  #write(): void {
    const changes = this.#unwritten.splice(0);
    if (changes.length)
      this.store?.change((stored) => changes.reduce((letters, change) => change(letters), stored));
  }

  #watch(): void {
    const [oldest] = this.outbox.letters;
    const waitMs = oldest ? oldest.at + LATE_MS - Date.now() : Infinity;
    const wasLate = this.isLate;
    this.isLate = waitMs <= 0;
    clearTimeout(this.#timer);
    if (oldest && !this.isLate) this.#timer = setTimeout(() => this.#watch(), waitMs);
    if (wasLate || this.isLate) this.changed();
  }
}
