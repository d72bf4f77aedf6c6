import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../platform/text.js';
import { icon } from '../../ui/icons.js';
import type { RoomController } from './controller.js';
import { PEOPLE } from './icons.js';
import { hasPhoto } from './puzzle-upload.js';
import { colored } from './shares.js';
import { roomStrings } from './strings.js';
import type { RoomMember } from './types.js';

const MAX_AVATARS = 4;

export function avatar(player: RoomMember): TemplateResult {
  const [initial] = player.name.toLocaleUpperCase();
  return html`<i class="avatar" aria-hidden="true" .style=${colored(player)}>${initial}</i>`;
}

/** A refusal in the player's words. Those that only the site's owner can mend share one. */
export function problemText(code: string, t: Translate): string {
  return t(`room.error.${code}` in roomStrings ? `room.error.${code}` : 'room.error.other');
}

function statusText({ visit, port, problem, panel, isSending, t }: RoomController): string {
  if (problem && !panel) return problemText(problem, t);
  if (isSending) return t('room.sending');
  if (!visit) return t('room.pitch');
  if (visit.isChoosing) return `${t('room.choose')} ${hasPhoto(port!) ? t('room.photoShort') : ''}`;
  return t(`room.${visit.connection.status}`);
}

/** The strip over the game: the way into a room, or the connection's state and who is here. */
export function renderBar(room: RoomController): TemplateResult {
  const { visit, t } = room;
  const here = visit?.players.filter(({ isHere }) => isHere) ?? [];
  const status = room.problem && !room.panel ? 'problem' : (visit?.connection.status ?? 'alone');
  const press = (): void => {
    room.problem = undefined;
    if (!visit) room.invite(true).catch(() => {});
    else if (visit.isChoosing) visit.stopChoosing();
    else if (visit.connection.you) room.openPanel();
    else room.leave();
  };
  const key = visit?.isChoosing ? 'cancel' : visit?.connection.you ? 'room.players' : 'room.leave';
  const label = visit ? key : 'room.together';
  const isOwnLabel = label === 'room.players';
  return html`<div class="bar ${status}" part="bar">
    <i class="light"></i>
    <p role="status">${statusText(room)}</p>
    ${isOwnLabel ? html`<span class="crowd">${here.slice(0, MAX_AVATARS).map(avatar)}</span>` : nothing}
    <button
      part="button"
      class=${visit ? '' : 'invite'}
      aria-haspopup=${!visit || isOwnLabel ? 'dialog' : nothing}
      aria-busy=${room.isInviting && !visit}
      @click=${press}
    >
      ${!visit || isOwnLabel ? icon(PEOPLE) : nothing}
      <span>${isOwnLabel ? t('room.count', { count: here.length }) : t(label)}</span>
    </button>
  </div>`;
}
