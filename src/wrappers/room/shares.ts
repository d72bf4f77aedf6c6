import { html } from 'lit';
import { css } from '../../platform/style-sheets.js';
import type { Translate } from '../../platform/text.js';
import type { RoomMember } from './types.js';

/** The result has room for this many. The list of players has everyone. */
const MAX_SHOWN = 6;

/** For the game's own tree, where the result is. */
export const sharesStyles = css`
  .shares {
    display: flex;
    gap: 2px;
    height: 10px;
    overflow: hidden;
    border-radius: 5px;
  }
  .sharers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1em 0.9em;
    margin: 0.4em 0 0;
    font-size: 0.9em;
  }
  .sharers > span {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .sharers bdi {
    max-width: 9em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  :is(.shares, .sharers) i {
    flex: var(--_joins) 0 0;
    background: var(--_color);
    box-shadow: inset 0 0 0 1px #fff5;
    forced-color-adjust: none;
  }
  .sharers i {
    flex: none;
    width: 0.75em;
    height: 0.75em;
    border-radius: 50%;
  }
`;

/** Sets a player's colour on an element, with no `style` attribute. */
export const colored = ({ color, joins }: RoomMember): string =>
  `--_color:${color};--_joins:${joins}`;

/** Each player's share of the joins, for the game's result screen. */
export function renderShares(
  players: RoomMember[],
  you: number | undefined,
  t: Translate,
): unknown {
  const ranked = players.filter(({ joins }) => joins > 0).sort((a, b) => b.joins - a.joins);
  const total = ranked.reduce((sum, { joins }) => sum + joins, 0);
  const swatch = (player: RoomMember): unknown => html`<i .style=${colored(player)}></i>`;
  const entry = (player: RoomMember): unknown => {
    const percent = t('percent', { percent: Math.round((100 * player.joins) / total) });
    return html`<span role="listitem"
      >${swatch(player)}<bdi>${player.name}</bdi> <b>${percent}</b></span
    >`;
  };
  return html`<div>
    <div class="shares">${ranked.map(swatch)}</div>
    <div class="sharers" role="list" aria-label=${t('room.shares')}>
      ${ranked.filter(({ id }, place) => place < MAX_SHOWN || id === you).map(entry)}
    </div>
  </div>`;
}
