import type { Alike } from '../../engine/alike.js';
import type { Game } from '../../engine/game.js';
import type { Grid } from '../../engine/grid.js';
import type { Part } from '../../features/part.js';
import type { Port } from '../../host/port.js';
import type { Milestone } from '../../session/events.js';
import type { Request, Source } from '../../session/source.js';
import { numberLookAlikes } from './look-alikes.js';
import type { Kept, Memory } from './memory.js';
import { Refused, type ContestServer } from './server.js';

/** A round's clock runs from its deal, so one that has waited longer than this for Play is replaced. */
const FRESH_MS = 3000;
/** A game with no round must not come back in place of one that counts. */
const UNSAVED = { storageKey: null, automaticKey: null };

interface Owner {
  readonly server: ContestServer;
  readonly memory: Memory;
  /** A game is about to be dealt: for a round, or with the error that there is none. */
  dealt(failure?: Error): void;
  ended(round: string, game: Game): void;
}

/** Holds each deal back until it has a round of the contest. Without a round, the author's game is dealt. */
export class Rounds implements Source, Part {
  readonly waitsFor = 'round';
  readonly tellsApart = true;
  #round?: Kept['round'];
  /** When the round came. Undefined for one from an earlier visit. */
  #cameAt?: number;
  /** Set while the memory is read, or the server is asked. */
  #asking?: Promise<void>;
  /** Whether the next deal may go ahead. It is withdrawn once a game has begun. */
  #mayDeal = false;
  #numbered?: HTMLCanvasElement;
  #isReleased = false;
  readonly #port: Port;
  readonly #owner: Owner;
  readonly #removePart: () => void;

  constructor(port: Port, owner: Owner, memoryRead: Promise<void>) {
    this.#port = port;
    this.#owner = owner;
    this.#asking = memoryRead.then(() => this.#resume());
    port.handTo(this, UNSAVED);
    this.#removePart = port.add(this);
  }

  release(): void {
    this.#isReleased = true;
    this.#removePart();
    this.#port.handTo(undefined, {});
  }

  /** A round comes with settings of its own, and those make the dealer ask anew. */
  open(request: Request): Promise<void> | void {
    if (request.kept) return;
    if (!this.#mayDeal) this.#asking ??= this.#ask();
    if (!this.#asking) return this.#numberPicture();
    return this.#asking.then(() => (request.signal.aborted ? undefined : this.open(request)));
  }

  shown(game: Game): void {
    if (game.stamp || game.inputs.length) this.#mayDeal = false;
    this.#endRound(this.#port.play.live);
  }

  reached(milestone: Milestone): void {
    const { element } = this.#port;
    const round = this.#round;
    if (milestone !== 'start' || !this.#mayDeal) return;
    this.#mayDeal = false;
    const isStale = performance.now() - (this.#cameAt ?? Infinity) > FRESH_MS;
    if (round && isStale && !round.options.preview) {
      this.#asking = this.#ask(round);
      element.newGame();
      element.start();
    } else if (round) this.#owner.memory.change(() => ({ round }));
  }

  ended(game: Game): void {
    this.#endRound(game);
  }

  recalled(game: Game): void {
    // What was dealt meanwhile is the same round again.
    if (this.#endRound(game)) this.#port.element.newGame();
  }

  /** A lost game is not reopened, so only other rounds come back. */
  #resume(): void {
    const { round } = this.#owner.memory.kept;
    const comesBack = round?.game === this.#port.element.localName && round.end !== 'over';
    this.#round = comesBack ? round : undefined;
    this.#mayDeal = comesBack && !round.end;
    this.#apply();
  }

  /** Returns whether `game` has ended the open round. */
  #endRound(game?: Game): boolean {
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
    this.#mayDeal = true;
    this.#owner.dealt(failure);
    this.#apply();
  }

  #apply(): void {
    const round = this.#round;
    const { fields } = this.#port.play.engine.rules;
    const rules = Object.entries(fields).map(([name, { fallback }]) => [name, fallback]);
    this.#asking = undefined;
    if (this.#isReleased) return;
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
        : UNSAVED,
    );
  }

  /** Replaces a picture that has look-alikes with a numbered one. */
  #numberPicture(): void {
    if (!this.#round || this.#numbered) return;
    const { options, setup, picture } = this.#port.board.nextDeal();
    const { alike } = (setup ?? {}) as { alike?: Alike };
    if (!alike?.length) return;
    this.#numbered = numberLookAlikes(picture!(), options as Grid, alike);
    this.#apply();
  }
}
