import { html, type TemplateResult } from 'lit';
import { SETTINGS, icon } from './icons.js';

/** One thing that a player can pick. */
export interface Option {
  label: string;
  /** What it does. */
  line: string;
  /** A path: see icons.ts. */
  icon: string;
  pressed: boolean;
  pick(): void;
}

/** Each option as a small picture with its name and its line. */
export function optionCards(
  label: string,
  kind: 'modes' | 'sizes',
  options: Option[],
): TemplateResult {
  const card = ({ label, line, icon: path, pressed, pick }: Option): TemplateResult =>
    html`<button
      part="button"
      aria-label=${label}
      title=${line}
      aria-pressed=${pressed}
      @click=${pick}
    >
      ${icon(path)}<b .textContent=${label}></b><small data-line=${line}></small>
    </button>`;
  return html`<div class="chips ${kind}" role="group" aria-label=${label}>
    ${options.map(card)}
  </div>`;
}

/** Stands for a picker that has too many options to show, and says which of them are on. */
export function summaryButton(label: string, summary: string, open: () => void): TemplateResult {
  return html`<button class="summary" part="button" aria-haspopup="dialog" @click=${open}>
    ${icon(SETTINGS)}<span .textContent=${label}></span> <b .textContent=${summary}></b>
  </button>`;
}

/** Its picture and words follow the thumb; the option is picked when the thumb is let go. */
export function optionSlider(label: string, options: Option[]): TemplateResult {
  const index = options.findIndex(({ pressed }) => pressed);
  const shown = options[index];
  const onInput = ({ target }: { target: HTMLInputElement }): void => {
    const { label, line, icon } = options[+target.value];
    const slider = target.parentElement!;
    slider.querySelector('b')!.textContent = label;
    slider.querySelector('small')!.textContent = line;
    slider.querySelector('path')!.setAttribute('d', icon);
  };
  return html`<label class="slider">
    ${icon(shown.icon)}<span .textContent=${label}></span>
    <input
      type="range"
      max=${options.length - 1}
      aria-label=${label}
      aria-valuetext=${shown.label}
      .value=${`${index}`}
      @input=${onInput}
      @change=${({ target }: { target: HTMLInputElement }) => options[+target.value].pick()}
    />
    <bdi><b .textContent=${shown.label}></b><small .textContent=${shown.line}></small></bdi>
  </label>`;
}
