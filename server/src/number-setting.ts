import { z } from 'zod';

/** A number of the config, which may be typed in quotes. */
export function numberSetting(shape: z.ZodNumber | z.ZodInt, fallback: number): z.ZodType<number> {
  const unquote = (typed: unknown): unknown =>
    typeof typed === 'string' && /^\s*\d+\s*$/.test(typed) ? +typed : typed;
  return z.preprocess(unquote, shape).default(fallback);
}
