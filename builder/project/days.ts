/** Days as a date field has them, such as `2027-12-01`. */

const DAY_MS = 86_400_000;

export const isDay = (text = ''): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text));

export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const dayInWords = (day: string): string =>
  new Date(day).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** When a day begins in a time zone, with that moment's offset. */
export function startOfDay(day: string, timeZone: string): string {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  const startAt = (time: string): string =>
    `${day}T00:00:00${/[+-]\d\d:\d\d/.exec(format.format(new Date(time)))?.[0] ?? '+00:00'}`;
  // The clocks may change between midnight in Greenwich and midnight there.
  return startAt(startAt(day));
}
