import type { Change, Engine, Game } from '../engine/game.js';
import { HINT } from '../engine/record.js';
import type { GameTypes } from '../engine/rules.js';
import {
  tellAll,
  type Listener,
  type Milestone,
  type Phase,
  type SessionEvents,
} from './events.js';
import type { Replay } from './replay.js';
import type { Source } from './source.js';

/** Why no time passes in a game that keeps its phase. */
export type Hold = 'unseen' | 'disabled' | 'view' | 'correction';

export const secondOf = (game?: { timeMs: number }): number =>
  Math.floor(Math.round(game?.timeMs ?? 0) / 1000);

/** The game that the dealer has put on the board: its phase and its clock. Commands go in, and events come out. */
export class Session<G extends Game = Game> {
  readonly holds = new Set<Hold>();
  /** The player's own game, which waits while a replay shows. */
  live?: G;
  /** Where the live game came from, unless it was dealt or brought here. */
  source?: Source<G>;
  replay?: Replay<G>;
  /** Whether a win would be on the author's terms. */
  canEarn = true;
  /** Whether the live game began by `autostart`, with nobody known to be there. */
  startedItself = false;
  /** Whether a person has pressed Play, and has not steered since. Only arcade games use it. */
  startedByHand = false;
  /** Whether the game paused only because it went out of sight, and resumes when it is back. */
  pausedUnseen = false;
  #phase: Phase = 'loading';
  /** The phase that was asked for while there was no game. */
  #pendingPhase?: 'playing' | 'paused';
  #waiting: (() => void)[] = [];
  /** The puzzle whose clock runs, and when that would have read zero. */
  #timed?: G;
  #clockOrigin = 0;
  /** The second of play at the last checkpoint. */
  #checkedSecond = 0;
  #isSolversMove = false;
  readonly #listeners: () => readonly Listener<GameTypes, G>[];

  constructor(
    readonly engine: Engine<GameTypes, G>,
    listeners: () => readonly Listener<GameTypes, G>[],
  ) {
    this.#listeners = listeners;
  }

  /** The game on the board, which may be a replay's. */
  get game(): G | undefined {
    return this.replay?.game ?? this.live;
  }

  get phase(): Phase {
    return this.replay?.phase ?? this.#phase;
  }

  /** Whether the game on the board has been won or lost. */
  get hasEnded(): boolean {
    return this.phase === 'solved' || this.phase === 'over';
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
    const { live, source } = this;
    return this.canEarn && !source?.isShared && live?.phase === 'solved' && !live.assisted;
  }

