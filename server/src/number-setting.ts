import { z } from 'zod';

export const unquote = (typed: unknown): unknown =>
  typeof typed === 'string' && /^\s*\d+\s*$/.test(typed) ? +typed : typed;

/** A number of the config, which may be typed in quotes. */
export function numberSetting(shape: z.ZodNumber | z.ZodInt, fallback: number): z.ZodType<number> {
  return z.preprocess(unquote, shape).default(fallback);
}
