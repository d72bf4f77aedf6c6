import type { PictureSlot } from '../controllers/picture.js';
import { readOptions } from '../core/deal.js';
import { sameJson } from '../core/field.js';
import type { Engine, Game } from '../core/game.js';
import { Playback } from '../core/playback.js';
import { readRecord } from '../core/record.js';
import type { GameTypes } from '../core/rules.js';
import { resolveSeed } from '../core/seed.js';
import { report } from './events.js';
import type { Saves, StoredGame } from './saves.js';
import type { Session } from './session.js';

type Host = Element & { seed: string | null; storageKey: string | null };

type Saved<G> = StoredGame & { game: G };

/** Decides, from the author's options, the player's choices and the save, which game to show. */
export class Dealer<T extends GameTypes, G extends Game<T>> {
  /** The rule properties that the player picked, over the author's. */
  choices: Record<string, unknown> = {};
  /** The seed and picture that the game on the board was dealt from, and its options. */
  #dealtFrom?: string;
  #dealtOptions?: T['options'];
  /** The latest storage key: the game on the board is its own, and no other key's. */
  #key?: string;
  #lookups = 0;
  /** Whether a won game is worth coming back to. */
  #keepsWins = false;
  readonly #host: Host;
  readonly #session: Session<T, G>;
  readonly #saves: Saves;
  readonly #engine: () => Engine<T, G>;
  /** The rule properties that the player may pick. */
  readonly #pickable: (game: G) => string[];

  constructor(
    host: Host,
    session: Session<T, G>,
    saves: Saves,
    engine: () => Engine<T, G>,
    pickable: (game: G) => string[],
  ) {
    this.#pickable = pickable;
    this.#host = host;
    this.#session = session;
    this.#saves = saves;
    this.#engine = engine;
  }

  /** Returns the complaint about options that clash, if they do. */
  readOptions(): string | undefined {
    let clash: string | undefined;
    this.#session.options = this.#resolve(this.choices, (message) => (clash = message));
    return clash;
  }

  /** Deals if a rule, the seed or the picture has changed since the last deal. */
  refresh(pictures: PictureSlot | undefined, hasPrize: boolean): void {
    const session = this.#session;
    const { seed, storageKey } = this.#host;
    this.#keepsWins = hasPrize || seed !== null;
    if (pictures && pictures.status !== 'ready') {
      this.#dealtFrom = undefined;
      // The same picture may come back, and must then find its save.
      this.#saves.select(null, '', []);
      return session.suspend(pictures.status);
    }
    const match = [this.#resolve({}), seed, pictures?.picture?.id ?? null];
    const isNewSlot = this.#saves.select(storageKey, this.#engine().rules.game, match);
    const from = JSON.stringify([seed, pictures?.serial]);
    const isNewKey = !!storageKey && storageKey !== (this.#key ?? storageKey);
    const isNewGame =
      isNewKey || from !== this.#dealtFrom || !sameJson(session.options, this.#dealtOptions);
    this.#key = storageKey ?? this.#key;
    this.#dealtFrom = from;
    this.#dealtOptions = session.options;
    if (isNewSlot) {
      if (isNewGame) session.suspend('loading');
      else void this.#saves.readResults(session.options);
      const lookup = ++this.#lookups;
      void this.#readSave().then((saved) => {
        if (lookup !== this.#lookups || !this.#dealtFrom) return;
        if (!session.live || (saved && !session.live.moves)) this.#open(saved);
      });
    } else if (isNewGame) session.open();
  }

  /** Takes up the moves that another tab has made in this same game. */
  async catchUp(): Promise<void> {
    const { live } = this.#session;
    const saved = live && (await this.#readSave());
    if (saved && live === this.#session.live && saved.game.seed === live.seed) this.#open(saved);
  }

  /** Continues a game that the player brought along. Returns whether it `fits`, under the author's rules. */
  bring(record: string, fits = (_game: G): boolean => true): boolean {
    const game = this.#allowed(record);
    if (!game || !fits(game)) return false;
    this.#session.restore(game);
    return true;
  }

  /** Plays a record to its end. A bad one is reported, and gives undefined. */
  rebuild(record: unknown): G | undefined {
    return this.guard(() => new Playback(this.#engine(), readRecord(record)).run());
  }

  /** Runs something that reads a record, and reports the record if it is bad. */
  guard<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      report(this.#host, 'record', error.message);
    }
  }

  #allowed(record: string): G | undefined {
    const { seed } = this.#host;
    const game = this.rebuild(record);
    // Yesterday's daily game is not today's.
    if (!game || (seed !== null && game.seed !== resolveSeed(seed))) return;
    const options: Record<string, unknown> = game.options;
    const picked = Object.fromEntries(this.#pickable(game).map((name) => [name, options[name]]));
    if (sameJson(options, this.#resolve(picked))) return game;
  }

  async #readSave(): Promise<Saved<G> | undefined> {
    const stored = await this.#saves.readNew();
    const game = stored && this.#allowed(stored.record);
    if (!game) return;
    const isWorthIt = game.phase === 'playing' || (game.phase === 'solved' && this.#keepsWins);
    return isWorthIt ? { ...stored, game } : undefined;
  }

  #open(saved?: Saved<G>): void {
    if (saved) {
      this.#saves.adopt(saved.game, saved.token);
      this.choices = { ...saved.choices };
      this.readOptions();
      this.#dealtOptions = this.#session.options;
    }
    this.#session.open(saved?.game);
  }

  #resolve(choices: object, refuse = (_message: string): unknown => undefined): T['options'] {
    const { rules } = this.#engine();
    const host = this.#host as unknown as Record<string, unknown>;
    const typed = Object.fromEntries(Object.keys(rules.fields).map((name) => [name, host[name]]));
    return readOptions(rules, { ...typed, ...choices }, refuse);
  }
}
