import { textField } from '../engine/fields.js';
import type { Game } from '../engine/game.js';
import type { Part } from '../features/part.js';
import { isHandedIn, pageKeyOf } from '../platform/automatic-key.js';
import type { Host } from './host.js';

/** Not a property: a wrapper overrides it, with a key of its own or with null for none. */
const LENT_KEY = { ...textField, fallback: undefined };

/** Gives the store its key: the author's, a wrapper's, or the page's. A challenge is kept apart from the player's own. */
export function chooseKey(host: Host, internals: ElementInternals): void {
  const { element, properties, store } = host;
  const { storage, storageKey } = element;
  const { race } = host.play;
  const lent = properties.get('automaticKey', LENT_KEY) as string | null | undefined;
  const use = (key: string | null, isAutomatic?: boolean): void =>
    race && key !== null ? store.use(`@${race.id} ${key}`, true) : store.use(key, isAutomatic);
  if (storage === 'none') use(null);
  else if (storageKey !== null) use(storageKey);
  else if (isHandedIn(element, internals)) use(null);
  else if (lent !== undefined) use(lent, true);
  else if (element.isConnected) use(pageKeyOf(element), true);
  else if (!store.isAutomatic) use(null);
}

/** Opens an automatic key once somebody plays, and changes it when the page's address changes. */
export function remembering({ element, session, store, properties }: Host): Part {
  let address: string;
  const played = (): void => {
    const { URL } = element.ownerDocument;
    if (store.notePlayer() || (store.isAutomatic && URL !== address)) properties.invalidate();
  };
  return {
    configuring: () => (address = element.ownerDocument.URL),

    // A new deal that carries first answers must be saved: the save that held them has just been dropped.
    shown: (game) => !game.inputs.length && game.quiz?.answers.length && played(),

    attempted(_, isSolvers): void {
      if (!isSolvers && session.live?.inputs.length) played();
    },

    // A game can be lost with no move.
    ended({ assisted }: Game): void {
      if (!assisted && !session.startedItself) played();
    },
  };
}
