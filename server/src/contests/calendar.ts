import { Refusal } from '../refusal.js';
import type { Uptime } from '../uptime.js';
import type { ContestSettings } from './settings.js';

/** A round that was dealt in time can be entered for this long after the close, while the server is up. */
export const GRACE_MS = 10 * 60_000;

/** A contest's dates, and its days. */
export class Calendar {
  readonly #days: Intl.DateTimeFormat;

  constructor(
    readonly dates: Pick<ContestSettings, 'opens' | 'closes' | 'timeZone'>,
    readonly uptime: Uptime,
  ) {
    // Swedes write a date as 2026-12-25.
    this.#days = new Intl.DateTimeFormat('sv', { timeZone: dates.timeZone });
  }

  get today(): string {
    return this.dayOf(Date.now());
  }

  dayOf(time: number): string {
    return this.#days.format(time);
  }

  statusAt(time: number): 'early' | 'open' | 'closed' {
    const { opens = -Infinity, closes = Infinity } = this.dates;
    return time < opens ? 'early' : time >= closes ? 'closed' : 'open';
  }

  requireOpen(time: number): void {
    const status = this.statusAt(time);
    if (status === 'open') return;
    const { opens, closes, timeZone } = this.dates;
    const date = new Date(status === 'early' ? opens! : closes!).toLocaleString('en-GB', {
      dateStyle: 'long',
      timeStyle: 'long',
      timeZone,
    });
    const verb = status === 'early' ? 'opens' : 'closed';
    throw new Refusal(403, status, `This contest ${verb} on ${date}.`);
  }

  /** Refuses an entry that comes now, for a round that was dealt at `dealtAt`, if it is too late. */
  async requireInTime(dealtAt: number): Promise<void> {
    const now = Date.now();
    const isLate = this.statusAt(now) === 'closed' && dealtAt < this.dates.closes!;
    if (!isLate || (await this.uptime.since(this.dates.closes!)) > GRACE_MS) this.requireOpen(now);
  }
}
