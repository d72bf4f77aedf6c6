import { html, nothing } from 'lit';
import { controlButton, type Control } from '../../../element/controls.js';
import type { Desk } from '../desk.js';
import { renderTrays } from './tray-bar.js';

export const TOOL_WORDS = ['zoom', 'edges', 'select', 'tidy', 'trays'];

/** The piece counts at which tools start to earn their room. */
const TOOLS_FROM = 40;
const SORTING_FROM = 90;
const ZOOM_STEP = 1.5;

/** The toolbar's buttons. A small puzzle has none until it is zoomed, or `hud` names them. */
export function toolsOf(count: number, t: Desk['host']['t'], desk?: Desk): Control[] {
  const tool = (
    word: string,
    name: string,
    key: string,
    icon: string,
    run: (desk: Desk) => unknown,
    pressed?: boolean,
  ): Control => ({
    ...{ word, key, icon, pressed, label: t(`jigsaw.${name}`) },
    optional:
      count < (word === 'select' || word === 'trays' ? SORTING_FROM : TOOLS_FROM) &&
      (word !== 'zoom' || !desk || desk.view.camera.isFitted),
    run(): void {
      run(desk!);
      desk!.refresh();
    },
  });
  const toggleTrays = (desk: Desk): void => {
    desk.trays.areShown = !desk.trays.areShown;
    desk.openTray();
  };
  const toggleSelecting = (desk: Desk): void => {
    desk.isSelecting = !desk.isSelecting;
    desk.select([]);
  };
  return [
    tool(
      'trays',
      'trays',
      '',
      'M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 3h5l1.5-3h5',
      toggleTrays,
      desk?.trays.areShown,
    ),
    tool(
      'select',
      'select',
      's',
      'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M12 4v.1M4 12v.1M20 12v.1M12 20v.1',
      toggleSelecting,
      desk?.isSelecting,
    ),
    tool(
      'edges',
      'edges',
      'e',
      'M4 4h16v16H4zM9 9h6v6H9z',
      (desk) => desk.toggleEdges(),
      desk?.edgesOnly,
    ),
    tool('tidy', 'tidy', 't', 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z', ({ host }) =>
      host.act({ type: 'tidy' }),
    ),
    tool('zoom', 'zoomOut', '-', 'M6 12h12', ({ view }) => view.camera.zoom(1 / ZOOM_STEP)),
    tool('zoom', 'zoomIn', '+', 'M6 12h12M12 6v12', ({ view }) => view.camera.zoom(ZOOM_STEP)),
    tool('zoom', 'fit', '0', 'M3 8V5h4M17 5h4v3M21 16v3h-4M7 19H3v-3M8 10h8v4H8z', ({ view }) =>
      view.camera.fit(),
    ),
  ];
}

export function renderTools(desk: Desk, tools: Control[]): unknown {
  const { trays, host } = desk;
  // After a click the keys go back to the board; a keyboard keeps its place.
  const refocus = ({ detail, target }: MouseEvent): void => {
    if (detail && (target as Element).closest('button'))
      host.surface.element.focus({ preventScroll: true });
  };
  return html`<div class="tools ${trays.open === undefined ? '' : 'raised'}" @click=${refocus}>
    ${trays.areShown ? renderTrays(desk) : nothing}
    ${tools.length ? html`<div class="bar" part="tools">${tools.map((tool) => controlButton(tool))}</div>` : nothing}
  </div>`;
}
