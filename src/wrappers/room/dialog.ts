import { html, nothing, type TemplateResult } from 'lit';
import { controlButton } from '../../ui/controls.js';
import { CLOSE } from '../../ui/icons.js';
import { problemText } from './bar.js';
import type { Answers, Panel, RoomController } from './controller.js';
import { lastName } from './memory.js';
import { renderRoomPanel } from './room-panel.js';

type PanelOf<Kind> = Extract<Panel, { kind: Kind }>;

function renderQuestions(
  room: RoomController,
  { terms, hasPhoto, answer }: PanelOf<'ask'>,
): TemplateResult {
  const { t, isSending, host } = room;
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.target as HTMLFormElement) as never);
    answer(typed as unknown as Answers);
  };
  const notice = (): string =>
    t('room.photoNotice', {
      server: new URL(host.server!, host.baseURI).host,
      count: Math.ceil(terms!.days),
    });
  return html`<form @submit=${submit}>
    <p class="quiet">${t(terms ? 'room.inviteText' : 'room.joinText')}</p>
    ${hasPhoto ? html`<p class="note">${notice()}</p>` : nothing}
    <label>
      ${t('room.name')}
      <input
        name="name"
        required
        autofocus
        maxlength="40"
        autocomplete="nickname"
        dir="auto"
        value=${host.player ?? lastName.read()}
      />
    </label>
    ${
      terms?.passphrase
        ? html`<label
            >${t('room.passphrase')}<input
              name="passphrase"
              required
              autocomplete="off"
              autocapitalize="none"
          /></label>`
        : nothing
    }
    <button class="primary" part="button" aria-disabled=${isSending || nothing}>
      ${t(isSending ? 'room.sending' : terms ? 'room.create' : 'room.join')}
    </button>
  </form>`;
}

function renderConfirm(
  room: RoomController,
  { text, label, run }: PanelOf<'confirm'>,
): TemplateResult {
  const back = (): void => room.openPanel();
  const confirm = (): void => {
    back();
    run();
  };
  return html`<p>${text}</p>
    <div class="actions">
      <button class="primary" part="button" @click=${confirm}>${label}</button>
      <button part="button" autofocus @click=${back}>${room.t('cancel')}</button>
    </div>`;
}

function renderBody(room: RoomController, panel: Panel): TemplateResult {
  if (panel.kind === 'ask') return renderQuestions(room, panel);
  if (panel.kind === 'confirm') return renderConfirm(room, panel);
  return room.visit?.connection.you
    ? renderRoomPanel(room)
    : html`<p>${room.t('room.connecting')}</p>`;
}

/** The one dialog. The element opens and closes it, by whether it has content. */
export function renderDialog(room: RoomController): TemplateResult {
  const { panel, problem, t } = room;
  const title = panel?.kind === 'confirm' ? panel.label : t('room.together');
  const close = (): void => room.closePanel();
  // It may have been opened again by the time that this event comes.
  const onClose = ({ target }: Event): unknown => (target as HTMLDialogElement).open || close();
  const onClick = ({ target, currentTarget }: Event): unknown =>
    target === currentTarget && panel?.kind === 'room' && close();
  return html`<dialog part="dialog" aria-label=${title} @close=${onClose} @click=${onClick}>
    ${
      panel &&
      html`<div class="sheet">
        <header>
          <div class="title">${title}</div>
          ${controlButton({ label: t('close'), icon: CLOSE, run: close })}
        </header>
        ${problem ? html`<p class="note problem" role="alert">${problemText(problem, t)}</p>` : nothing}
        ${renderBody(room, panel)}
      </div>`
    }
  </dialog>`;
}
