import { readField } from '../../../src/engine/field.js';
import { opensField } from '../../../src/wrappers/series/opens-field.js';
import { DOOR_ATTRIBUTES, attributesOf, readAttribute, type GameSetup } from '../setup.js';
import type { Asset } from './assets.js';
import { labelOf } from './form.js';
import { fileSlots, pictureAttribute, type GameInfo } from './manifest.js';

export const FIRST_GAME = 'jigsaw-board';

/** Where a game's own default is not its best. */
const BEST_SETTINGS: Record<string, Record<string, string>> = {
  'snake-game': { size: 'fit', pace: 'normal' },
  'angel-jumper': { mode: 'adventure', course: 'rising' },
};

export const nameOf = (game: string): string => labelOf(game).replace(' board', '');

export function withValue<Values extends object>(
  values: Values,
  name: string,
  value?: string,
): Values {
  const next = { ...values, [name]: value } as Record<string, unknown>;
  if (value === undefined) delete next[name];
  return next as Values;
}

export interface SlottedAsset {
  slot: string;
  asset: Asset;
  alt?: string;
}

/** One game of a draft, with the author's files for it. */
export class Entry {
  game: string;
  attributes: GameSetup['attributes'];
  fact?: string;
  photo?: Asset;
  slotted: SlottedAsset[] = [];
  /** Each game's attributes, so that a look at another game loses none. */
  readonly #kept = new Map<string, GameSetup['attributes']>();
  readonly #games: Map<string, GameInfo>;

  constructor(games: Map<string, GameInfo>, { game, attributes, fact }: GameSetup) {
    this.#games = games;
    this.game = game;
    this.attributes = attributes;
    this.fact = fact;
  }

  get info(): GameInfo {
    return this.#games.get(this.game)!;
  }

  get title(): string {
    return this.attributes.headline?.trim() || nameOf(this.game);
  }

  get pictureAttribute(): string | undefined {
    return pictureAttribute(this.info);
  }

  /** The address that the author typed for the picture. While there is one, it wins over the photo. */
  get address(): string | undefined {
    return (this.read(this.pictureAttribute ?? '') as string | null) ?? undefined;
  }

  /** Why its date is refused, if it is. */
  get dateProblem(): string | undefined {
    let problem: string | undefined;
    readField('opens', opensField, this.attributes.opens, (message) => (problem = message));
    return problem;
  }

  get usedPhoto(): Asset | undefined {
    return this.pictureAttribute && !this.address ? this.photo : undefined;
  }

  /** Those for which this game has a slot. */
  get usedSlotted(): SlottedAsset[] {
    const slots = fileSlots(this.info).map(({ name }) => name);
    return this.slotted.filter(({ slot }) => slots.includes(slot));
  }

  get assets(): Asset[] {
    return [this.usedPhoto ?? [], this.usedSlotted.map(({ asset }) => asset)].flat();
  }

  /** An attribute as the game reads it, or undefined if it is not set. */
  read(name: string): unknown {
    const { game, attributes } = this;
    return name in attributes ? readAttribute(game, name, attributes[name]) : undefined;
  }

  set(name: string, value?: string): void {
    this.attributes = withValue(this.attributes, name, value);
  }

  chooseGame(game: string): void {
    const { game: last, attributes } = this;
    this.#kept.set(last, attributes);
    this.game = game;
    this.attributes = this.#kept.get(game) ?? BEST_SETTINGS[game] ?? {};
    // The picture, the headline, the questions and the door go along from one game to the next.
    for (const name of ['src', 'alt', 'headline', 'questions', ...DOOR_ATTRIBUTES]) {
      if ([last, game].every((tag) => attributesOf(tag).includes(name)))
        this.set(name, attributes[name]);
    }
  }

  /** A game that takes no picture gives way to one that does. */
  usePhoto(photo: Asset): void {
    if (!this.pictureAttribute) this.chooseGame(FIRST_GAME);
    this.set(this.pictureAttribute!, undefined);
    this.photo = photo;
  }

  /** `addressOf` says where each file is to be found. `picture` stands in for a typed address. */
  toSetup(addressOf: (asset: Asset) => string | undefined, picture?: Asset): GameSetup {
    const { game, fact, pictureAttribute: name } = this;
    const photo = picture ?? this.usedPhoto;
    const address = photo && addressOf(photo);
    return {
      game,
      fact,
      attributes: address
        ? { [name!]: address, ...withValue(this.attributes, name!) }
        : this.attributes,
      slotted: this.usedSlotted.flatMap(({ slot, asset, alt }) => {
        const src = addressOf(asset);
        return src ? { slot, src, alt } : [];
      }),
    };
  }
}
