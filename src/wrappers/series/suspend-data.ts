/** Progress as the text that a course keeps for a pupil. It is stored: see docs/records.md. */
import type { FirstTry } from './first-try.js';
import { noProgress, type Entry, type Progress } from './progress.js';

/** What SCORM 1.2 allows in `cmi.suspend_data`. */
const MAX_LENGTH = 4096;
const FORMAT = /^(?:1|2\|(\w+)\|(\w+))\|([\w-]*)\|([\w,;-]*)\|(.*)$/;
const ENTRY = /^([\w-]+),([0-3])(?:([0-3])([0-3])(?:,(\w+),(\w+),(\w+))?)?$/;
/** A first try: its list's mark, its grade once it has one, and its answers. */
const FIRST_TRY = /^([\w-]+),q(\w+),(\d*),([\w-]*)$/;
/** The mark of a lock that has been opened. */
const OPENED = /^(\w+),o$/;
/** The best grade of a game with questions. It follows its entry. */
const BEST = /^([\w-]+),b(\d+)$/;
/** `-` for none, `_` for right, and for wrong `X`, or `Y` once it has been put right, with its code. */
const ANSWER = /([-_XY])([a-z\d]*)/g;

export interface SuspendData {
  /** Tells this attempt from the one that follows a teacher's clearing it. Empty if it has none yet. */
  marker: string;
  /** How long the attempt had been open, over all its visits, when this was last changed. */
  timeMs: number;
  progress: Progress;
  /** The game in play as JSON, or empty. */
  record: string;
}

/** `detail` is 2 for all of it, 1 to leave out which wrong answers were given, and 0 for an ended try's grade alone. */
function writeFirstTry(id: string, { mark, grade, answers }: FirstTry, detail: number): string {
  const written = (detail || grade === undefined ? answers : []).map((answer) => {
    if (answer === true || !answer) return answer ? '_' : '-';
    return (answer.isDone ? 'Y' : 'X') + ((detail > 1 && answer.code?.toString(36)) || '');
  });
  return [id, `q${mark}`, grade, written.join('')].join();
}

function readFirstTry([, , mark, grade, written]: string[]): FirstTry {
  const answers = Array.from(written.matchAll(ANSWER), ([, kind, code]) => {
    if (kind === '_' || kind === '-') return kind === '_' || null;
    return { code: code ? parseInt(code, 36) : undefined, isDone: kind === 'Y' };
  });
  return { mark, answers, ...(grade && { grade: Math.min(100, +grade) }) };
}

/** `detail` is 2 for the whole result, and less for the standing and the stars alone. */
function writeEntry(id: string, { standing, result }: Entry, detail: number): string {
  if (!result) return `${id},${standing}`;
  const { phase, assisted, stars, score, moves, timeMs } = result;
  const figures = [score, moves, timeMs].map((figure) => Math.round(figure).toString(36));
  const flags = +(phase === 'solved') + 2 * +assisted;
  return [id, `${standing}${flags}${stars}`, ...(detail > 1 ? figures : [])].join();
}

const ascii = (json: string): string =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Where not all fits, it leaves out the game in play, then the figures, then ended tries' answers, then the last entries. */
export function writeSuspendData({ marker, timeMs, progress, record }: SuspendData): string {
  const { entries, firstTries = {}, opened = [], place = '' } = progress;
  const [whole, brief, least] = [2, 1, 0].map((detail) => {
    // An entry without its first try would count as all right, so the tries go first.
    const list = [
      ...opened.map((mark) => `${mark},o`),
      ...Object.entries(firstTries).map(([id, firstTry]) => writeFirstTry(id, firstTry, detail)),
      ...Object.entries(entries).map(([id, entry]) => writeEntry(id, entry, detail)),
      ...Object.entries(entries).flatMap(([id, { best }]) =>
        best && best !== firstTries[id]?.grade ? `${id},b${best}` : [],
      ),
    ];
    return `2|${marker}|${Math.round(timeMs).toString(36)}|${place}|${list.join(';')}|`;
  });
  const fitting = [whole + ascii(record), whole, brief, least].find(
    ({ length }) => length <= MAX_LENGTH,
  );
  return fitting ?? `${least.slice(0, least.lastIndexOf(';', MAX_LENGTH - 1))}|`;
}

/** Anything that it cannot read counts as not played. */
export function readSuspendData(text: string): SuspendData {
  const [, marker = '', time = '0', place, list = '', record = ''] = FORMAT.exec(text) ?? [];
  const progress: Progress = { ...noProgress(), place };
  for (const entry of list.split(';')) {
    const firstTry = FIRST_TRY.exec(entry);
    if (firstTry) (progress.firstTries ??= {})[firstTry[1]] = readFirstTry(firstTry);
    const [, mark] = OPENED.exec(entry) ?? [];
    if (mark) (progress.opened ??= []).push(mark);
    const [, ofBest, best] = BEST.exec(entry) ?? [];
    if (progress.entries[ofBest]) progress.entries[ofBest].best = Math.min(100, +best);
    const [, id, standing, flags, stars, ...figures] = ENTRY.exec(entry) ?? [];
    if (!id) continue;
    const [score, moves, timeMs] = figures.map((figure) => parseInt(figure, 36) || 0);
    const phase = +flags & 1 ? 'solved' : 'over';
    const assisted = +flags > 1;
    progress.entries[id] = {
      standing: +standing,
      result: flags
        ? { game: '', phase, assisted, stars: +stars, score, moves, timeMs, record: null }
        : null,
    };
  }
  return { marker, timeMs: parseInt(time, 36), progress, record };
}
