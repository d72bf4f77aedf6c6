import type { FeatureContext } from '../features/feature.js';
import { expose } from './expose.js';
import type { Host } from './host.js';
import { WRAPPERS } from './other-releases.js';
import { allowedChoices, isOffered, offeredPickers } from './pickers.js';
import { importRecord } from './records.js';
import { contentOf } from './render.js';

/** The object that a feature gets. */
export function featureContextOf(host: Host): FeatureContext {
  const { element, play, rules, session, dealer, store, text, t } = host;
  const { dialogs, optionals, properties } = host;
  const keyOf: typeof rules.keyOf = (options) => rules.keyOf(options);
  return {
    element,
    play,
    dialogs,
    optionals,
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
      isOffered: (deal) => isOffered(host, deal),
      setupFor: (options) => host.runner.view.setup?.(options),
      fitsPicture: (deal) => host.runner.view.fitsPicture?.(deal) ?? true,
      startOver(game): void {
        session.catchUp();
        dialogs.closeWithoutResume();
        dealer.handTo();
        if (game) dealer.restore(game);
        properties.invalidate();
      },
      wake: () => host.laziness.wake(),
      redraw: () => host.drawing.request(),
    },
    content: () => contentOf(host),
    resultLine(game): string {
      const { quiz, assisted } = game;
      const grade =
        quiz && t('questions.line', { right: quiz.rightCount, count: quiz.list.length });
      return text.list([...host.runner.summary(game), grade, assisted && t('assisted')]);
    },
    bestOf: (game) => host.definition.best?.(game),
    isWrapped: () => !!element.closest(WRAPPERS),
    add: (part) => (host.parts.add(part), part),
    reconfigure: properties.invalidate,
    say: (words) => host.frame.messages.say(words),
    notify: (words) => host.frame.messages.notify(words),
    stateChanged: () => host.snapshots.invalidate(),
  };
}
