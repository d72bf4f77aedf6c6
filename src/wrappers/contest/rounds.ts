import type { Alike } from '../../engine/alike.js';
import type { Game } from '../../engine/game.js';
import type { Grid } from '../../engine/grid.js';
import type { Part } from '../../features/part.js';
import { report } from '../../host/dom-events.js';
import type { Port } from '../../host/port.js';
import type { Milestone } from '../../session/events.js';
import type { Request, Source } from '../../session/source.js';
import type { Identity } from './identity.js';
import type { KeptRound } from './kept.js';
import { numberLookAlikes } from './look-alikes.js';
import type { Memory } from './memory.js';
import { Refused, type ContestServer } from './server.js';

/** A round that has waited longer than this for Play is replaced, since the contest may have closed. */
const FRESH_MS = 3000;
/** A game with no round must not come back in place of one that counts. */
const UNSAVED = { storageKey: null, automaticKey: null };

interface Owner {
  readonly server: ContestServer;
  readonly memory: Memory;
  readonly identity: Identity;
  /** A game is about to be dealt: for a round, or with the error that there is none. */
  dealt(failure?: Error): void;
  ended(round: KeptRound, game: Game): void;
}

/** Holds each deal back until it has a round of the contest. Without a round, the author's game is dealt. */
export class Rounds implements Source, Part {
  readonly waitsFor = 'round';
  readonly tellsApart = true;
  #round?: KeptRound;
  /** When the server was last asked, and whether for Play. Undefined while the round is from an earlier visit. */
  #asked?: { at: number; isForPlay: boolean };
  /** Set for the task in which a game is dealt. */
  #isJustDealt = false;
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
    if (port.element.questions)
      report(port.element, 'attribute', 'questions was refused: a contest cannot have any.');
    port.handTo(this, UNSAVED);
    this.#removePart = port.add(this);
  }

  get current(): KeptRound | undefined {
    return this.#round;
  }

  release(): void {
    this.#isReleased = true;
    this.#removePart();
    this.#port.handTo(undefined, {});
  }

  /** A round comes with settings of its own, and those make the dealer ask anew. */
  open(request: Request): Promise<void> | void {
    if (request.kept) return;
    if (!this.#mayDeal) this.#asking ??= this.#ask(false);
    if (!this.#asking) return this.#numberPicture();
    return this.#asking.then(() => (request.signal.aborted ? undefined : this.open(request)));
  }

  /** Gives a game that waits for Play the round that it lacks, and leaves it alone if there is none. */
  async recover(): Promise<void> {
    const isWaiting = (): boolean =>
      !this.#round && !this.#asking && !this.#isReleased && this.#port.play.phase === 'ready';
    const round = isWaiting() && (await this.#fetch());
    if (round && isWaiting()) this.#take(round, false);
  }

  shown(game: Game): void {
    const { element, play } = this.#port;
    this.#isJustDealt = true;
    setTimeout(() => (this.#isJustDealt = false));
    if (!game.stamp && !game.inputs.length) return;
    // A daily seed brings back the save of an earlier round, whose time was not this one's.
    if (this.#isUnbegun) return queueMicrotask(() => element.newGame());
    this.#mayDeal = false;
    this.#endRound(play.live);
  }

  reached(milestone: Milestone): void {
    const { element } = this.#port;
    const round = this.#round;
    if (milestone !== 'start' || !this.#mayDeal) return;
    this.#mayDeal = false;
    if (this.#isStale) {
      this.#asking = this.#ask(true);
      element.newGame();
      element.start();
    } else if (round) this.#owner.identity.change({ round });
  }

  ended(game: Game): void {
    this.#endRound(game);
  }

  recalled(game: Game): void {
    // What was dealt meanwhile is the same round again.
    if (this.#endRound(game)) this.#port.element.newGame();
  }

  get #isUnbegun(): boolean {
    return !!this.#round && !!this.#asked && this.#mayDeal;
  }

  /** Whether Play must ask again: the server's clock has run since the deal, or it had no round to give. */
  get #isStale(): boolean {
    const round = this.#round;
    // Asking again would deal another game than the one that was previewed.
    if (this.#asked?.isForPlay || round?.options.preview) return false;
    if (performance.now() - (this.#asked?.at ?? -Infinity) > FRESH_MS) return true;
    return !this.#isJustDealt && round?.clock !== 'ticks';
  }

  /** A lost game is not reopened, so only other rounds come back. */
  #resume(): void {
    const { round } = this.#owner.identity.player;
    const comesBack = round?.game === this.#port.element.localName && round.end !== 'over';
    this.#round = comesBack ? round : undefined;
    this.#mayDeal = comesBack && !round.end;
    this.#apply();
  }

  /** Returns whether `game` has ended the open round. */
  #endRound(game?: Game): boolean {
    const round = this.#round;
    if (!round || round.end || this.#isUnbegun) return false;
    if (game?.seed !== round.seed || game.phase === 'playing') return false;
    this.#mayDeal = false;
    const ended = (this.#round = { ...round, end: game.phase });
    // The result is stored first, so that a page that leaves cannot close the round without it.
    this.#owner.ended(round, game);
    this.#owner.identity.change({ round: ended });
    return true;
  }

  async #fetch(): Promise<KeptRound> {
    const { server, memory, identity } = this.#owner;
    const { token } = identity.player;
    const round = await server.round(token);
    if (round.game !== this.#port.element.localName)
      throw new Refused('game', `This contest is for <${round.game}>.`);
    // The player may have turned out to be another meanwhile, who has a token.
    if (!this.#isReleased && identity.player.token === token) {
      const isFirst = !memory.kept.players.some((player) => player.token);
      const saveKey = token || isFirst ? identity.player.saveKey : round.token.slice(0, 8);
      identity.change({ token: round.token, saveKey, round: undefined });
    }
    return { ...round, cameAt: Date.now(), saveKey: identity.player.saveKey };
  }

  async #ask(isForPlay: boolean): Promise<void> {
    try {
      this.#take(await this.#fetch(), isForPlay);
    } catch (error) {
      // The round that waited for Play still counts, should the server not answer.
      const hasSpare = isForPlay && !/^(closed|contest|game)$/.test((error as Refused).code);
      this.#take(hasSpare ? this.#round : undefined, isForPlay, error as Error);
    }
  }

  #take(round: KeptRound | undefined, isForPlay: boolean, failure?: Error): void {
    if (this.#isReleased) return;
    this.#round = round;
    this.#asked = { at: performance.now(), isForPlay };
    this.#mayDeal = true;
    this.#owner.dealt(round ? undefined : failure);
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
            storageKey: [this.#owner.server.url, round.saveKey].filter(Boolean).join(' '),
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
