import { box, unseenButton as button, type Markup } from '../../../../kit/view.js';
import type { Interaction } from '../interaction.js';
import { homeOf } from '../../rules/world.js';

/** Up to this many pieces, each piece and cell is a button for a screen reader. */
const MAX_BUTTONS = 120;

/** The pieces and cells as unseen buttons, for a screen reader on a touch screen. */
export function renderScreenReaderButtons(
  interaction: Interaction,
  choices: () => number[],
): Markup {
  const { world, speech, selection, stage } = interaction;
  if (world.groups.length > MAX_BUTTONS) return;
  const [piece] = selection;
  const pieces = choices().map((choice) =>
    button(
      speech.piece(choice),
      () => interaction.select([choice]),
      interaction.isSelected(choice),
    ),
  );
  const actions = selection.length === 1 && [
    world.options.rotate ? button(stage.t('jigsaw.turn'), () => interaction.turn(piece)) : '',
    world.groups.map((_, cell) =>
      button(speech.spot(homeOf(world, cell)), () =>
        interaction.moveTo(piece, homeOf(world, cell)),
      ),
    ),
    button(speech.spot([-1, -1]), () => interaction.moveTo(piece, [-1, -1])),
  ];
  return box({ class: 'unseen' }, pieces, actions || '');
}
