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
  /** What the value is out of, on the result screen. */
  scale?: string;
  /** Whether it is worth knowing before play: a limit, a goal or a best. */
  isTerm?: boolean;
}

/** A readout that may have no place in the bar. */
export type Figure = Omit<Readout, 'word'> & { word?: string };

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
export interface Picker<G> {
  /** Its name in the `hud` attribute, and the key of its label. */
  word: 'size' | 'mode';
  /** The properties that it sets. It is hidden once the author sets any of them. */
  picks: string[];
  /** The author's own list, of which the first is dealt. With one, it is always on offer. */
  readonly only?: Record<string, unknown>[];
  render(game: G): unknown;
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
    ${icon(control.icon)}${labelled ? html`<span .textContent=${label}></span>` : nothing}
  </button>`;
}
