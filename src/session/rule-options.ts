import { readOptions } from '../engine/deal.js';
import { sameJson, type Refuse } from '../engine/field.js';
import type { Game } from '../engine/game.js';
import type { GameTypes, Rules } from '../engine/rules.js';
import { DAILY, localDate, resolveSeed } from '../engine/seed.js';

export type Choices = Record<string, unknown>;

/** The rule options of the next deal: the author's, and over them the player's choices. */
export class RuleOptions<G extends Game = Game> {
  /** The rule properties that the player picked. They count from the next `read` or `adopt`. */
  choices: Choices = {};
  /** What stands for the player's picks until they make their own. It counts from the next `read`. */
  opening: Choices = {};
  options!: G['options'];
  #authored: Choices = {};
  #seed: string | null = null;
  readonly #rules: Rules<GameTypes>;
  readonly #fits?: (chosen: Choices) => object[];

  /** See `Definition.fits`. */
  constructor(rules: Rules<GameTypes>, fits?: (chosen: Choices) => object[]) {
    this.#rules = rules;
    this.#fits = fits;
  }

  /** The options without the player's choices, as saves are kept under them. */
  get authorsOptions(): object {
    return this.keyOf(this.#resolve({}), {});
  }

  /** The rule properties, as the author and then the player have set them. */
  get chosen(): Choices {
    return { ...this.#authored, ...this.#picks };
  }

  /** Takes the rule properties from `author`, and then from `overrides`. Options that clash are reported through `refuse`. */
  read(author: { seed: string | null }, refuse?: Refuse, overrides?: Choices): void {
    const names = Object.keys(this.#rules.fields);
    const values = names.map((name) => [name, (author as Choices)[name]]);
    this.#authored = { ...(Object.fromEntries(values) as Choices), ...overrides };
    this.#seed = author.seed;
    this.options = this.#resolve(this.#picks, refuse);
  }

  adopt(choices: Choices): void {
    this.choices = choices;
    this.options = this.#resolve(this.#picks);
  }

  /** The options of each board that the element's shape may choose between. Most games have none. */
  fitted(choices = this.#picks): G['options'][] {
    const boards = this.#fits?.({ ...this.#authored, ...choices }) ?? [];
    const open = this.#seed === null ? boards : boards.slice(0, 1);
    return open.map((board) => this.#resolve({ ...choices, ...board }));
  }

  /** What a game's saves and bests are kept under. Fitted boards share theirs, so a phone may be turned. */
  keyOf(options: G['options'], choices = this.#picks): object {
    const isFitted = this.fitted(choices).some((fitted) => sameJson(fitted, options));
    return isFitted ? { ...options, cols: 'fit', rows: 'fit' } : options;
  }

  /**
   * Whether the author's rules could have dealt `game`, to a player who may choose `pickable`, or made `choice`. Of the
   * daily games that a player brings along, today's will do, and yesterday's if it is unfinished.
   */
  allows(
    game: Pick<Game, 'seed' | 'options'> & Partial<Game>,
    pickable: string[],
    isFromStorage?: boolean,
    choice?: Choices,
  ): boolean {
    const seed = this.#seed;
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

  get #picks(): Choices {
    return { ...this.opening, ...this.choices };
  }

  #resolve(choices: Choices, refuse: Refuse = () => {}): G['options'] {
    return readOptions(this.#rules, { ...this.#authored, ...choices }, refuse);
  }
}
