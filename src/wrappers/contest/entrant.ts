import type { Game } from '../../engine/game.js';
import type { Port } from '../../host/port.js';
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
import type { EnteredDetail } from './types.js';

export interface EntrantHost {
  isConnected(): boolean;
  player(): string | null;
  changed(): void;
  entered(detail: EnteredDetail): void;
  /** The server says that the page is set up wrongly. */
  complain(message: string): void;
}

/** One player's part in one contest, through one game: all that the element shows. */
export class Entrant {
  terms?: Terms;
  period: Period = 'all';
  leaders?: Leader[];
  standing?: Standing;
  /** Why the game on the board does not count, if it does not. */
  obstacle?: 'offline' | 'early' | 'closed' | 'assisted' | 'lost';
  readonly memory: Memory;
  readonly results: Results;
  readonly #rounds: Rounds;
  readonly #host: EntrantHost;

  constructor(
    readonly server: ContestServer,
    readonly port: Port,
    host: EntrantHost,
  ) {
    this.#host = host;
    this.memory = new Memory(server.url);
    const { outbox } = (this.results = new Results(this));
    const memoryRead = this.memory.read();
    this.#rounds = new Rounds(port, this, memoryRead);
    void memoryRead.then(() => {
      outbox.letters = this.memory.kept.unsent;
      outbox.send();
      void this.refresh();
    });
  }

  get isConnected(): boolean {
    return this.#host.isConnected();
  }

  get player(): string | null {
    return this.#host.player();
  }

  /** Its results still go out. */
  release(): void {
    this.#rounds.release();
  }

  /** Reads the leaders, and the player's place. What cannot be read stays as it was. */
  async refresh(period = this.period): Promise<void> {
    const { server } = this;
    const { token, name, round } = this.memory.kept;
    if (period !== this.period) this.leaders = undefined;
    this.period = period;
    this.#host.changed();
    const mayHaveEntered = token && (name || this.player || round?.end);
    await Promise.allSettled([
      this.terms?.status !== 'open' && server.terms().then((terms) => (this.terms = terms)),
      server.leaders(period).then((leaders) => period === this.period && (this.leaders = leaders)),
      mayHaveEntered && server.standing(token).then((standing) => (this.standing = standing)),
    ]);
    this.#host.changed();
  }

  dealt(failure?: Error): void {
    const code = failure instanceof Refused ? failure.code : '';
    this.obstacle = failure && (code === 'early' || code === 'closed' ? code : 'offline');
    if (/^(contest|game|origin)$/.test(code)) this.#host.complain(failure!.message);
    this.results.clear();
    this.#host.changed();
  }

  ended(round: string, game: Game): void {
    const needsWin = !game.isRealTime || (this.terms?.rank ?? 'score') !== 'score';
    if (game.assisted) this.obstacle = 'assisted';
    else if (needsWin && game.phase !== 'solved') this.obstacle = 'lost';
    else {
      this.results.outbox.add({ round, record: game.serialize() });
      this.results.outbox.send();
    }
    this.#host.changed();
  }

  delivered(delivery: Delivery): void {
    this.#host.changed();
    if (delivery.state !== 'entered') return;
    const { place, prize } = delivery;
    this.standing = { place, prize: prize ?? this.standing?.prize ?? null, near: [] };
    void this.refresh();
    this.#host.entered({ place, prize });
  }
}
