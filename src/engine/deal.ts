import { isBlank, quote, readField, sameJson, throwRangeError, type Refuse } from './field.js';
import { rulesFor } from './questions/field.js';
import type { Deal, GameTypes, Rules } from './rules.js';

/**
 * Turns rule properties, as typed, into a record's options. Saves and bests are keyed by their JSON,
 * so it is stable: the released options in their order, then by name any later one that is set.
 */
export function readOptions<T extends GameTypes>(
  version: Rules<T>,
  typed: Record<string, unknown>,
  refuse: Refuse = throwRangeError,
): T['options'] {
  const rules = rulesFor(version, typed);
  const { fields, game } = rules;
  if (!isBlank(typed.questions) && 'questions' in fields && !rules.asking)
    refuse('questions was refused: this game cannot have any here.');
  for (const name of Object.keys(typed)) {
    if (!Object.hasOwn(fields, name)) {
      refuse(`${game} has no option ${quote(name)}. It has ${Object.keys(fields).join(', ')}.`);
    }
  }
  const resolve = (given: Record<string, unknown>, refuse: Refuse): Record<string, unknown> => {
    const values = Object.entries(fields).map(([name, field]) => [
      name,
      readField(name, field, given[name], refuse),
    ]);
    return rules.resolve(Object.fromEntries(values) as T['values'], refuse);
  };
  const resolved = resolve(typed, refuse);
  const names = Object.keys(resolved);
  const released = rules.releasedOptions ?? names;
  const later = names.filter((name) => !released.includes(name)).sort();
  const options = Object.fromEntries([...released, ...later].map((name) => [name, resolved[name]]));
  for (const name of later) {
    const unset = resolve({ ...options, [name]: null }, () => {})[name];
    if (sameJson(unset, options[name])) delete options[name];
  }
  return options as T['options'];
}

/** Completes a deal with a setup that is checked against its options. */
export function dealWith<T extends GameTypes>(
  rules: Rules<T>,
  seed: string,
  options: T['options'],
  setup: object,
): Deal<T> {
  return {
    seed,
    options,
    setup: rulesFor(rules, options).readSetup?.({ ...setup }, options) ?? {},
  };
}
