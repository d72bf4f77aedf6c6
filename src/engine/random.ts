// Frozen: deals are made from these numbers and shuffles. Add to this file, but change no result.

/** A stream of seeded random numbers. Its output is part of the record format: never change it. */
export interface Random {
  /** A number from 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  /** A second stream that goes on from here with the same numbers. */
  copy(): Random;
}

function avalanche(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** A 32-bit hash of `text`; each `salt` gives an unrelated one. */
export function hashText(text: string, salt: number): number {
  let hash = avalanche(salt);
  for (let i = 0; i < text.length; i++) hash = avalanche(hash + text.charCodeAt(i) + salt);
  return hash;
}

/** Each `purpose` has its own stream, so that a new cloud never moves a platform. */
export function createRandom(seed: string, purpose: string): Random {
  return streamFrom([1, 2, 3, 4].map((salt) => hashText(`${purpose}:${seed}`, salt)));
}

/** A small fast counting generator (sfc32): 128 bits of state, 32-bit integer arithmetic only. */
function streamFrom([a, b, c, count]: number[]): Random {
  const next = (): number => {
    const word = (a + b + count) | 0;
    count = (count + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return (word >>> 0) / 0x100000000;
  };
  return {
    next,
    below: (bound) => Math.floor(next() * bound),
    copy: () => streamFrom([a, b, c, count]),
  };
}

/** Shuffles in place, each order equally likely. */
export function shuffle<T extends { length: number; [index: number]: unknown }>(
  items: T,
  random: Random,
): T {
  for (let i = items.length - 1; i > 0; i--) {
    const j = random.below(i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}
