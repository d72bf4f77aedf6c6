import { dealWith } from '../engine/deal.js';
import type { Game } from '../engine/game.js';
import type { Carried } from '../engine/questions/field.js';
import { DAILY, localDate, resolveSeed } from '../engine/seed.js';
import type { Choices, RuleOptions } from './rule-options.js';
import type { Session } from './session.js';
import type { Settings } from './settings.js';
import type { FreshDeal, Opening, Request, Source, Wait } from './source.js';

/** What the dealer asks of the element. */
interface DealerHost<G extends Game = Game> {
  /** The sources of its features, in the order that they are asked. */
  sources(): Source<G>[];
  /** Gives the options the board that suits the element, at the moment of a deal. */
  fit(options: Game['options']): Game['options'];
  /** What the page fixes for a new deal. */
  setup(options: Game['options']): object | undefined;
  /** The answers that a restart or a new deal takes over. */
  carry?(options: Game['options']): Carried | undefined;
}

/**
 * The one owner of which game is on the board. It asks the features' sources, then a wrapper's, and
 * deals afresh if none has a game. Nothing else fills the session's board, or empties it.
 */
export class Dealer<G extends Game = Game> {
  settings: Settings = { seed: null };
  /** Set while the board is empty. */
  waitingFor?: Wait = 'sight';
  /** The source of the wrapper that has taken over. */
  wrappersSource?: Source<G>;
  /** The settings that the sources were last asked under, as text. */
  #askedUnder?: string;
  /** Aborts when those settings change. */
  #lifetime = new AbortController();
  /** The request that is still open. An answer to any other is dropped. */
  #request?: Request<G>;
  /** The seed, picture and options that the game on the board was dealt for, as text. */
  #dealtFor?: string;
  /** What was asked for while there was no game. Null is a fresh deal. */
  #pendingGame?: G | null;
  /** The date of the latest deal. A restart clears it, since the player then wants that day's game. */
  #dealtOn?: string;
  readonly #session: Session<G>;
  readonly #rules: RuleOptions;
  readonly #host: DealerHost<G>;

  constructor(session: Session<G>, rules: RuleOptions, host: DealerHost<G>) {
    this.#session = session;
    this.#rules = rules;
    this.#host = host;
  }

  /** Whether a daily game still waits at its start screen, though its day has passed. */
  get isOutdated(): boolean {
    const { phase, live } = this.#session;
    const isWaiting = phase === 'ready' && this.#dealtOn === live!.seed;
    return isWaiting && this.settings.seed === DAILY && this.#dealtOn !== localDate();
  }

  /** The game that waits in memory for the board. */
  get pendingGame(): G | undefined {
    return this.#pendingGame ?? undefined;
  }

  /** Opens another game if these settings, or the rule options, call for one. */
  configure(settings: Settings): void {
    const session = this.#session;
    const stays = session.live && this.#dealtFor === this.#termsOf(settings);
    // A game that may stay plays on while code is fetched.
    if (settings.lacks !== 'parts' || !stays)
      this.#apply(settings, stays ? session.live : undefined);
    session.checkpoint();
  }

  /** Empties the board for a wrapper's source, or with none for the element's own. New settings must follow. */
  handTo(wrappersSource?: Source<G>): void {
    this.wrappersSource = wrappersSource;
    this.#endSettings();
    this.#empty(wrappersSource?.waitsFor);
  }

  /** Begins play: once loaded if there is no game, and with a new one after a result. */
  start(): void {
    const session = this.#session;
    session.closeReplay();
    if (this.isOutdated || (session.live?.phase ?? 'playing') !== 'playing')
      this.#open('new', true);
    else session.start();
  }

