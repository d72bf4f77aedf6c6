/** A game or a series as an author has set it up, and its form as a query string. */

/** Filled in by the site's build. */
declare const BUILD: { tags: string[]; languages: string[]; events: string[] };

export const { tags: TAGS, languages: LANGUAGES, events: EVENTS } = BUILD;

/** What the site adds to a tag's own attributes. */
const EXTRAS = [
  'title',
  'reward',
  'lang',
  'accent',
  'ask-name',
  'order',
  'pass',
  'grading',
  'last-code',
  'last-prompt',
  'room-server',
] as const;

export type Extra = (typeof EXTRAS)[number];

/** A picture or a sound in one of a game's slots. */
export interface Slotted {
  slot: string;
  src: string;
  alt?: string;
}

export interface GameSetup {
  game: string;
  /** As typed. A switch that is on is the empty string. */
  attributes: Record<string, string>;
  /** Text for the result screen of a win. */
  fact?: string;
  slotted?: Slotted[];
}

export interface Setup extends GameSetup {
  extras: Partial<Record<Extra, string>>;
  /** The games that follow the first. With any, the whole is a series. */
  more?: GameSetup[];
}

export const SERIES = 'playtags-series';

/** A game's attributes that only a series reads. */
export const DOOR_ATTRIBUTES = ['opens', 'code', 'code-prompt'];

export const isSoundSlot = (slot: string): boolean => /^(music$|sound-)/.test(slot);

export const gamesOf = (setup: Setup): GameSetup[] => [setup, ...(setup.more ?? [])];

export const isSeries = (setup: Setup): boolean => !!setup.more?.length;

/** Only first answers count, so with questions a mark of 100 would fail a pupil for one slip. */
export function defaultPassMark(setup: Setup): number {
  return gamesOf(setup).some(({ attributes }) => attributes.questions?.trim()) ? 60 : 100;
}

export function attributesOf(game: string): string[] {
  return (customElements.get(game) as unknown as { observedAttributes: string[] })
    .observedAttributes;
}

const readers = new Map<string, Element>();

/** What the game makes of an attribute as typed. */
export function readAttribute(game: string, name: string, typed: string): unknown {
  if (!readers.has(game)) readers.set(game, document.createElement(game));
  const reader = readers.get(game)!;
  reader.setAttribute(name, typed);
  return Reflect.get(
    reader,
    name.replace(/-./g, (pair) => pair[1].toUpperCase()),
  );
}

function pick(query: URLSearchParams, names: readonly string[]): Record<string, string> {
  return Object.fromEntries([...query].filter(([name]) => names.includes(name)));
}

function readGame(query: URLSearchParams): GameSetup {
  const game = query.get('game')?.trim().toLowerCase() ?? '';
  if (!TAGS.includes(game)) {
    throw new RangeError(`game="${game}" was refused. It accepts one of ${TAGS.join(', ')}.`);
  }
  return { game, attributes: pick(query, attributesOf(game)), ...pick(query, ['fact']) };
}

/** Takes only the game's own attributes, since anyone can write a link. Throws for an unknown game. */
export function readSetup(query: URLSearchParams): Setup {
  const { lang = '', accent = '', ...extras } = pick(query, EXTRAS);
  if (/^[a-z]{2,3}(-\w+)*$/i.test(lang)) extras.lang = lang;
  if (/^#?([\da-f]{3}){1,2}$/i.test(accent)) extras.accent = accent.replace(/^#?/, '#');
  const more = query.getAll('next').map((game) => readGame(new URLSearchParams(game)));
  return { ...readGame(query), extras, more };
}

export function writeSetup(setup: Setup): string {
  const [query, ...more] = gamesOf(setup).map(
    ({ game, attributes, fact }) =>
      new URLSearchParams({ game, ...attributes, ...(fact && { fact }) }),
  );
  for (const [name, value] of Object.entries(setup.extras)) query.append(name, value);
  for (const game of more) query.append('next', String(game));
  return String(query);
}

/** The translation that a set-up needs, if there is one. */
export function localeOf({ extras }: Setup): string | undefined {
  return LANGUAGES.find((language) => language === extras.lang?.toLowerCase().split('-')[0]);
}

export function isRightToLeft(setup: Setup): boolean {
  return localeOf(setup) === 'ar';
}
