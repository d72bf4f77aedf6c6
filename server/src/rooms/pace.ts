import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from './limits.js';
import type { RoomRow } from './tables.js';
import { Turns } from './turns.js';

/** A step this short delays nobody more than an ordinary move does. */
const FREE_MS = 2;
/** The rest that a maker may owe before having to take it, so that an ordinary room never waits. */
const CREDIT_MS = 2000;
/** Well inside a page's patience with a join. */
const LONGEST_REST_MS = 20_000;
/** A room counts as played in for this long after a move. */
const PLAYED_MS = 10_000;

/** Whose step it is. All the rooms of one maker share a pace, so that making more rooms gains nothing. */
export type Owner = Pick<RoomRow, 'id' | 'client' | 'creator'>;

export const makerOf = ({ client, creator, id }: Owner): string => client || creator || id;

/**
 * Spaces out the costly steps that cannot leave the event loop, such as storing a photo or sending a
 * large table. After each, its maker's next one waits in proportion, if other rooms are played in.
 */
export class Pace {
  readonly #turns = new Turns();
  /** When each maker will have rested enough. */
  readonly #restedAt = new Map<string, number>();
  /** The latest move, and the latest in any other room than that one's. */
  #moves: { room: string; at: number }[] = [];
  readonly #ended = new AbortController();

  noteMove(room: string): void {
    const other = this.#moves.find((move) => move.room !== room);
    this.#moves = [{ room, at: performance.now() }, ...(other ? [other] : [])];
  }

  /** `step` must wait for neither a worker nor another step. */
  run<T>(owner: Owner, step: () => Promise<T>): Promise<T> {
    const maker = makerOf(owner);
    return this.#turns.take(maker, async () => {
      const restMs = (this.#restedAt.get(maker) ?? 0) - performance.now() - CREDIT_MS;
      const { signal } = this.#ended;
      // SQLite's queries never yield, so steps in a row would make one long block.
      await (restMs > 0 ? sleep(restMs, undefined, { signal }).catch(() => {}) : nextTurn());
      const before = performance.eventLoopUtilization();
      try {
        return await step();
      } finally {
        this.#charge(owner, performance.eventLoopUtilization(before).active - FREE_MS);
      }
    });
  }

  /** As `run`. A player has one step in the line at a time, and so cannot keep the others waiting long. */
  runFor<T>(player: number, owner: Owner, step: () => Promise<T>): Promise<T> {
    const run = (): Promise<T> => this.run(owner, step);
    return this.#turns.take(`${owner.id} ${player}`, run, LIMITS.waitingPerClient);
  }

  /** Ends every rest, for a shutdown. */
  end(): void {
    this.#ended.abort();
  }

  #charge(owner: Owner, ms: number): void {
    const now = performance.now();
    const other = this.#moves.find(({ room }) => room !== owner.id);
    if (ms <= 0 || !other || now - other.at > PLAYED_MS) return;
    for (const [maker, at] of this.#restedAt) if (at < now) this.#restedAt.delete(maker);
    const restMs = Math.min(ms / LIMITS.loopShare, LONGEST_REST_MS);
    this.#restedAt.set(makerOf(owner), (this.#restedAt.get(makerOf(owner)) ?? now) + restMs);
  }
}

/** Calls `visit` for each item, and lets the event loop turn whenever that has taken a while. */
export async function inSlices<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let begun = performance.now();
  for (const item of items) {
    if (performance.now() - begun > FREE_MS) begun = await nextTurn().then(() => performance.now());
    visit(item);
  }
}
