/** The games, with their attributes and slots, as `custom-elements.json` describes them. */

export interface Attribute {
  name: string;
  kind: 'switch' | 'word' | 'words' | 'text';
  words?: string[];
}

export interface BuildFacts {
  games: Record<string, { attributes: Attribute[]; slots: string[] }>;
  languages: string[];
  events: string[];
}

/** Filled in by the site's build. */
declare const BUILD: BuildFacts;

export const { languages: LANGUAGES, events: EVENTS } = BUILD;
export const TAGS = Object.keys(BUILD.games);

/** These take the author's HTML, and every other a picture or a sound. */
const CONTENT_SLOTS = ['start', 'solved', 'gameover', 'reward', 'question'];

export const isSoundSlot = (slot: string): boolean => /^(music$|sound-)/.test(slot);

export const attributesOf = (game: string): string[] =>
  BUILD.games[game].attributes.map(({ name }) => name);

export const describe = (game: string, attribute: string): Attribute | undefined =>
  BUILD.games[game].attributes.find(({ name }) => name === attribute);

export const isArcade = (game: string): boolean => !!describe(game, 'goal');

export function fileSlotsOf(game: string): string[] {
  return BUILD.games[game].slots
    .filter((slot) => !CONTENT_SLOTS.includes(slot))
    .sort((a, b) => +isSoundSlot(a) - +isSoundSlot(b));
}

const readers = new Map<string, Element>();

/** What the game makes of an attribute as typed, or undefined if it is not set. */
export function readAttribute(
  { game, attributes }: { game: string; attributes: Record<string, string> },
  name: string,
): unknown {
  if (!(name in attributes)) return;
  if (!readers.has(game)) readers.set(game, document.createElement(game));
  const reader = readers.get(game)!;
  reader.setAttribute(name, attributes[name]);
  return Reflect.get(
    reader,
    name.replace(/-./g, (pair) => pair[1].toUpperCase()),
  );
}
