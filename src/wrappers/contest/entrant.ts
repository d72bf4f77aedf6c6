import type { Game } from '../../engine/game.js';
import type { Port } from '../../host/port.js';
import { EntryForm } from './entry-form.js';
import { Identity } from './identity.js';
import type { Filled, KeptRound } from './kept.js';
import { Memory } from './memory.js';
import { Results, type Delivery } from './results.js';
import { Rounds } from './rounds.js';
import {
  Refused,
  type ContestServer,
  type Leader,
  type Period,
  type Standing,
  type Terms,
} from './server.js';
import type { Timing } from './timing.js';
import type { EnteredDetail } from './types.js';

interface EntrantHost {
  isConnected(): boolean;
  player(): string | null;
  changed(): void;
  entered(detail: EnteredDetail): void;
  /** The server says that the page is set up wrongly. */
  complain(message: string): void;
}

/** A browser's part in one contest, through one game: all that the element shows. */
export class Entrant {
  terms?: Terms;
  period: Period = 'all';
  leaders?: Leader[];
  standing?: Standing;
  /** Why the game on the board does not count, if it does not. With `next`, the contest has come within reach since. */
  obstacle?: 'offline' | 'early' | 'closed' | 'next' | 'assisted' | 'lost';
  /** Set while the player corrects their name. */
  correcting?: { fault?: 'badName' | 'notRenamed' };
  readonly memory: Memory;
  readonly identity = new Identity(this);
  readonly form: EntryForm = new EntryForm(this);
  readonly results: Results = new Results(this);
  #rounds: Rounds;
  #isReady = false;
  #isReleased = false;
  readonly #host: EntrantHost;

  constructor(
    readonly server: ContestServer,
    readonly port: Port,
    host: EntrantHost,
  ) {
    this.#host = host;
    this.memory = new Memory(server.url);
    this.#rounds = new Rounds(port, this, this.#recall());
  }

  get isConnected(): boolean {
    return this.#host.isConnected();
  }

  /** Nothing is asked of a player in the middle of a game. */
  get isPlaying(): boolean {
    return this.port.play.phase === 'playing' && !this.port.play.isReplay;
  }

  get givenName(): string | null {
    return this.#host.player();
  }

  /** The round of the game on the board. */
  get round(): KeptRound | undefined {
    return this.#rounds.current;
  }

  /** How the leaderboard has timed the game on the board, once it has. */
  get timing(): Timing | undefined {
    const { timing } = this.identity.player;
    return timing?.round === this.round?.round ? timing : undefined;
  }

  changed(): void {
    this.#host.changed();
  }

  /** Gives the game back. Results that wait are still sent. */
  release(): void {
    this.#isReleased = true;
    this.#rounds.release();
  }

  /** Call when the page may have named another player, or the network may be back. */
  review(): void {
    if (!this.#isReady) return;
    const { token } = this.identity.player;
    this.identity.follow();
    this.#catchUp(token);
  }

  /** Takes the name that the player has typed, and any form with it. An empty name is someone new. */
  sign(name: string, filled?: Filled): void {
    const { token } = this.identity.player;
    this.identity.sign(name);
    if (filled) this.identity.change({ filled, form: undefined });
    this.#catchUp(token);
  }

  /** Opens the field for a corrected name, or closes it. */
  offerCorrection(isOpen: boolean): void {
    this.correcting = isOpen ? {} : undefined;
    this.#host.changed();
  }

  async correct(name: string): Promise<void> {
    this.correcting = await this.identity.correct(name).then(
      () => undefined,
      ({ code }: Refused) => ({ fault: code === 'name' ? 'badName' : 'notRenamed' }) as const,
    );
    this.results.send();
    await this.refresh();
  }

  /** Reads the terms, the leaders and the player's place. What cannot be read stays as it was. */
  async refresh(period = this.period): Promise<void> {
    const { server, identity } = this;
    const { token, name } = identity.player;
    if (period !== this.period) this.leaders = undefined;
    this.period = period;
    this.#host.changed();
    const readStanding = async (token: string): Promise<void> => {
      const standing = await server.standing(token);
      if (token === identity.player.token) this.standing = standing;
    };
    await Promise.allSettled([
      this.readTerms(),
      server.leaders(period).then((leaders) => period === this.period && (this.leaders = leaders)),
      token && name && readStanding(token),
      this.#isReady && identity.identifyUnknown().then(() => this.review()),
    ]);
    this.#host.changed();
  }

  switched(): void {
    if (!this.#isReady || this.#isReleased) return;
    this.standing = this.obstacle = this.correcting = undefined;
    this.form.clear();
    this.results.clear();
    this.#rounds.release();
    this.#rounds = new Rounds(this.port, this, Promise.resolve());
  }

  dealt(failure?: Error): void {
    const code = failure instanceof Refused ? failure.code : '';
    this.obstacle = failure && (code === 'early' || code === 'closed' ? code : 'offline');
    this.#checkDates(code);
    if (/^(contest|game|origin)$/.test(code)) this.#host.complain(failure!.message);
    this.results.clear();
    this.#host.changed();
  }

  ended({ round, cameAt }: KeptRound, game: Game): void {
    const needsWin = !game.isRealTime || (this.terms?.rank ?? 'score') !== 'score';
    if (game.assisted) this.obstacle = 'assisted';
    else if (needsWin && game.phase !== 'solved') this.obstacle = 'lost';
    else {
      const times = { ownMs: game.timeMs, wallMs: cameAt && Date.now() - cameAt };
      this.results.add({ round, record: game.serialize(), ...times });
    }
    this.#host.changed();
  }

  delivered(delivery: Delivery): void {
    this.#host.changed();
    if (delivery.state === 'refused') this.#checkDates(delivery.refusal.code);
    if (delivery.state !== 'entered') return;
    const { place, prize, whyNoPrize } = delivery.answer;
    const { held, prize: before = null } = this.standing ?? {};
    this.standing = { place, prize: prize ?? before, whyNoPrize, held, near: [] };
    void this.refresh();
    // A page may leave at this event, so it waits for the game's end.
    if (!delivery.isUnfinished) this.#host.entered({ place, prize });
  }

  /** The owner may change the dates and the form while a page is open. */
  async readTerms(): Promise<void> {
    const { status, game } = (this.terms = await this.server.terms());
    if (!this.#lacksRound || game !== this.port.element.localName) return;
    if (status !== 'open') this.obstacle = status;
    else if (this.port.play.phase === 'ready') await this.#rounds.recover();
    else this.obstacle = 'next';
  }

  get #lacksRound(): boolean {
    return /offline|early|closed|next/.test(this.obstacle ?? '');
  }

  async #recall(): Promise<void> {
    await this.memory.read();
    await this.identity.identifyUnknown().catch(() => {});
    this.identity.follow();
    this.#isReady = true;
    this.results.send();
    void this.refresh();
  }

  /** `tokenBefore` shows whether the player is now one whose standing is still to be read. */
  #catchUp(tokenBefore?: string): void {
    this.results.send();
    if (this.identity.player.token !== tokenBefore) void this.refresh();
    this.#host.changed();
  }

  /** A refusal may be the first sign that the owner has changed the dates. */
  #checkDates(code: string): void {
    if (!/^(early|closed)$/.test(code) || !this.terms || this.terms.status === code) return;
    this.terms = { ...this.terms, opens: null, closes: null };
    void this.refresh();
  }
}
