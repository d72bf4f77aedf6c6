/** What the author has chosen so far. It lives in the page's address, all but the files. */
import {
  TAGS,
  attributesOf,
  gamesOf,
  readSetup,
  writeSetup,
  type GameSetup,
  type Setup,
} from '../setup.js';
import type { Asset } from './assets.js';
import { Entry, FIRST_GAME, nameOf } from './entry.js';
import type { GameInfo } from './manifest.js';

export class Draft {
  /** More than one make a series. */
  entries: Entry[];
  /** The one being edited. */
  entry: Entry;
  extras: Setup['extras'] = {};
  readonly #games: Map<string, GameInfo>;

  constructor(games: Map<string, GameInfo>) {
    this.#games = games;
    this.entries = [(this.entry = new Entry(games, { game: FIRST_GAME, attributes: {} }))];
  }

  /** The jigsaw first, then the other picture games. */
  get games(): string[] {
    const rank = (game: string): number =>
      +(game === FIRST_GAME) + +attributesOf(game).includes('src');
    return [...TAGS].sort((a, b) => rank(b) - rank(a));
  }

  get isSeries(): boolean {
    return this.entries.length > 1;
  }

  get hasDates(): boolean {
    return this.isSeries && this.entries.some(({ attributes }) => attributes.opens?.trim());
  }

  get dateProblem(): string | undefined {
    return this.hasDates
      ? this.entries.map(({ dateProblem }) => dateProblem).find(Boolean)
      : undefined;
  }

  get title(): string {
    return this.extras.title?.trim() || (this.isSeries ? 'Games' : nameOf(this.entry.game));
  }

  get assets(): Asset[] {
    return [...new Set(this.entries.flatMap(({ assets }) => assets))];
  }

  /** Without the files. */
  get setup(): Setup {
    return this.toSetup(() => undefined);
  }

  get link(): string {
    return new URL(`#${writeSetup(this.setup)}`, location.href).href;
  }

  /** `pictures` stand in for the addresses that the author typed. */
  toSetup(addressOf: (asset: Asset) => string | undefined, pictures?: Map<Entry, Asset>): Setup {
    const [first, ...more] = this.entries.map((entry) =>
      entry.toSetup(addressOf, pictures?.get(entry)),
    );
    return { ...first, more, extras: this.extras };
  }

  /** Throws for a link to an unknown game. */
  readLink(): void {
    if (!location.hash) return;
    const setup = readSetup(new URLSearchParams(location.hash.slice(1)));
    const { photo } = this.entries[0];
    this.extras = setup.extras;
    this.entries = gamesOf(setup).map((game) => new Entry(this.#games, game));
    this.entry = Object.assign(this.entries[0], { photo });
  }

  /** Adds a game with the present one's rules, but not its picture, its words or its door, and turns to it. */
  add(): void {
    const {
      src: _src,
      alt: _alt,
      headline: _headline,
      words: _words,
      opens: _opens,
      code: _code,
      'code-prompt': _prompt,
      ...rules
    } = this.entry.attributes;
    const setup: GameSetup = { game: this.entry.game, attributes: rules };
    const { slotted } = this.entry;
    this.entry = Object.assign(new Entry(this.#games, setup), { slotted });
    this.entries = [...this.entries, this.entry];
  }

  remove(entry: Entry): void {
    const at = this.entries.indexOf(entry);
    this.entries = this.entries.filter((other) => other !== entry);
    if (entry === this.entry) this.entry = this.entries[at] ?? this.entries[at - 1];
  }

  moveUp(entry: Entry): void {
    const at = this.entries.indexOf(entry);
    if (at > 0) this.entries.splice(at - 1, 2, entry, this.entries[at - 1]);
  }
}
