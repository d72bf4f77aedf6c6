/** A game as an author has set it up, and its two forms: a query string and a live element. */

/** Filled in by the site's build. */
declare const BUILD: { tags: string[]; languages: string[]; events: string[] };

export const { tags: TAGS, languages: LANGUAGES, events: EVENTS } = BUILD;

/** What the site adds to a tag's own attributes. */
const EXTRAS = ['title', 'reward', 'lang', 'accent', 'ask-name'] as const;

export type Extra = (typeof EXTRAS)[number];

export interface Setup {
  game: string;
  /** As typed. A switch that is on is the empty string. */
  attributes: Record<string, string>;
  extras: Partial<Record<Extra, string>>;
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

/** Takes only the game's own attributes, since anyone can write a link. Throws for an unknown game. */
export function readSetup(query: URLSearchParams): Setup {
  const game = query.get('game')?.trim().toLowerCase() ?? '';
  if (!TAGS.includes(game)) {
    throw new RangeError(`game="${game}" was refused. It accepts one of ${TAGS.join(', ')}.`);
  }
  const pick = (names: readonly string[]): Record<string, string> =>
    Object.fromEntries([...query].filter(([name]) => names.includes(name)));
  const { lang = '', accent = '', ...extras } = pick(EXTRAS);
  if (/^[a-z]{2,3}(-\w+)*$/i.test(lang)) extras.lang = lang;
  if (/^#?([\da-f]{3}){1,2}$/i.test(accent)) extras.accent = accent.replace(/^#?/, '#');
  return { game, attributes: pick(attributesOf(game)), extras };
}

export function writeSetup({ game, attributes, extras }: Setup): string {
  return String(new URLSearchParams({ game, ...attributes, ...extras }));
}

/** The translation that a set-up needs, if there is one. */
export function localeOf({ extras }: Setup): string | undefined {
  return LANGUAGES.find((language) => language === extras.lang?.toLowerCase().split('-')[0]);
}

export function isRightToLeft(setup: Setup): boolean {
  return localeOf(setup) === 'ar';
}

function loadLocale(language: string): void {
  const src = `dist/locales/${language}.js`;
  if (document.querySelector(`script[src="${src}"]`)) return;
  document.head.append(Object.assign(document.createElement('script'), { src }));
}

export function createGameElement(setup: Setup): HTMLElement {
  const element = document.createElement(setup.game);
  const { reward, lang, accent } = setup.extras;
  const locale = localeOf(setup);
  for (const [name, value] of Object.entries(setup.attributes)) element.setAttribute(name, value);
  if (lang) element.lang = lang;
  if (locale) loadLocale(locale);
  if (isRightToLeft(setup)) element.dir = 'rtl';
  if (accent) element.style.setProperty('--playtags-accent', accent);
  if (reward) {
    const template = Object.assign(document.createElement('template'), { slot: 'reward' });
    template.content.append(Object.assign(document.createElement('p'), { textContent: reward }));
    element.append(template);
  }
  return element;
}
