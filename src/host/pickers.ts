import { sameJson } from '../engine/field.js';
import type { Game } from '../engine/game.js';
import type { Choices } from '../session/rule-options.js';
import type { Picker } from '../ui/controls.js';
import type { Host } from './host.js';

/** With any of these the author has planned the game, and it opens on the attributes' own defaults. */
const PLANNED = ['seed', 'choices', 'map', 'goal', 'speed'];

/** Those that the player may use. The author's rules stand: nobody may swap a set game for an easier one. */
export function offeredPickers(host: Host): Picker<Game>[] {
  const { runner, element, properties, play } = host;
  const { hud } = element;
  const { pickers = [] } = runner.view;
  const isOffered = ({ only, word, picks, follows }: Picker<Game>): boolean => {
    if (only || hud?.includes(word)) return true;
    if (hud?.includes(`-${word}`) || picks.some((name) => properties.isGiven(name))) return false;
    if (follows) return isOffered(pickers.find(({ word }) => word === follows)!);
    return !(properties.isGiven('seed') || play.hasPrize || hud?.length === 0);
  };
  return pickers.filter(isOffered);
}

/** The picks that a new player finds selected on the start screen. */
export function openingPicks(host: Host): Choices {
  const { element, properties, play } = host;
  const isGiven = (name?: string): boolean => !!name && properties.isGiven(name);
  if (PLANNED.some(isGiven) || play.hasPrize || element.autostart || element.screens === 'none')
    return {};
  const open = offeredPickers(host).filter(
    ({ word, picks, follows }) =>
      !picks.some(isGiven) && (!isGiven(follows) || element.hud?.includes(word)),
  );
  return Object.assign({}, ...open.map(({ opensOn }) => opensOn)) as Choices;
}

/** Those of some stored choices that these pickers could have made. */
export function allowedChoices<G>(pickers: Picker<G>[], choices: Choices): Choices {
  const isMade = (listed: Choices): boolean =>
    Object.entries(listed).every(([name, value]) => sameJson(value, choices[name]));
  const picks = pickers.flatMap(({ only, picks }) => (!only || only.some(isMade) ? picks : []));
  return Object.fromEntries(Object.entries(choices).filter(([name]) => picks.includes(name)));
}

/** Whether the author's seed, and one pick of each picker on offer, can lead to this deal. */
export function isOffered(host: Host, deal: Pick<Game, 'seed' | 'options'>): boolean {
  const free: string[] = [];
  let ways: Choices[] = [{}];
  for (const { only, listed, picks } of offeredPickers(host)) {
    const offered = only ?? (listed && [{}, ...listed]);
    if (offered) ways = ways.flatMap((way) => offered.map((pick) => ({ ...way, ...pick })));
    else free.push(...picks);
  }
  return ways.some((way) => host.rules.allows(deal, free, false, way));
}
