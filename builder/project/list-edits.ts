/** Changes to a project's list of games. A date belongs to its place in the list, and not to the game that is there. */
import { localDate } from '../../src/engine/seed.js';
import { nameFromFile, type Asset } from '../material/assets.js';
import { addDays, daysBetween, isDay } from './days.js';
import { entryLike, isNamedByPhoto, newEntry, withPhoto } from './game-edits.js';
import { takesPhoto, withAttribute, type Entry, type Project } from './project.js';

/** The first door's day, and the days from one door to the next. */
export function scheduleOf({ games }: Project): { first?: string; step: number } {
  const [first, second] = games.map(({ attributes }) => attributes.opens);
  const step = isDay(first) && isDay(second) ? daysBetween(first, second) : 1;
  return { first: isDay(first) ? first : undefined, step: Math.max(1, step) };
}

export function withSchedule(project: Project, first: string, step: number): Project {
  const games = project.games.map((entry, at) =>
    withAttribute(entry, 'opens', addDays(first, at * step)),
  );
  return { ...project, games };
}

function withGames(project: Project, games: Entry[]): Project {
  if (project.job !== 'calendar') return { ...project, games };
  const dates = project.games.map(({ attributes }) => attributes.opens);
  const { step } = scheduleOf(project);
  while (dates.length < games.length) {
    const last = dates.at(-1)?.slice(0, 10);
    dates.push(isDay(last) ? addDays(last!, step) : localDate());
  }
  return { ...project, games: games.map((entry, at) => withAttribute(entry, 'opens', dates[at])) };
}

export const withAdded = (project: Project, entry: Entry): Project =>
  withGames(project, [...project.games, entry]);

export const withRemoved = (project: Project, at: number): Project =>
  withGames(project, project.games.toSpliced(at, 1));

export function withMoved(project: Project, from: number, to: number): Project {
  return withGames(project, project.games.toSpliced(from, 1).toSpliced(to, 0, project.games[from]));
}

const isPictureGame = (entry: Entry): boolean => takesPhoto(entry) && !entry.rows;

export const hasOwnPicture = ({ photo, attributes }: Entry): boolean =>
  !!attributes.src?.trim() || (!!photo?.data && !photo.isExample);

function isUntouchedExample(entry: Entry): boolean {
  const { photo, fact, slotted, attributes } = entry;
  if (!photo?.isExample || fact || slotted.length || attributes.code) return false;
  return isPictureGame(entry) && attributes.headline === nameFromFile(photo.name);
}

/** A puzzle like the project's last, with no photo yet. */
export function nextPuzzle({ games }: Project): Entry {
  const last = games.findLast(isPictureGame);
  return last ? entryLike(last) : newEntry('jigsaw-board');
}

/** They go to the puzzles that have none of the author's, from `start` on, and then make new ones. None is replaced. */
export function withPhotos(project: Project, photos: Asset[], start?: number): Project {
  const games = [...project.games];
  const vacant = [...games.keys()].filter(
    (at) =>
      !hasOwnPicture(games[at]) &&
      (at === start || (at >= (start ?? 0) && isPictureGame(games[at]))),
  );
  while (vacant.length < photos.length) vacant.push(games.push(nextPuzzle(project)) - 1);
  const isNamed = isNamedByPhoto(project.job, games.length);
  for (const [index, photo] of photos.entries())
    games[vacant[index]] = withPhoto(games[vacant[index]], photo, isNamed);
  // Three photos make three days, however many the example has.
  const isLeftOver = (entry: Entry): boolean =>
    project.job === 'calendar' && start === undefined && isUntouchedExample(entry);
  return withGames(
    project,
    games.filter((entry) => !isLeftOver(entry)),
  );
}
