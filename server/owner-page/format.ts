export const number = (value: number): string => value.toLocaleString();

export const some = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

export const moment = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** `day` is as 2027-03-01, in no time zone. */
export const dayName = (day: string): string =>
  new Date(day).toLocaleDateString(undefined, { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** For a name inside a sentence, which it must not turn around. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
