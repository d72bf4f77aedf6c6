import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.js';

interface HudEntry {
  /** Its name in the `hud` attribute. */
  word: string;
  label: string;
  /** Shown only where `hud` names it. */
  optional?: boolean;
}

export interface Readout extends HudEntry {
  value: string;
}

export interface Control extends HudEntry {
  /** A path: see icons.ts. */
  icon: string;
  run(): void;
  /** Its shortcut, as a lower-case `event.key`. */
  key?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
  disabled?: boolean;
  /**
   * Where space is short, the lowest ranks keep their place in the bar. Without a rank it lives in
   * the menu, unless `hud` names it.
   */
  rank?: number;
}

/** The player's say over some rule options, shown on the start screen. */
export interface Picker {
  /** Its name in the `hud` attribute, and the key of its label. */
  word: 'size' | 'mode';
  /** The properties that it sets. It is hidden once the author sets any of them. */
  picks: string[];
  render(): unknown;
}

/** A square icon button, or with `labelled` one that shows its label too. */
export function controlButton(control: Omit<Control, 'word'>, labelled = false): TemplateResult {
  const { label, pressed, disabled, key } = control;
  return html`<button
    part="button"
    class=${labelled ? 'labelled' : 'icon'}
    title=${labelled ? nothing : key ? `${label} (${key.toUpperCase()})` : label}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
    @click=${() => disabled || control.run()}
  >
    ${icon(control.icon)}${labelled ? label : nothing}
  </button>`;
}

export interface Slider {
  label: string;
  min: number;
  max: number;
  value: number;
  /** A value as the player reads it, such as `4 × 4`. */
  format(value: number): string;
  pick(value: number): void;
}

/** Its reading follows the thumb; the value is picked when the thumb is let go. */
export function slider({ label, min, max, value, format, pick }: Slider): TemplateResult {
  const onInput = ({ target }: { target: HTMLInputElement }): void => {
    target.nextElementSibling!.textContent = format(+target.value);
  };
  return html`<label class="slider">
    ${label}
    <input
      type="range"
      min=${min}
      max=${max}
      aria-label=${label}
      aria-valuetext=${format(value)}
      .value=${`${value}`}
      @input=${onInput}
      @change=${({ target }: { target: HTMLInputElement }) => pick(+target.value)}
    />
    <bdi .textContent=${format(value)}></bdi>
  </label>`;
}

export interface Chip {
  label: string;
  /** What it does, as a tooltip. */
  title?: string;
  pressed: boolean;
  pick(): void;
}

export function chips(label: string, items: Chip[]): TemplateResult {
  const chip = ({ label, title, pressed, pick }: Chip): TemplateResult =>
    html`<button part="button" title=${title ?? nothing} aria-pressed=${pressed} @click=${pick}>
      ${label}
    </button>`;
  return html`<div class="chips" role="group" aria-label=${label}>${items.map(chip)}</div>`;
}
