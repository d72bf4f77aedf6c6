import { html, nothing, type TemplateResult } from 'lit';
import { renderDialog } from '../dialog.js';
import type { RoomController } from './controller.js';
import { renderNameForm } from './name-form.js';
import type { Confirmation, Panel } from './panel.js';
import { renderHostLink, renderRoomPanel } from './room-panel.js';
import { renderRoomsPanel } from './rooms-panel.js';

function renderConfirm(
  room: RoomController,
  { text, label, option, run }: Confirmation,
): TemplateResult {
  const back = (): void => room.openPanel({ kind: room.visit ? 'room' : 'rooms' });
  const confirm = ({ target }: Event): void => {
    const isChecked = !!(target as Element).closest('dialog')!.querySelector(':checked');
    back();
    run(isChecked);
  };
  return html`<p>${text}</p>
    ${option ? html`<label class="option"><input type="checkbox" />${option}</label>` : nothing}
    <div class="actions">
      <button class="primary" part="button" @click=${confirm}>${label}</button>
      <button part="button" autofocus @click=${back}>${room.t('cancel')}</button>
    </div>`;
}

function titleOf({ t }: RoomController, panel?: Panel): string {
  if (panel?.kind === 'confirm') return panel.label;
  if (panel?.kind === 'rooms' || panel?.kind === 'hostLink') return t(`room.${panel.kind}`);
  const purpose = panel?.kind === 'ask' && panel.purpose;
  if (purpose === 'rename') return t('room.rename');
  return t(purpose === 'newcomer' ? 'room.notYou' : 'room.together');
}

function renderBody(room: RoomController, panel: Panel): TemplateResult {
  if (panel.kind === 'ask') return renderNameForm(room, panel);
  if (panel.kind === 'confirm') return renderConfirm(room, panel);
  if (panel.kind === 'rooms') return renderRoomsPanel(room);
  if (panel.kind === 'hostLink') return renderHostLink(room);
  return room.visit?.connection.you
    ? renderRoomPanel(room)
    : html`<p>${room.t('room.connecting')}</p>`;
}

export function renderPanel(room: RoomController): TemplateResult {
  const { panel, problem, t } = room;
  const trouble = html`<p class="note problem" role="alert">${problem.code && problem.text(t)}</p>`;
  return renderDialog(t, {
    title: titleOf(room, panel),
    body: panel && [problem.code ? trouble : nothing, renderBody(room, panel)],
    close: () => room.closePanel(),
    closesOnClickOutside: /^room/.test(panel?.kind ?? ''),
  });
}
