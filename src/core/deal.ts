import { quote, readField, throwRangeError, type Refuse } from './field.js';
import type { Deal, GameTypes, Rules } from './rules.js';

/** Turns rule properties, as typed, into a record's options. */
export function readOptions<T extends GameTypes>(
  rules: Rules<T>,
  typed: Record<string, unknown>,
  refuse: Refuse = throwRangeError,
): T['options'] {
  const { fields, game } = rules;
  for (const name of Object.keys(typed)) {
    if (!Object.hasOwn(fields, name)) {
      refuse(`${game} has no option ${quote(name)}. It has ${Object.keys(fields).join(', ')}.`);
    }
  }
  const values = Object.entries(fields).map(([name, field]) => [
    name,
    readField(name, field, typed[name], refuse),
  ]);
  return rules.resolve(Object.fromEntries(values) as T['values'], refuse);
}

/** Completes a deal with a setup that is checked against its options. */
export function dealWith<T extends GameTypes>(
  rules: Rules<T>,
  seed: string,
  options: T['options'],
  setup: object,
): Deal<T> {
  return { seed, options, setup: rules.readSetup?.({ ...setup }, options) ?? {} };
}
