import { sameJson } from '../engine/field.js';
import type { Game } from '../engine/game.js';
import type { Choices } from '../session/rule-options.js';
import type { Picker } from '../ui/controls.js';
import type { Host } from './host.js';

/** Those that the player may use. The author's rules stand: nobody may swap a set game for an easier one. */
export function offeredPickers(host: Host): Picker<Game>[] {
  const { runner, element, properties, play } = host;
  const { hud } = element;
  return (runner.view.pickers ?? []).filter(({ only, word, picks }) => {
    if (only || hud?.includes(word)) return true;
    const isSet = ['seed', ...picks].some((name) => properties.isGiven(name));
    return !(isSet || play.hasPrize || hud?.length === 0);
  });
}

/** Those of some stored choices that these pickers could have made. */
export function allowedChoices<G>(pickers: Picker<G>[], choices: Choices): Choices {
  const isMade = (listed: Choices): boolean =>
    Object.entries(listed).every(([name, value]) => sameJson(value, choices[name]));
  const picks = pickers.flatMap(({ only, picks }) => (!only || only.some(isMade) ? picks : []));
  return Object.fromEntries(Object.entries(choices).filter(([name]) => picks.includes(name)));
}
