import type { Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import { DAILY, localDate } from '../../engine/seed.js';
import { whileConnected } from '../../platform/lifetime.js';
import { askToPersist, readEntry, writeEntry } from '../../platform/storage.js';
import type { Choices } from '../../session/dealer.js';
import { OPEN } from '../../ui/icons.js';
import type { FeatureContext, Part } from '../feature.js';
import { SaveFinder } from './finder.js';
import { lengthOf, type Facts, type Summary } from './format.js';
import { GameLog } from './game-log.js';
import { markCounted, prune } from './shelf.js';

const DAY_MS = 86_400_000;
/** How long a finished game stays: a win that its seed brings back, and any other. */
const KEPT_DAYS = { seededWin: 90, other: 2 };
/** A puzzle of this many moves would be a real loss. */
const LONG_GAME_MOVES = 100;

let hasPruned = false;

/** Keeps the game in progress and the player's choices under `storage-key`, and brings them back. */
export function saves<T extends GameTypes>(context: FeatureContext<T>): Part<T> {
  const { element, session, dealer, store, t } = context;
  let finder: SaveFinder<T> | undefined;
  /** The settings that `finder` was made for. */
  let settings = '';
  /** The latest storage key: the game on the board is its own, and no other key's. */
  let owner: string | null = null;
  let isRead = false;
  /** The live game's log, how far it was when last written, and what is about to be. */
  let live:
    { log: GameLog<T>; inputs: number; moment: string; isSpare: boolean; due?: Facts } | undefined;
  /** The time of the latest move that this element has made or seen. */
  let knownAt = 0;
  /** A game that is kept besides the one on the board. */
  let other: Summary | undefined;
  /** The latest game that was played to its end here, and not merely opened. */
  let playedOut: Game<T> | undefined;

  const choicesKey = (): string => store.key('choices', dealer.authorsOptions);
  const momentOf = ({ stamp, view }: Game<T>): string => JSON.stringify([stamp, view]);
  const follow = (game: Game<T>, from?: Summary): void => {
    const log = new GameLog(finder!.slot, game, from);
    const inputs = from ? game.inputs.length : 0;
    live = { log, inputs, moment: from ? momentOf(game) : '', isSpare: !isRead };
  };
  const drop = (): void => {
    const { log } = live!;
    finder!.forget(log.origin);
    store.insist(log.key, () => log.drop());
  };
  const open = (game: Game<T>, save: Summary): void => {
    if (live && !live.log.game.inputs.length) drop();
    follow(game, save);
    dealer.open(game, context.allowedChoices(save.choices));
  };

  /** Opens the first save that `isWanted`, before and after it is read, and offers the next. */
  const lookUp = async (isWanted: (save: Summary) => unknown): Promise<void> => {
    const asked = finder!;
    const found = await asked.list();
    const refused: Summary[] = [];
    for (const save of found) {
      if (asked !== finder || live?.log.holds(save) || !isWanted(save)) continue;
      const game = await asked.open(save);
      if (!game) refused.push(save);
      else if (asked === finder && isWanted(save)) {
        isRead = true;
        open(game, save);
        break;
      }
    }
    if (asked !== finder) return;
    for (const { movedAt } of found) knownAt = Math.max(knownAt, movedAt);
    const before = other;
    other = found.find(
      (save) => lengthOf(save) !== 1 && !refused.includes(save) && !live?.log.holds(save),
    );
    if (other && !before && session.playing) context.notify(t('otherSaveFound'));
    element.requestUpdate();
  };

  /** A `lookUp` that follows any write that is due, and that may fail. */
  const review = (isWanted = (_: Summary): boolean => false): void =>
    queueMicrotask(() => finder && lookUp(isWanted).catch(() => {}));

  const openLatest = async (asked: SaveFinder<T>): Promise<void> => {
    let choices: Choices | undefined;
    try {
      if (asked !== finder) return;
      choices = await readEntry<Choices>(choicesKey());
      // Yesterday's daily game may be finished. An older one is only offered.
      const isCurrent = ({ seed }: Summary): boolean =>
        session.seed !== DAILY || seed >= localDate(1);
      if (asked === finder) await lookUp((save) => !session.live?.moves && isCurrent(save));
      isRead ||= asked === finder;
      if (!hasPruned) prune().catch(() => {});
      hasPruned = true;
    } finally {
      if (asked === finder && !session.live)
        dealer.open(undefined, choices && context.allowedChoices(choices));
    }
    await recall(asked);
  };

  /** A page that leaves on `solved` or `gameover` has time to store the save, but not its results. */
  const recall = async (asked: SaveFinder<T>): Promise<void> => {
    for (const save of asked.uncounted) {
      const game = await asked.open(save);
      if (!game || asked !== finder) continue;
      session.events.emit('recalled', game);
      // The results join the queue first: see `updateEntry`.
      await Promise.resolve();
      await markCounted(save.key);
    }
  };

  const write = async (log: GameLog<T>, facts: Facts): Promise<void> => {
    const isUncounted = log.game === playedOut;
    await log.write({ ...facts, isUncounted });
    if (isUncounted) await markCounted(log.key);
  };

  const openOther = async (save: Summary): Promise<void> => {
    const asked = finder!;
    other = undefined;
    element.requestUpdate();
    const game = await asked.open(save).catch(() => {});
    if (asked !== finder) return;
    if (!game) {
      context.notify(t('saveUnreadable'));
      return review();
    }
    session.pause();
    open(game, save);
    // The player's pick is the game to come back to.
    live!.inputs = -1;
    session.checkpoint();
    review();
  };

  whileConnected(element, (listen, view) => {
    /** Takes up the moves that another tab has made in this same game. */
    const syncFromStorage = (): void => {
      const game = session.live;
      const isAhead = ({ seed, movedAt }: Summary): boolean =>
        game === session.live &&
        seed === game!.seed &&
        movedAt > knownAt &&
        live?.log.isStored !== false;
      if (isRead && game && !view.document.hidden) review(isAhead);
    };
    listen(view, 'focus', syncFromStorage);
    listen(view.document, 'visibilitychange', syncFromStorage);
  });

  return {
    configured(isNewGame): void {
      const { storageKey } = element;
      const isOn = storageKey !== null && dealer.canDeal;
      const wanted = isOn
        ? store.key('', dealer.authorsOptions, session.seed, dealer.picture?.serial)
        : '';
      if (wanted === settings) return;
      settings = wanted;
      finder = live = other = undefined;
      isRead = false;
      if (!isOn) return dealer.stopAwaiting();
      const asked = (finder = new SaveFinder(context));
      if (isNewGame || storageKey !== (owner ?? storageKey)) dealer.awaitSave();
      owner = storageKey;
      store.insist('open', () => openLatest(asked));
    },

    chose(): void {
      const [key, { choices }] = [choicesKey(), dealer];
      store.insist(key, () => writeEntry(key, choices));
    },

    /** Another game drops the one that was given up. A daily game stays if it is won, or is another day's. */
    shown(): void {
      const before = live?.log.game;
      if (!before || before === session.live) return;
      const stays =
        session.seed === DAILY && (before.phase === 'solved' || before.seed !== session.live!.seed);
      if (!stays) drop();
      live = undefined;
      if (stays && before.phase === 'playing') review();
    },

    checkpoint(): void {
      const game = session.live;
      if (!game || !finder || !(game.stamp || game.inputs.length)) return;
      if (!live) follow(game);
      const kept = live!;
      const { log } = kept;
      const hasMoved =
        game.inputs.length !== kept.inputs ||
        (game.phase !== 'playing' && momentOf(game) !== kept.moment);
      if (!hasMoved && momentOf(game) === kept.moment) return;
      if (hasMoved) log.movedAt = knownAt = Math.max(Date.now(), knownAt + 1);
      if (!game.isRealTime && game.moves >= LONG_GAME_MOVES) askToPersist();
      const isSeededWin =
        game.phase === 'solved' && session.seed !== null && session.seed !== DAILY;
      const isForGood = game.phase === 'playing' || (session.isEarned && context.hasPrize);
      // A burst of moves is written once, before the page can go.
      if (!kept.due) {
        queueMicrotask(() => {
          const facts = kept.due!;
          kept.due = undefined;
          if (!log.isDropped) store.insist(log.key, () => write(log, facts));
        });
      }
      kept.inputs = game.inputs.length;
      kept.moment = momentOf(game);
      kept.due = {
        choices: dealer.choices,
        picture: dealer.picture?.identity?.mark,
        expires: isForGood
          ? undefined
          : Date.now() + KEPT_DAYS[isSeededWin ? 'seededWin' : 'other'] * DAY_MS,
        isSpare: kept.isSpare,
      };
    },

    ended: (game) => void (playedOut = game),

    present({ offers, notes }): void {
      const save = other;
      if (store.isFailing) notes.push(t('storageFailed'));
      if (save)
        offers.push({
          word: 'other',
          label: t('otherSave'),
          icon: OPEN,
          run: () => void openOther(save),
        });
    },
  };
}
