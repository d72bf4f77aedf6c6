import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Overview, Player } from '../src/contests/owner/api.js';
import { isolated, some } from './format.js';
import { playerRow } from './player-row.js';
import { ask, download } from './server.js';
import { attempt, card, complain, redraw } from './shell.js';

const FEW = 10;
const TYPING_MS = 150;

/** The best players, or those that a search finds. */
export class PlayersCard {
  #typed = '';
  #found = { search: '', players: [] as Player[] };
  #showsAll = false;
  #timer?: number;

  constructor(readonly id: string) {}

  async refresh(): Promise<void> {
    const search = this.#typed.trim();
    const path = `/contests/${this.id}/players?search=${encodeURIComponent(search)}`;
    const players = await ask<Player[]>(path);
    if (search === this.#typed.trim()) this.#found = { search, players };
  }

  view(contest: Overview): TemplateResult {
    const { search, players } = this.#found;
    const shown = this.#showsAll ? players : players.slice(0, FEW);
    const count = search
      ? `${some(players.length, 'player')} found for “${isolated(search)}”`
      : contest.players
        ? `${some(contest.players, 'player')}, the best first`
        : 'Nobody has entered yet.';
    const save = (): unknown =>
      attempt(() => download(`/contests/${this.id}/entries.csv`, `${this.id}-entries.csv`));
    const more = html`<button @click=${() => ((this.#showsAll = true), redraw())}>
      Show ${players.length - FEW} more
    </button>`;
    return card(
      'Players',
      html`<div class="actions">
          <input
            type="search"
            aria-label="Find a name"
            placeholder="Find a name"
            maxlength="80"
            .value=${this.#typed}
            @input=${({ target }: Event) => this.#search((target as HTMLInputElement).value)}
          />
          <button @click=${save}>Download all entries</button>
        </div>
        <small role="status">${count}</small>
        <ul class="rows">
          ${repeat(
            shown,
            ({ player }) => player,
            (player) => playerRow(player, contest),
          )}
        </ul>
        ${shown.length < players.length ? more : ''}`,
      'wide',
    );
  }

  #search(typed: string): void {
    this.#typed = typed;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.refresh().then(redraw, complain), TYPING_MS);
  }
}
