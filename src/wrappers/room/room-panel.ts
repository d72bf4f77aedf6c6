import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { HOST } from '../../engine/room-protocol.js';
import { controlButton } from '../../ui/controls.js';
import { BIN, CLOSE, EXCHANGE, NEW } from '../../ui/icons.js';
import { KEY, LEAVE, PENCIL } from '../icons.js';
import { qrCode } from '../qr-code.js';
import { avatar } from './bar.js';
import type { RoomController } from './controller.js';
import { linkBox } from './link-box.js';
import { hostLink } from './location.js';
import { changePlayer, correctName } from './naming.js';

function invitation({ link, t }: RoomController): TemplateResult {
  return html`<div class="invitation">
    ${guard([link, t('room.qr')], () => qrCode(link, t('room.qr')))}
    <div>
      <p class="quiet">${t('room.linkText')}</p>
      ${linkBox(link, t('room.link'), t)}
    </div>
  </div>`;
}

/** It has a panel of its own, since the invitation may be up on a classroom's wall. */
export function renderHostLink({ link, visit, t }: RoomController): TemplateResult {
  return html`<p class="note problem">${t('room.hostLinkText')}</p>
    ${linkBox(hostLink(link, visit!.ticket.token), t('room.hostLink'), t)}`;
}

function confirmRemoval(room: RoomController, player: number, label: string): void {
  const { t, visit } = room;
  const option = visit!.connection.roster!.isClosed ? undefined : t('room.closeRoom');
  const run = (closes: boolean): void =>
    room.manage(async (visit) => {
      // Closing comes first, so that there is no moment at which to come back.
      if (closes) await visit.request('PUT', '/settings', { isClosed: true });
      await visit.request('DELETE', `/players/${player}`);
    });
  room.openPanel({ kind: 'confirm', label, text: t('room.removeText'), option, run });
}

function playerList(room: RoomController): TemplateResult {
  const { t } = room;
  const { players, isHost, connection } = room.visit!;
  const row = (player: (typeof players)[number]): TemplateResult => {
    const { id, name, isHere, joins } = player;
    const roles = [id === connection.you && 'you', id === HOST && 'host', !isHere && 'away'];
    const notes = roles.flatMap((role) => (role ? t(`room.${role}`) : []));
    const label = t('room.remove', { name });
    const run = (): void => confirmRemoval(room, id, label);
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
        .checked=${room.problem.code ? live(isOn) : isOn}
        @change=${({ target }: Event) => set((target as HTMLInputElement).checked)}
      />${t(key)}
    </label>`;
  const setting = (key: string, name: 'allowsHelp' | 'isClosed'): unknown =>
    isHost
      ? option(key, connection.roster![name], (isOn) =>
          room.manage(() => visit.request('PUT', '/settings', { [name]: isOn })),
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
  const deleteRoom = (): void => room.manage(() => visit.request('DELETE', ''));
  const confirmDelete = (): void =>
    room.openPanel({ kind: 'confirm', label, text: t('room.deleteText'), run: deleteRoom });
  const actions = [
    isHost && { label: t('room.next'), icon: NEW, run: next },
    isHost && {
      label: t('room.hostLink'),
      icon: KEY,
      run: () => room.openPanel({ kind: 'hostLink' }),
    },
    { label: t('room.leave'), icon: LEAVE, run: () => room.leave() },
    isHost && { label, icon: BIN, run: confirmDelete },
  ];
  const own = [
    { label: t('room.rename'), icon: PENCIL, run: () => void correctName(room, visit) },
    { label: t('room.notYou'), icon: EXCHANGE, run: () => void changePlayer(room, visit) },
  ];
  return html`${invitation(room)}${playerList(room)}
    <div class="own">${own.map((action) => controlButton(action, true))}</div>
    <div>
      ${option('room.showOthers', cursors.isShown, showOthers)}
      ${setting('room.allowHelp', 'allowsHelp')}${setting('room.closeRoom', 'isClosed')}
    </div>
    <div class="actions">
      ${actions.map((action) => (action ? controlButton(action, true) : nothing))}
    </div>`;
}
