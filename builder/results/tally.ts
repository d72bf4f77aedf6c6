/** Sorts handed-in results into lessons and pupils. */
import { pupilKey } from '../../src/wrappers/series/pupils.js';
import {
  gameMark,
  readResultTexts,
  seriesMark,
  type GameReport,
  type Report,
} from '../../src/wrappers/series/result-code.js';
import { identityOfGame } from '../project/issuing.js';
import { entryTitle, titleOf, type Entry, type Project } from '../project/project.js';

export interface Pupil extends Report {
  /** What the teacher should look into. */
  flags: string[];
}

export interface Column {
  mark: number;
  title: string;
  /** The game, where the lesson is among this browser's projects. */
  entry?: Entry;
}

export interface Lesson {
  title: string;
  isKnown: boolean;
  columns: Column[];
  pupils: Pupil[];
}

export interface Tally {
  /** The one with most pupils first. */
  lessons: Lesson[];
  /** The words before each code that was changed or cut. */
  unreadable: string[];
  repeats: number;
}

export interface Missed {
  game: string;
  question: string;
  answer?: string;
  count: number;
  /** How many pupils finished its game, or missed it. */
  of: number;
}

const MAX_QUOTED = 120;

const markOfEntry = ({ id, game, issued }: Entry): number =>
  gameMark(identityOfGame(id, issued?.game ?? game));

/** The line before each code, as it came. */
function linesBefore(text: string): string[] {
  return Array.from(text.matchAll(/PT1\s*\(/gi), ({ index }) => {
    const lines = text.slice(Math.max(0, index - 3 * MAX_QUOTED), index).split('\n');
    const line = lines.map((line) => line.replace(/^[\s>|]*/, '').trim()).findLast(Boolean) ?? '';
    return line.slice(-MAX_QUOTED);
  });
}

/** Whether `later` is the same pupil's work, gone on from `earlier`. */
function goesOn(earlier: Report, later: Report): boolean {
  return earlier.games.every((game) => {
    const next = later.games.find(({ mark }) => mark === game.mark);
    if (!next) return !game.isDone;
    if (!game.missed.every((index) => next.missed.includes(index))) return false;
    return (
      !game.isDone ||
      (next.isDone &&
        next.first === game.first &&
        next.best >= game.best &&
        next.tries >= game.tries)
    );
  });
}

/** Adds a result to those under one name. Of two where one goes on from the other, the later stays, with the flags of both. */
function merged(known: Pupil[], pupil: Pupil): Pupil[] {
  const later = known.find((other) => goesOn(pupil, other));
  const joined = later ? [later] : known.filter((other) => goesOn(other, pupil));
  const flags = [...new Set([...joined, pupil].flatMap(({ flags }) => flags))];
  return [...known.filter((other) => !joined.includes(other)), { ...(later ?? pupil), flags }];
}

/** The results of one lesson, by each pupil's key. */
interface Group {
  series: number;
  project?: Project;
  marks: Set<number>;
  byName: Map<string, Pupil[]>;
}

/** The same project with all its games replaced is another lesson. */
function groupFor({ series, games }: Report, groups: Group[], projects: Project[]): Group {
  const marks = games.map(({ mark }) => mark);
  const project = projects.find(
    ({ key, games }) =>
      seriesMark(key) === series && games.some((entry) => marks.includes(markOfEntry(entry))),
  );
  let group = groups.find(
    (other) =>
      other.series === series &&
      ((project && project === other.project) || marks.some((mark) => other.marks.has(mark))),
  );
  if (!group) groups.push((group = { series, marks: new Set(), byName: new Map() }));
  group.project ??= project;
  for (const mark of marks) group.marks.add(mark);
  return group;
}

function lessonOf({ project, marks, byName }: Group): Lesson {
  const twice = 'There is another, different result under this name.';
  const pupils = [...byName.values()]
    .flatMap((all) =>
      all.map((pupil) => (all.length > 1 ? { ...pupil, flags: [...pupil.flags, twice] } : pupil)),
    )
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const own = (project?.games ?? []).map((entry) => ({
    mark: markOfEntry(entry),
    title: entryTitle(entry),
    entry,
  }));
  const others = [...marks]
    .filter((mark) => !own.some((column) => column.mark === mark))
    .map((mark, at) => ({ mark, title: project ? 'An earlier game' : `Game ${at + 1}` }));
  return {
    title: project ? titleOf(project) : '',
    isKnown: !!project,
    columns: [...own, ...others],
    pupils,
  };
}

export function tally(text: string, projects: Project[]): Tally {
  const [readings, lines] = [readResultTexts(text), linesBefore(text)];
  const groups: Group[] = [];
  const unreadable = new Set<string>();
  for (const [at, { report, isLineIntact }] of readings.entries()) {
    // A mail program may have broken the "PT1(" itself over two lines.
    const line = lines.length === readings.length ? lines[at] : '';
    if (!report) {
      unreadable.add(line || `Result ${at + 1}`);
      continue;
    }
    const changed = `Its words were changed or left out${line && `: “${line}”`}. The name and grades here are the true ones.`;
    const [{ byName }, key] = [groupFor(report, groups, projects), pupilKey(report.name)];
    byName.set(
      key,
      merged(byName.get(key) ?? [], { ...report, flags: isLineIntact ? [] : [changed] }),
    );
  }
  const lessons = groups
    .map(lessonOf)
    .sort((a, b) => b.pupils.length - a.pupils.length || +b.isKnown - +a.isKnown)
    .map((lesson, at) => ({ ...lesson, title: lesson.title || `Lesson ${at + 1}` }));
  const counted = lessons.flatMap(({ pupils }) => pupils).length;
  return {
    lessons,
    unreadable: [...unreadable],
    repeats: readings.filter(({ report }) => report).length - counted,
  };
}

export const gameIn = ({ games }: Pupil, { mark }: Column): GameReport | undefined =>
  games.find((game) => game.mark === mark);

/** Every question that a pupil missed at the first try, the most missed first. */
export function missedIn({ columns, pupils }: Lesson): Missed[] {
  const all = columns.flatMap((column) => {
    const reports = pupils.flatMap((pupil) => gameIn(pupil, column) ?? []);
    const asked = column.entry?.issued?.lines ?? [];
    return [...new Set(reports.flatMap(({ missed }) => missed))].map((index) => ({
      game: column.title,
      question: asked[index]?.[0] ?? `Question ${index + 1}`,
      answer: asked[index]?.[1],
      count: reports.filter(({ missed }) => missed.includes(index)).length,
      of: reports.filter(({ missed, isDone }) => isDone || missed.includes(index)).length,
    }));
  });
  return all.sort((a, b) => b.count - a.count);
}
