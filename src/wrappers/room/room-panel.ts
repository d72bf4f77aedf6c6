import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { HOST } from '../../engine/room-protocol.js';
import { shareText } from '../../platform/share.js';
import { controlButton } from '../../ui/controls.js';
import { BIN, CLOSE, NEW, icon } from '../../ui/icons.js';
import { avatar } from './bar.js';
import type { RoomController } from './controller.js';
import { LEAVE, LINK } from './icons.js';
import { qrCode } from './qr-code.js';

function invitation({ link, t }: RoomController): TemplateResult {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const box = (currentTarget as Element).parentElement!;
    const result = await shareText(link);
    if (result === 'refused') box.querySelector('input')!.select();
    const words = { shared: '', copied: t('copied'), refused: t('copyByHand') };
    box.querySelector('[role=status]')!.textContent = words[result];
  };
  return html`<div class="invitation">
    ${guard([link, t('room.qr')], () => qrCode(link, t('room.qr')))}
    <div>
      <p class="quiet">${t('room.linkText')}</p>
      <input
        readonly
        dir="ltr"
        aria-label=${t('room.link')}
        .value=${link}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      />
      <button class="primary" part="button" autofocus @click=${copy}>
        ${icon(LINK)}${t('room.copy')}
      </button>
      <p class="quiet" role="status"></p>
    </div>
  </div>`;
}

function playerList(room: RoomController): TemplateResult {
  const { t } = room;
  const { players, isHost, connection } = room.visit!;
  const row = (player: (typeof players)[number]): TemplateResult => {
    const { id, name, isHere, joins } = player;
    const roles = [id === connection.you && 'you', id === HOST && 'host', !isHere && 'away'];
    const notes = roles.flatMap((role) => (role ? t(`room.${role}`) : []));
    const label = t('room.remove', { name });
    const remove = (): void => room.manage('DELETE', `/players/${id}`);
    const run = (): void =>
      room.openPanel({ kind: 'confirm', label, text: t('room.removeText'), run: remove });
    return html`<li class=${isHere ? '' : 'away'}>
      ${avatar(player)}
      <span class="who"><bdi>${name}</bdi> <small class="quiet">${notes.join(' · ')}</small></span>
      <span class="quiet">${t('room.joins', { count: joins })}</span>
      ${isHost && id !== HOST ? controlButton({ label, icon: CLOSE, run }) : nothing}
    </li>`;
  };
  const listed = players.filter(({ isRemoved }) => !isRemoved);
  return html`<ul aria-label=${t('room.players')} class=${isHost ? 'managed' : ''} tabindex="0">
    ${repeat(listed, ({ id }) => id, row)}
  </ul>`;
}

/** The link, the players, and all that can be done about the room. */
export function renderRoomPanel(room: RoomController): TemplateResult {
  const { t } = room;
  const visit = room.visit!;
  const { isHost, cursors, connection, port } = visit;
  const option = (key: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult =>
    html`<label class="option">
      <input
        type="checkbox"
        .checked=${room.problem ? live(isOn) : isOn}
        @change=${({ target }: Event) => set((target as HTMLInputElement).checked)}
      />${t(key)}
    </label>`;
  const setting = (key: string, name: 'allowsHelp' | 'isClosed'): unknown =>
    isHost
      ? option(key, connection.roster![name], (isOn) =>
          room.manage('PUT', '/settings', { [name]: isOn }),
        )
      : nothing;
  const showOthers = (isOn: boolean): void => {
    cursors.isShown = isOn;
    port.board.redraw();
    room.changed();
  };
  const next = (): void => {
    room.closePanel();
    visit.chooseNext();
    port.board.focusSoon();
  };
  const label = t('room.delete');
  const deleteRoom = (): void => room.manage('DELETE', '');
  const confirmDelete = (): void =>
    room.openPanel({ kind: 'confirm', label, text: t('room.deleteText'), run: deleteRoom });
  const actions = [
    isHost && { label: t('room.next'), icon: NEW, run: next },
    { label: t('room.leave'), icon: LEAVE, run: () => room.leave() },
    isHost && { label, icon: BIN, run: confirmDelete },
  ];
  return html`${invitation(room)}${playerList(room)}
    <div>
      ${option('room.showOthers', cursors.isShown, showOthers)}
      ${setting('room.allowHelp', 'allowsHelp')}${setting('room.closeRoom', 'isClosed')}
    </div>
    <div class="actions">
      ${actions.map((action) => (action ? controlButton(action, true) : nothing))}
    </div>`;
}
