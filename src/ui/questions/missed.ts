import { html, nothing } from 'lit';
import type { Answer } from '../../engine/questions/field.js';
import type { Quiz } from '../../engine/questions/quiz.js';
import type { Translate } from '../../platform/text.js';
import { face } from './face.js';

/** The grade, and each missed question with its right answer. */
export function renderMissed(
  { list, grade }: Quiz,
  missed: Answer[],
  t: Translate,
  pictureOf: (text: string) => string | undefined,
): unknown {
  const row = ({ index }: Answer): unknown => {
    const { text, right } = list[index];
    return html`<tr>
      <th scope="row">${face(text, pictureOf(text))}</th>
      <td>${face(right)}</td>
    </tr>`;
  };
  // The list scrolls, so the keyboard must be able to reach it.
  const table = html`<div
    class="missed"
    role="group"
    tabindex="0"
    aria-label=${t('questions.missed')}
  >
    <table>
      <caption .textContent=${t('questions.missed')}></caption>
      ${missed.map(row)}
    </table>
  </div>`;
  return html`<p class="grade" .textContent=${t('questions.grade', { grade })}></p>
    ${missed.length ? table : nothing}`;
}
