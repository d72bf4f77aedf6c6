/** Controls, halves of a character, and the marks that would turn the text around a name. */
const UNWANTED = /[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu;

/** A player's name on one line, with nothing that could disturb its neighbours. */
export function tidyName(typed: string): string {
  return typed.replace(UNWANTED, ' ').trim().normalize();
}
