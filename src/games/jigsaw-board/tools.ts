import { html, nothing, type TemplateResult } from 'lit';
import { controlButton, type Control } from '../../element/controls.js';
import * as icons from '../../element/icons.js';
import type { Desk } from './desk.js';
import { MAX_TRAY_NAME } from './rules.js';
import { homeOf } from './world.js';

export const TOOL_WORDS = ['zoom', 'edges', 'select', 'tidy', 'trays'];

/** The piece counts at which tools start to earn their room. */
const TOOLS_FROM = 40;
const SORTING_FROM = 90;
/** Up to this many pieces, each piece and cell is a button for a screen reader. */
const MAX_BUTTONS = 120;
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
      (desk) => (desk.edgesOnly = !desk.edgesOnly),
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

function renderTrays(desk: Desk): TemplateResult {
  const { trays, drawer, host } = desk;
  const { t } = host;
  const { open, contents } = trays;
  const chip = ([name, groups]: [string, { members: number[] }[]]): TemplateResult => {
    const count = groups.reduce((sum, { members }) => sum + members.length, 0);
    const pick = (): void => {
      if (desk.selection.length) desk.store(desk.selection, name);
      else desk.openTray(name === open ? undefined : name);
    };
    return html`<button
      part="button"
      data-tray=${name}
      aria-label=${name + t('listSeparator') + t('jigsaw.count', { count })}
      aria-pressed=${name === open}
      @click=${pick}
    >
      <bdi>${name}</bdi><small>${count}</small>
    </button>`;
  };
  const add = (): void => {
    const input =
      host.surface.element.parentElement!.querySelector<HTMLInputElement>('.trays input')!;
    let name = input.value.trim();
    for (let number = 1; !name; number++) {
      name = t('jigsaw.tray', { number });
      if (contents.has(name) && number < 999) name = '';
    }
    input.value = '';
    trays.add(name);
    if (desk.selection.length) desk.store(desk.selection, name);
    desk.refresh();
  };
  const empty = (): void => {
    const pieces = trays.opened!.map(({ id }) => id);
    desk.store(pieces, null);
    desk.openTray();
    trays.remove(open!);
  };
  const page = (key: string, icon: string, way: number): TemplateResult =>
    controlButton({
      ...{ icon, label: t(key) },
      run(): void {
        drawer.scrollBy(way * host.surface.width * 0.8);
        host.requestFrame();
      },
    });
  return html`<div class="bar trays" role="group" aria-label=${t('jigsaw.trays')}>
    <div class="names">${[...contents].map(chip)}</div>
    ${
      open === undefined
        ? html`<input
              maxlength=${MAX_TRAY_NAME}
              placeholder=${t('jigsaw.addTray')}
              aria-label=${t('jigsaw.trayName')}
              @keydown=${({ key, isComposing }: KeyboardEvent) => key === 'Enter' && !isComposing && add()}
            />${controlButton({ label: t('jigsaw.addTray'), icon: icons.NEW, run: add })}`
        : [
            page('jigsaw.earlier', 'M15 5l-7 7 7 7', -1),
            page('jigsaw.later', 'M9 5l7 7-7 7', 1),
            controlButton({ label: t('jigsaw.emptyTray'), icon: icons.SHARE, run: empty }),
          ]
    }
  </div>`;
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

/** The pieces and cells as unseen buttons, for a screen reader on a touch screen. */
export function renderButtons(desk: Desk, choices: () => number[]): unknown {
  const { world, speech, selection, host } = desk;
  if (world.groups.length > MAX_BUTTONS) return nothing;
  const button = (label: string, run: () => void, pressed?: boolean): TemplateResult =>
    html`<button tabindex="-1" aria-pressed=${pressed ?? nothing} @click=${run}>${label}</button>`;
  const [piece] = selection;
  const pieces = choices().map((choice) =>
    button(speech.piece(choice), () => desk.select([choice]), desk.isSelected(choice)),
  );
  const actions = selection.length === 1 && [
    world.options.rotate ? button(host.t('jigsaw.turn'), () => desk.turn(piece)) : nothing,
    world.groups.map((_, cell) =>
      button(speech.spot(homeOf(world, cell)), () => desk.moveTo(piece, homeOf(world, cell))),
    ),
    button(speech.spot([-1, -1]), () => desk.moveTo(piece, [-1, -1])),
  ];
  return html`<div class="unseen">${pieces}${actions || nothing}</div>`;
}
