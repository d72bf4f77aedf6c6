import type { FeatureContext } from '../features/feature.js';
import { expose } from './expose.js';
import type { Host } from './host.js';
import { allowedChoices, offeredPickers } from './pickers.js';
import { importRecord } from './records.js';
import { contentOf } from './render.js';

/** The object that a feature gets. */
export function featureContextOf(host: Host): FeatureContext {
  const { element, play, rules, session, dealer, store, text, t } = host;
  const keyOf: typeof rules.keyOf = (options) => rules.keyOf(options);
  return {
    element,
    play,
    store,
    text,
    t,
    rules: expose(rules, ['choices', 'authorsOptions'], { keyOf }),
    games: {
      newGame: () => dealer.newGame(),
      reopen: (opening) => dealer.reopen(opening),
      recall: (game) => session.recall(game),
      importRecord: (record, isFromStorage) => importRecord(host, record, isFromStorage),
      allowedChoices: (choices) => allowedChoices(offeredPickers(host), choices),
    },
    content: () => contentOf(host),
    resultLine: (game) => text.list([...host.runner.summary(game), game.assisted && t('assisted')]),
    notify: (words) => host.frame.messages.notify(words),
    stateChanged: () => host.snapshots.invalidate(),
  };
}
