import { Refusal, type Field } from '../../engine/field.js';
import { plain } from '../../engine/fields.js';

/** When a game's door opens. */
export interface OpeningDate {
  at: number;
  /** The day as the author wrote it, such as `2027-12-01`. It names the door in every time zone. */
  day: string;
  /** Whether it is anything but the player's own midnight. */
  hasTime: boolean;
}

/** A door whose date was refused stays shut, so that a typo gives nothing away. */
const NEVER: OpeningDate = { at: Infinity, day: '', hasTime: false };

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** A weekday before the date, and the name of a zone after it, as a `Date` writes them. */
const ASIDES = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[\s.,]+|\s*\(.*\)$/g;
const YEAR_FIRST = /^(\d{4})\s*[-/.年]\s*(\d\d?)\s*[-/.月]\s*(\d\d?)日?/;
const YEAR_LAST = /^(\d\d?)\s*([-/.])\s*(\d\d?)\s*[-/.]\s*(\d{4})/;
const DAY_MONTH =
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[\s-]*(?<month>[a-z]{3})[a-z]*[\s.,-]*(?<year>\d{4})/;
const MONTH_DAY =
  /^(?<month>[a-z]{3})[a-z]*[\s.]*(?<day>\d\d?)(?:st|nd|rd|th)?[\s,]+(?<year>\d{4})/;
const TIME =
  /^(?:(?:t|[\s,]+(?:at\s)?)\s*(\d\d?)(?:[:.](\d\d)(?::(\d\d)(?:\.\d+)?)?)?\s*(?:([ap])\.?m\.?)?)?\s*(z|utc|gmt)?(?:([+-])(\d\d?):?(\d\d)?)?$/;

/** The year, the month, the day, and the length of the text that gave them. */
function readDay(text: string): number[] {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return [+iso[1], +iso[2], +iso[3], iso[0].length];
  const named = DAY_MONTH.exec(text) ?? MONTH_DAY.exec(text);
  if (named) {
    const { year, month, day } = named.groups!;
    return [+year, MONTHS.indexOf(month) + 1, +day, named[0].length];
  }
  const [whole, first, mark, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!whole) throw new Refusal('', NEVER);
  // With dots the day comes first, in every country that writes them.
  if (mark === '.' || +first > 12) return [+year, +second, +first, whole.length];
  if (+second > 12 || +first === +second) return [+year, +first, +second, whole.length];
  throw new Refusal('its day and its month could be read either way round', NEVER);
}

export const opensField: Field<OpeningDate | null> = {
  fallback: null,
  accepts: 'a date such as 2027-12-01, 2027-12-01 18:00 or 2027-12-01T18:00+01:00',
  parse(input): OpeningDate {
    const text = plain(input)
      .replace(/[\p{Pd}\u2212]/gu, '-')
      .replace(ASIDES, '');
    const [year, month, day, length] = readDay(text);
    const time = TIME.exec(text.slice(length));
    if (!time) throw new Refusal('its time cannot be read', NEVER);
    const [, typedHour, minute = 0, second = 0, half, zone, sign, aheadHours = 0, ahead = 0] = time;
    const hour = half ? (+typedHour % 12) + (half === 'p' ? 12 : 0) : +(typedHour ?? 0);
    const midnight = new Date(Date.UTC(year, month - 1, day));
    if (midnight.getUTCMonth() !== month - 1) throw new Refusal('there is no such day', NEVER);
    if (
      +typedHour > (half ? 12 : 23) ||
      Math.max(+minute, +second, +ahead) > 59 ||
      +aheadHours > 14
    )
      throw new Refusal('there is no such time', NEVER);
    const offset = (sign === '-' ? -1 : 1) * (+aheadHours * 60 + +ahead);
    const at =
      zone || sign
        ? Date.UTC(year, month - 1, day, hour, +minute - offset, +second)
        : +new Date(year, month - 1, day, hour, +minute, +second);
    const hasTime = at !== +new Date(year, month - 1, day);
    return { at, day: midnight.toISOString().slice(0, 10), hasTime };
  },
};
