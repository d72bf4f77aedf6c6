import { dealWith } from '../core/deal.js';
import type { Change, Engine, Game } from '../core/game.js';
import type { GameRecord } from '../core/record.js';
import type { GameTypes } from '../core/rules.js';
import { resolveSeed } from '../core/seed.js';
import { emit, type Phase } from './events.js';
import { Replay } from './replay.js';

export interface SessionHooks<T extends GameTypes, G> {
  engine(): Engine<T, G & Game<T>>;
  setupFor(options: T['options']): object;
  /** Brings the clock up to now. */
  sync(): void;
  /** Another game, or another moment of one, is on the board. */
  shown(game: G): void;
  changed(change: Change<T>, game: G): void;
  phaseChanged(): void;
  /** The live game has just ended, by play. */
  ended(game: G): void;
}

type Host = EventTarget & { seed: string | null; autostart: boolean };

/** The life of an element's games: which one is on the board, its phase, and the events of both. */
export class Session<T extends GameTypes, G extends Game<T>> {
  /** The player's own game, which waits while a replay shows. */
  live?: G;
  replay?: Replay<T, G>;
  /** What the next deal is made with. */
  options!: T['options'];
  /** Whether the live game began by `autostart`, with nobody known to be there. */
  startedItself = false;
  #phase: Phase = 'loading';
  /** What was asked for while there was no game. A `game` of null is a fresh deal. */
  #onLoad: { phase?: 'playing' | 'paused'; game?: G | null } = {};
  #waiting: (() => void)[] = [];
  readonly #host: Host;
  readonly #hooks: SessionHooks<T, G>;

  constructor(host: Host, hooks: SessionHooks<T, G>) {
    this.#host = host;
    this.#hooks = hooks;
  }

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
    if (this.live) this.#begin(this.#hooks.engine().create(this.live), start);
  }

  start(): void {
    this.closeReplay();
    if (!this.live) this.#onLoad.phase = 'playing';
    else if (this.#phase === 'ready') this.#enter('playing', 'start');
    else if (this.#phase === 'paused') this.resume();
    else if (this.#phase !== 'playing') this.#deal(true);
  }

  pause(): void {
    this.#hooks.sync();
    if (!this.live) this.#onLoad.phase = 'paused';
    else if (this.replay) this.#playReplay(this.replay, false);
    else if (this.#phase === 'playing') this.#enter('paused', 'pause');
  }

  resume(): void {
    if (this.#onLoad.phase === 'paused') this.#onLoad.phase = undefined;
    if (this.replay) this.#playReplay(this.replay, true);
    else if (this.#phase === 'paused') this.#enter('playing', 'resume');
  }

  /**
   * Fires the event of a step, if it has one, and then the result that the step led to, if any.
   * The game ends before either, so that nothing a listener does can lose the result.
   */
  stepped(event?: [type: 'move' | 'score', detail: object]): void {
    const game = this.live;
    const hasEnded = game && game.phase !== 'playing' && this.#phase !== game.phase;
    if (hasEnded) {
      this.#enter(game.phase);
      this.#hooks.ended(game);
    }
    if (event) emit(this.#host, ...event);
    if (!hasEnded) return;
    const state = game.snapshot();
    const { seed, score, moves, timeMs, hints, assisted, reason } = state;
    emit(this.#host, reason ? 'gameover' : 'solved', {
      ...{ game: state.game, seed, score, moves, timeMs, hints, assisted, record: game.save() },
      ...(reason && { reason }),
      ...('winner' in state && { winner: state.winner }),
    });
  }

  /** Throws a `RangeError` for a bad record, and then changes nothing. */
  watch(record: GameRecord): Promise<boolean> {
    const replay = new Replay(this.#hooks.engine(), record);
    this.pause();
    this.#dropReplay();
    this.replay = replay;
    this.#show();
    return replay.finished;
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
    else this.#hooks.phaseChanged();
  }

  #dropReplay(): void {
    this.replay?.close();
    this.replay = undefined;
  }

  #deal(start: boolean): void {
    const engine = this.#hooks.engine();
    const setup = this.#hooks.setupFor(this.options);
    const seed = resolveSeed(this.#host.seed);
    this.#begin(engine.create(dealWith(engine.rules, seed, this.options, setup)), start);
  }

  #begin(game: G, start: boolean): void {
    this.startedItself = !start && this.#host.autostart;
    this.#replace(game, 'ready');
    this.#tell('ready');
    // A listener may have dealt again, or started, already.
    if ((start || this.startedItself) && this.live === game && this.#phase === 'ready')
      this.start();
  }

  #continue(game: G): void {
    this.startedItself = false;
    this.#replace(game, game.phase === 'playing' ? 'paused' : game.phase);
    if (game.phase === 'playing') this.#tell('pause');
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
    game.onChange = (change): void => this.#hooks.changed(change, game);
    this.#hooks.shown(game);
    this.#hooks.phaseChanged();
  }

  #enter(phase: Phase, event?: 'start' | 'pause' | 'resume'): void {
    this.#phase = phase;
    this.#hooks.phaseChanged();
    if (phase === 'error') this.#stopWaiting();
    if (event) this.#tell(event);
  }

  #stopWaiting(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  #tell(event: 'ready' | 'start' | 'pause' | 'resume'): void {
    emit(this.#host, event, { game: this.#hooks.engine().rules.game, seed: this.live?.seed });
  }
}
