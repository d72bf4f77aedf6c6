import { html, type TemplateResult } from 'lit';
import { controlButton } from '../../../element/controls.js';
import * as icons from '../../../element/icons.js';
import type { Desk } from '../desk.js';
import { MAX_TRAY_NAME } from '../rules.js';

/** Not `scrollIntoView`, which would move the author's page too. */
function scrollToTray(names: Element | null, name: string): void {
  const chip = [...(names?.children ?? [])].find((chip) => chip.getAttribute('data-tray') === name);
  if (chip) names!.scrollLeft += chip.getBoundingClientRect().x - names!.getBoundingClientRect().x;
}

/** The trays by name, with a field for a new one, or the buttons of the open one. */
export function renderTrays(desk: Desk): TemplateResult {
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
      <bdi>${name}</bdi> <small>${count}</small>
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
    void host.rendered().then(() => scrollToTray(input.previousElementSibling, name));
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
