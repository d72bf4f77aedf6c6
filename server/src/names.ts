import { Refusal } from './refusal.js';

const MAX_NAME_LENGTH = 40;

/** Controls, halves of a character, and the marks that would turn the text around a name. */
const UNWANTED = /[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu;
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800])[\p{L}\p{N}\p{P}\p{S}]/u;

/** A player's name as it is kept. It stays text: whoever shows it escapes it. */
export function readName(typed: unknown): string {
  const name = typeof typed === 'string' ? typed.replace(UNWANTED, ' ').trim().normalize() : '';
  if (!VISIBLE.test(name) || [...name].length > MAX_NAME_LENGTH)
    throw new Refusal(422, 'name', `Give a name of 1 to ${MAX_NAME_LENGTH} characters.`);
  return name;
}
