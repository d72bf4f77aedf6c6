import { css, html, render } from 'lit';
import type { Translate } from '../../platform/text.js';
import type { RoomMember } from './types.js';

/** The result has room for this many. The list of players has everyone. */
const MAX_SHOWN = 6;

const styles = css`
  .bar {
    display: flex;
    gap: 2px;
    height: 10px;
    overflow: hidden;
    border-radius: 5px;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1em 0.9em;
    margin: 0.4em 0 0;
    padding: 0;
    font-size: 0.9em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  bdi {
    max-width: 9em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  i {
    flex: var(--_joins) 0 0;
    background: var(--_color);
    box-shadow: inset 0 0 0 1px #fff5;
    forced-color-adjust: none;
  }
  li i {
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
export class Shares {
  readonly #root: ShadowRoot;

  constructor(near: Element) {
    const page = near.ownerDocument;
    const sheet = new page.defaultView!.CSSStyleSheet();
    sheet.replaceSync(styles.cssText);
    // It lies in the game's tree, whose colours it inherits, and brings its own styles.
    this.#root = page.createElement('div').attachShadow({ mode: 'open' });
    this.#root.adoptedStyleSheets = [sheet];
  }

  render(players: RoomMember[], you: number | undefined, t: Translate): Element {
    const ranked = players.filter(({ joins }) => joins > 0).sort((a, b) => b.joins - a.joins);
    const total = ranked.reduce((sum, { joins }) => sum + joins, 0);
    const swatch = (player: RoomMember): unknown => html`<i .style=${colored(player)}></i>`;
    const entry = (player: RoomMember): unknown => {
      const percent = t('percent', { percent: Math.round((100 * player.joins) / total) });
      return html`<li>${swatch(player)}<bdi>${player.name}</bdi> <b>${percent}</b></li>`;
    };
    render(
      html`<div class="bar">${ranked.map(swatch)}</div>
        <ul aria-label=${t('room.shares')}>
          ${ranked.filter(({ id }, place) => place < MAX_SHOWN || id === you).map(entry)}
        </ul>`,
      this.#root,
    );
    return this.#root.host;
  }
}
