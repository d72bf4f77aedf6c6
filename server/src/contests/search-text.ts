/** How a search sees a name. The database holds the tails, so a change here needs a migration. */

const MAX_LENGTH = 40;
const MAX_WORDS = 8;

/** Without capitals or accents, so that "bÖ" and "bo" both find "Bö". */
export function fold(text: string): string {
  const bare = text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  // By way of capitals, "ß" is "ss".
  return bare.toUpperCase().toLowerCase().replaceAll('ς', 'σ');
}

export const clip = (folded: string): string => [...folded].slice(0, MAX_LENGTH).join('');

/** The name from the start of each of its words: "ann lee" and "lee". */
export function tailsOf(name: string): string[] {
  const folded = fold(name);
  const starts = [...folded.matchAll(/^.|(?<![\p{L}\p{N}\p{M}])[\p{L}\p{N}]/gu)];
  return [...new Set(starts.slice(0, MAX_WORDS).map(({ index }) => clip(folded.slice(index))))];
}
