import { html, nothing, type TemplateResult } from 'lit';
import type { RoomController } from './controller.js';
import type { Answers, Panel, Question } from './panel.js';
import type { Place } from './places.js';
import { lastName } from './storage.js';

/** The words over the form, the name that it starts with, and its button. */
function wordsFor({ t, host, visit }: RoomController, { purpose }: Question): string[] {
  const name = visit?.nameOf(visit.connection.you ?? 0) ?? '';
  const usual = host.player ?? lastName.read();
  return {
    invite: [t('room.inviteText'), usual, t('room.create')],
    join: [t('room.joinText'), usual, t('room.join')],
    rename: ['', name, t('room.save')],
    newcomer: [t('room.notYouText', { name }), '', t('room.join')],
  }[purpose];
}

/** Asks for a name, and for whatever else a new room needs. */
export function renderNameForm(
  room: RoomController,
  panel: Extract<Panel, { kind: 'ask' }>,
): TemplateResult {
  const { t, isSending, host } = room;
  const { terms, hasPhoto, others = [], answer } = panel;
  const [text, name, button] = wordsFor(room, panel);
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
  const goOnAs = ({ room: id, token, name, isHost }: Place): TemplateResult =>
    html`<button type="button" part="button" @click=${() => room.enter(id, { token })}>
      ${t('room.goOnAs', { name: name ?? t(isHost ? 'room.host' : 'room.you') })}
    </button>`;
  return html`<form @submit=${submit}>
    ${text ? html`<p class="quiet">${text}</p>` : nothing}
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
        value=${name}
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
      ${isSending ? t('room.sending') : button}
    </button>
    ${others.map(goOnAs)}
  </form>`;
}
