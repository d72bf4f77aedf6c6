import { html, type TemplateResult } from 'lit';
import type { HeldBack, Overview } from '../src/contests/owner/api.js';
import { chartCard } from './chart.js';
import { CodesCard } from './codes.js';
import { datesCard } from './dates.js';
import { drawCard } from './draw.js';
import { moment } from './format.js';
import { heldBackCard } from './held-back.js';
import { PlayersCard } from './players.js';
import { ask } from './server.js';

const STATUS = { early: 'Not open yet', open: 'Open', closed: 'Closed' };

function timing({ status, opens, closes }: Overview): string {
  if (status === 'early') return `opens on ${moment(opens!)}`;
  if (status === 'closed') return `since ${moment(closes!)}`;
  return closes ? `until ${moment(closes)}` : 'with no closing date';
}

function shortage({ codesLeft, prizes, owed, status }: Overview): string {
  if (codesLeft !== 0 || (status === 'closed' && !owed)) return '';
  const state = prizes ? 'The prize codes have run out.' : 'There are no prize codes yet.';
  return `${state} Add some below, and the winners who wait get theirs at once.`;
}

export const warning = (text: string): unknown =>
  text && html`<p class="warning" role="alert">${text}</p>`;

/** All that the page shows of one contest. */
export class ContestView {
  #overview?: Overview;
  #held: HeldBack[] = [];
  #asked = 0;
  readonly #codes: CodesCard;
  readonly #players: PlayersCard;

  constructor(readonly id: string) {
    this.#codes = new CodesCard(id);
    this.#players = new PlayersCard(id);
  }

  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    const [overview, held] = await Promise.all([
      ask<Overview>(`/contests/${this.id}`),
      ask<HeldBack[]>(`/contests/${this.id}/held`),
      this.#players.refresh(),
    ]);
    if (asked === this.#asked) [this.#overview, this.#held] = [overview, held];
  }

  view(): TemplateResult | undefined {
    const contest = this.#overview;
    if (!contest) return;
    return html`<div class="title">
        <h1>${contest.id}</h1>
        <p>
          <span class="pill ${contest.status}">${STATUS[contest.status]}</span> ${timing(contest)}
        </p>
      </div>
      ${warning(shortage(contest))}
      <div class="cards">
        ${chartCard(contest)} ${datesCard(contest)} ${this.#codes.view(contest)}
        ${heldBackCard(contest, this.#held)} ${drawCard(contest)} ${this.#players.view(contest)}
      </div>`;
  }
}
