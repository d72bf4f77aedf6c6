import { html, nothing, type TemplateResult } from 'lit';
import type { Desk } from '../desk.js';
import { homeOf } from '../world.js';

/** Up to this many pieces, each piece and cell is a button for a screen reader. */
const MAX_BUTTONS = 120;

/** The pieces and cells as unseen buttons, for a screen reader on a touch screen. */
export function renderButtons(desk: Desk, choices: () => number[]): unknown {
  const { world, speech, selection, host } = desk;
  if (world.groups.length > MAX_BUTTONS) return nothing;
  const button = (label: string, run: () => void, pressed?: boolean): TemplateResult =>
    html`<button tabindex="-1" aria-pressed=${pressed ?? nothing} @click=${run}>${label}</button>`;
  const [piece] = selection;
  const pieces = choices().map((choice) =>
    button(speech.piece(choice), () => desk.select([choice]), desk.isSelected(choice)),
  );
  const actions = selection.length === 1 && [
    world.options.rotate ? button(host.t('jigsaw.turn'), () => desk.turn(piece)) : nothing,
    world.groups.map((_, cell) =>
      button(speech.spot(homeOf(world, cell)), () => desk.moveTo(piece, homeOf(world, cell))),
    ),
    button(speech.spot([-1, -1]), () => desk.moveTo(piece, [-1, -1])),
  ];
  return html`<div class="unseen">${pieces}${actions || nothing}</div>`;
}
