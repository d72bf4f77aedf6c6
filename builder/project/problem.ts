/** Something to tell the author, and the field that it leads to. */
export interface Problem {
  /** The game that it is in. Without one, it is of the whole project. */
  at?: number;
  field: string;
  text: string;
  /** Set where something is only missing so far: how the names begin of the fields in which it may yet be typed. */
  awaits?: string;
}

export type Check = [isSo: unknown, field: string, text: string];

export const failed = (checks: Check[]): Problem[] =>
  checks.flatMap(([isSo, field, text]) => (isSo ? { field, text } : []));
