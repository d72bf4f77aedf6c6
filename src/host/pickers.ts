import { sameJson } from '../engine/field.js';
import type { Choices } from '../session/dealer.js';
import type { Picker } from '../ui/controls.js';

/** What the author has settled, of all that a picker could change. */
export interface Terms {
  hud: string[] | null;
  hasPrize: boolean;
  isGiven(property: string): boolean;
}

/** The author's rules stand: a player may not swap a set game for an easier one. */
export function offeredPickers<G>(
  pickers: readonly Picker<G>[],
  { hud, hasPrize, isGiven }: Terms,
): Picker<G>[] {
  return pickers.filter(({ only, word, picks }) => {
    if (only || hud?.includes(word)) return true;
    return !(['seed', ...picks].some(isGiven) || hasPrize || hud?.length === 0);
  });
}

/** Those of some stored choices that these pickers could have made. */
export function allowedChoices<G>(pickers: Picker<G>[], choices: Choices): Choices {
  const isMade = (listed: Choices): boolean =>
    Object.entries(listed).every(([name, value]) => sameJson(value, choices[name]));
  const picks = pickers.flatMap(({ only, picks }) => (!only || only.some(isMade) ? picks : []));
  return Object.fromEntries(Object.entries(choices).filter(([name]) => picks.includes(name)));
}
