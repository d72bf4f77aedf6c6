import { isSeated } from '../../rules/sorting.js';
import { isEdge } from '../../rules/world.js';
import { colorsOf, nameOf } from '../colors.js';
import type { Interaction } from '../interaction.js';

/** Deals the single loose pieces into a few trays, each named for its colour, in one move. */
export function sortByColor(interaction: Interaction): void {
  const { world, view, stage, trays } = interaction;
  const colors = colorsOf(interaction);
  const loose = world.order.filter((piece) => {
    const { members, tray } = world.groups[piece];
    return members.length < 2 && tray === null && !isSeated(world, piece) && !view.isHeld(piece);
  });
  if (!colors || !loose.length) return;
  // Most people start with the frame. Blocks have no straight edges, so that order would be a hint.
  if (world.options.cut !== 'blocks') loose.sort((a, b) => +isEdge(world, b) - +isEdge(world, a));
  const pieces = colors.split(loose);
  const names: string[] = [];
  for (const list of pieces) {
    const color = stage.t(`jigsaw.${nameOf(colors.meanOf(list))}`);
    let name = color;
    for (let number = 2; names.includes(name) || trays.contents.get(name)?.length; number++) {
      name = `${color} ${number}`;
    }
    names.push(name);
  }
  if (stage.act({ type: 'sort', pieces, names })) interaction.openTray(names[0]);
}
