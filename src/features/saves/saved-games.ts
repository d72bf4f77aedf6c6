import type { Game } from '../../engine/game.js';
import { DAILY, localDate } from '../../engine/seed.js';
import { askToPersist, readEntry } from '../../platform/storage.js';
import type { Opening } from '../../session/source.js';
import type { FeatureContext } from '../feature.js';
import { hasDay, type Streak } from '../streak.js';
import { SaveFinder } from './finder.js';
import { KEPT_MS, lengthOf, type Summary } from './format.js';
import { GameLog } from './game-log.js';
import { rewardOf } from './identity.js';
import { markCounted } from './shelf.js';
import { WriteQueue } from './write-queue.js';

/** A puzzle of this many moves would be a real loss. */
const LONG_GAME_MOVES = 100;

/** What each win was for. It outlasts the settings, since a win on the board may too. */
const rewards = new WeakMap<Game, number | undefined>();

type Test = (save: Summary) => unknown;

/** The saves under one set of settings: the live game's, and any other that the player may go to. */
export class SavedGames {
  /** A game that is kept besides the one on the board. */
  other?: Summary;
  #isRead = false;
  #queue?: WriteQueue;
  /** Whether the queue's game began before the saves could be read. */
  #isSpare = false;
  /** The time of the latest move that this element has made or seen. */
  #knownAt = 0;
  readonly #finder: SaveFinder;
  readonly #context: FeatureContext;

  /** `signal` ends the settings, and with them whatever is being read. */
  constructor(context: FeatureContext, signal: AbortSignal) {
    this.#context = context;
    this.#finder = new SaveFinder(context, signal);
  }

  get slot(): string {
    return this.#finder.slot;
  }

