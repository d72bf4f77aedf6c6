import type { Unstored } from './late-placement.js';
import { LIMITS } from './limits.js';

export type SavedSender = [key: string, decided: number, runs: Run[]];
type Run = [first: number, last: number];

/** What has become of one page's moves. */
export class Sender {
  unstored?: Unstored;

  /** `decided` is its latest move that was stored or refused, and `runs` are those stored. */
  constructor(
    public decided = 0,
    readonly runs: Run[] = [],
  ) {}

  /** Call once a verdict's entries are stored. */
  accept({ serial, unstored }: { serial: number; unstored?: Unstored }): void {
    this.decided = Math.max(this.decided, serial);
    this.unstored = unstored;
  }

  store(serial: number): void {
    this.decided = Math.max(this.decided, serial);
    const run = this.runs.at(-1);
    if (run && serial <= run[1] + 1) run[1] = Math.max(run[1], serial);
    else this.runs.push([serial, serial]);
  }

  storedFrom(lowest: number): number[] {
    const serials: number[] = [];
    for (const [first, last] of this.runs) {
      let serial = Math.max(first, lowest);
      while (serial <= last && serials.length < LIMITS.storedSerials) serials.push(serial++);
    }
    return serials;
  }
}

/** The pages that have sent moves to one puzzle. */
export class Senders {
  readonly #all: Map<string, Sender>;

  constructor(saved: SavedSender[] = []) {
    this.#all = new Map(saved.map(([key, decided, runs]) => [key, new Sender(decided, runs)]));
  }

  of(player: number, sender: string): Sender {
    const key = `${player} ${sender}`;
    if (!this.#all.has(key)) this.#all.set(key, new Sender());
    return this.#all.get(key)!;
  }

  save(): SavedSender[] {
    return [...this.#all].flatMap(([key, { decided, runs }]): SavedSender[] =>
      decided ? [[key, decided, runs]] : [],
    );
  }
}
