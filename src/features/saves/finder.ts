import type { Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import { DAILY, localDate } from '../../engine/seed.js';
import type { FeatureContext } from '../feature.js';
import { lengthOf, shareOrigin, type Summary } from './format.js';
import { listSaves, listWholeSaves, readSave } from './shelf.js';

/** Finds the saves that suit an element's present settings. It is made anew when those change. */
export class SaveFinder<T extends GameTypes> {
  /** What the keys of these saves begin with. */
  readonly slot: string;
  /** The finished games that the latest `list` found with results still to be counted. */
  uncounted: Summary[] = [];
  /** The keys of those that could not be opened. They stay as they are, for a release that can. */
  readonly #refused = new Set<string>();
  readonly #wholeKeys: string[];
  #wholeSaves?: Map<Summary, string>;
  readonly #context: FeatureContext<T>;

  constructor(context: FeatureContext<T>) {
    const { store, dealer, session } = (this.#context = context);
    const settings = [dealer.authorsOptions, session.seed];
    this.slot = store.key('save', ...settings);
    this.#wholeKeys = (dealer.picture?.identity?.addresses ?? [null]).map((address) =>
      store.key('game', ...settings, address),
    );
  }

  /** Those worth coming back to, the one to open first. */
  async list(): Promise<Summary[]> {
    const { session, dealer, hasPrize } = this.#context;
    const isDaily = session.seed === DAILY;
    const stored = await listSaves(this.slot);
    this.#wholeSaves ??= await this.#readWholeSaves(stored);
    const identity = dealer.picture?.identity;
    const ofPicture = stored.filter(({ picture }) => !identity || identity.isSame(picture));
    this.uncounted = ofPicture.filter(({ isUncounted }) => isUncounted);
    const saves = [
      ...ofPicture,
      ...[...this.#wholeSaves.keys()].filter(
        ({ origin }) => !stored.some((save) => shareOrigin(save, { origin })),
      ),
    ].filter(({ key, phase, seed }) => {
      const keepsWin = isDaily ? seed === localDate() : hasPrize || session.seed !== null;
      return !this.#refused.has(key) && (phase === 'playing' || (phase === 'solved' && keepsWin));
    });
    saves.sort(
      (a, b) =>
        (isDaily && b.seed.localeCompare(a.seed)) || b.movedAt - a.movedAt || b.savedAt - a.savedAt,
    );
    // A few moves, made while storage was out of reach, must not hide the long game that it held.
    const [first, second] = saves;
    if (second && first.isSpare && (!second.segments.length || lengthOf(second) > lengthOf(first)))
      saves.splice(0, 2, second, first);
    return saves;
  }

  /** Undefined if it is damaged, or against the author's rules. */
  async open(save: Summary): Promise<Game<T> | undefined> {
    const record = this.#wholeSaves!.get(save) ?? (await readSave(save));
    const game = record && this.#context.importRecord(record, true);
    if (game) return game;
    this.#refused.add(save.key);
  }

  /** Forgets a format 1 save that has been given up. */
  forget(origin: Summary['origin']): void {
    if (origin) this.#refused.add(origin[0]);
  }

  /** A format 1 save says nothing of itself, so it is played through once, unless a later save goes on from it. */
  async #readWholeSaves(stored: Summary[]): Promise<Map<Summary, string>> {
    const found = new Map<Summary, string>();
    for (const { key, token, record, choices } of await listWholeSaves(this.#wholeKeys)) {
      const origin: Summary['origin'] = [key, token];
      const game =
        !stored.some((save) => shareOrigin(save, { origin })) &&
        this.#context.importRecord(record, true);
      if (!game) continue;
      const { seed, phase, stamp, rules } = game;
      found.set(
        {
          key,
          segments: [],
          rules: rules.version,
          seed,
          phase,
          stamp,
          choices,
          movedAt: 1,
          savedAt: 0,
          origin,
        },
        record,
      );
    }
    return found;
  }
}
