import { Refusal } from '../refusal.js';
import type { Uptime } from '../uptime.js';
import type { ContestSettings } from './settings.js';
import type { Db } from './tables.js';

/** A round that was dealt in time can be entered for this long after the close, while the server is up. */
export const GRACE_MS = 10 * 60_000;

export const DATE_NAMES = ['opens', 'closes'] as const;

export type Dates = Record<(typeof DATE_NAMES)[number], number | null>;
type Status = 'early' | 'open' | 'closed';

/** A contest's dates, and its days. The owner's dates are read each time, since any process may change them. */
export class Calendar {
  readonly #days: Intl.DateTimeFormat;

  constructor(
    readonly contest: string,
    readonly config: Pick<ContestSettings, 'opens' | 'closes' | 'timeZone'>,
    readonly db: Db,
    readonly uptime: Uptime,
  ) {
    // The Swedish format is 2026-12-25.
    this.#days = new Intl.DateTimeFormat('sv', { timeZone: config.timeZone });
  }

  get today(): string {
    return this.dayOf(Date.now());
  }

  dayOf(time: number): string {
    return this.#days.format(time);
  }

  /** The dates in force: the owner's, or else the config's. */
  async read(time = Date.now()): Promise<Dates & { status: Status }> {
    const dates = { opens: this.config.opens ?? null, closes: this.config.closes ?? null };
    const query = this.db.selectFrom('contest_dates').selectAll();
    for (const { name, at } of await query.where('contest', '=', this.contest).execute())
      dates[name] = at;
    const isClosed = time >= (dates.closes ?? Infinity);
    const isEarly = time < (dates.opens ?? -Infinity);
    return { ...dates, status: isClosed ? 'closed' : isEarly ? 'early' : 'open' };
  }

  /** Puts the owner's dates over the config's. Null is no date at all. */
  async change(dates: Partial<Dates>): Promise<void> {
    const rows = DATE_NAMES.filter((name) => dates[name] !== undefined).map((name) => ({
      contest: this.contest,
      name,
      at: dates[name],
      config_at: this.config[name] ?? null,
    }));
    if (!rows.length) return;
    await this.db
      .insertInto('contest_dates')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['contest', 'name']).doUpdateSet(({ ref }) => ({
          at: ref('excluded.at'),
          config_at: ref('excluded.config_at'),
        })),
      )
      .execute();
    if (dates.closes === undefined) return;
    // The contest may leave the config before the next sweep has copied its date.
    await this.db
      .updateTable('contest_retention')
      .set({ closes: dates.closes })
      .where('contest', '=', this.contest)
      .execute();
  }

  /** Call at the start: a date that has changed in the config is newer than the owner's. */
  async followConfig(): Promise<void> {
    for (const name of DATE_NAMES) {
      await this.db
        .deleteFrom('contest_dates')
        .where((row) => row.and({ contest: this.contest, name }))
        .where('config_at', 'is distinct from', this.config[name] ?? null)
        .execute();
    }
  }

  async requireOpen(time: number): Promise<void> {
    const { status, opens, closes } = await this.read(time);
    if (status !== 'open') this.#refuse(status, status === 'early' ? opens! : closes!);
  }

  /** Refuses an entry that comes now, for a round that was dealt at `dealtAt`, if it is too late. */
  async requireInTime(dealtAt: number): Promise<void> {
    const { status, closes } = await this.read();
    if (status !== 'closed') return;
    if (dealtAt >= closes! || (await this.uptime.since(closes!)) > GRACE_MS)
      this.#refuse(status, closes!);
  }

  #refuse(status: Status, time: number): never {
    const date = new Date(time).toLocaleString('en-GB', {
      dateStyle: 'long',
      timeStyle: 'long',
      timeZone: this.config.timeZone,
    });
    const verb = status === 'early' ? 'opens' : 'closed';
    throw new Refusal(403, status, `This contest ${verb} on ${date}.`);
  }
}