  /** What a puzzle's clock reads, while it runs. */
  get clockMs(): number | undefined {
    const { live, source } = this;
    if (live?.phase !== 'playing') return;
    if (source?.clockMs) return source.clockMs();
    if (live === this.#timed) return performance.now() - this.#clockOrigin;
  }

  /** Resolves once the phase is no longer `loading`. */
  loaded(): Promise<void> | undefined {
    if (this.#phase === 'loading') return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** For the dealer: takes the game off the board. */
  empty(phase: 'loading' | 'error'): void {
    this.#dropReplay();
    this.live = this.source = undefined;
    this.#enter(phase);
  }

  /** For the dealer: shows a fresh game, and starts it if the player, the page or the author has asked. */
  begin(game: G, start: boolean, autostart = false): void {
    const pending = this.#pendingPhase;
    start ||= pending === 'playing';
    this.startedItself = !start && autostart;
    this.startedByHand &&= start;
    this.#replace(game, 'ready');
    this.tell('reached', 'ready');
    // A listener may have dealt again, or started, already.
    if ((start || this.startedItself) && this.live === game && this.#phase === 'ready')
      this.start();
    if (pending === 'paused') this.pause();
  }

  /** For the dealer: shows a game that was begun before, paused unless play has been asked for. */
  continue(game: G, source?: Source<G>): void {
    const pending = this.#pendingPhase;
    this.startedItself = this.startedByHand = false;
    this.#replace(game, game.phase === 'playing' ? 'paused' : game.phase, source);
    if (game.phase === 'playing') this.tell('reached', 'pause');
    if (pending === 'playing') this.resume();
  }

  /** If the game is still loading, it will start once it is there. */
  start(): void {
    if (!this.live) this.#pendingPhase = 'playing';
    else if (this.#phase === 'ready') this.#enter('playing', 'start');
    else this.resume();
  }

  /** Starts play, and marks it as a person's doing. The mark stays while the deal is waited for. */
  byHand(start: () => void): void {
    this.startedByHand = true;
    start();
  }

  /** If the game is still loading, it will open paused. */
  pause(): void {
    this.syncClock();
    this.pausedUnseen = false;
    if (!this.live) this.#pendingPhase = 'paused';
    else if (this.replay) this.#playReplay(this.replay, false);
    else if (this.#phase === 'playing') this.#enter('paused', 'pause');
  }

  resume(): void {
    if (this.#pendingPhase === 'paused') this.#pendingPhase = undefined;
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
    if (timed && timed !== this.#timed) this.#clockOrigin = performance.now() - timed.timeMs;
    this.#timed = timed;
    this.tell('activityChanged');
  }

  /** Brings a puzzle's clock up to now, which may end the game. */
  syncClock(): void {
    const { clockMs, live } = this;
    if (clockMs === undefined) return;
    live!.advanceTo(clockMs);
    this.#conclude();
  }

  /** Makes a move. Returns whether it was legal. `assisted` marks a solver's. */
  act(action: unknown, assisted = false): boolean {
    this.syncClock();
    const { playing, source } = this;
    this.#isSolversMove = assisted;
    const isLegal = !!playing && (source?.act?.(action, assisted) ?? playing.act(action, assisted));
    this.tell('attempted', action, assisted);
    return isLegal;
  }

  /** Gives one of the inputs that all games share, such as undo. Returns whether it was legal. */
  send(code: string): boolean {
    this.syncClock();
    const { playing, source } = this;
    this.#isSolversMove = false;
    const isLegal = !!playing && (source?.send?.(code) ?? playing.send(code));
    // A hint changes the record, and not the world.
    if (isLegal && code === HINT) this.checkpoint();
    return isLegal;
  }

  /** The session does this by itself for each phase, each second of play and each move of a puzzle. */
  checkpoint(): void {
    this.#checkedSecond = secondOf(this.live);
    this.tell('checkpoint');
  }

  /** Brings the live game, and all that is kept of it, up to now. */
  catchUp(): void {
    this.syncClock();
    this.checkpoint();
  }

  /** Has the result of an earlier visit's game counted. */
  recall(game: G): void {
    this.tell('recalled', game);
  }

  /** The dealer calls this too. A listener that is added during an event does not hear it. */
  tell<Type extends keyof SessionEvents<GameTypes, G>>(
    type: Type,
    ...details: Parameters<SessionEvents<GameTypes, G>[Type]>
  ): void {
    tellAll(this.#listeners(), type, details);
  }

  watch(replay: Replay<G>): Promise<boolean> {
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

  #playReplay(replay: Replay<G>, isPlaying: boolean): void {
    replay.isPlaying = isPlaying;
    if (isPlaying && replay.position >= replay.length) this.seek(0);
    else this.#phaseChanged();
  }

  #dropReplay(): void {
    this.replay?.close();
    this.replay = undefined;
  }

  #replace(game: G, phase: Phase, source?: Source<G>): void {
    this.#dropReplay();
    this.live = game;
    this.source = source;
    this.#phase = phase;
    this.#pendingPhase = undefined;
    this.#show();
    this.#stopWaiting();
  }

  #show(): void {
    const { game } = this;
    if (!game) return;
    game.onChange = (change): void => this.#changed(change, game);
    game.onProposal = (change): void => {
      if (game === this.game) this.tell(change ? 'proposed' : 'reconciled', change!);
      // The server's time limit ends a game with no move.
      if (!change) this.#conclude();
    };
    this.tell('shown', game);
    this.#phaseChanged();
  }

  #changed(change: Change, game: G): void {
    const isLive = game === this.live;
    if (isLive) {
      // In a room, the others play on.
      this.closeReplay();
      // A solver's moves come too fast to write each down. The save goes before any other write.
      const isMove = !game.isRealTime && !this.#isSolversMove;
      if (isMove || game.phase !== 'playing' || secondOf(game) !== this.#checkedSecond)
        this.checkpoint();
    } else if (game !== this.game) return;
    this.tell(change.action?.type === 'answer' ? 'answered' : 'changed', change, game);
    if (isLive && !this.replay) this.#conclude(change);
  }

  /** Tells of a step, if there was one, and of the result that it or the clock has led to. */
  #conclude(change?: Change): void {
    const game = this.live;
    if (!game) return;
    const hasEnded = game.phase !== 'playing' && this.#phase !== game.phase;
    if (hasEnded) {
      this.#enter(game.phase);
      this.tell('ended', game);
    }
    if (change) this.tell('stepped', change, game);
    if (hasEnded) this.tell('decided', game);
  }

  #enter(phase: Phase, milestone?: Milestone): void {
    this.#phase = phase;
    this.#phaseChanged();
    if (phase === 'error') this.#stopWaiting();
    if (milestone) this.tell('reached', milestone);
  }

  #phaseChanged(): void {
    this.pausedUnseen = false;
    this.replay?.ticker.rest();
    this.reviewActivity();
    this.tell('phaseChanged');
    this.checkpoint();
  }

  #stopWaiting(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
