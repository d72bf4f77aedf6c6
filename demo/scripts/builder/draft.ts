/** What the author has chosen so far. It lives in the page's address, all but the photo. */
import {
  TAGS,
  attributesOf,
  readAttribute,
  readSetup,
  writeSetup,
  type Extra,
  type Setup,
} from '../setup.js';
import { labelOf } from './form.js';
import { pictureAttribute, type GameInfo } from './manifest.js';
import type { Photo } from './photo.js';

const FIRST_GAME = 'jigsaw-board';

export const nameOf = (game: string): string => labelOf(game).replace(' board', '');

function withEntry<Entries extends object>(
  entries: Entries,
  name: string,
  value?: string,
): Entries {
  const next: Record<string, unknown> = { ...entries, [name]: value } as Record<string, unknown>;
  if (value === undefined) delete next[name];
  return next as Entries;
}

export class Draft {
  setup: Setup = { game: FIRST_GAME, attributes: {}, extras: {} };
  photo?: Photo;
  /** Each game's attributes, so that a look at another game loses none. */
  readonly #kept = new Map<string, Setup['attributes']>();
  readonly #games: Map<string, GameInfo>;

  constructor(games: Map<string, GameInfo>) {
    this.#games = games;
  }

  /** The jigsaw first, then the other picture games. */
  get games(): string[] {
    const rank = (game: string): number =>
      +(game === FIRST_GAME) + +attributesOf(game).includes('src');
    return [...TAGS].sort((a, b) => rank(b) - rank(a));
  }

  get info(): GameInfo {
    return this.#games.get(this.setup.game)!;
  }

  get pictureAttribute(): string | undefined {
    return pictureAttribute(this.info);
  }

  get title(): string {
    return this.setup.extras.title?.trim() || nameOf(this.setup.game);
  }

  get link(): string {
    return new URL(`#${writeSetup(this.setup)}`, location.href).href;
  }

  /** Throws for a link to an unknown game. */
  readLink(): void {
    if (location.hash) this.setup = readSetup(new URLSearchParams(location.hash.slice(1)));
  }

  /** The address that the author typed for the picture. While there is one, it wins over the photo. */
  get address(): string | undefined {
    return (this.read(this.pictureAttribute ?? '') as string | null) ?? undefined;
  }

  get usedPhoto(): Photo | undefined {
    return this.pictureAttribute && !this.address ? this.photo : undefined;
  }

  /** An attribute as the game reads it, or undefined if it is not set. */
  read(name: string): unknown {
    const { game, attributes } = this.setup;
    return name in attributes ? readAttribute(game, name, attributes[name]) : undefined;
  }

  chooseGame(game: string): void {
    const { game: last, attributes, extras } = this.setup;
    this.#kept.set(last, attributes);
    this.setup = { game, extras, attributes: this.#kept.get(game) ?? {} };
    // The picture goes along from one puzzle to the next.
    for (const name of ['src', 'alt']) {
      if ([last, game].every((tag) => attributesOf(tag).includes(name)))
        this.setAttribute(name, attributes[name]);
    }
  }

  /** A game that takes no picture gives way to one that does. */
  usePhoto(photo: Photo): void {
    if (!this.pictureAttribute) this.chooseGame(FIRST_GAME);
    this.setAttribute(this.pictureAttribute!, undefined);
    this.photo = photo;
  }

  setAttribute(name: string, value?: string): void {
    this.setup.attributes = withEntry(this.setup.attributes, name, value);
  }

  setExtra(name: Extra, value?: string): void {
    this.setup.extras = withEntry(this.setup.extras, name, value);
  }

  /** The set-up with this address for its picture, where the game takes one. */
  withPicture(address: string | undefined): Setup {
    const { setup, pictureAttribute: name } = this;
    if (!name || !address) return setup;
    return { ...setup, attributes: { [name]: address, ...withEntry(setup.attributes, name) } };
  }
}
