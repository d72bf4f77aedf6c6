import type { WrapperElement } from '../wrapper-element.js';
import type { Journey } from './journey.js';
import type { Step } from './step.js';

/** Takes the focus along to what shows next. */
export function followFocus(series: WrapperElement, journey: Journey, from: Step | null): void {
  void series.updateComplete.then(() => {
    const { current, steps, lock, isComplete } = journey;
    const find = (selector: string): HTMLElement | null =>
      series.shadowRoot!.querySelector(selector);
    const card = isComplete ? null : find(`.game[data-index="${steps.indexOf(from!)}"]`);
    const onScreen = find('[data-first]') ?? card ?? find('header');
    const target = (lock ? undefined : current?.game) ?? onScreen;
    if (target !== card && series.getBoundingClientRect().top < 0) series.scrollIntoView();
    target?.focus({ preventScroll: target !== card });
  });
}

/** Scrolls a calendar's own box, and never the page, until the door that invites is in it. */
export function revealToday(calendar: Element): void {
  const [box, door] = [calendar.parentElement!, calendar.querySelector('.inviting')];
  if (!door) return;
  const { bottom, height } = door.getBoundingClientRect();
  const hidden = bottom - box.getBoundingClientRect().bottom;
  if (hidden > 0) box.scrollTop += hidden + height / 2;
}