  newGame(): void {
    if (this.#session.live) this.#open('new');
    else this.#pendingGame = null;
  }

  restart(start = false): void {
    this.#dealtOn = undefined;
    if (this.#session.live) this.#open('restart', start);
  }

  /** Starts a deal of a part's own, in place of the game on the board. */
  play(deal: FreshDeal): void {
    this.#deal({ reason: 'new', signal: this.#lifetime.signal }, true, deal);
  }

  /** Continues a game that the page or the player has brought. */
  restore(game: G): void {
    if (this.wrappersSource?.isShared) return;
    if (this.#session.live) this.#show(game);
    else this.#pendingGame = game;
  }

  /** Shows a game that a source has found after its answer, such as another tab's. */
  reopen({ game, choices }: Opening<G>): void {
    if (choices) this.#rules.adopt(choices);
    if (game) this.#show(game);
  }

  /** Takes the player's picks of rule options. The next `configure` deals for them. */
  choose(choices: Choices): void {
    this.#rules.choices = choices;
    this.#session.tell('chose', choices);
  }

  reset(): void {
    this.choose({});
    this.#session.tell('reset');
  }

  /** For another player: drops the game that waits in memory, and what the parts hold. */
  forget(): void {
    this.#pendingGame = undefined;
    this.#rules.choices = {};
    this.#session.tell('reset');
  }

  #apply(settings: Settings, kept?: G): void {
    const session = this.#session;
    const { seed, picture, storageKey, lacks, autostart } = (this.settings = settings);
    const status = picture?.status ?? 'ready';
    const lack = lacks ?? (status === 'ready' ? undefined : 'picture');
    const authored = JSON.stringify([
      seed,
      picture?.serial,
      storageKey,
      this.#rules.authorsOptions,
    ]);
    const isNew = authored !== this.#askedUnder;
    if (lack || isNew) this.#endSettings();
    session.canEarn = !picture?.isPlayers && !settings.isChallenge && !settings.refusal;
    if (lack) this.#empty(lack, status === 'error');
    if (!lacks) session.tell('configured');
    if (lack) return;
    this.#askedUnder = authored;
    if (isNew) this.#open('settings', false, kept);
    else if (session.live && !kept) this.#open('new');
    if (autostart && session.phase === 'ready') {
      session.startedItself = true;
      this.start();
    }
  }

  #termsOf({ seed, picture }: Settings): string {
    return JSON.stringify([seed, picture?.serial, this.#rules.keyOf(this.#rules.options)]);
  }

  #endSettings(): void {
    // With no reason the browser makes an exception, whose first stack trace can take 25 ms.
    this.#lifetime.abort({ name: 'AbortError' });
    this.#lifetime = new AbortController();
    this.#askedUnder = this.#request = undefined;
  }

  #empty(waitingFor?: Wait, hasFailed?: boolean): void {
    const phase = hasFailed ? 'error' : 'loading';
    const isSame = waitingFor === this.waitingFor && phase === this.#session.phase;
    this.waitingFor = waitingFor;
    if (!isSame) this.#session.empty(phase);
  }

  #open(reason: Request<G>['reason'], start = false, kept?: G): void {
    const session = this.#session;
    const request = (this.#request = { reason, kept, signal: this.#lifetime.signal });
    const sources = this.#host.sources().concat(this.wrappersSource ?? []);
    const take = (source: Source<G>, opening: Opening<G> | void): void => {
      // Asking a source may itself have brought new settings.
      if (request !== this.#request) return;
      if (opening?.choices) this.#rules.adopt(opening.choices);
      if (opening?.game && (source.isShared || this.#pendingGame === undefined))
        this.#show(opening.game, source);
      else if (opening?.deal) this.#deal(request, start, opening.deal);
      else askNext();
    };
    const askNext = (): void => {
      const source = sources.shift();
      const isRestored = this.#pendingGame && source === this.wrappersSource && !source?.isShared;
      if (!source || isRestored) return this.#deal(request, start);
      const answer = source.open(request);
      if (!(answer instanceof Promise)) return take(source, answer);
      void answer.then((opening) => take(source, opening));
      if (request !== this.#request) return;
      this.#empty(source.waitsFor);
      if (start) session.start();
      start = false;
    };
    askNext();
  }

  /** No source has a game. */
  #deal({ reason, kept }: Request<G>, start: boolean, given?: FreshDeal): void {
    const session = this.#session;
    const { engine, live } = session;
    if (this.#pendingGame) return this.#show(this.#pendingGame);
    if (live && live === kept) return;
    let game: G;
    if (live && reason === 'restart') game = engine.create(this.#afresh(live), live.rules);
    else if (given) {
      const setup = { ...this.#host.carry?.(given.options), ...given.setup };
      game = engine.create({ ...given, setup });
    } else {
      const options = this.#host.fit(this.#rules.options);
      session.tell('dealing', options);
      const setup = {
        ...this.#host.setup(options),
        ...this.#host.carry?.(options),
        ...(this.wrappersSource?.tellsApart && { alike: null }),
      };
      game = engine.create(dealWith(engine.rules, resolveSeed(this.settings.seed), options, setup));
      this.#dealtOn = localDate();
    }
    this.#endWait();
    session.begin(game, start, this.settings.autostart);
  }

  #afresh(game: G): Omit<FreshDeal, 'rules'> {
    const { rules, seed, options, setup, quiz } = game;
    if (!quiz || quiz.isPractice) return game;
    return dealWith(rules, seed, options, {
      ...setup,
      answers: [],
      done: [],
      ...this.#host.carry?.(options),
    });
  }

  #show(game: G, source?: Source<G>): void {
    const session = this.#session;
    this.#endWait();
    if (game === session.live) return;
    session.continue(game, source);
    if (source?.isShared) session.resume();
  }

  #endWait(): void {
    this.#dealtFor = this.#termsOf(this.settings);
    this.waitingFor = this.#request = this.#pendingGame = undefined;
  }
}
