/** Every entry as a row of a spreadsheet. It is read a page at a time, as fast as the owner takes it. */
import { Readable, pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { stringify } from 'csv-stringify';
import { sql, type Selectable } from 'kysely';
import type { Contest } from '../contest.js';
import { detailsIn } from '../details.js';
import type { Tables } from '../tables.js';

const PAGE = 1000;
const HEADINGS = 'entered player name hidden won score moves seconds prize slow drawn'.split(' ');
const CONSENT = ['consent', 'consented'];

type Cell = string | number;
type Entry = Selectable<Tables['contest_entries']> &
  Tables['contest_details'] & { name: string; is_hidden: number; position: number | null };

/** What the CSV and the log call a player. The letter keeps a spreadsheet from reading a number. */
export const labelOf = (player: string): string => `p${player.slice(0, 10)}`;

const timeOf = (time: number): string => new Date(time).toISOString();

async function readPage({ id, db }: Contest, last?: Entry): Promise<Entry[]> {
  const after = last ? sql`(entered_at, round) > (${last.entered_at}, ${last.round})` : sql`true`;
  const { rows } = await sql<Entry>`
    select entered_at, round, player, is_win, score, moves, time_ms, prize, is_slow,
      name, is_hidden, position, fields, consent, consented_at
    from (
      select * from contest_entries where contest = ${id} and ${after}
      order by entered_at, round limit ${sql.lit(PAGE)}
    ) as entry
      left join contest_players using (contest, player)
      left join contest_details using (contest, player)
      left join contest_drawn using (contest, player)
    order by entered_at, round`.execute(db);
  return rows;
}

function formCells(entry: Entry, names: string[]): Cell[] {
  const { fields, consent } = detailsIn(entry);
  const values = names.map((name) => (Object.hasOwn(fields, name) ? fields[name] : ''));
  return [
    ...values.map((value) => (value === true ? 1 : value)),
    consent?.text ?? '',
    consent ? timeOf(consent.at) : '',
  ];
}

async function* rowsOf(contest: Contest): AsyncGenerator<Cell[]> {
  const names = contest.settings.form?.fields.map(({ name }) => name);
  const isTaken = (name: string): boolean => [...HEADINGS, ...CONSENT].includes(name.toLowerCase());
  const own = names?.map((name) => (isTaken(name) ? `form.${name}` : name));
  yield own ? [...HEADINGS, ...own, ...CONSENT] : HEADINGS;
  for (let page = await readPage(contest); page.length;) {
    for (const entry of page) {
      const { name, is_hidden, is_win, score, moves, time_ms, prize, is_slow, position } = entry;
      yield [
        ...[timeOf(entry.entered_at), labelOf(entry.player), name, is_hidden, is_win],
        ...[score, moves, time_ms / 1000, prize ?? '', is_slow, position ?? ''],
        ...(names ? formCells(entry, names) : []),
      ];
    }
    // SQLite's queries never yield, so other requests get their turn here.
    await setImmediate();
    page = await readPage(contest, page.at(-1));
  }
}

export function entriesCsv(contest: Contest): Readable {
  // With a byte order mark, Excel reads UTF-8. Quotes keep a ";" in a name from parting cells.
  const csv = stringify({
    bom: true,
    quoted_string: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  });
  return pipeline(Readable.from(rowsOf(contest)), csv, () => {});
}
