import { HINT } from '../../engine/record.js';
import type { WrapperElement } from '../wrapper-element.js';
import type { Itinerary } from './itinerary.js';

type Control = WrapperElement & { name: string | null; required: boolean };

/** Makes the series a form control. Without `hasNewValue` it only renews the validity. */
export function updateForm(
  { name, required, text, t, shadowRoot }: Control,
  internals: ElementInternals,
  itinerary: Itinerary,
  hasNewValue: boolean,
): void {
  const { done, count, grade, stars, timeMs } = itinerary.totals;
  const { isPassed, pass } = itinerary;
  internals.setValidity(
    { valueMissing: required && !isPassed },
    (pass ?? 100) < 100 ? t('seriesToPass', { percent: pass! }) : t('seriesRequired'),
    shadowRoot?.querySelector<HTMLElement>('header,.where') ?? undefined,
  );
  if (!hasNewValue) return;
  if (!internals.form) return internals.setFormValue(null, null);
  const records = itinerary.steps.map((step) => itinerary.entryOf(step)?.result?.record ?? null);
  const hints = records.flatMap(
    (record) => record?.inputs.filter(([, code]) => code === HINT) ?? [],
  );
  const line = text.list([
    t('seriesDone', { done, total: count }),
    `${t('seriesGrade')} ${t('seriesPercent', { percent: grade })}`,
    `${t('seriesStars')} ${text.number(stars)}`,
    text.time(timeMs),
    hints.length > 0 && t('hintCount', { count: hints.length }),
  ]);
  const data = new FormData();
  if (name) data.append(name, line);
  if (name) data.append(`${name}-record`, JSON.stringify(records));
  // The browser keeps the progress, as it keeps what was typed, and hands it back after Back.
  internals.setFormValue(data, JSON.stringify(itinerary.progress));
}
