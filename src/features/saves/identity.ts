/** What tells one game's saves from another's. The stopgap needs it too, so it is apart from the code that is fetched later. */
import { markOfReward } from '../../platform/reward-mark.js';
import { REWARD } from '../../platform/reward-stamp.js';
import type { FeatureContext } from '../feature.js';

/** What the keys of the saves for the present settings begin with. */
export const slotOf = ({ store, rules, play }: FeatureContext): string =>
  store.key('save', rules.authorsOptions, play.settings.seed);

export const rewardOf = ({ element }: FeatureContext): number =>
  markOfReward(element.querySelector<HTMLTemplateElement>(REWARD));
