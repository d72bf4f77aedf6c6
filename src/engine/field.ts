/** How one attribute, property or engine option is read. */
export interface Field<T> {
  /** The value when the input is absent or empty. */
  readonly fallback: T;
  /** The value of a bare attribute, where that is not the fallback. */
  readonly bare?: T;
  /** Ends the sentence "It accepts …". */
  readonly accepts: string;
  /** The keywords, where there are any, for editors and the builder. */
  readonly words?: readonly string[];
  /** Throws a `Refusal`. Must accept its own output. */
  parse(input: unknown): T;
}

export type Fields = Record<string, Field<unknown>>;

export type ValuesOf<F extends Fields> = { [Name in keyof F]: F[Name]['fallback'] };

/** Thrown by a field: `reason` says what exactly is wrong, `nearest` is a usable stand-in. */
export class Refusal extends RangeError {
  constructor(
    reason = '',
    readonly nearest?: unknown,
  ) {
    super(reason);
  }
}

/** Hears of a refusal. `cause` is the part of the message that says what exactly is wrong. */
export type Refuse = (message: string, cause?: string) => void;

export const throwRangeError: (message: string) => never = (message) => {
  throw new RangeError(message);
};

export function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Quotes an untrusted value for a message, briefly. */
export function quote(value: unknown): string {
  let text: string;
  try {
    text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  } catch {
    text = typeof value;
  }
  return `"${text.length > 80 ? `${text.slice(0, 80)}…` : text}"`;
}

export function isBlank(input: unknown): boolean {
  return typeof input === 'string' ? /^[\s“”‘’„″]*$/.test(input) : (input ?? null) === null;
}

/** Parses `input`; a bad one is reported and gives the nearest limit or the fallback. */
export function readField<T>(name: string, field: Field<T>, input: unknown, refuse: Refuse): T {
  if (input === null || input === undefined) return field.fallback;
  if (isBlank(input)) return field.bare ?? field.fallback;
  try {
    return field.parse(input);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const reason = error.message && `: ${error.message}`;
    refuse(
      `${name}=${quote(input)} was refused${reason}. It accepts ${field.accepts}.`,
      error.message,
    );
    return (error.nearest as T | undefined) ?? field.fallback;
  }
}

/** Whether two JSON values are the same, keys in the same order. */
export function sameJson(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
