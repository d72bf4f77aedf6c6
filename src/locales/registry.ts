/** A text with `{name}` holes, or its plural forms, chosen by the `count` parameter. */
export type Phrase = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Strings = Record<string, Phrase>;

/** The version in `package.json`. */
export const RELEASE = '2.0.0';

/** Marks this release's element classes and translations. Its separate bundles arrive at the same one. */
export const OURS = Symbol.for(`playtags ${RELEASE}`);

/** What separately bundled Playtags files on one page have in common. Only ever add to it. */
interface Shared {
  locales: Record<string, Strings>;
  localeListeners: Set<() => void>;
  audio?: AudioContext;
  /** Set by `auto.js`. Resolves to whether the site has been upgraded since the page's games came. */
  isReplaced?: () => Promise<boolean>;
  /** Set once an author's audio has played. Call it as any sound begins: see platform/skin/silent-switch.ts. */
  obeySwitch?: (isSounding: () => boolean) => void;
}

export function shared(): Shared {
  const page = globalThis as unknown as Record<symbol, Shared | undefined>;
  return (page[Symbol.for('playtags')] ??= { locales: {}, localeListeners: new Set() });
}

/** Adds a language, before or after the games have loaded. `lang` is lower case, as `pt`. */
export function registerLocale(lang: string, strings: Strings): void {
  const { locales, localeListeners } = shared();
  locales[lang] = strings;
  // Another release's file may take this one's place, with fewer strings.
  localeListeners.add(() => (locales[lang] = { ...strings, ...locales[lang], [OURS]: true }));
  for (const listener of localeListeners) listener();
}
