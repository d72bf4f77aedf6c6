// Browsers and Node both have it, but only the DOM library declares it.
declare const performance: { now(): number };

/** Milliseconds on a clock that never goes back. */
export function now(): number {
  return performance.now();
}
