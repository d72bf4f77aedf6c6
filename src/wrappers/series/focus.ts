import type { WrapperElement } from '../wrapper-element.js';
import type { Itinerary } from './itinerary.js';
import type { Step } from './step.js';

/** Takes the focus along to what shows next. */
export function followFocus(series: WrapperElement, itinerary: Itinerary, from: Step | null): void {
  void series.updateComplete.then(() => {
    const { current, steps, totals } = itinerary;
    const root = series.shadowRoot!;
    const card = root.querySelectorAll<HTMLElement>('.game')[steps.indexOf(from!)];
    const target = current?.game ?? ((!totals.isAllDone && card) || root.querySelector('header'));
    if (target !== card && series.getBoundingClientRect().top < 0) series.scrollIntoView();
    target?.focus({ preventScroll: target !== card });
  });
}
