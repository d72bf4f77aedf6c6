import { html, nothing, type TemplateResult } from 'lit';
import type { TextController } from '../platform/text.js';
import type { Field } from '../engine/field.js';
import { wordsField } from '../engine/fields.js';
import type { Game } from '../engine/game.js';
import { controlButton, type Button, type Command, type Readout } from './controls.js';

export const COMMON_WORDS = [
  ...['timer', 'score', 'best', 'pause', 'mute', 'fullscreen'],
  ...['restart', 'new', 'help', 'replay', 'share', 'challenge'],
];

const BUTTON_PX = 44;
const READOUT_EM = 3.7;
const PADDING_PX = 16;

export interface HudLayout {
  readouts: Readout[];
  controls: Command[];
  /** What has no room in the bar. */
  menu: { readouts: Readout[]; controls: Command[] };
}

/** The `hud` attribute: any of these words, each also with a minus. */
export function hudField(words: string[]): Field<string[] | null> {
  return {
    ...wordsField([...words, ...words.map((word) => `-${word}`)], null),
    words,
    accepts: `${wordsField(words, null).accepts}, or such words with a minus to take them away`,
  };
}

/** Whether `hud` lists all that shows. A list of only words with a minus takes them from the default. */
export function isWholeList(words: string[] | null): boolean {
  return !!words && !(words.length && words.every((word) => word[0] === '-'));
}

/** Whether the `hud` attribute lets the entry with this word show. */
export function showsWord(words: string[] | null, word: string, byDefault = true): boolean {
  if (words?.includes(`-${word}`)) return false;
  return isWholeList(words) ? words!.includes(word) : byDefault;
}

/** The entries that the `hud` attribute asks for. */
export function wanted<Entry extends Command | Readout>(
  entries: Entry[],
  words: string[] | null,
): Entry[] {
  return entries.filter(({ id, word = id, optional }) => showsWord(words, word, !optional));
}

/** Fits the bar to one line, so that its height never depends on the width. */
export function layOutHud(
  readouts: Readout[],
  controls: Command[],
  isAuthored: boolean,
  width: number,
  emPx: number,
): HudLayout {
  const readoutPx = READOUT_EM * emPx;
  const room = width - PADDING_PX;
  const reserved = Math.min(controls.length, 2) * BUTTON_PX;
  const shown = readouts.slice(0, Math.max(1, Math.floor((room - reserved) / readoutPx)));
  const slots = Math.floor((room - shown.length * readoutPx) / BUTTON_PX);
  const ranked = controls
    .filter(({ rank }) => isAuthored || rank)
    .sort((a, b) => (a.rank ?? 99) - (b.rank ?? 99));
  const needsMenu = controls.length > Math.min(slots, ranked.length) || readouts[shown.length];
  const kept = needsMenu ? ranked.slice(0, Math.max(0, slots - 1)) : ranked;
  return {
    readouts: shown,
    // Pause stands at the end.
    controls: controls
      .filter((control) => kept.includes(control))
      .sort((a, b) => +(a.id === 'pause') - +(b.id === 'pause')),
    menu: {
      readouts: readouts.slice(shown.length),
      controls: controls.filter((control) => !kept.includes(control)),
    },
  };
}

/** The time so far, or under a limit the time left, rounded up. */
export function timeReadout({ timeMs, options }: Game, text: TextController): Readout {
  const { timeLimit } = options;
  const shownMs = timeLimit ? timeLimit * 1000 - timeMs + 999 : timeMs;
  return {
    id: 'timer',
    isTerm: !!timeLimit,
    label: text.t(timeLimit ? 'timeLeft' : 'time'),
    value: text.time(shownMs),
  };
}

/** Text that changes is bound to `textContent`, since a page translator replaces text nodes. */
export function readoutList(readouts: Readout[]): unknown {
  const entry = ({ id, word = id, label, value, scale }: Readout): TemplateResult =>
    html`<div part="readout" data-word=${word}>
      <dt .textContent=${label}></dt>
      <dd .textContent=${value}></dd>
      ${scale ? html`<dd class="scale" .textContent=${scale}></dd>` : nothing}
    </div>`;
  return readouts.length ? html`<dl>${readouts.map(entry)}</dl>` : nothing;
}

export function renderHud({ readouts, controls, menu }: HudLayout, menuButton: Button): unknown {
  const hasMenu = menu.controls.length + menu.readouts.length > 0;
  if (!hasMenu && !readouts.length && !controls.length) return nothing;
  return html`<div class="hud" part="hud">
    ${readoutList(readouts)}<span class="gap"></span>
    ${controls.map((control) => controlButton(control))}
    ${hasMenu ? controlButton(menuButton) : nothing}
  </div>`;
}
