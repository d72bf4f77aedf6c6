import { html, nothing, type TemplateResult } from 'lit';
import { textField } from '../../engine/fields.js';
import type { Part } from '../../features/part.js';
import { portOf } from '../../host/port.js';
import { Timer, whileConnected } from '../../platform/lifetime.js';
import { Presence } from '../../platform/presence.js';
import type { Share } from '../../ui/content.js';
import { puzzleStrings } from '../../ui/strings.js';
import { serverField } from '../server-field.js';
import { WrapperElement } from '../wrapper-element.js';
import { Entrant } from './entrant.js';
import { formStyles } from './form-styles.js';
import { renderHeld } from './form-view.js';
import { renderWho } from './name-view.js';
import { PrizeScore } from './prize-score.js';
import { ContestServer } from './server.js';
import { contestStrings } from './strings.js';
import { contestStyles, entryStyles } from './styles.js';
import type { ContestEventMap } from './types.js';
import { renderEntry, renderLeaders } from './view.js';
import { deliveryText, obstacleText, prizeText, timingText } from './words.js';

const REFRESH_MS = 10_000;

/**
 * Makes each game of the tag inside a round of a contest, and shows the place, the leaders and any prize.
 *
 * @tag playtags-contest
 * @fires {CustomEvent<{ place, prize }>} entered - The server has accepted a result. It bubbles and is composed.
 * @fires {CustomEvent<ErrorDetail>} error - An attribute was refused, here or by the server.
 * @csspart leaders - The leaderboard.
 * @csspart title - Its heading.
 * @csspart form - The entry form. On the result card it is a part of the game.
 * @csspart prize - The prize. On the result card it is a part of the game.
 */
export class PlaytagsContest extends WrapperElement<ContestEventMap> {
  static {
    this.defineOptions({ server: serverField, contest: textField, player: textField });
  }

  /** The server's address. Without it, the page's own server is asked. */
  declare server: string | null;
  /** The contest's name in the server's settings. */
  declare contest: string | null;
  /** The player's name. Without it, they are asked once. In one browser, each name is a player of its own. */
  declare player: string | null;

  #entrant?: Entrant;
  #removers: (() => void)[] = [];
  readonly #refreshes = new Timer(this);
  readonly #presence = new Presence(this, this, (before) => this.#keepCurrent(before === false));

  /** @internal */
  constructor() {
    super({ moves: puzzleStrings.moves, ...contestStrings }, [
      entryStyles,
      formStyles,
      contestStyles,
    ]);
    whileConnected(this, (listen, view) => {
      listen(view, 'online', () => {
        this.#entrant?.review();
        this.#keepCurrent(true);
      });
      this.#entrant?.review();
    });
  }

  /** @internal */
  override render(): TemplateResult {
    const [entrant, { text }] = [this.#entrant, this];
    const side =
      entrant &&
      html`${this.#isOnCard ? nothing : renderEntry(entrant, text, false)}
        ${this.#isNamedInGame ? nothing : renderWho(entrant, text)}
        ${entrant.terms ? renderLeaders(entrant, text) : nothing} ${renderHeld(entrant, text)}
        <div
          class="unseen"
          role="status"
          .textContent=${text.list([obstacleText(entrant, text), deliveryText(entrant, text), timingText(entrant, text), prizeText(entrant, text)])}
        ></div>`;
    const isEmpty = !entrant || (!entrant.terms && this.#isOnCard);
    return html`<div class="layout">
      <div class="game"><slot></slot></div>
      ${isEmpty ? nothing : this.renderFrame(side)}
    </div>`;
  }

  protected configured(): void {
    const [game] = this.games;
    const port = game && portOf(game);
    const server = this.#findServer();
    const before = this.#entrant;
    if (before?.port === port && before?.server.url === server?.url) return before?.review();
    before?.release();
    for (const remove of this.#removers.splice(0)) remove();
    this.#entrant = undefined;
    if (!port || !server) return;
    const entrant = (this.#entrant = new Entrant(server, port, {
      isConnected: () => this.isConnected,
      player: () => this.player,
      changed: () => [this, port.element].forEach((element) => element.requestUpdate()),
      entered: (detail) =>
        this.dispatchEvent(new CustomEvent('entered', { detail, bubbles: true, composed: true })),
      complain: (message) => this.options.complain('contest', message),
    }));
    const part: Part = {
      phaseChanged: () => this.requestUpdate(),
      present: () => this.#shareOf(entrant),
    };
    this.#removers = [
      port.add(part, entryStyles + formStyles),
      port.add(new PrizeScore(entrant, this.text)),
    ];
  }

  #shareOf(entrant: Entrant): Share {
    const { text } = this;
    const { obstacle, timing } = entrant;
    const footer = this.#isNamedInGame
      ? (this.#renderReminder(entrant) ?? renderWho(entrant, text))
      : undefined;
    const notes = obstacle ? [text.t('contest.practice')] : [];
    const panel = this.#isOnCard ? renderEntry(entrant, text, true) : undefined;
    // The card shows the leaderboard's time, which includes the network's short delay.
    const time = timing && !timing.why && { id: 'timer', value: text.exactTime(timing.boardMs) };
    return { notes, footer, result: { panel, stats: [time] } };
  }

  /** On a phone, a form that waits from an earlier visit is out of sight, below the game. */
  #renderReminder({ results }: Entrant): TemplateResult | undefined {
    if (this.#isOnCard || results.delivery.state !== 'asking') return;
    const goToForm = (): void =>
      void requestAnimationFrame(() => this.shadowRoot!.querySelector('input')?.focus());
    return html`<div class="entry">
      <button
        type="button"
        part="button"
        @click=${goToForm}
        .textContent=${this.text.t('contest.reminder')}
      ></button>
    </div>`;
  }

  get #isOnCard(): boolean {
    return this.#showsScreen(/solved|over/);
  }

  /** Whether the game's start or result screen, or the wait for one, is where the player is named. */
  get #isNamedInGame(): boolean {
    return this.#showsScreen(/loading|ready|solved|over/);
  }

  #showsScreen(phases: RegExp): boolean {
    const port = this.#entrant?.port;
    if (!port || port.element.screens === 'none') return false;
    return !port.play.isReplay && phases.test(port.play.phase);
  }

  #findServer(): ContestServer | undefined {
    const { contest, server, options } = this;
    const link = Object.assign(this.ownerDocument.createElement('a'), { href: server ?? '/' });
    options.complain(
      'name',
      contest ? undefined : 'It needs the contest\'s name, as contest="spring".',
    );
    return contest ? new ContestServer(link.href, contest) : undefined;
  }

  /** Reads the leaders again and again, for as long as they can be seen. */
  #keepCurrent(isDue: boolean): void {
    this.#refreshes.clear();
    if (!this.#presence.inSight) return;
    if (isDue) void this.#entrant?.refresh();
    this.#refreshes.set(REFRESH_MS, () => this.#keepCurrent(true));
  }
}
