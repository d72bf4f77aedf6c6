/** A run of days that ends on `day`. It is stored as it is. */
export interface Streak {
  day: string;
  count: number;
  /** The run before, which a game that is finished late may join to this one. */
  earlier?: Streak;
}

function daysFrom(first: string, second: string): number {
  return (Date.parse(second) - Date.parse(first)) / 86_400_000;
}

/** The streak with a result for `day`, which need not be the latest day. */
export function addDay(streak: Streak | undefined, day: string): Streak {
  if (!streak) return { day, count: 1 };
  const { count, earlier } = streak;
  const gap = daysFrom(streak.day, day);
  if (gap > 1) return { day, count: 1, earlier: { day: streak.day, count } };
  if (gap === 1) return { ...streak, day, count: count + 1 };
  if (gap !== -count) return streak;
  const joins = earlier && daysFrom(earlier.day, day) === 1;
  return joins
    ? { day: streak.day, count: count + 1 + earlier.count }
    : { ...streak, count: count + 1 };
}

/** How long the streak is for someone who has yet to play `day`, or has just done so. */
export function daysInRow(streak: Streak | undefined, day: string): number {
  return streak && daysFrom(streak.day, day) <= 1 ? streak.count : 0;
}

/** Whether `day` has a result in the latest run. */
export function hasDay(streak: Streak | undefined, day: string): boolean {
  const ago = streak ? daysFrom(day, streak.day) : -1;
  return ago >= 0 && ago < streak!.count;
}