  /** Gives `open` the save to come back to, unless the player has made a move by then. */
  async openLatest(open: (opening: Opening) => void): Promise<void> {
    const { play, store } = this.#context;
    const isDaily = play.settings.seed === DAILY;
    const streak = isDaily ? await readEntry<Streak>(store.key('streak')) : undefined;
    // Yesterday's daily game may be finished, if that day still lacks a result. Any other is only offered.
    const isCurrent: Test = (save) =>
      !isDaily ||
      save.seed >= localDate() ||
      (save.seed === localDate(1) && lengthOf(save) > 1 && !hasDay(streak, save.seed));
    await this.#lookUp(
      (save) => !play.live?.moves && !play.live?.quiz?.log.length && isCurrent(save),
      open,
    );
    this.#isRead = true;
  }

  /** A page that leaves on `solved` or `gameover` has time to store the save, but not its results. */
  async recall(): Promise<void> {
    for (const save of this.#finder.uncounted) {
      const game = await this.#finder.open(save);
      if (!game) continue;
      this.#context.games.recall(game);
      await markCounted(save.key);
    }
  }

  /** Takes up the moves that another tab has made in this same game. */
  followOtherTabs(): void {
    const { play } = this.#context;
    const game = play.live;
    const isAhead: Test = ({ seed, movedAt }) =>
      game === play.live &&
      seed === game!.seed &&
      movedAt > this.#knownAt &&
      this.#queue?.log.isStored !== false;
    if (this.#isRead && game) this.#review(isAhead);
  }

  async openOther(save: Summary): Promise<void> {
    const { element, games, notify, t } = this.#context;
    this.other = undefined;
    element.requestUpdate();
    try {
      const game = await this.#finder.open(save);
      if (!game) throw new Error();
      element.pause();
      games.reopen(this.#take(game, save));
      // The player's pick is the game to come back to.
      this.keep(false, true);
    } catch (error) {
      if ((error as Error).name !== 'AbortError') notify(t('saveUnreadable'));
    }
    this.#review();
  }

  /** Deletes the save of the game that was given up for another. A daily game stays if it is won, or is another day's. */
  replaced(): void {
    const { live, settings } = this.#context.play;
    const before = this.#queue?.log.game;
    if (!before || before === live) return;
    const stays =
      settings.seed === DAILY && (before.phase === 'solved' || before.seed !== live!.seed);
    if (stays) this.#queue!.flush();
    else this.#queue!.drop();
    this.#queue = undefined;
    if (stays && before.phase === 'playing') this.#review();
  }

  /** Writes the live game down, if it has changed. `isPlayedOut` marks one that has ended here, by play. */
  keep(isPlayedOut: boolean, isPicked = false): void {
    const { play, rules, store } = this.#context;
    const { live: game, settings } = play;
    // A game that has started by itself may have nobody in front of it.
    const isBegun =
      game &&
      (game.inputs.length || (game.stamp && !play.startedItself) || game.quiz?.answers.length);
    if (!isBegun || !(store.mayWrite || this.#queue)) return;
    if (game.phase === 'solved' && !rewards.has(game)) rewards.set(game, rewardOf(this.#context));
    const queue = this.#queue ?? this.#follow(game);
    const hasMoved = isPicked || queue.hasMoved;
    if (hasMoved) queue.log.movedAt = this.#knownAt = Math.max(Date.now(), this.#knownAt + 1);
    if (!game.isRealTime && game.moves >= LONG_GAME_MOVES) askToPersist();
    const isSeededWin =
      game.phase === 'solved' && settings.seed !== null && settings.seed !== DAILY;
    const isForGood = game.phase === 'playing' || (play.isEarned && play.hasPrize);
    const keptMs = isSeededWin ? KEPT_MS.seededWin : KEPT_MS.other;
    if (hasMoved || queue.hasChanged)
      queue.add({
        choices: rules.choices,
        picture: settings.picture?.identity?.mark,
        isOwnPhoto: !!settings.picture?.isPlayers,
        reward: rewards.get(game),
        expires: isForGood ? undefined : Date.now() + keptMs,
        isSpare: this.#isSpare,
        isUncounted: isPlayedOut,
      });
    // The page may be leaving, and then only a write that waits behind no read gets through.
    if (play.playing?.phase !== 'playing') queue.flush();
  }

  #follow(game: Game, from?: Summary): WriteQueue {
    const log = new GameLog(this.slot, game, from);
    if (!from) this.#context.store.flag(this.slot);
    this.#isSpare = !from && !this.#isRead;
    return (this.#queue = new WriteQueue(this.#context.store, log, !!from));
  }

  #take(game: Game, save: Summary): Opening {
    if (this.#queue?.log.game.inputs.length) this.#queue.flush();
    else this.#queue?.drop();
    this.#follow(game, save);
    if (game.phase === 'solved') rewards.set(game, save.reward);
    return { game, choices: this.#context.games.allowedChoices(save.choices) };
  }

  /** Opens the first save that `isWanted`, before and after it is read, and offers the next. */
  async #lookUp(isWanted: Test, open: (opening: Opening) => void): Promise<void> {
    const { element, play, notify, t } = this.#context;
    const isLive = (save: Summary): unknown => this.#queue?.log.holds(save);
    this.#queue?.flush();
    const found = await this.#finder.list();
    const refused: Summary[] = [];
    for (const save of found) {
      if (isLive(save) || !isWanted(save)) continue;
      const game = await this.#finder.open(save);
      if (!game) refused.push(save);
      else if (isWanted(save)) {
        open(this.#take(game, save));
        break;
      }
    }
    for (const { movedAt } of found) this.#knownAt = Math.max(this.#knownAt, movedAt);
    const before = this.other;
    this.other = found.find(
      (save) => lengthOf(save) !== 1 && !refused.includes(save) && !isLive(save),
    );
    if (this.other && !before && play.playing) notify(t('otherSaveFound'));
    element.requestUpdate();
  }

  /** A `#lookUp` that may fail. */
  #review(isWanted: Test = () => false): void {
    this.#lookUp(isWanted, this.#context.games.reopen).catch(() => {});
  }
}
