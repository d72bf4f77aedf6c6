import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { controlButton } from '../../ui/controls.js';
import { BIN } from '../../ui/icons.js';
import { unsentText } from './bar.js';
import type { RoomController } from './controller.js';
import type { Listed } from './room-list.js';

/** The player's rooms, to go back into or to delete. */
export function renderRoomsPanel(room: RoomController): TemplateResult {
  const { t, list, host } = room;
  const entries = list?.entries ?? [];
  const row = (place: Listed, index: number): TemplateResult => {
    const { token, name, isHost, pieces, visitedAt, unsent, isKept } = place;
    const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
    const when = visitedAt && new Date(visitedAt).toLocaleString(host.text.lang, style);
    const what = pieces
      ? t('room.joins', { count: pieces })
      : t('room.room', { id: place.room.slice(0, 4) });
    const line = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');
    const goIn = (): void => {
      room.disconnect();
      room.enter(place.room, { token });
      room.focusOnceJoined();
    };
    const label = t('room.delete');
    const text = `${line(what, when)}: ${t('room.deleteText')}`;
    const confirm = (): void =>
      room.openPanel({ kind: 'confirm', label, text, run: () => list!.delete(place) });
    return html`<li>
      <button class="place" part="button" ?autofocus=${!index} @click=${goIn}>
        <span>${line(what, name, isHost && t('room.host'))}</span>
        <small>${line(when, unsentText(unsent, isKept, t))}</small>
      </button>
      ${isHost ? controlButton({ label, icon: BIN, run: confirm }) : nothing}
    </li>`;
  };
  return entries.length
    ? html`<ul class="rooms">
        ${repeat(entries, ({ room, token }) => room + token, row)}
      </ul>`
    : html`<p tabindex="-1" autofocus>${t('room.noRooms')}</p>`;
}
