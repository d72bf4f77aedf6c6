import { tidyName } from '../../src/engine/names.js';
import { Refusal } from './refusal.js';

const MAX_NAME_LENGTH = 40;

const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800])[\p{L}\p{N}\p{P}\p{S}]/u;

/** A player's name as it is kept. It stays text: whoever shows it escapes it. */
export function readName(typed: unknown): string {
  const name = typeof typed === 'string' ? tidyName(typed) : '';
  if (!VISIBLE.test(name) || [...name].length > MAX_NAME_LENGTH)
    throw new Refusal(422, 'name', `Give a name of 1 to ${MAX_NAME_LENGTH} characters.`);
  return name;
}
