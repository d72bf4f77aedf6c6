/** Progress as the text that a course keeps for a pupil. It is stored: see docs/records.md. */
import { noProgress, type Entry, type Progress } from './progress.js';

/** What SCORM 1.2 allows in `cmi.suspend_data`. */
const MAX_LENGTH = 4096;
const FORMAT = /^(?:1|2\|(\w+)\|(\w+))\|([\w-]*)\|([\w,;-]*)\|(.*)$/;
const ENTRY = /^([\w-]+),([0-3])(?:([0-3])([0-3])(?:,(\w+),(\w+),(\w+))?)?$/;

export interface SuspendData {
  /** Tells this attempt from the one that follows a teacher's clearing it. Empty if it has none yet. */
  marker: string;
  /** How long the attempt had been open, over all its visits, when this was last changed. */
  timeMs: number;
  progress: Progress;
  /** The game in play as JSON, or empty. */
  record: string;
}

/** `detail` is 1 for the whole result, and 0 for the standing and the stars alone. */
function writeEntry(id: string, { standing, result }: Entry, detail: number): string {
  if (!result) return `${id},${standing}`;
  const { phase, assisted, stars, score, moves, timeMs } = result;
  const figures = [score, moves, timeMs].map((figure) => Math.round(figure).toString(36));
  const flags = +(phase === 'solved') + 2 * +assisted;
  return [id, `${standing}${flags}${stars}`, ...(detail ? figures : [])].join();
}

const ascii = (json: string): string =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Where not all fits, it leaves out the game in play, then the figures, then the last entries. */
export function writeSuspendData({ marker, timeMs, progress, record }: SuspendData): string {
  const { entries, place = '' } = progress;
  const [whole, brief] = [1, 0].map((detail) => {
    const list = Object.entries(entries).map(([id, entry]) => writeEntry(id, entry, detail));
    return `2|${marker}|${Math.round(timeMs).toString(36)}|${place}|${list.join(';')}|`;
  });
  const fitting = [whole + ascii(record), whole, brief].find(({ length }) => length <= MAX_LENGTH);
  return fitting ?? `${brief.slice(0, brief.lastIndexOf(';', MAX_LENGTH - 1))}|`;
}

/** Anything that it cannot read counts as not played. */
export function readSuspendData(text: string): SuspendData {
  const [, marker = '', time = '0', place, list = '', record = ''] = FORMAT.exec(text) ?? [];
  const progress = { ...noProgress(), place };
  for (const entry of list.split(';')) {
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
