import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { icon } from '../../../ui/icons.js';
import { NEXT } from '../../icons.js';
import { cluesOf, revealedBy } from '../clues.js';
import type { Scene } from '../scene.js';
import type { Step } from '../step.js';
import { titleOf } from '../titles.js';
import { pictureOf } from './cover.js';

/** The originals lie in a hidden game, where no slot of the series can reach them. */
function copyOf(original: Node | string): Node {
  if (typeof original === 'string')
    return Object.assign(document.createElement('p'), {
      className: 'words',
      dir: 'auto',
      textContent: original,
    });
  return document.importNode(original, true);
}

function clue(scene: Scene, step: Step): TemplateResult {
  const { journey } = scene;
  const revealed = revealedBy(journey, step);
  const isSolved = journey.entryOf(step)?.result?.phase === 'solved';
  const marks = revealed.map((item) => (typeof item === 'string' ? item : item.textContent));
  return html`<li class="clue" part="clue">
    <button part="button" @click=${() => journey.visit(step)}>
      <b .textContent=${titleOf(scene, step)}></b>${icon(NEXT)}
    </button>
    <div class="revealed">${guard([...revealed, ...marks], () => revealed.map(copyOf))}</div>
    ${isSolved ? pictureOf(step.element, false) : nothing}
  </li>`;
}

/** What each finished game has revealed, with a way back to it. */
export function renderClues(scene: Scene): TemplateResult {
  return html`<ul class="clues" role="list" aria-label=${scene.t('seriesClues')}>
    ${repeat(
      cluesOf(scene.journey),
      (step) => step,
      (step) => clue(scene, step),
    )}
  </ul>`;
}
