import { isIndex } from '../../../kit/rules.js';
import { showsWord } from '../../../kit/view.js';
import { MAX_TRAY_NAME } from '../rules/index.js';
import type { Interaction } from './interaction.js';
import { TABLES } from './table-styles.js';
import type { Placement } from './tools/reference-window.js';
import type { TableTools } from './tools/table-tools.js';

const MAX_TRAYS = 200;
const MAX_SORTS = 50;

const rounded = (values: number[]): number[] => values.map((value) => +value.toFixed(4));
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function isNumbers(value: unknown, count: number): value is number[] {
  return listOf(value).length === count && listOf(value).every(Number.isFinite);
}

function namesIn(value: unknown): string[] {
  const isName = (name: unknown): name is string =>
    typeof name === 'string' && !!name && name === name.trim() && name.length <= MAX_TRAY_NAME;
  return listOf(value).filter(isName).slice(0, MAX_TRAYS);
}

/** How the player has left the table, beyond what the moves say. What is as dealt is left out. */
export function saveView({ trays, marks, view }: Interaction, tools: TableTools): object {
  const { goal, isFitted } = view.camera;
  const { names, madeBySorts } = trays;
  const { placement, isOpen } = tools.window;
  // The strip's, and then each tray's.
  const scrolls = [undefined, ...names].map((name) => Math.round(trays.scrolls.get(name) ?? 0));
  const saved = {
    trays: names.length > 0 && names,
    openTray: trays.open,
    hidesTrays: names.length > 0 && !trays.areShown,
    sorts: madeBySorts.length > 0 && madeBySorts.slice(-MAX_SORTS),
    scrolls: scrolls.some((pixels) => pixels > 0) && scrolls,
    camera: !isFitted && rounded([goal.x, goal.y, goal.scale]),
    window: placement && rounded(placement),
    showsWindow: isOpen,
    table: tools.color,
    edgesOnly: marks.edgesOnly,
    showsWrong: marks.hasBeenFull,
  };
  return Object.fromEntries(Object.entries(saved).filter(([, value]) => value));
}

/** Takes what makes sense from an untrusted `saved`. Only a tool that is on offer may hide pieces. */
export function restoreTools(
  { trays, marks, stage }: Interaction,
  tools: TableTools,
  saved: Record<string, unknown>,
): void {
  const offered = tools.offered.map(({ id }) => id);
  tools.colorTable(isIndex(saved.table, TABLES.length) ? saved.table : 0);
  const names = namesIn(saved.trays);
  if (Array.isArray(saved.trays)) trays.restore(names);
  trays.madeBySorts = listOf(saved.sorts).slice(-MAX_SORTS).map(namesIn);
  if (isNumbers(saved.scrolls, names.length + 1))
    saved.scrolls.forEach((pixels, index) => trays.scrolls.set(names[index - 1], pixels));
  trays.areShown =
    trays.contents.size > 0 && !(saved.hidesTrays === true && offered.includes('trays'));
  trays.open = trays.areShown ? trays.names.find((name) => name === saved.openTray) : undefined;
  marks.edgesOnly = saved.edgesOnly === true && offered.includes('edges');
  marks.hasBeenFull ||= saved.showsWrong === true;
  if (isNumbers(saved.window, 7)) tools.window.placement = [...saved.window] as Placement;
  tools.window.isOpen = saved.showsWindow === true && showsWord(stage.attributes.hud, 'picture');
}

export function restoreCamera({ view }: Interaction, { camera }: Record<string, unknown>): void {
  if (!isNumbers(camera, 3)) return;
  view.camera.lookAt(...(camera as [number, number, number]));
  view.camera.jumpToGoal();
}
