import { textField } from '../engine/fields.js';
import type { Game } from '../engine/game.js';
import type { Part } from '../features/part.js';
import { isHandedIn, pageKeyOf } from '../platform/automatic-key.js';
import type { Host } from './host.js';

/** Not a property: a wrapper overrides it, with a key of its own or with null for none. */
const LENT_KEY = { ...textField, fallback: undefined };

/** Gives the store its key: the author's, a wrapper's, or the page's. */
export function chooseKey({ element, properties, store }: Host, internals: ElementInternals): void {
  const { storage, storageKey } = element;
  const lent = properties.get('automaticKey', LENT_KEY) as string | null | undefined;
  if (storage === 'none') store.use(null);
  else if (storageKey !== null) store.use(storageKey);
  else if (isHandedIn(element, internals)) store.use(null);
  else if (lent !== undefined) store.use(lent, true);
  else if (element.isConnected) store.use(pageKeyOf(element), true);
  else if (!store.isAutomatic) store.use(null);
}

/** Opens an automatic key once somebody plays, and keeps it the key of the page's present address. */
export function remembering({ element, session, store, properties }: Host): Part {
  let address: string;
  const played = (): void => {
    const { URL } = element.ownerDocument;
    if (store.notePlayer() || (store.isAutomatic && URL !== address)) properties.invalidate();
  };
  return {
    configuring: () => (address = element.ownerDocument.URL),

    attempted(_, isSolvers): void {
      if (!isSolvers && session.live?.inputs.length) played();
    },

    // A game can be lost with no move.
    ended({ assisted }: Game): void {
      if (!assisted && !session.startedItself) played();
    },
  };
}
