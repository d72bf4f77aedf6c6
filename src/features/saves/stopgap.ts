import { hashText } from '../../engine/random.js';
import type { Choices } from '../../session/rule-options.js';
import type { FeatureContext } from '../feature.js';
import type { Part } from '../part.js';
import { rewardOf, slotOf } from './identity.js';

/** A whole game, in `localStorage`. A later release reads it: see docs/records.md before changing it. */
export interface Stopgap {
  record: object;
  choices: Choices;
  picture: number;
  reward: number;
  movedAt: number;
}

export const stopgapKey = (slot: string): string => `playtags-stopgap ${slot}`;

export const pictureOf = ({ play }: FeatureContext): number =>
  hashText(play.settings.picture?.id ?? '', 1);

/** Keeps the game while the code for saves cannot be fetched, as when the site is upgraded under an open page. */
export function stopgap(context: FeatureContext, isNeeded: () => boolean): Part {
  const { play, store, rules } = context;
  let hasWritten = false;
  const write = (): void => {
    const { live } = play;
    if (!live || play.isPractice || !store.isOpen || !store.mayWrite || !isNeeded()) return;
    hasWritten = true;
    const slot = slotOf(context);
    const entry: Stopgap = {
      record: { ...live.save(), view: live.view },
      choices: rules.choices,
      picture: pictureOf(context),
      reward: rewardOf(context),
      movedAt: Date.now(),
    };
    try {
      localStorage.setItem(stopgapKey(slot), JSON.stringify(entry));
      store.flag(slot);
    } catch {
      // The game counts as not kept in any case, so leaving a long puzzle asks first.
    }
  };
  // The first move's checkpoint comes before the failure does.
  return { checkpoint: write, rendered: () => hasWritten || write() };
}
