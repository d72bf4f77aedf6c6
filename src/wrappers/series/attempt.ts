/** What a visit to a course starts from, given what the course and this computer each remember. */
import { merge, type Progress } from './progress.js';
import { readSuspendData, type SuspendData } from './suspend-data.js';

/** A series' entry in this browser. The fields beyond the progress are a course's. */
export interface Stored extends Progress {
  /** As it was last written here, whether or not it arrived. */
  suspendData?: string;
  /** Whether the course is known to have had that text's marker. */
  isMarked?: boolean;
  /** Whether the last report may not have arrived. */
  isUnreported?: boolean;
  /** Whether the game went on after that text, in a save of its own. */
  isSavedHere?: boolean;
}

export interface Attempt extends SuspendData {
  /** Whether this computer's results and saves are of an attempt that is gone. */
  isCleared: boolean;
  isUnreported: boolean;
}

/**
 * A course may accept a report and not keep it, so every result of the same attempt is sent again.
 * If the course has lost a marker that it once had, the attempt was cleared or a new one has begun.
 */
export function resumeAttempt(fromCourse: SuspendData, stored?: Stored): Attempt {
  const here = readSuspendData(stored?.suspendData ?? '');
  const isSame = !!here.marker && here.marker === fromCourse.marker;
  if (!stored || !(isSame || (!stored.isMarked && stored.isUnreported))) {
    const { place, entries, firstTries, opened } = fromCourse.progress;
    const isCleared =
      !!here.marker || (!place && !firstTries && !opened && !Object.keys(entries).length);
    return { ...fromCourse, isCleared, isUnreported: false };
  }
  // The pupil may have gone on at another computer.
  const isNewerHere = here.timeMs >= fromCourse.timeMs;
  const { timeMs, record } = isNewerHere ? here : fromCourse;
  const { progress } = fromCourse;
  return {
    marker: fromCourse.marker || here.marker,
    timeMs,
    record: isNewerHere && stored.isSavedHere ? '' : record,
    progress: isNewerHere ? merge(progress, stored) : merge(stored, progress),
    isCleared: false,
    isUnreported: !!stored.isUnreported,
  };
}
