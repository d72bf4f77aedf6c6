import type { Game } from '../../engine/game.js';
import { whileConnected } from '../../platform/lifetime.js';
import { readEntry, writeEntry } from '../../platform/storage.js';
import type { Choices } from '../../session/rule-options.js';
import type { Opening, Request, Source } from '../../session/source.js';
import type { Share } from '../../ui/content.js';
import { OPEN } from '../../ui/icons.js';
import type { FeatureContext } from '../feature.js';
import type { Part } from '../part.js';
import { SavedGames } from './saved-games.js';
import { prune } from './shelf.js';

let hasPruned = false;

/** Keeps the game in progress and the player's choices under the store's key, and brings them back. */
export class Saves implements Part {
  readonly source: Source = { waitsFor: 'save', open: (request) => this.#open(request) };
  /** Those of the present settings. */
  #saved?: SavedGames;
  /** The author's latest key. When that changes, the game on the board must not be saved under the new one. */
  #lastKey?: string;
  /** The live game, if it was unfinished when it was shown. Only then is its end a new result. */
  #unfinished?: Game;
  readonly #context: FeatureContext;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.shown();
    whileConnected(context.element, (listen, view) => {
      const follow = (): unknown => view.document.hidden || this.#saved?.followOtherTabs();
      listen(view, 'focus', follow);
      listen(view.document, 'visibilitychange', follow);
    });
  }

  chose(choices: Choices): void {
    const { store } = this.#context;
    const key = this.#choicesKey;
    if (this.#saved) store.flag(this.#saved.slot);
    store.retryUntilDone(key, () => writeEntry(key, choices));
  }

  shown(): void {
    const { live, isPractice } = this.#context.play;
    if (isPractice) return;
    if (live?.phase === 'playing') this.#unfinished = live;
    this.#saved?.replaced();
  }

  checkpoint(): void {
    const { live, isPractice } = this.#context.play;
    // The game that counts stays saved meanwhile.
    if (isPractice) return;
    this.#saved?.keep(live === this.#unfinished && live?.phase !== 'playing');
  }

  present(): Share {
    const { store, t } = this.#context;
    const saved = this.#saved;
    const other = saved?.other;
    const run = (): void => void saved!.openOther(other!);
    return {
      notes: store.isFailing ? [t('storageFailed')] : [],
      commands: [other && { id: 'other', place: 'offer', label: t('otherSave'), icon: OPEN, run }],
    };
  }

  get #choicesKey(): string {
    const { store, rules } = this.#context;
    return store.key('choices', rules.authorsOptions);
  }

  #open({ reason, signal, kept }: Request): Promise<Opening> | void {
    const { play, rules, store, games } = this.#context;
    const { storageKey } = play.settings;
    if (reason !== 'settings' || !storageKey) return;
    const saved = (this.#saved = new SavedGames(this.#context, signal));
    const choicesKey = this.#choicesKey;
    /** Set while the board waits for storage, which is only for its first try. */
    let answer: ((opening: Opening) => void) | undefined;
    const mayKeep = kept && (store.isAutomatic || storageKey === (this.#lastKey ?? storageKey));
    const waits = !mayKeep && store.mayHold(saved.slot);
    const opening = waits ? new Promise<Opening>((give) => (answer = give)) : undefined;
    const read = async (): Promise<void> => {
      let choices: Choices | undefined;
      try {
        choices = await readEntry<Choices>(choicesKey);
        await saved.openLatest(answer ?? games.reopen);
        if (!hasPruned) prune().catch(() => {});
        hasPruned = true;
      } finally {
        answer?.({ choices: choices && games.allowedChoices(choices) });
        answer = undefined;
      }
      await saved.recall();
    };
    if (!store.isAutomatic) this.#lastKey = storageKey;
    // A first visit's picks were made before there were saves to hear of them.
    else if (mayKeep && Object.keys(rules.choices).length) this.chose(rules.choices);
    signal.addEventListener('abort', () => (this.#saved = undefined));
    store.retryUntilDone('open', () =>
      read().catch((error) => signal.aborted || Promise.reject(error as Error)),
    );
    return opening;
  }
}
