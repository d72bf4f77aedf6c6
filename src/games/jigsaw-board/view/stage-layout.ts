import { viewOf, wanted } from '../../../kit/view.js';
import { TOOLBAR_PX, needsStrip, placeStrip, sideToolbar } from './arrangement.js';
import { NO_INSETS, type Insets } from './camera.js';
import type { Interaction } from './interaction.js';
import { boxesOf } from './sight.js';
import { toolsOf } from './tools/toolbar.js';

/**
 * Shares the stage out among the table, the strip and the toolbar. Call it after
 * each render too: the trays' bar is measured. Returns whether anything has changed.
 */
export function layOutStage(interaction: Interaction, isFinished: boolean): boolean {
  const { view, drawer, strip, trays, stage, dealtBox } = interaction;
  const { strip: mode, hud } = stage.attributes;
  const { camera, painter } = view;
  const { element } = stage.surface;
  // Tools that show only after a zoom are not counted, or the table would jump when they come.
  const countTools = (): number =>
    wanted(toolsOf(interaction.world.groups.length, stage.t, interaction, true), hud).length;
  const describe = (): string =>
    `${[camera.width, camera.height, camera.insets, strip.isOn, drawer.lanes, drawer.isSideways]}`;
  const before = describe();
  const width = (camera.width = stage.surface.width || 1);
  const height = (camera.height = stage.surface.height || 1);
  const space = { width, height, tools: countTools(), slotPx: drawer.slotPx };
  const wasOn = strip.isOn;
  strip.isOn =
    !isFinished && (mode === 'auto' ? needsStrip(dealtBox, space, viewOf(element)) : mode === 'on');
  if (strip.isOn !== wasOn) view.changed();
  space.tools = countTools();
  const [, , across, down] = painter.boardBox;
  const place = strip.isOn ? placeStrip(across / down, space) : { isSideways: false, lanes: 1 };
  Object.assign(drawer, place);

  const [right, bottom] = drawer.orient(0, drawer.thickness);
  const toolbar = sideToolbar(space);
  const { style } = element.parentElement ?? element;
  style.setProperty('--_drawer-right', `${right}px`);
  style.setProperty('--_drawer-bottom', `${bottom}px`);
  style.setProperty('--_tool-rows', `${toolbar.rows}`);
  const bars = trays.areShown ? boxesOf(element, place.isSideways ? '.trays' : '.bar') : [];
  const barsPx = Math.max(0, ...bars.map(([, top]) => height - top));
  const insets: Insets = place.isSideways
    ? [toolbar.width, right, barsPx]
    : [0, 0, Math.max(barsPx, bottom + (space.tools && TOOLBAR_PX))];
  camera.insets = isFinished ? NO_INSETS : insets;
  strip.workArea = camera.boxInView(camera.viewpointOf(painter.boardBox));
  return describe() !== before;
}
