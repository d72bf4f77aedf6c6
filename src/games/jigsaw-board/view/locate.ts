import { isIndex } from '../../../kit/rules.js';
import type { Box, Target } from '../../../kit/view.js';
import { homeOf } from '../rules/world.js';
import type { Interaction } from './interaction.js';

/** Where a cell, or a piece's body without its tabs, is in the element. */
export function locate(interaction: Interaction, target: Target): Box | undefined {
  const { world, drawer } = interaction;
  const { camera, layout } = interaction.view;
  const index = 'piece' in target ? target.piece : target.cell;
  if (!isIndex(index, world.groups.length)) return undefined;
  const turn = 'piece' in target ? layout.turn[index] : 0;
  const around = (x: number, y: number, scale: number): Box => {
    const [width, height] = [0, 1].map((axis) => world.table.cell[(axis + turn) % 2] * scale);
    return { x: x - width / 2, y: y - height / 2, width, height };
  };
  // The answer must still hold when the caller acts on it.
  camera.jumpToGoal();
  drawer.speed = 0;
  if (!('piece' in target)) {
    return around(...camera.toScreen(...interaction.fromCells(homeOf(world, index))), camera.scale);
  }
  if (interaction.isOnTable(index)) {
    return around(...camera.toScreen(layout.x[index], layout.y[index]), camera.scale);
  }
  const place = drawer.placeOf(world.groups[index], index, layout);
  return place && around(place.x, place.y, place.scale);
}
