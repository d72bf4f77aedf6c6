/** A game or a series as an author has set it up, and its form as a query string. */

import { TAGS, LANGUAGES, attributesOf } from './tags.js';

/** What the site adds to a tag's own attributes. */
const EXTRAS = [
  'project-key',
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
  /** Keeps a player's result through a change of the game's words or rules. */
  id?: string;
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
  /** Rules for the page's style sheet. A query string has no room for them. */
  css?: string;
}

export const SERIES = 'playtags-series';

/** A game's attributes that only a series reads. */
export const DOOR_ATTRIBUTES = ['opens', 'code', 'code-prompt'];

export const GAME_ID = /^[\w-]{1,40}$/;

export const gamesOf = (setup: Setup): GameSetup[] => [setup, ...(setup.more ?? [])];

export const isSeries = (setup: Setup): boolean => !!setup.more?.length;

/** It is the series that asks for a name, so then even one game goes in one. */
export const hasSeriesTag = (setup: Setup): boolean =>
  isSeries(setup) || 'ask-name' in setup.extras;

export function pick(query: URLSearchParams, names: readonly string[]): Record<string, string> {
  return Object.fromEntries([...query].filter(([name]) => names.includes(name)));
}

function readGame(query: URLSearchParams): GameSetup {
  const game = query.get('game')?.trim().toLowerCase() ?? '';
  if (!TAGS.includes(game)) {
    throw new RangeError(`game="${game}" was refused. It accepts one of ${TAGS.join(', ')}.`);
  }
  const id = GAME_ID.exec(query.get('id') ?? '')?.[0];
  return { game, id, attributes: pick(query, attributesOf(game)), ...pick(query, ['fact']) };
}

/** Those that the site knows. The language and the colour go into markup and a style, so only real ones pass. */
export function readExtras(query: URLSearchParams): Setup['extras'] {
  const { lang = '', accent = '', ...extras } = pick(query, EXTRAS);
  if (/^[a-z]{2,3}(-\w+)*$/i.test(lang)) extras.lang = lang;
  if (/^#?([\da-f]{3}){1,2}$/i.test(accent)) extras.accent = accent.replace(/^#?/, '#');
  return extras;
}

/** Takes only the game's own attributes, since anyone can write a link. Throws for an unknown game. */
export function readSetup(query: URLSearchParams): Setup {
  const more = query.getAll('next').map((game) => readGame(new URLSearchParams(game)));
  return { ...readGame(query), extras: readExtras(query), more };
}

export function writeSetup(setup: Setup): string {
  const [query, ...more] = gamesOf(setup).map(
    ({ game, id, attributes, fact }) =>
      new URLSearchParams({ game, ...(id && { id }), ...attributes, ...(fact && { fact }) }),
  );
  for (const [name, value] of Object.entries(setup.extras)) query.append(name, value);
  for (const game of more) query.append('next', String(game));
  return String(query);
}

/** The translation that a set-up needs, if there is one. */
export function localeOf({ extras }: Pick<Setup, 'extras'>): string | undefined {
  return LANGUAGES.find((language) => language === extras.lang?.toLowerCase().split('-')[0]);
}

export function isRightToLeft(setup: Setup): boolean {
  return localeOf(setup) === 'ar';
}
