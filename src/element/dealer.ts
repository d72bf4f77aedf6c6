import type { PictureSlot } from '../controllers/picture.js';
import { readOptions } from '../core/deal.js';
import type { Engine, Game } from '../core/game.js';
import { Playback } from '../core/playback.js';
import { readRecord } from '../core/record.js';
import type { GameTypes } from '../core/rules.js';
import { resolveSeed } from '../core/seed.js';
import { report } from './events.js';
import type { Saves } from './saves.js';
import type { Session } from './session.js';

type Host = Element & { seed: string | null; storageKey: string | null };

/** Decides, from the author's options, the player's choices and the save, which game to show. */
export class Dealer<T extends GameTypes, G extends Game<T>> {
  /** The rule properties that the player picked, over the author's. */
  choices: Record<string, unknown> = {};
  /** All that the game on the board was dealt from. */
  #dealtFrom?: string;
  /** Whether a won game is worth coming back to. */
  #keepsWins = false;
  readonly #host: Host;
  readonly #session: Session<T, G>;
  readonly #saves: Saves;
  readonly #engine: () => Engine<T, G>;

  constructor(host: Host, session: Session<T, G>, saves: Saves, engine: () => Engine<T, G>) {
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
      return session.suspend(pictures.status);
    }
    const match = [this.#resolve({}), seed, pictures?.picture?.id ?? null];
    const isNewSlot = this.#saves.select(storageKey, this.#engine().rules.game, match);
    const from = JSON.stringify([session.options, seed, pictures?.serial]);
    const isNewGame = from !== this.#dealtFrom;
    this.#dealtFrom = from;
    if (isNewSlot) {
      if (isNewGame) session.suspend('loading');
      void this.#readSave().then((stored) => {
        if (from !== this.#dealtFrom) return;
        if (!session.live) this.#open(stored);
        else if (stored && !session.live.moves) this.#open(stored);
      });
    } else if (isNewGame) session.open();
  }

  /** Takes up the moves that another tab has made in this same game. */
  async catchUp(): Promise<void> {
    const { live } = this.#session;
    if (!live) return;
    const stored = await this.#readSave();
    if (live === this.#session.live && stored?.seed === live.seed) this.#open(stored);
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

  async #readSave(): Promise<G | undefined> {
    const record = await this.#saves.readNew();
    const game = record === undefined ? undefined : this.rebuild(record);
    const { seed } = this.#host;
    // Yesterday's daily game is not today's.
    if (!game || (seed !== null && game.seed !== resolveSeed(seed))) return;
    if (game.phase === 'playing' || (game.phase === 'solved' && this.#keepsWins)) return game;
  }

  #open(stored?: G): void {
    if (stored) this.#saves.adopt(stored);
    this.#session.open(stored);
  }

  #resolve(choices: object, refuse = (_message: string): unknown => undefined): T['options'] {
    const { rules } = this.#engine();
    const host = this.#host as unknown as Record<string, unknown>;
    const typed = Object.fromEntries(Object.keys(rules.fields).map((name) => [name, host[name]]));
    return readOptions(rules, { ...typed, ...choices }, refuse);
  }
}
