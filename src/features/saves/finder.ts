import type { Game } from '../../engine/game.js';
import { DAILY, localDate } from '../../engine/seed.js';
import type { FeatureContext } from '../feature.js';
import { convertWholeSaves } from './format-1.js';
import { latestOf, lengthOf, type Summary } from './format.js';
import { convertStopgap } from './from-stopgap.js';
import { rewardOf, slotOf } from './identity.js';
import { listSaves, readSave } from './shelf.js';

/** Finds the saves that suit one set of settings. Once those have ended, each method rejects. */
export class SaveFinder {
  /** What the keys of these saves begin with. */
  readonly slot: string;
  /** The finished games that the latest `list` found with results still to be counted. */
  uncounted: Summary[] = [];
  /** The keys of those that could not be opened. They stay as they are, for a release that can. */
  readonly #refused = new Set<string>();
  /** Saves that are not in storage, until they are opened. */
  #inMemory?: Map<Summary, Game>;
  readonly #context: FeatureContext;
  readonly #signal: AbortSignal;

  constructor(context: FeatureContext, signal: AbortSignal) {
    this.#context = context;
    this.#signal = signal;
    this.slot = slotOf(context);
  }

  /** Those worth coming back to, the one to open first. */
  async list(): Promise<Summary[]> {
    this.#signal.throwIfAborted();
    if (!this.#inMemory) await convertStopgap(this.#context, this.slot);
    this.#inMemory ??= await convertWholeSaves(this.#context, this.slot, this.#signal);
    const stored = latestOf([...(await listSaves(this.slot)), ...this.#inMemory.keys()]);
    this.#signal.throwIfAborted();
    const { settings, hasPrize } = this.#context.play;
    const isDaily = settings.seed === DAILY;
    const { identity, isPlayers = false } = settings.picture ?? {};
    // The player's photo may be the author's very picture.
    const ofPicture = stored.filter(
      ({ picture, isOwnPhoto = isPlayers }) =>
        isOwnPhoto === isPlayers && (!identity || identity.isSame(picture)),
    );
    // An address may come to show another offer. Under the author's key, that is their decision.
    const offered = this.#context.store.isAutomatic ? rewardOf(this.#context) : 0;
    const hasGrade = 'questions' in this.#context.rules.authorsOptions;
    this.uncounted = ofPicture.filter(({ isUncounted }) => isUncounted);
    const saves = ofPicture.filter(({ key, phase, seed, reward }) => {
      const keepsWin = isDaily
        ? seed === localDate()
        : hasPrize || hasGrade || settings.seed !== null;
      const isKeptWin = phase === 'solved' && keepsWin && (!offered || offered === reward);
      return !this.#refused.has(key) && (phase === 'playing' || isKeptWin);
    });
    saves.sort(
      (a, b) =>
        (isDaily && b.seed.localeCompare(a.seed)) || b.movedAt - a.movedAt || b.savedAt - a.savedAt,
    );
    // A few moves, made while storage was out of reach, must not hide the long game that it held.
    const [first, second] = saves;
    if (second && first.isSpare && lengthOf(second) > lengthOf(first))
      saves.splice(0, 2, second, first);
    return saves;
  }

  /** Undefined if it is damaged, or against the author's rules. */
  async open(save: Summary): Promise<Game | undefined> {
    const record = await readSave(save);
    this.#signal.throwIfAborted();
    const game =
      this.#inMemory!.get(save) ?? (record && this.#context.games.importRecord(record, true));
    this.#inMemory!.delete(save);
    if (game) return game;
    this.#refused.add(save.key);
  }
}
