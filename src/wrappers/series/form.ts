import type { WrapperElement } from '../wrapper-element.js';
import { recordsOf, resultLine } from './result-text.js';
import type { Scene } from './scene.js';

type Control = WrapperElement & { name: string | null; required: boolean };

/** Makes the series a form control. Without `hasNewValue` it only renews the validity. */
export function updateForm(
  series: Control,
  internals: ElementInternals,
  { journey, pupilName }: Scene,
  hasNewValue: boolean,
): void {
  const { name, required, text, t, shadowRoot } = series;
  const game = journey.current?.game;
  const { isPassed } = journey;
  const { pass } = journey.plan;
  internals.setValidity(
    { valueMissing: required && !isPassed },
    (pass ?? 100) < 100 ? t('seriesToPass', { percent: pass! }) : t('seriesRequired'),
    shadowRoot?.querySelector<HTMLElement>('[data-first],.overview header,.where') ??
      (series.contains(game ?? null) ? game : undefined),
  );
  if (!hasNewValue) return;
  if (!internals.form) return internals.setFormValue(null, null);
  const line = [pupilName, resultLine(journey, text)].filter(Boolean).join(': ');
  const data = new FormData();
  if (name) data.append(name, line);
  if (name) data.append(`${name}-record`, JSON.stringify(recordsOf(journey)));
  // The browser keeps the progress, as it keeps what was typed, and hands it back after Back.
  internals.setFormValue(data, JSON.stringify(journey.progress));
}
