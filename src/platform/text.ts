import type { LitElement } from 'lit';
import { shared, type Phrase, type Strings } from '../locales/registry.js';
import { whileConnected } from './lifetime.js';

export type Params = Record<string, string | number>;

/** Looks up a string by key and fills its holes. */
export type Translate = (key: string, params?: Params) => string;

function nearestLang(element: Element | undefined): string {
  if (!element) return '';
  const tagged = element.closest('[lang]');
  return tagged?.getAttribute('lang') ?? nearestLang((element.getRootNode() as ShadowRoot).host);
}

/** No language, or an English that writes 1,234.5. */
const PLAIN_NUMBERS = /^(en(-us|-gb)?)?$/;

/** Strings and numbers in the language of the nearest `lang`. */
export class TextController {
  #lang = 'en';
  /** English does without one: a page's first use of `Intl` takes a slow phone up to 0.1 s. */
  #format?: Intl.NumberFormat;
  readonly #host: LitElement & { strings: Strings | null };
  readonly #english: Strings;
  readonly #nameOf: (thing: string) => string | undefined;

  /** `changed` is called when the language or its strings may be others. `nameOf` is `Skin.nameOf`. */
  constructor(
    host: LitElement & { strings: Strings | null },
    english: Strings,
    changed: () => void,
    nameOf: (thing: string) => string | undefined = () => undefined,
  ) {
    this.#nameOf = nameOf;
    this.#host = host;
    this.#english = english;
    whileConnected(host, (_, view) => {
      const refresh = (): void => {
        const typed = nearestLang(host).trim().replace(/_/g, '-').toLowerCase();
        try {
          this.#format = PLAIN_NUMBERS.test(typed) ? undefined : new Intl.NumberFormat(typed);
          this.#lang = typed || 'en';
        } catch {
          this.#format = undefined;
          this.#lang = 'en';
        }
        changed();
      };
      refresh();
      const observer = new view.MutationObserver(refresh);
      for (const root of [host.ownerDocument, host.getRootNode()]) {
        observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
      }
      shared().localeListeners.add(refresh);
      return () => {
        observer.disconnect();
        shared().localeListeners.delete(refresh);
      };
    });
  }

  /** The language that the text is really in: English where the page's has no strings. */
  get lang(): string {
    return this.locale || this.#host.strings ? this.#lang : 'en';
  }

  /** The loaded translation for its language. */
  get locale(): Strings | undefined {
    const { locales } = shared();
    return locales[this.#lang] ?? locales[this.#lang.split('-')[0]];
  }

  /** Adds the English strings of an optional part. */
  learn(english?: Strings): void {
    Object.assign(this.#english, english);
  }

  /** Uses a string's `.own` form where the author has replaced the art of a thing that it names. */
  readonly t: Translate = (key, params = {}) => {
    const own = this.#english[`${key}.own`] as string | undefined;
    const holes = own?.match(/\w+(?=\})/g) ?? [];
    if (this.#host.strings?.[key] || holes.every((hole) => this.#nameOf(hole) === undefined))
      return this.#fill(key, params);
    const names = holes.map((hole) => [
      hole,
      params[hole] || this.#nameOf(hole) || this.#fill(`thing.${hole}`, {}),
    ]);
    const text = this.#fill(`${key}.own`, { ...params, ...(Object.fromEntries(names) as Params) });
    return text.replace(/^./, (letter) => letter.toUpperCase());
  };

  #fill(key: string, params: Params): string {
    const translated = this.#host.strings?.[key] ?? this.locale?.[key];
    let phrase: Phrase = translated ?? this.#english[key] ?? key;
    if (typeof phrase === 'object') {
      const count = +params.count;
      const inEnglish = count === 1 ? 'one' : 'other';
      const form = translated ? new Intl.PluralRules(this.#lang).select(count) : inEnglish;
      phrase = phrase[form] ?? phrase.other;
    }
    return String(phrase).replace(/\{(\w+)\}/g, (hole, name: string) => {
      const value = params[name] ?? hole;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number): string {
    if (this.#format || !Number.isSafeInteger(value))
      return (this.#format ?? new Intl.NumberFormat('en')).format(value);
    return `${value}`.replace(/\B(?=(\d{3})+$)/g, ',');
  }

  /** A day such as `2026-12-25`, in words. */
  date(day: string): string {
    return new Date(day).toLocaleDateString(this.lang, { dateStyle: 'full', timeZone: 'UTC' });
  }

  /** The parts that are not empty, as one line. */
  list(parts: (string | false | undefined)[]): string {
    return parts.filter(Boolean).join(this.t('listSeparator'));
  }

  /** As `time`, with tenths of a second under a minute: `0:07.4`. */
  exactTime(ms: number): string {
    const tenth = Math.floor(Math.round(ms) / 100) % 10;
    const mark =
      this.#format?.formatToParts(0.5).find(({ type }) => type === 'decimal')!.value ?? '.';
    return this.time(ms) + (Math.round(ms) < 60_000 ? mark + this.number(tenth) : '');
  }

  /** `1:32` or `1:02:03`. */
  time(ms: number): string {
    // A sum of ticks can fall a hair short of a whole second.
    const seconds = Math.floor(Math.round(ms) / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    return parts
      .slice(parts[0] ? 0 : 1)
      .map((part, index) => (index && part < 10 ? this.number(0) : '') + this.number(part))
      .join(':');
  }
}
