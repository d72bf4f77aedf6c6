/** Changes to one game of a project. */
import { nameFromFile, type Asset } from '../material/assets.js';
import { DOOR_ATTRIBUTES } from '../setup/setup.js';
import { describe, isArcade, isSoundSlot } from '../setup/tags.js';
import {
  newId,
  takesPhoto,
  withAttribute,
  type Attributes,
  type Entry,
  type JobName,
} from './project.js';

/** Easy, medium and hard, each with what tells it from the others. */
export const LEVELS: Record<string, [attributes: Attributes, says: string][]> = {
  'jigsaw-board': [12, 48, 100].map((pieces) => [{ pieces: `${pieces}` }, `${pieces} pieces`]),
  'tile-puzzle': [3, 4, 6].map((side) => [{ size: `${side}` }, `${side * side} tiles`]),
  'sliding-puzzle': [3, 4, 5].map((side) => [{ size: `${side}` }, `${side * side - 1} tiles`]),
  'snake-game': [
    [{ pace: 'easy' }, 'slow'],
    [{ pace: 'normal' }, 'brisk'],
    [{ pace: 'fast' }, 'fast'],
  ],
  'angel-jumper': [
    [{ speed: '0.8' }, 'slow'],
    [{ speed: '1' }, 'brisk'],
    [{ speed: '1.2' }, 'fast'],
  ],
};

/** Where a game's own default is not its best. */
const BEST_SETTINGS: Record<string, Attributes> = {
  'sliding-puzzle': { numbers: '' },
  'snake-game': { size: 'fit' },
  'angel-jumper': { mode: 'adventure', course: 'rising' },
};

/** About a minute's play. */
const WINNING_SCORES: Record<string, string> = { 'snake-game': '100', 'angel-jumper': '200' };

/** Each of these would win over a puzzle's level. */
const SIZES = ['pieces', 'size', 'rows', 'cols', 'choices', 'board'];
/** What makes a game itself. It stays when the game becomes another, and is never copied to another. */
export const OWN_ATTRIBUTES = ['src', 'alt', 'headline', 'storage-key', ...DOOR_ATTRIBUTES];

const without = (attributes: Attributes, names: string[]): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => !names.includes(name)));

/** The words or the questions decide the size of a tile puzzle. */
export const hasLevels = (entry: Entry): boolean => isArcade(entry.game) || takesPhoto(entry);

export function levelOf({ game, attributes }: Entry): number {
  return LEVELS[game].findIndex(([level]) => {
    const names = isArcade(game) ? Object.keys(level) : SIZES;
    return names.every((name) => attributes[name] === level[name]);
  });
}

export function withLevel(entry: Entry, level: number): Entry {
  if (!hasLevels(entry)) return entry;
  const attributes = without(entry.attributes, isArcade(entry.game) ? [] : SIZES);
  return { ...entry, attributes: { ...attributes, ...LEVELS[entry.game][level][0] } };
}

/** An easy one. */
export function newEntry(game: string, material?: Partial<Entry>): Entry {
  return withLevel(
    { id: newId(), game, attributes: { ...BEST_SETTINGS[game] }, slotted: [], ...material },
    0,
  );
}

/** With the rules and the art of another, but not its picture, its words or its door. */
export function entryLike({ game, attributes, slotted }: Entry): Entry {
  return { id: newId(), game, attributes: without(attributes, OWN_ATTRIBUTES), slotted };
}

export function withGame(entry: Entry, game: string): Entry {
  if (game === entry.game) return entry;
  const others = { ...entry.others, [entry.game]: entry.attributes };
  const goal = !entry.rows && isArcade(game) && { goal: WINNING_SCORES[game] };
  const fresh = { ...entry, game, attributes: { ...BEST_SETTINGS[game], ...goal } };
  const attributes = others[game] ?? withLevel(fresh, Math.max(0, levelOf(entry))).attributes;
  return OWN_ATTRIBUTES.filter((name) => describe(entry.game, name) && describe(game, name)).reduce(
    (next, name) => withAttribute(next, name, entry.attributes[name]),
    { ...entry, game, attributes, others } as Entry,
  );
}

/** Questions win the game, and in a tile puzzle they decide its size. */
export function withQuestions(entry: Entry): Entry {
  const ruledOut =
    entry.game === 'tile-puzzle' ? [...SIZES, 'words', 'rotate', 'preview', 'swap'] : ['goal'];
  return { ...entry, rows: [], others: undefined, attributes: without(entry.attributes, ruledOut) };
}

/** `isNamed` has the game named after its photo, unless the author has named it. */
export function withPhoto(entry: Entry, photo: Asset | undefined, isNamed: boolean): Entry {
  const { headline } = entry.attributes;
  const next = { ...withAttribute(entry, 'src'), photo, crop: undefined };
  const isOwnName = headline && headline !== (entry.photo && nameFromFile(entry.photo.name));
  return isNamed && !isOwnName
    ? withAttribute(next, 'headline', photo && nameFromFile(photo.name))
    : next;
}

/** A room's name is the author's to give, and one game has the project's title. */
export const isNamedByPhoto = (job: JobName, count: number): boolean =>
  job === 'calendar' || (count > 1 && job !== 'escape');

/** Pictures in one slot take turns, but it has one sound. The example's art makes way. */
export function withArt(entry: Entry, slot: string, assets: Asset[]): Entry {
  const isSound = isSoundSlot(slot);
  const kept = entry.slotted.filter((item) =>
    isSound ? item.slot !== slot : !item.asset.isExample,
  );
  const added = (isSound ? assets.slice(-1) : assets).map((asset) => ({ slot, asset }));
  return { ...entry, slotted: [...kept, ...added] };
}
