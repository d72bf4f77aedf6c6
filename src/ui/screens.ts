import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { unfold } from './card-fit.js';
import { controlButton, type Button } from './controls.js';
import { icon } from './icons.js';

/** A card over the board. The frame draws one at a time. */
export interface Screen {
  /** Also its part name. */
  name: 'start' | 'pause' | 'result' | 'error' | 'help' | 'menu' | 'options' | 'confirm';
  title: string;
  text?: string;
  /** Goes above the title. */
  emblem?: unknown;
  /** Goes above the buttons. */
  body?: unknown;
  /** What Enter does. */
  primary?: { label: string; run(): void };
  secondary?: (Button & { isIconOnly?: boolean })[];
  /** Goes below the buttons. */
  footer?: unknown;
  /** What a click beside the card does. */
  dismiss?(): void;
}

export function renderScreen(screen: Screen): unknown {
  const { name, title, text, body, primary, secondary = [], footer, dismiss } = screen;
  const onClick = (event: Event): void => {
    const target = event.target as HTMLElement;
    if (target.matches('[data-folded]')) return unfold(target);
    // A click anywhere on the start screen plays, apart from on its controls and the author's content.
    const isOnStartCard = name === 'start' && target.matches('.card,header,header *');
    const isOurs = (event.currentTarget as Element).contains(target);
    if (target === event.currentTarget || (isOurs && isOnStartCard)) dismiss?.();
  };
  const primaryButton =
    primary &&
    html`<button
      class="primary"
      part="button primary"
      @click=${primary.run}
      .textContent=${primary.label}
    ></button>`;
  return keyed(
    name,
    html`<div class="screen ${name}" part="screen ${name}" @click=${onClick}>
      <div class="card" part="card" role="dialog" aria-label=${title} tabindex="-1">
        <header>
          ${screen.emblem}
          <div class="title" part="title" .textContent=${title}></div>
          ${text ? html`<p part="text" .textContent=${text}></p>` : nothing}
        </header>
        ${body}
        <div class="actions">
          ${primaryButton}
          ${secondary.map((control) => controlButton(control, !control.isIconOnly))}
        </div>
        ${footer}
      </div>
    </div>`,
  );
}

/** The help's lines, and then what each of the bar's buttons is called. */
export function helpList(lines: string[], controls: Button[]): TemplateResult {
  const entry = ({ icon: path, label }: Button): TemplateResult =>
    html`<span>${icon(path)}<span .textContent=${label}></span></span>`;
  // The list scrolls, so the keyboard must be able to reach it.
  return html`<ul tabindex="0">
    ${lines.map((line) => html`<li .textContent=${line}></li>`)}
    <li class="legend" aria-hidden="true">${controls.map(entry)}</li>
  </ul>`;
}
