import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../platform/text.js';
import { controlButton } from '../../ui/controls.js';
import { icon } from '../../ui/icons.js';
import { LIST, PEOPLE } from '../icons.js';
import type { RoomController } from './controller.js';
import { hasPhoto } from './puzzle-upload.js';
import type { Listed } from './room-list.js';
import { colored } from './shares.js';
import type { RoomMember } from './types.js';

const MAX_AVATARS = 4;

export function avatar(player: RoomMember): TemplateResult {
  const [initial] = player.name.toLocaleUpperCase();
  return html`<i class="avatar" aria-hidden="true" .style=${colored(player)}>${initial}</i>`;
}

/** How many moves wait to be sent, and whether they would outlast the page. */
export function unsentText(count: number, isKept: boolean, t: Translate): string {
  return count ? t(isKept ? 'room.kept' : 'room.notKept', { count }) : '';
}

/** The light's colour, as a class, and the sentences beside it. */
function statusOf(room: RoomController, rooms: Listed[]): [look: string, ...text: string[]] {
  const { visit, port, problem, panel, isSending, t } = room;
  const problemText = problem.code && !panel ? problem.text(t) : '';
  if (!visit) {
    const count = rooms.reduce((sum, { unsent }) => sum + unsent, 0);
    const isKept = rooms.every((listed) => listed.isKept);
    if (problemText) return ['problem', problemText];
    return [
      'alone',
      isSending ? t('room.sending') : unsentText(count, isKept, t) || t('room.pitch'),
    ];
  }
  const { unsent, status: line } = visit.connection;
  const isWaiting = line === 'joined' && unsent.isLate;
  const status = !navigator.onLine ? 'offline' : isWaiting ? 'waiting' : line;
  const waiting = status === 'joined' ? '' : unsentText(unsent.count, unsent.store!.isLasting, t);
  // While offline the bar says so in place of a problem, unless the problem is the cause.
  const isCause = problem.code === 'blocked' && navigator.onLine;
  if (problemText && (status !== 'offline' || isCause)) return ['problem', problemText, waiting];
  if (isSending) return [status, t('room.sending')];
  if (visit.isChoosing && status === 'joined')
    return [status, t('room.choose'), hasPhoto(port!) ? t('room.photoShort') : ''];
  return [status, t(`room.${status}`), waiting];
}

/** The strip over the game: the ways into a room, or the connection's state and who is here. */
export function renderBar(room: RoomController): TemplateResult {
  const { visit, t } = room;
  const here = visit?.players.filter(({ isHere }) => isHere) ?? [];
  const list = visit ? undefined : room.list;
  const rooms = list?.entries ?? [];
  const [look, ...text] = statusOf(room, rooms);
  const openList = (): void => {
    room.problem.clear();
    list!.open();
  };
  const press = (): void => {
    room.problem.clear();
    if (!visit) room.invite(true).catch(() => {});
    else if (visit.isChoosing) visit.stopChoosing();
    else if (visit.connection.you) room.openPanel();
    else room.leave();
  };
  const key = visit?.isChoosing ? 'cancel' : visit?.connection.you ? 'room.players' : 'room.leave';
  const label = visit ? key : 'room.together';
  const showsPlayers = label === 'room.players';
  return html`<div class="bar ${look}" part="bar">
    <i class="light"></i>
    <p role="status">${text.filter(Boolean).join(' ')}</p>
    ${rooms.length ? controlButton({ label: t('room.rooms'), icon: LIST, run: openList }) : nothing}
    ${showsPlayers ? html`<span class="crowd">${here.slice(0, MAX_AVATARS).map(avatar)}</span>` : nothing}
    <button
      part="button"
      class=${visit ? '' : 'invite'}
      aria-haspopup=${!visit || showsPlayers ? 'dialog' : nothing}
      aria-busy=${room.isInviting && !visit}
      @click=${press}
    >
      ${!visit || showsPlayers ? icon(PEOPLE) : nothing}
      <span>${showsPlayers ? t('room.count', { count: here.length }) : t(label)}</span>
    </button>
  </div>`;
}
