import type { z } from 'zod';
import { Refusal } from '../refusal.js';

/** Throws a refusal that names the first field at fault. */
export function parse<T>(shape: z.ZodType<T>, input: unknown): T {
  const { data, error } = shape.safeParse(input);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new Refusal(400, 'malformed', [path.join('.'), message].filter(Boolean).join(': '));
}
