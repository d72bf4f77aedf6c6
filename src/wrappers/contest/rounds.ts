import type { Alike } from '../../engine/alike.js';
import type { Game } from '../../engine/game.js';
import type { Grid } from '../../engine/grid.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Part } from '../../features/feature.js';
import type { Port } from '../../host/port.js';
import type { Milestone } from '../../session/events.js';
import type { Referee } from '../../session/referee.js';
import { numberLookAlikes } from './look-alikes.js';
import type { Kept, Memory } from './memory.js';
import { Refused, type ContestServer } from './server.js';

/** A round's clock runs from its deal, so one that has waited longer than this for Play is replaced. */
const FRESH_MS = 3000;

interface Owner {
  readonly server: ContestServer;
  readonly memory: Memory;
  /** A game is about to be dealt: for a round, or with the error that there is none. */
  dealt(failure?: Error): void;
  ended(round: string, game: Game<GameTypes>): void;
}

/** Makes each of an element's games a round of the contest. Without a round, the author's game is dealt. */
export class Rounds implements Referee, Part<GameTypes> {
  readonly tellsApart = true;
  #round?: Kept['round'];
  /** When the round came. Undefined for one from an earlier visit. */
  #cameAt?: number;
  #isAsking = true;
  /** Whether the next deal may go ahead. It is withdrawn once a game has begun. */
  #mayDeal = false;
  #wantsStart = false;
  #numbered?: HTMLCanvasElement;
  #isReleased = false;
  readonly #port: Port;
  readonly #owner: Owner;
  readonly #removePart: () => void;

  constructor(port: Port, owner: Owner) {
    this.#port = port;
    this.#owner = owner;
    this.#removePart = port.add(this);
    port.session.referee = this;
    port.override({ storageKey: null });
    if (port.session.live) port.session.suspend('loading');
  }

  /** Call once the memory has been read. A lost game is not reopened, so only other rounds come back. */
  resume(): void {
    const { round } = this.#owner.memory.kept;
    const comesBack = round?.game === this.#port.element.localName && round.end !== 'over';
    this.#round = comesBack ? round : undefined;
    this.#mayDeal = comesBack && !round.end;
    this.#isAsking = false;
    this.#apply();
  }

  release(): void {
    this.#isReleased = true;
    this.#removePart();
    this.#port.session.referee = undefined;
    this.#port.override({});
  }

  deal(_isRestart: boolean, start = false): boolean {
    this.#wantsStart ||= start;
    if (!this.#isAsking && !this.#numbersPicture()) {
      if (this.#mayDeal) return false;
      void this.#ask();
    }
    this.#port.session.suspend('loading');
    return true;
  }

  shown(game: Game<GameTypes>): void {
    if (game.stamp || game.inputs.length) this.#mayDeal = false;
    // The deal may have had to wait, for a picture or for storage, since Play was pressed.
    else if (this.#wantsStart) queueMicrotask(() => this.#port.session.start());
    this.#wantsStart = false;
    this.#endRound(this.#port.session.live);
  }

  reached(milestone: Milestone): void {
    const { session } = this.#port;
    const round = this.#round;
    if (milestone !== 'start' || !this.#mayDeal) return;
    this.#mayDeal = false;
    const isStale = performance.now() - (this.#cameAt ?? Infinity) > FRESH_MS;
    if (round && isStale && !round.options.preview) {
      this.#wantsStart = true;
      void this.#ask(round);
      session.suspend('loading');
    } else if (round) this.#owner.memory.change(() => ({ round }));
  }

  ended(game: Game<GameTypes>): void {
    this.#endRound(game);
  }

  recalled(game: Game<GameTypes>): void {
    // What was dealt meanwhile is the same round again.
    if (this.#endRound(game)) this.#port.session.newGame();
  }

  /** Returns whether `game` has ended the open round. */
  #endRound(game?: Game<GameTypes>): boolean {
    const round = this.#round;
    if (!round || round.end || game?.seed !== round.seed || game.phase === 'playing') return false;
    this.#mayDeal = false;
    const ended = (this.#round = { ...round, end: game.phase });
    // The result is stored first, so that a page that leaves cannot close the round without it.
    this.#owner.ended(round.round, game);
    this.#owner.memory.change(() => ({ round: ended }));
    return true;
  }

  /** `spare` is a round that still counts, should the server not answer. */
  async #ask(spare?: Kept['round']): Promise<void> {
    const { server, memory } = this.#owner;
    const tag = this.#port.element.localName;
    let failure: Error | undefined;
    this.#isAsking = true;
    try {
      const round = await server.round(memory.kept.token);
      if (round.game !== tag) throw new Refused('game', `This contest is for <${round.game}>.`);
      memory.change(() => ({ token: round.token, round: undefined }));
      this.#round = round;
    } catch (error) {
      this.#round = /^(closed|contest|game)$/.test((error as Refused).code) ? undefined : spare;
      if (!this.#round) failure = error as Error;
    }
    if (this.#isReleased) return;
    this.#cameAt = performance.now();
    this.#isAsking = false;
    this.#mayDeal = true;
    this.#owner.dealt(failure);
    this.#apply();
  }

  #apply(): void {
    const round = this.#round;
    const { fields } = this.#port.session.engine.rules;
    const rules = Object.entries(fields).map(([name, { fallback }]) => [name, fallback]);
    this.#port.override(
      round
        ? {
            ...Object.fromEntries(rules),
            ...round.options,
            seed: round.seed,
            choices: null,
            storageKey: this.#owner.server.url,
            ...(this.#numbered && { image: this.#numbered }),
          }
        : { storageKey: null },
    );
  }

  /** Returns whether the picture has look-alikes, and is being replaced by a numbered one. */
  #numbersPicture(): boolean {
    const { runner, session } = this.#port;
    if (!this.#round || this.#numbered) return false;
    const { alike } = (runner.view.setup?.(session.options) ?? {}) as { alike?: Alike };
    if (!alike?.length) return false;
    this.#numbered = numberLookAlikes(runner.canvas!(), session.options as unknown as Grid, alike);
    this.#apply();
    return true;
  }
}
