import { viewOf, whileConnected } from '../../platform/lifetime.js';
import { optional } from '../../platform/optional.js';
import { shareableAddress } from '../../platform/share.js';
import type { Share } from '../../ui/content.js';
import type { FeatureContext } from '../feature.js';
import type { Part } from '../part.js';
import { hasChallenge } from './address.js';
import type { Challenges } from './challenges.js';

const optionalChallenges = optional(() => import('./challenges.js'));

const FLAG_ICON = 'M6 21V4h13l-3 4.5 3 4.5H6';

/** Offers to challenge a friend, and fetches the rest once a link is made or opened. */
export function challenge(context: FeatureContext): Part {
  const { element, play, optionals, t } = context;
  let challenges: Challenges | undefined;

  const start = (code?: typeof optionalChallenges.value): Challenges | undefined =>
    (challenges ??= code && context.add(new code.Challenges(context)));
  const run = (): void => optionals.use(optionalChallenges, (code) => start(code)!.offer());
  /** Whether a link would lead a friend to this very game, with nothing to be lost by it. */
  const suitsPage = (): boolean => {
    const view = viewOf(element);
    const { location } = view;
    const isPlain = !!shareableAddress(location) && (!location.hash || hasChallenge(location));
    return view === view.top && isPlain && !play.hasPrize;
  };
  whileConnected(element, (listen, view) => listen(view, 'hashchange', context.reconfigure));

  return {
    readingSettings(): void {
      if (hasChallenge(viewOf(element).location)) start(optionals.need(optionalChallenges));
      challenges?.readAddress();
    },

    async makeLink(name): Promise<string> {
      await optionalChallenges.fetch();
      return start(optionals.need(optionalChallenges))!.linkFor(name);
    },

    state: () => ({ rivals: [] }),

    present(game, { result }): Share | void {
      const canBeSent = play.race ? !game.assisted : game.hasResult && play.canEarn;
      if (!result || !canBeSent || context.isWrapped()) return;
      const optional = !play.race && (!!game.quiz || !suitsPage());
      const label = t('challenge');
      return {
        commands: [{ id: 'challenge', place: 'next', label, icon: FLAG_ICON, optional, run }],
      };
    },
  };
}
