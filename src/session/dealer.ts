import { readOptions } from '../engine/deal.js';
import { sameJson, type Refuse } from '../engine/field.js';
import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import { DAILY, localDate, resolveSeed } from '../engine/seed.js';
import type { Session } from './session.js';

export type Choices = Record<string, unknown>;

/** What tells a picture from others. */
export interface PictureIdentity {
  /** Where the browser may have got it, the present address first. Null stands for no picture. */
  readonly addresses: (string | null)[];
  /** What a save or a file keeps of it. */
  readonly mark: object;
  /** Whether a `mark` is this picture's. Undefined where that cannot be known. */
  isSame(mark: unknown): boolean | undefined;
}

/** The picture that a deal waits for. */
export interface PictureState {
  status: 'loading' | 'ready' | 'error';
  /** Rises with each new source. */
  serial: number;
  /** Its address, or a hash of its content. The built-in picture has none. */
  id?: string;
  identity?: PictureIdentity;
  /** Whether it is the player's own, and so earns nothing. */
  isPlayers?: boolean;
}

/** Decides, from the author's settings and the player's choices, when there is a new game. */
export class Dealer<T extends GameTypes, G extends Game<T> = Game<T>> {
  /** The rule properties that the player picked, over the author's. */
  choices: Choices = {};
  picture?: PictureState;
  /** See `Definition.fits`. */
  fits?: (chosen: Choices) => object[];
  /** The rule properties as the author set them. */
  #authored: Choices = {};
  /** The seed and picture that the game on the board was dealt from, and its options. */
  #dealtFrom?: string;
  #dealtOptions?: object;
  #awaitsSave = false;
  readonly #session: Session<T, G>;

  constructor(session: Session<T, G>) {
    this.#session = session;
  }

  /** The options without the player's choices, as saves are kept under them. */
  get authorsOptions(): object {
    return this.keyOf(this.#resolve({}), {});
  }

  get chosen(): Choices {
    return { ...this.#authored, ...this.choices };
  }

  /** Whether all that a deal needs has loaded. */
  get canDeal(): boolean {
    return !this.picture || this.picture.status === 'ready';
  }

  /** The options of each board that the element's shape may choose between. Most games have none. */
  fitted(choices = this.choices): T['options'][] {
    const boards = this.fits?.({ ...this.#authored, ...choices }) ?? [];
    const open = this.#session.seed === null ? boards : boards.slice(0, 1);
    return open.map((board) => this.#resolve({ ...choices, ...board }));
  }

  /** What a game's saves and bests are kept under. Fitted boards share theirs, so a phone may be turned. */
  keyOf(options: T['options'], choices = this.choices): object {
    const isFitted = this.fitted(choices).some((fitted) => sameJson(fitted, options));
    return isFitted ? { ...options, cols: 'fit', rows: 'fit' } : options;
  }

  /** Takes the rule properties from `author`, and then from `overrides`. Options that clash are reported through `refuse`. */
  readRules(author: object, refuse?: Refuse, overrides?: Choices): void {
    const names = Object.keys(this.#session.engine.rules.fields);
    this.#authored = Object.fromEntries(names.map((name) => [name, (author as Choices)[name]]));
    Object.assign(this.#authored, overrides);
    this.#session.options = this.#resolve(this.choices, refuse);
  }

  /** Deals if a rule, the seed or the picture has changed since the last deal. */
  refresh(seed: string | null, autostart: boolean, picture?: PictureState): void {
    const session = this.#session;
    session.seed = seed;
    session.autostart = autostart;
    session.canEarn = !picture?.isPlayers;
    this.picture = picture;
    const from = this.canDeal ? JSON.stringify([seed, picture?.serial]) : undefined;
    const options = this.keyOf(session.options);
    const isNewGame = from !== this.#dealtFrom || !sameJson(options, this.#dealtOptions);
    this.#dealtFrom = from;
    this.#dealtOptions = options;
    session.events.emit('configured', isNewGame);
    if (!from) {
      this.#awaitsSave = false;
      session.suspend(picture!.status as 'loading' | 'error');
    } else if ((isNewGame || !session.live) && !this.#awaitsSave) session.open();
    if (autostart && session.phase === 'ready') {
      session.startedItself = true;
      session.start();
    }
    session.checkpoint();
  }

  /** Keeps the board empty until `open`. */
  awaitSave(): void {
    this.#awaitsSave = true;
    this.#session.suspend('loading');
  }

  stopAwaiting(): void {
    this.#awaitsSave = false;
  }

  /** Shows a saved game, with the choices that it was made with, or else a new one. */
  open(game?: G, choices = this.choices): void {
    this.#awaitsSave = false;
    this.choices = { ...choices };
    this.#session.options = this.#resolve(choices);
    this.#dealtOptions = this.keyOf(this.#session.options);
    this.#session.open(game);
  }

  /**
   * Whether the author's rules could have dealt `game`, to a player who may choose `pickable`, or made `choice`. Of the
   * daily games that a player brings along, today's will do, and yesterday's if it is unfinished.
   */
  allows(game: G, pickable: string[], isFromStorage?: boolean, choice?: Choices): boolean {
    const { seed } = this.#session;
    const isLate = game.phase === 'playing' && game.seed === localDate(1);
    const isAnotherDays = seed === DAILY && (isFromStorage || isLate);
    if (seed !== null && game.seed !== resolveSeed(seed) && !isAnotherDays) return false;
    const options: Choices = game.options;
    const picked = Object.fromEntries(pickable.map((name) => [name, options[name]]));
    const choices = { ...picked, ...choice };
    return [this.#resolve(choices), ...this.fitted(choices)].some((dealt) =>
      sameJson(options, dealt),
    );
  }

  choose(choices: Choices): void {
    this.choices = choices;
    this.#session.events.emit('chose');
  }

  reset(): void {
    this.choose({});
    this.#session.events.emit('reset');
  }

  #resolve(choices: Choices, refuse: Refuse = () => {}): T['options'] {
    return readOptions(this.#session.engine.rules, { ...this.#authored, ...choices }, refuse);
  }
}
