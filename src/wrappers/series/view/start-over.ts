/** The buttons under a gallery or a lock, and the dialog that starts over. */
import { html, nothing, type TemplateResult } from 'lit';
import { CLOSE, RESTART } from '../../../ui/icons.js';
import { handInOf, nextPupilOf } from '../actions.js';
import type { Scene } from '../scene.js';
import { button } from './bar.js';

/** Not where somebody collects the grade, or a reward hangs on it: that would take back first answers. */
function mayStartOver({ journey, series, hasPrize }: Scene): boolean {
  const { entries, firstTries, opened } = journey.progress;
  const isAtStake =
    (series.name || hasPrize) && journey.plan.grading === 'first' && !journey.isPassed;
  const isCollected = series.handIn || series.report === 'scorm' || (firstTries && isAtStake);
  const hasBegun =
    Object.keys(entries).length > 0 ||
    !!(firstTries ?? opened) ||
    journey.progress.place !== undefined;
  return hasBegun && !isCollected;
}

export function renderFooter(scene: Scene): unknown {
  const run = (): void => scene.open('startOver');
  const actions = [
    !scene.journey.isComplete && handInOf(scene),
    nextPupilOf(scene),
    mayStartOver(scene) && { label: scene.t('seriesStartOver'), icon: RESTART, run },
  ].filter((action) => !!action);
  return actions.length
    ? html`<div class="actions">${actions.map((action) => button(action))}</div>`
    : nothing;
}

export function renderStartOver(scene: Scene): TemplateResult {
  const { series, t } = scene;
  const run = (): void => {
    scene.open();
    series.reset();
    scene.focusSoon();
  };
  return html`<p .textContent=${t('seriesStartOverText')}></p>
    <div class="actions">
      ${button({ label: t('seriesStartOver'), icon: RESTART, run }, 'primary')}
      ${button({ label: t('cancel'), icon: CLOSE, run: () => scene.open() })}
    </div>`;
}
