import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { HeldBack, Overview } from '../src/contests/owner/api.js';
import { confirmChange } from './dialog.js';
import { moment, number, some } from './format.js';
import { ask } from './server.js';
import { card, change } from './shell.js';

/** The winners whose address had had its share of codes. */
export function heldBackCard({ id, heldBack }: Overview, winners: HeldBack[]): unknown {
  if (!heldBack) return '';
  const release = async (path: string, count: number): Promise<string> => {
    const { paid } = await ask<{ paid: number }>(`/contests/${id}/release${path}`, 'POST');
    const rest =
      paid < count ? ' The codes have run out: whoever waits gets the next you add.' : '';
    return `${some(paid, 'winner')} got a code.${rest}`;
  };
  const releaseAll = (): void =>
    confirmChange({
      title: `Give a code to ${some(heldBack, 'winner')}?`,
      text: 'A code that is given cannot be taken back.',
      action: 'Release all',
      run: () => release('', heldBack),
    });
  const row = ({ player, name, wonAt }: HeldBack): TemplateResult =>
    html`<li>
      <p class="who">
        <bdi class="name">${name}</bdi> <span class="result">${moment(wonAt)}</span>
      </p>
      <button
        class="plain"
        aria-label="Release a code to ${name}"
        @click=${() => change(() => release(`/${player}`, 1))}
      >
        Release
      </button>
    </li>`;
  return card(
    'Codes held back',
    html`<p>
        These players won from a network that had had its codes for the day. That may be a school,
        or one person many times over.
      </p>
      <ul class="rows held">
        ${repeat(winners, ({ player }) => player, row)}
      </ul>
      <button @click=${releaseAll}>Release all ${number(heldBack)}</button>`,
    'wide',
  );
}
