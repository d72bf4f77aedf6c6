import { box, chip, controlButton, icons, nameField, type Markup } from '../../../../kit/view.js';
import { NARROW_PX } from '../arrangement.js';
import { colorsOf } from '../colors.js';
import type { Interaction } from '../interaction.js';
import { MAX_TRAY_NAME } from '../../rules/index.js';

/** The mean colour of each tray's list of groups. A move makes new lists. */
const swatches = new WeakMap<object, string>();

/** Not `scrollIntoView`, which would move the author's page too. */
function scrollToTray(names: Element | null, name: string): void {
  const chip = [...(names?.children ?? [])].find((chip) => chip.getAttribute('data-tray') === name);
  if (chip) names!.scrollLeft += chip.getBoundingClientRect().x - names!.getBoundingClientRect().x;
}

/** The trays by name, with a field for a new one, or the buttons of the open one. */
export function renderTrays(interaction: Interaction): Markup {
  const { trays, drawer, stage } = interaction;
  const colors = colorsOf(interaction);
  const { t } = stage;
  const { open, contents } = trays;
  // On a phone the names need the line.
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
    void stage.refresh().then(() => scrollToTray(input.previousElementSibling, name));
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
  const whileClosed = [
    nameField(t('jigsaw.trayName'), t('jigsaw.addTray'), MAX_TRAY_NAME, add),
    controlButton({ label: t('jigsaw.addTray'), icon: icons.NEW, run: add }),
  ];
  const whileOpen = [
    hasRoom ? page('jigsaw.earlier', 'M15 5l-7 7 7 7', -1) : '',
    hasRoom ? page('jigsaw.later', 'M9 5l7 7-7 7', 1) : '',
    trays.opened?.length
      ? controlButton({ label: t('jigsaw.emptyTray'), icon: icons.SHARE, run: empty })
      : controlButton({ label: t('jigsaw.removeTray'), icon: icons.CLOSE, run: empty }),
  ];
  return box(
    { class: 'bar trays', label: t('jigsaw.trays') },
    box({ class: 'names' }, [...contents].map(chipOf)),
    open === undefined ? whileClosed : '',
    open === undefined ? '' : whileOpen,
  );
}
