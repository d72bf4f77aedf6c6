import { isIndex } from '../../../kit/rules.js';
import { MAX_TRAY_NAME } from '../rules/index.js';
import type { Interaction } from './interaction.js';
import { TABLES } from './table-styles.js';
import type { TableTools } from './tools/table-tools.js';

const MAX_TRAYS = 200;

/** How the player has left the table, beyond what the moves say. What is as dealt is left out. */
export function saveView({ trays, marks, view }: Interaction, tools: TableTools): object {
  const { goal, isFitted } = view.camera;
  const { names } = trays;
  const saved = {
    trays: names.length > 0 && names,
    openTray: trays.open,
    hidesTrays: names.length > 0 && !trays.areShown,
    camera: !isFitted && [goal.x, goal.y, goal.scale].map((value) => +value.toFixed(4)),
    table: tools.color,
    edgesOnly: marks.edgesOnly,
    showsWrong: marks.hasBeenFull,
  };
  return Object.fromEntries(Object.entries(saved).filter(([, value]) => value));
}

/** Takes what makes sense from an untrusted `saved`. Only a tool that is on offer may hide pieces. */
export function restoreTools(
  { trays, marks }: Interaction,
  tools: TableTools,
  saved: Record<string, unknown>,
): void {
  const offered = tools.offered.map(({ id }) => id);
  tools.colorTable(isIndex(saved.table, TABLES.length) ? saved.table : 0);
  const isName = (name: unknown): name is string =>
    typeof name === 'string' && !!name && name === name.trim() && name.length <= MAX_TRAY_NAME;
  if (Array.isArray(saved.trays)) trays.restore(saved.trays.filter(isName).slice(0, MAX_TRAYS));
  trays.areShown =
    trays.contents.size > 0 && !(saved.hidesTrays === true && offered.includes('trays'));
  trays.open = trays.areShown ? trays.names.find((name) => name === saved.openTray) : undefined;
  marks.edgesOnly = saved.edgesOnly === true && offered.includes('edges');
  marks.hasBeenFull ||= saved.showsWrong === true;
}

export function restoreCamera({ view }: Interaction, { camera }: Record<string, unknown>): void {
  if (!Array.isArray(camera) || camera.length !== 3 || !camera.every(Number.isFinite)) return;
  view.camera.lookAt(...(camera as [number, number, number]));
  view.camera.jumpToGoal();
}
