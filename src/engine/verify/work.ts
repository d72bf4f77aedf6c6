import { dealWith, readOptions } from '../deal.js';
import { throwRangeError } from '../field.js';
import type { Grid } from '../grid.js';
import type { RecordSource } from '../record.js';
import type { GameTypes, Rules } from '../rules.js';

/** What each thing counts as. The unit is one piece that a move touches: see `Applied.work`. */
export const WORK = {
  character: 1,
  dealCharacter: 100,
  cell: 200,
  input: 20,
  tick: 10,
  answer: 25,
};

/** Counts the work that a record causes, where possible before it is done. */
export class WorkMeter {
  #spent = 0;

  constructor(readonly maxWork = Infinity) {}

  /** Throws a `RangeError` once the sum is over the limit. */
  spend(work: number): void {
    this.#spent += work;
    if (this.#spent > this.maxWork) {
      throwRangeError(`The record takes more work than maxWork, ${this.maxWork}.`);
    }
  }

  /** Counts a deal without making it. Returns what one costs. */
  spendOnDeal(rules: Rules<GameTypes>, record: RecordSource): number {
    if (this.maxWork === Infinity) return 0;
    // Reading a map lays its whole board out, and each random stream hashes the seed.
    this.spend(JSON.stringify([record.options, record.seed]).length * WORK.dealCharacter);
    const options = readOptions(rules, record.options);
    const { setup } = dealWith(rules, record.seed, options, record.setup);
    const { cols = 1, rows = 1 } = { ...options, ...setup } as Partial<Grid>;
    const work = cols * rows * WORK.cell + (rules.dealWork?.(options) ?? 0);
    this.spend(work);
    return work;
  }
}
