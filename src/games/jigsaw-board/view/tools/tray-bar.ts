import { box, chip, controlButton, icons, nameField, type Markup } from '../../../../kit/view.js';
import { NARROW_PX } from '../arrangement.js';
import { colorsOf } from '../colors.js';
import type { Interaction } from '../interaction.js';
import { MAX_TRAY_NAME } from '../../rules/index.js';
import { renderNames, revealName } from './tray-names.js';

const TRAY_ICON = 'M3 14v6h18v-6h-5l-1.5 2.5h-5L8 14z';
const ADD_ICON = `${TRAY_ICON}M12 3v8M8 7h8`;
const EMPTY_ICON = `${TRAY_ICON}M12 12V3M8 7l4-4 4 4`;

/** The mean colour of each tray's list of groups. A move makes new lists. */
const swatches = new WeakMap<object, string>();

/** The trays by name, with a field for a new one, or the buttons of the open one. */
export function renderTrays(interaction: Interaction): Markup {
  const { trays, drawer, stage } = interaction;
  const colors = colorsOf(interaction);
  const { t } = stage;
  const { open, contents } = trays;
  // On a phone the names need the line, so the field scrolls with them.
  const hasRoom = stage.surface.width > NARROW_PX && !drawer.isSideways;
  const chipOf = ([name, groups]: [string, { members: number[] }[]]): Markup => {
    const pieces = groups.flatMap(({ members }) => members);
    const count = pieces.length;
    if (colors && count && !swatches.has(groups))
      swatches.set(groups, `rgb(${colors.meanOf(pieces).map(Math.round)})`);
    const run = (): void => {
      if (interaction.selection.length) interaction.store(interaction.selection, name);
      else interaction.openTray(name === open ? undefined : name);
    };
    const label = name + t('listSeparator') + t('jigsaw.count', { count });
    return chip({ name, count, label, color: swatches.get(groups), pressed: name === open, run });
  };
  const add = (): void => {
    const input =
      stage.surface.element.parentElement!.querySelector<HTMLInputElement>('.trays input')!;
    const name = input.value.trim() || trays.freeName((number) => t('jigsaw.tray', { number }));
    input.value = '';
    trays.add(name);
    if (interaction.selection.length) interaction.store(interaction.selection, name);
    interaction.refresh();
    void stage.refresh().then(() => revealName(interaction, name));
  };
  const empty = (): void => {
    const groups = trays.opened!;
    const pieces = groups.map(({ id }) => id);
    // `tray` would do for single pieces, and keeps the record readable by the first release.
    if (groups.some(({ members }) => members.length > 1)) stage.act({ type: 'unpack', pieces });
    else if (groups.length) stage.act({ type: 'tray', pieces, name: null });
    else trays.remove(open!);
    interaction.openTray();
  };
  const page = (key: string, icon: string, way: number): Markup =>
    controlButton({
      icon,
      label: t(key),
      run(): void {
        drawer.scrollBy(way * drawer.length * 0.8);
        stage.redraw();
      },
    });
  const field =
    open === undefined
      ? nameField(t('jigsaw.trayName'), t('jigsaw.addTray'), MAX_TRAY_NAME, add)
      : '';
  const whileClosed = [
    hasRoom ? field : '',
    controlButton({ label: t('jigsaw.addTray'), icon: ADD_ICON, run: add }),
  ];
  const pages = [
    page('jigsaw.earlier', 'M20 12H4M10 6l-6 6 6 6', -1),
    page('jigsaw.later', 'M4 12h16M14 6l6 6-6 6', 1),
  ];
  const whileOpen = [
    hasRoom ? box({ class: 'pages' }, pages) : '',
    trays.opened?.length
      ? controlButton({ label: t('jigsaw.emptyTray'), icon: EMPTY_ICON, run: empty })
      : controlButton({ label: t('jigsaw.removeTray'), icon: icons.BIN, run: empty }),
  ];
  return box(
    { class: 'bar trays', label: t('jigsaw.trays') },
    renderNames(interaction, [...contents].map(chipOf), hasRoom ? '' : field),
    open === undefined ? whileClosed : '',
    open === undefined ? '' : whileOpen,
  );
}
