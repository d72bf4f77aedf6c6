/** Code that many pages never need. Every file holds it, but those of `auto.js` fetch it on first use. */
export interface Optional<Value> {
  /** Undefined until it has been fetched, and until its `prepare()` has resolved, if it has one. */
  value?: Value;
  /** It may be called again after it has failed. */
  fetch?(): Promise<void>;
}

/**
 * Marks an import as optional. `value` must be a name that the file imports, and otherwise uses only as a type:
 * scripts/auto/optional-parts.ts looks for this call.
 */
export function optional<Value>(value: Value): Optional<Value> {
  return { value };
}
