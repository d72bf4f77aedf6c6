/** A long calendar shows a month at a time. */
import { html, nothing } from 'lit';
import { controlButton } from '../../../ui/controls.js';
import { BACK, NEXT } from '../../icons.js';
import type { Scene } from '../scene.js';
import type { Step } from '../step.js';
import { dayText } from '../titles.js';

/** So many doors show together, whatever their months. */
const MAX_DOORS = 40;

/** The games to show, and the buttons that turn to others. */
export function pageOf(scene: Scene): { steps: Step[]; turner: unknown } {
  const { journey, series, t } = scene;
  const { steps } = journey;
  const monthOf = (step?: Step | null): string | undefined => step?.opening?.day.slice(0, 7);
  const dated = steps.filter(monthOf);
  const months = [...new Set(dated.map(monthOf))].sort() as string[];
  if (dated.length <= MAX_DOORS || months.length < 2) return { steps, turner: nothing };
  const wanted = [scene.month, monthOf(journey.newest), months[0]];
  const month = wanted.find((month) => months.includes(month!))!;
  const turn = (by: number, label: string, icon: string): unknown => {
    const other = months[months.indexOf(month) + by];
    const run = (): void => {
      scene.month = other;
      series.requestUpdate();
    };
    return controlButton({ label: t(label), icon, disabled: !other, run });
  };
  const name = dayText(scene, `${month}-01`, { month: 'long', year: 'numeric' });
  return {
    // A game with no date belongs to every month.
    steps: steps.filter((step) => (monthOf(step) || month) === month),
    turner: html`<div class="months">
      ${turn(-1, 'seriesEarlier', BACK)}<b aria-live="polite" .textContent=${name}></b>
      ${turn(1, 'seriesLater', NEXT)}
    </div>`,
  };
}
