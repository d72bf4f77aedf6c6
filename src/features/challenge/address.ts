/** What marks a challenge in a page's address. */
export const MARK = 'playtags-challenge';

export function hasChallenge({ hash }: Location): boolean {
  return hash.includes(MARK);
}
