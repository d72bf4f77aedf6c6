/** The contest's rules: who was dealt what, which records count, and how they rank. */
import { randomUUID } from 'node:crypto';
import { verify } from 'playtags/engine';

const GAME = 'sliding-puzzle';
/** Every board is exactly 14 moves from solved, so players with different seeds have equal tasks. */
const OPTIONS = { size: 3, scramble: 14, hints: 0 };
const MAX_OPEN_ROUNDS = 10_000;
const MAX_NAME_LENGTH = 40;
const LEADERS = 20;

/** An entry that does not count. Its message is for the player. */
export class Refusal extends Error {}

function readName(typed) {
  const name = typeof typed === 'string' ? typed.replace(/[\s\p{Cc}]+/gu, ' ').trim() : '';
  if (!name || [...name].length > MAX_NAME_LENGTH) {
    throw new Refusal(`Give a name of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  return name;
}

export class Contest {
  /** The best entries, by moves and then by the server's clock. */
  leaders = [];
  /** When each seed that is still unused was handed out, the oldest first. */
  #open = new Map();

  /** A seed of one's own makes a copied record worthless. */
  deal() {
    const seed = randomUUID();
    this.#open.set(seed, performance.now());
    if (this.#open.size > MAX_OPEN_ROUNDS) this.#open.delete(this.#open.keys().next().value);
    return { game: GAME, seed, options: OPTIONS };
  }

  /** Returns the entry's place, or null if it is off the board. A refused entry keeps its seed. */
  enter({ name: typedName, seed, record }) {
    const name = readName(typedName);
    if (!this.#open.has(seed)) throw new Refusal('This round is unknown, or was entered already.');
    const result = verify(record, { expect: { game: GAME, seed, options: OPTIONS } });
    if (!result.ok) throw new Refusal(result.error);
    if (result.phase !== 'solved') throw new Refusal('These moves do not solve the puzzle.');
    if (result.assisted) throw new Refusal('A game that was solved with help does not count.');

    // The record's own time is only the player's claim.
    const timeMs = Math.round(performance.now() - this.#open.get(seed));
    this.#open.delete(seed);
    const entry = { name, moves: result.moves, timeMs };
    this.leaders = [...this.leaders, entry]
      .sort((a, b) => a.moves - b.moves || a.timeMs - b.timeMs)
      .slice(0, LEADERS);
    return this.leaders.indexOf(entry) + 1 || null;
  }
}
