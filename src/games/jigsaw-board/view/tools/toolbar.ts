import {
  box,
  controlButton,
  type Command,
  type Markup,
  type Translate,
} from '../../../../kit/view.js';
import type { Interaction } from '../interaction.js';

export const TOOL_WORDS = ['zoom', 'edges', 'select', 'tidy', 'trays', 'sort'];

/** The piece counts from which tools show without `hud`. */
const TOOLS_FROM = 40;
export const SORTING_FROM = 90;
const SORTING_WORDS = ['select', 'trays', 'sort'];
const ZOOM_STEP = 1.5;
const SORT_ICON =
  'M8.5 7a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M3.5 16a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M13.5 16a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0';

/** The toolbar's buttons. A small puzzle has none until it is zoomed, or `hud` names them. */
export function toolsOf(
  count: number,
  t: Translate,
  interaction?: Interaction,
  isFitted = interaction?.view.camera.isFitted ?? true,
): Command[] {
  const tool = (
    word: string,
    id: string,
    keys: string,
    icon: string,
    run: (interaction: Interaction) => unknown,
    pressed?: boolean,
  ): Command => ({
    id,
    word,
    place: 'tool',
    keys: [...keys],
    hasFixedKey: word === 'zoom',
    repeats: word === 'zoom',
    icon,
    pressed,
    label: t(`jigsaw.${id}`),
    optional:
      (count < (SORTING_WORDS.includes(word) ? SORTING_FROM : TOOLS_FROM) &&
        (word !== 'zoom' || isFitted)) ||
      // With the strip there is little on the table to select, and a phone has no room to spare.
      (word === 'select' && interaction?.strip.isOn),
    run(): void {
      run(interaction!);
      interaction!.refresh();
    },
  });
  const toggleTrays = (interaction: Interaction): void => {
    interaction.trays.areShown = !interaction.trays.areShown;
    interaction.openTray();
  };
  const toggleSelecting = (interaction: Interaction): void => {
    interaction.isSelecting = !interaction.isSelecting;
    interaction.select([]);
  };
  const sort = tool('sort', 'sort', 'c', SORT_ICON, ({ sortByColor }) => sortByColor());
  return [
    tool(
      'trays',
      'trays',
      '',
      'M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 3h5l1.5-3h5',
      toggleTrays,
      interaction?.trays.areShown,
    ),
    ...(interaction?.isUnreadable ? [] : [sort]),
    tool(
      'select',
      'select',
      's',
      'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M12 4v.1M4 12v.1M20 12v.1M12 20v.1',
      toggleSelecting,
      interaction?.isSelecting,
    ),
    tool(
      'edges',
      'edges',
      'e',
      'M4 4h16v16H4zM9 9h6v6H9z',
      (interaction) => interaction.toggleEdges(),
      interaction?.marks.edgesOnly,
    ),
    tool('tidy', 'tidy', 't', 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z', ({ stage }) =>
      stage.act({ type: 'tidy' }),
    ),
    tool('zoom', 'zoomOut', '-', 'M6 12h12', ({ view }) => view.camera.zoom(1 / ZOOM_STEP)),
    tool('zoom', 'zoomIn', '+=', 'M6 12h12M12 6v12', ({ view }) => view.camera.zoom(ZOOM_STEP)),
    tool('zoom', 'fit', '0', 'M3 8V5h4M17 5h4v3M21 16v3h-4M7 19H3v-3M8 10h8v4H8z', ({ view }) =>
      view.camera.fit(),
    ),
  ];
}

export function renderTools(interaction: Interaction, tools: Command[], trayBar: Markup): Markup {
  const { stage } = interaction;
  // After a click the keys go back to the board; a keyboard keeps its place.
  const onClick = ({ detail, target }: MouseEvent): void => {
    if (detail && (target as Element).closest('button'))
      stage.surface.element.focus({ preventScroll: true });
  };
  const buttons = tools.map((tool) => controlButton(tool));
  return box(
    { class: `tools ${interaction.drawer.isSideways ? 'sideways' : ''}`, onClick },
    trayBar,
    tools.length ? box({ class: 'bar', part: 'tools' }, buttons) : '',
  );
}
