import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.js';

interface HudEntry {
  id: string;
  /** Its name in the `hud` attribute, where that is not its id. */
  word?: string;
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

export interface Button {
  label: string;
  /** A path: see icons.ts. */
  icon: string;
  run(): void;
  /** Each a lower-case `event.key`, with any `ctrl+` and `shift+` before it. The tooltip names the first. */
  keys?: string[];
  /** Makes it a toggle. */
  pressed?: boolean;
  disabled?: boolean;
  /** Shown on the icon. The label says it too. */
  count?: number;
}

/** Something that the player can ask for: by a button, a key or the menu. */
export interface Command extends HudEntry, Button {
  /**
   * Where its button goes: by default in the `bar`, whose `end` has what all games share. An `offer`
   * of another game is on every screen too, whatever `hud` says. A `tool` is shown by the view.
   * The result screen shows a `result` as an icon, and what to do `next` with its label.
   */
  place?: 'bar' | 'end' | 'offer' | 'tool' | 'result' | 'next' | 'error' | 'none';
  /** False takes away its button and its keys. */
  isAvailable?: boolean;
  /** Whether the pause screen has it too, whatever `hud` says. */
  isAid?: boolean;
  /** Whether its keys work where `hud` leaves out its button, and in a replay. */
  hasFixedKey?: boolean;
  worksInDialog?: boolean;
  /** Whether a key that is held runs it again and again. */
  repeats?: boolean;
  /**
   * Where space is short, the lowest ranks keep their place in the bar. Without a rank it lives in
   * the menu, unless `hud` names it.
   */
  rank?: number;
}

export type PickerWord = 'size' | 'mode' | 'pace' | 'course';

/** The player's say over some rule options, shown on the start screen. */
export interface Picker<G> {
  /** Its name in the `hud` attribute, and the key of its label. */
  word: PickerWord;
  /** The properties that it sets. It is hidden once the author sets any of them. */
  picks: string[];
  /** The author's own list, of which the first is dealt. With one, it is always on offer. */
  readonly only?: Record<string, unknown>[];
  /** Every pick that it offers. Without a list, its properties may take any value. */
  readonly listed?: Record<string, unknown>[];
  /** What a new player finds selected, where the author has left the game open. */
  opensOn?: Record<string, unknown>;
  /** The picker that it shows with. */
  follows?: PickerWord;
  /** What is picked, in words. With this, the start screen has one button in the picker's place, which opens it. */
  summary?(game: G): string;
  render(game: G): unknown;
}

/** A square icon button, or with `labelled` one that shows its label too. */
export function controlButton(control: Button, labelled = false): TemplateResult {
  const { label, pressed, disabled, count, keys: [key] = [] } = control;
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
    ${count === undefined || labelled ? nothing : html`<b class="count" .textContent=${count}></b>`}
  </button>`;
}
