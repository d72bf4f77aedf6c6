/**
 * Copies objects, arrays and typed arrays in depth. Unlike `structuredClone`, it keeps each one's
 * class. An object with a `copy` method, such as a `Random`, copies itself, and a frozen one is shared.
 */
export function deepCopy<Value>(value: Value, copies = new Map<unknown, unknown>()): Value {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  if (copies.has(value)) return copies.get(value) as Value;
  const source = value as Record<string, unknown> & { copy?(): Value; slice(): Value };
  const copyPart = (part: unknown): unknown => deepCopy(part, copies);
  const whole = ArrayBuffer.isView(source)
    ? source.slice()
    : Array.isArray(source)
      ? source.map(copyPart)
      : source.copy?.();
  const copy = whole ?? Object.create(Object.getPrototypeOf(source));
  copies.set(value, copy);
  if (!whole) for (const key of Object.keys(source)) copy[key] = copyPart(source[key]);
  return copy as Value;
}
