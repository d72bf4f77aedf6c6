import Papa from 'papaparse';
import { gameIn, type Lesson } from './tally.js';

/** What a spreadsheet would take for a formula, a number, a date or a truth. It gets a `'` before it. */
const NOT_TEXT =
  /^\s*([=+\-@]|[\d\s.,:/%e-]*\d[\d\s.,:/%e-]*$|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[\s.-]*\d+$)/i;

/** `locale` is the teacher's. Where its numbers have a comma, its spreadsheets part cells by semicolons. */
export function csvOf({ columns, pupils }: Lesson, locale?: string): string {
  const headings = columns.flatMap(({ title }, at) =>
    ['first', 'best', 'tries'].map((figure) => `Game ${at + 1}, ${title}: ${figure}`),
  );
  const rows = pupils.map((pupil) => [
    pupil.name,
    pupil.grade,
    ...columns.flatMap((column) => {
      const game = gameIn(pupil, column);
      return game?.isDone && !game.isBreak
        ? [game.first, game.best, game.tries]
        : ['', '', game?.tries ?? ''];
    }),
    pupil.flags.join(' '),
  ]);
  const delimiter = (1.5).toLocaleString(locale).includes(',') ? ';' : ',';
  const table = [['Name', 'Grade', ...headings, 'To look into'], ...rows];
  // Without the mark at its start, Excel misreads accents.
  return `\ufeff${Papa.unparse(table, { delimiter, escapeFormulae: NOT_TEXT })}\r\n`;
}
