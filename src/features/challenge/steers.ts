/**
 * Packs a ghost's inputs into one number. A thumb steers a dozen times a second, mostly as it did
 * before, so each wait and each input costs only as much as it surprises after the input before it.
 * This is part of the link's format: see docs/challenges.md.
 */
import type { Input } from '../../engine/record.js';

export interface Packed {
  /** The distinct inputs, without their stamps. */
  kinds: unknown[][];
  count: number;
  number: bigint;
}

/** A wait is written as so many of these, and then the rest. */
const LONG_WAIT = 24;
/** What a symbol's weight gains each time that it comes. Each begins at 1. */
const GAIN = 6;

/** The weights of the waits and of the kinds, after each kind of input. */
function createModel(kindCount: number): { waits: number[]; kinds: number[] }[] {
  return Array.from({ length: kindCount }, () => ({
    waits: Array<number>(LONG_WAIT + 1).fill(1),
    kinds: Array<number>(kindCount).fill(1),
  }));
}

const sum = (weights: number[]): bigint => BigInt(weights.reduce((a, b) => a + b, 0));

export function pack(inputs: Input[]): Packed {
  const written = inputs.map(([, ...kind]) => JSON.stringify(kind));
  const kinds = [...new Set(written)];
  const model = createModel(kinds.length);
  const shares: bigint[][] = [];
  const put = (weights: number[], symbol: number): void => {
    shares.push([sum(weights.slice(0, symbol)), BigInt(weights[symbol]), sum(weights)]);
    weights[symbol] += GAIN;
  };
  let [last, kind] = [0, 0];
  inputs.forEach(([stamp], at) => {
    const after = model[kind];
    for (; stamp - last >= LONG_WAIT; last += LONG_WAIT) put(after.waits, LONG_WAIT);
    put(after.waits, stamp - last);
    put(after.kinds, (kind = kinds.indexOf(written[at])));
    last = stamp;
  });
  const number = shares.reduceRight(
    (rest, [start, weight, total]) => (rest / weight) * total + start + (rest % weight),
    0n,
  );
  return {
    kinds: kinds.map((kind) => JSON.parse(kind) as unknown[]),
    count: inputs.length,
    number,
  };
}

/** Returns undefined as soon as the inputs go past `maxTicks`. */
export function unpack({ kinds, count, number }: Packed, maxTicks: number): Input[] | undefined {
  const model = createModel(kinds.length);
  const take = (weights: number[]): number => {
    const total = sum(weights);
    let [symbol, offset] = [0, Number(number % total)];
    while (offset >= weights[symbol]) offset -= weights[symbol++];
    number = (number / total) * BigInt(weights[symbol]) + BigInt(offset);
    weights[symbol] += GAIN;
    return symbol;
  };
  const inputs: Input[] = [];
  for (let [stamp, kind] = [0, 0]; inputs.length < count;) {
    const after = model[kind];
    for (let wait = LONG_WAIT; wait === LONG_WAIT && stamp <= maxTicks;)
      stamp += wait = take(after.waits);
    if (stamp > maxTicks) return;
    inputs.push([stamp, ...kinds[(kind = take(after.kinds))]] as Input);
  }
  return inputs;
}
