// Frozen: released rules are built on these. Add to this file, but change no result.

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Fast at first, then settling. `share` is clamped to 0..1. */
export function easeOut(share: number): number {
  const left = 1 - clamp(share, 0, 1);
  return 1 - left * left * left;
}

/** `[0, 1, …, length - 1]` */
export function range(length: number): number[] {
  // Array.from takes ten times as long, which a large jigsaw would feel at each drop.
  const numbers = [];
  for (let index = 0; index <= length - 1; index++) numbers.push(index);
  return numbers;
}

/** Whether an untrusted value is a whole number from 0 up to, but not including, `length`. */
export function isIndex(value: unknown, length: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < length;
}
