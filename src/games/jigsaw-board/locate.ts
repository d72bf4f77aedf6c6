import type { Box } from '../../controllers/surface.js';
import { isIndex } from '../../core/numbers.js';
import type { Desk } from './desk.js';
import { DRAWER_PX } from './view/drawer.js';
import { homeOf } from './world.js';

/** Where a cell, or a piece's body without its tabs, is in the element. */
export function locate(desk: Desk, target: { piece: number } | { cell: number }): Box | undefined {
  const { world, drawer } = desk;
  const { camera, layout } = desk.view;
  const index = 'piece' in target ? target.piece : target.cell;
  if (!isIndex(index, world.groups.length)) return undefined;
  const group = 'piece' in target ? world.groups[index] : undefined;
  if (group?.tray) {
    const box = drawer.boxOf(group);
    return box && { x: box[0], y: box[1], width: DRAWER_PX, height: DRAWER_PX };
  }
  // The answer must still hold when the caller acts on it.
  camera.arrive();
  const [x, y] = group
    ? camera.toScreen(layout.x[index], layout.y[index])
    : camera.toScreen(...desk.fromCells(homeOf(world, index)));
  const [width, height] = [0, 1].map(
    (axis) => world.table.cell[(axis + (group ? layout.turn[index] : 0)) % 2] * camera.scale,
  );
  return { x: x - width / 2, y: y - height / 2, width, height };
}
