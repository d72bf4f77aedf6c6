/** A series' result in words: for a form, and to hand in. */
import { HINT, type GameRecord } from '../../engine/record.js';
import type { TextController } from '../../platform/text.js';
import { gradeOfTry } from './first-try.js';
import { gradeOf } from './grades.js';
import type { Itinerary } from './itinerary.js';
import { gameMark, seriesMark, writeResultText, type GameReport } from './result-code.js';
import type { Step } from './step.js';

export function recordsOf(itinerary: Itinerary): (GameRecord | null)[] {
  return itinerary.steps.map((step) => itinerary.entryOf(step)?.result?.record ?? null);
}

export function resultLine(itinerary: Itinerary, text: TextController): string {
  const { t } = text;
  const { done, count, grade, stars, timeMs } = itinerary.totals;
  const hints = recordsOf(itinerary).flatMap(
    (record) => record?.inputs.filter(([, code]) => code === HINT) ?? [],
  );
  return text.list([
    t('seriesDone', { done, total: count }),
    `${t('seriesGrade')} ${t('seriesPercent', { percent: grade })}`,
    `${t('seriesStars')} ${text.number(stars)}`,
    text.time(timeMs),
    hints.length > 0 && t('hintCount', { count: hints.length }),
  ]);
}

function reportOf(itinerary: Itinerary, step: Step): GameReport {
  const { progress } = itinerary;
  const entry = itinerary.entryOf(step);
  const firstTry = progress.firstTries?.[step.id];
  const best = gradeOf(progress, step.id, 'best');
  return {
    mark: gameMark(step.id),
    isDone: itinerary.isDone(step),
    isBreak: step.isBreak,
    first: firstTry ? gradeOfTry(firstTry) : (entry?.first ?? best),
    best,
    tries: entry?.tries?.length ?? +!!entry?.result,
    missed: firstTry?.answers.flatMap((answer, at) => (answer && answer !== true ? at : [])) ?? [],
  };
}

interface Named {
  id: string;
  storageKey: string | null;
  headline: string | null;
  text: TextController;
}

export function resultText(series: Named, itinerary: Itinerary, name: string): string {
  const { steps, totals } = itinerary;
  const ofGames = steps.map(({ id }) => id).sort();
  const heading = [name, series.headline, resultLine(itinerary, series.text)];
  return writeResultText(heading.filter(Boolean).join(' \u2013 '), {
    name,
    series: seriesMark(series.id || (series.storageKey ?? ofGames.join())),
    grade: totals.grade,
    games: steps.map((step) => reportOf(itinerary, step)),
  });
}
