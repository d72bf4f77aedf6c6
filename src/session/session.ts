import { dealWith } from '../engine/deal.js';
import type { Change, Engine, Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import { DAILY, localDate, resolveSeed } from '../engine/seed.js';
import { Stream, type Milestone, type Phase } from './events.js';
import { now } from './now.js';
import type { Referee } from './referee.js';
import type { Replay } from './replay.js';

/** Why no time passes in a game that keeps its phase. */
export type Hold = 'unseen' | 'disabled' | 'view';

/** The life of an element's games: which is on the board, its phase and its clock. Commands go in, and events come out. */
export class Session<T extends GameTypes, G extends Game<T> = Game<T>> {
  readonly events = new Stream<T, G>();
  readonly holds = new Set<Hold>();
  /** The player's own game, which waits while a replay shows. */
  live?: G;
  replay?: Replay<T, G>;
  referee?: Referee;
  /** What the next deal is made with. */
  options!: T['options'];
  /** Gives those options the board that suits the element, at the moment of a deal. */
  fit = (options: T['options']): T['options'] => options;
  seed: string | null = null;
  autostart = false;
  canEarn = true;
  /** Whether the live game began by `autostart`, with nobody known to be there. */
  startedItself = false;
  /** Whether the pause is only for want of a watcher, and ends when one is back. */
  pausedUnseen = false;
  #phase: Phase = 'loading';
  /** What was asked for while there was no game. A `game` of null is a fresh deal. */
  #onLoad: { phase?: 'playing' | 'paused'; game?: G | null } = {};
  /** The date of the latest deal, until it is restarted: a restart asks for that very game. */
  #dealtOn?: string;
  #waiting: (() => void)[] = [];
  /** The puzzle whose clock runs, and when that would have read zero. */
  #timed?: G;
  #clockOrigin = 0;

  /** `setupFor` gives what the page fixes for a new deal. */
  constructor(
    readonly engine: Engine<T, G>,
    readonly setupFor: (options: T['options']) => object | undefined,
  ) {}

  /** The game on the board, which may be a replay's. */
  get game(): G | undefined {
    return this.replay?.game ?? this.live;
  }

  get phase(): Phase {
    return this.replay?.phase ?? this.#phase;
  }

  /** The live game, if it takes moves now. */
  get playing(): G | undefined {
    return !this.replay && this.#phase === 'playing' ? this.live : undefined;
  }

  /** Whether time passes in the live game. */
  get isRunning(): boolean {
    return !!this.playing && !this.holds.size;
  }

  /** Whether the live game has been won unassisted, on the author's terms. */
  get isEarned(): boolean {
    const { live, referee } = this;
    return this.canEarn && !referee?.isFriendly && live?.phase === 'solved' && !live.assisted;
  }

  /** Whether a daily game still waits at its start screen, though its day has passed. */
  get isOutdated(): boolean {
    const isWaiting = this.#phase === 'ready' && this.#dealtOn === this.live!.seed;
    return isWaiting && this.seed === DAILY && this.#dealtOn !== localDate();
  }

  /** What a running puzzle's clock reads. */
  get clockMs(): number {
    return this.referee?.clockMs?.() ?? now() - this.#clockOrigin;
  }

  /** Resolves once the phase is no longer `loading`. */
  loaded(): Promise<void> | undefined {
    if (this.#phase === 'loading') return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Takes the game off the board while its picture or its save is awaited, or has failed. */
  suspend(phase: 'loading' | 'error'): void {
    this.#dropReplay();
    this.live = undefined;
    this.#enter(phase);
  }

  /** Ends the wait: with a restored game, else a stored one, else a new deal. */
  open(stored?: G): void {
    const { game = stored, phase } = this.#onLoad;
    this.#onLoad = {};
    if (game) this.#continue(game);
    else this.#deal(phase === 'playing');
    if (phase === 'playing') this.resume();
    else if (phase) this.pause();
  }

  restore(game: G): void {
    if (this.live) this.#continue(game);
    else this.#onLoad.game = game;
  }

  newGame(): void {
    if (this.live) this.#deal(false);
    else this.#onLoad.game = null;
  }

  restart(start = false): void {
    const { live } = this;
    this.#dealtOn = undefined;
    if (live && !this.referee?.deal?.(true, start))
      this.#begin(this.engine.create(live, live.rules), start);
  }

  start(): void {
    this.closeReplay();
    if (!this.live) this.#onLoad.phase = 'playing';
    else if (this.isOutdated) this.#deal(true);
    else if (this.#phase === 'ready') this.#enter('playing', 'start');
    else if (this.#phase === 'paused') this.resume();
    else if (this.#phase !== 'playing') this.#deal(true);
  }

  pause(): void {
    this.syncClock();
    this.pausedUnseen = false;
    if (!this.live) this.#onLoad.phase = 'paused';
    else if (this.replay) this.#playReplay(this.replay, false);
    else if (this.#phase === 'playing') this.#enter('paused', 'pause');
  }

  resume(): void {
    if (this.#onLoad.phase === 'paused') this.#onLoad.phase = undefined;
    if (this.replay) this.#playReplay(this.replay, true);
    else if (this.#phase === 'paused') this.#enter('playing', 'resume');
  }

  hold(reason: Hold, isHeld: boolean): void {
    if (isHeld) this.holds.add(reason);
    else this.holds.delete(reason);
    this.reviewActivity();
  }

  /** Has every clock look again at whether it should run. */
  reviewActivity(): void {
    const timed = this.isRunning && !this.live!.isRealTime ? this.live : undefined;
    if (timed && timed !== this.#timed) this.#clockOrigin = now() - timed.timeMs;
    this.#timed = timed;
    this.events.emit('activityChanged');
  }

  /** Brings a puzzle's clock up to now, which may end the game. */
  syncClock(): void {
    const timed = this.referee?.clockMs ? this.live : this.#timed;
    if (!timed) return;
    timed.advanceTo(this.clockMs);
    this.#conclude();
  }

  /** Makes a move. Returns whether it was legal. `assisted` marks a solver's. */
  act(action: unknown, assisted = false): boolean {
    this.syncClock();
    const { playing, referee } = this;
    const isLegal =
      !!playing && (referee?.act?.(action, assisted) ?? playing.act(action, assisted));
    this.events.emit('attempted', action);
    return isLegal;
  }

  /** Gives one of the inputs that all games share, such as undo. Returns whether it was legal. */
  send(code: string): boolean {
    this.syncClock();
    const { playing, referee } = this;
    return !!playing && (referee?.send?.(code) ?? playing.send(code));
  }

  checkpoint(): void {
    this.events.emit('checkpoint');
  }

  watch(replay: Replay<T, G>): Promise<boolean> {
    this.pause();
    this.#dropReplay();
    this.replay = replay;
    this.#show();
    return replay.finished;
  }

  advanceReplay(frameTime: number): void {
    const replay = this.replay!;
    replay.advance(frameTime);
    if (!replay.isPlaying) this.#phaseChanged();
  }

  seek(position: number): void {
    this.replay?.seek(position);
    this.#show();
  }

  closeReplay(): void {
    if (!this.replay) return;
    this.#dropReplay();
    this.#show();
  }

  #playReplay(replay: Replay<T, G>, isPlaying: boolean): void {
    replay.isPlaying = isPlaying;
    if (isPlaying && replay.position >= replay.length) this.seek(0);
    else this.#phaseChanged();
  }

  #dropReplay(): void {
    this.replay?.close();
    this.replay = undefined;
  }

  #deal(start: boolean): void {
    if (this.referee?.deal?.(false, start)) return;
    const { engine } = this;
    const options = this.fit(this.options);
    this.events.emit('dealing', options);
    const setup = { ...this.setupFor(options), ...(this.referee?.tellsApart && { alike: null }) };
    this.#dealtOn = localDate();
    this.#begin(
      engine.create(dealWith(engine.rules, resolveSeed(this.seed), options, setup)),
      start,
    );
  }

  #begin(game: G, start: boolean): void {
    this.startedItself = !start && this.autostart;
    this.#replace(game, 'ready');
    this.events.emit('reached', 'ready');
    // A listener may have dealt again, or started, already.
    if ((start || this.startedItself) && this.live === game && this.#phase === 'ready')
      this.start();
  }

  #continue(game: G): void {
    this.startedItself = false;
    this.#replace(game, game.phase === 'playing' ? 'paused' : game.phase);
    if (game.phase === 'playing') this.events.emit('reached', 'pause');
  }

  #replace(game: G, phase: Phase): void {
    this.#dropReplay();
    this.live = game;
    this.#phase = phase;
    this.#show();
    this.#stopWaiting();
  }

  #show(): void {
    const { game } = this;
    if (!game) return;
    game.onChange = (change): void => {
      this.events.emit('changed', change, game);
      if (!this.replay) this.#conclude(change);
    };
    this.events.emit('shown', game);
    this.#phaseChanged();
  }

  /** Tells of a step, if there was one, and of the result that it or the clock has led to. */
  #conclude(change?: Change<T>): void {
    const game = this.live;
    if (!game) return;
    const hasEnded = game.phase !== 'playing' && this.#phase !== game.phase;
    if (hasEnded) {
      this.#enter(game.phase);
      this.events.emit('ended', game);
    }
    if (change) this.events.emit('stepped', change, game);
    if (hasEnded) this.events.emit('decided', game);
  }

  #enter(phase: Phase, milestone?: Milestone): void {
    this.#phase = phase;
    this.#phaseChanged();
    if (phase === 'error') this.#stopWaiting();
    if (milestone) this.events.emit('reached', milestone);
  }

  #phaseChanged(): void {
    this.pausedUnseen = false;
    this.replay?.ticker.rest();
    this.reviewActivity();
    this.events.emit('phaseChanged');
    this.checkpoint();
  }

  #stopWaiting(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
