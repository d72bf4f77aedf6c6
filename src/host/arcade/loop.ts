import { html, nothing } from 'lit';
import type { Arcade, ArcadeTypes } from '../../engine/arcade.js';
import { SLOW } from '../../engine/record.js';
import type { Part } from '../../features/part.js';
import { DeviceInUse } from '../../platform/device.js';
import { Ticker } from '../../session/ticker.js';
import type { Share } from '../../ui/content.js';
import type { Host } from '../host.js';
import type {
  ArcadeDefinition,
  ArcadeInput,
  ArcadeMembers,
  ArcadeStatus,
  ArcadeView,
  Pilot,
} from './definition.js';

const COUNT_IN_BEATS = 3;
const BEAT_MS = 400;

/** Ticks an arcade game at its pace, after any wait for a first steer and any count-in. */
export class Loop implements Part<ArcadeTypes, Arcade>, ArcadeStatus {
  hasCues = false;
  isSlow = false;
  readonly device: DeviceInUse;
  readonly #ticker = new Ticker();
  #builtInPilot?: Pilot;
  #countInMs = 0;
  /** The lead-in is a count-in with no numbers. */
  #isLeadIn = false;
  readonly #host: Host<Arcade>;
  readonly #element: Element & ArcadeMembers;
  readonly #definition: ArcadeDefinition;

  constructor(host: Host<Arcade>, definition: ArcadeDefinition) {
    this.#host = host;
    this.#element = host.element as unknown as Element & ArcadeMembers;
    this.#definition = definition;
    this.device = new DeviceInUse(host.element);
  }

  get blend(): number {
    return (this.#host.session.replay?.ticker ?? this.#ticker).blend;
  }

  get isPiloted(): boolean {
    return !!this.#element.pilot || this.#element.autopilot;
  }

  /** A resting world needs no ticks, unless they count toward a time limit or a pilot must be asked. */
  get isWaiting(): boolean {
    const isTimed = !!this.#host.session.live?.options.timeLimit;
    return this.#awaitsFirstSteer || (this.#isResting && !isTimed && !this.isPiloted);
  }

  get #isResting(): boolean {
    return !!this.#host.session.live?.world.isResting;
  }

  /** A game that started itself holds still until its first steer, and so may one that a person started. */
  get #awaitsFirstSteer(): boolean {
    const { startedItself, startedByHand, live } = this.#host.session;
    const isAsked = startedByHand && !!this.#definition.waitsForSteer;
    return (startedItself || (isAsked && !live?.ticks && !live?.moves)) && !this.isPiloted;
  }

  /** Whether it may go on unwatched: it is waiting for a first steer, or a pilot plays. */
  get needsNoPlayer(): boolean {
    return this.#host.session.startedItself || this.isPiloted;
  }

  /** Returns whether it needs another frame. */
  advance(now: number, input: ArcadeInput): boolean {
    const host = this.#host;
    const { session } = host;
    const game = session.playing!;
    if (this.isWaiting) return false;
    const { pilot, autopilot } = this.#element;
    // Unsteered, it would crash while the pilot's code is on its way.
    if (autopilot && !pilot && !host.optionals.ask(this.#definition.pilot)) {
      this.#ticker.rest();
      return false;
    }
    if (this.#countInMs > 0) {
      const beat = this.#beat;
      this.#countInMs -= this.#ticker.elapsed(now);
      if (beat !== this.#beat) {
        host.sound.play([{ pitch: this.#beat > 0 ? 69 : 81, volume: 0.6 }]);
        host.element.requestUpdate();
      }
      return true;
    }
    const step = (): boolean => {
      if (this.isPiloted) this.#askPilot(game);
      else input.beforeTick?.();
      if (session.playing === game) game.tick();
      return session.playing === game && !this.isWaiting;
    };
    this.#ticker.advance(now, () => game.tickMs, step);
    return true;
  }

  configuring(): void {
    if (this.#element.autopilot) this.#host.optionals.need(this.#definition.pilot);
  }

  reset(): void {
    this.hasCues = this.isSlow = false;
  }

  propertyChanged(name: string): void {
    if (name === 'pilot' || name === 'autopilot') this.#host.session.reviewActivity();
  }

  shown(game: Arcade): void {
    if (this.#host.session.replay) return;
    this.#ticker.blend = 1;
    this.#ticker.rest();
    this.#builtInPilot = undefined;
    this.#countInMs = this.#definition.leadInMs ?? 0;
    this.#isLeadIn = true;
    if (game.ticks) this.isSlow = game.slow;
  }

  activityChanged(): void {
    const { session, sound } = this.#host;
    const { live, playing, isRunning } = session;
    if (playing && playing.slow !== this.isSlow) playing.send(SLOW, +this.isSlow);
    if (!isRunning) {
      this.#ticker.rest();
      // No count-in follows a correction, since the player is already watching.
      const isCorrecting = playing && session.holds.size === 1 && session.holds.has('correction');
      if (live && session.phase !== 'ready' && !isCorrecting) {
        this.#countInMs = COUNT_IN_BEATS * BEAT_MS;
        this.#isLeadIn = false;
      }
    }
    if (this.needsNoPlayer || this.isWaiting || this.#isResting) this.#countInMs = 0;
    sound.music(isRunning && !this.#awaitsFirstSteer && !this.hasCues, this.#definition.tune);
  }

  /** An answer may bring the world to rest in the middle of a tick, or of a count-in. */
  answered(): void {
    if (!this.#isResting) return;
    this.#countInMs = 0;
    this.#ticker.blend = 1;
    this.#ticker.rest();
  }

  /** Any steer wakes a waiting game, even straight on or backward, and so does an answer. Letting go does not. */
  attempted(action: unknown): void {
    const { session } = this.#host;
    const { type, to } = (action ?? {}) as { type?: string; to?: string };
    const isAwaited = session.startedByHand || (session.startedItself && !this.isPiloted);
    const wakes = type === 'answer' || (type === 'steer' && to !== 'none');
    if (!isAwaited || !session.playing || !wakes) return;
    session.startedItself = session.startedByHand = false;
    session.reviewActivity();
    this.#host.element.requestUpdate();
  }

  /** A game can end with no steer, and the next may be a script's. */
  ended(): void {
    this.#host.session.startedByHand = false;
  }

  present(game: Arcade): Share {
    const { session, text, runner } = this.#host;
    // The prompt would cover what a resting game is there to show.
    const isPrompted = this.isWaiting && !this.#isResting;
    const how = isPrompted && (runner.view as ArcadeView).howToSteer?.(game);
    const prompt =
      isPrompted &&
      html`<div class="prompt">
        <span .textContent=${text.t('steerToStart')}></span>
        ${how ? html`<small data-line=${how}></small>` : nothing}
      </div>`;
    const count =
      this.#beat > 0 && html`<div class="count" .textContent=${text.number(this.#beat)}></div>`;
    return { overlay: [(session.playing && (prompt || count)) || undefined] };
  }

  get #beat(): number {
    return this.#isLeadIn ? 0 : Math.ceil(this.#countInMs / BEAT_MS);
  }

  #askPilot(game: Arcade): void {
    const element = this.#element;
    const pilot =
      element.pilot ??
      (this.#builtInPilot ??= this.#host.optionals.ask(this.#definition.pilot)?.createPilot());
    this.#host.session.startedItself = false;
    try {
      const action = pilot?.(game.snapshot());
      if (action) game.act(action, true);
    } catch (error) {
      console.warn(`<${element.localName}> The pilot threw, and was dropped.`, error);
      if (element.pilot) element.pilot = null;
      else element.autopilot = false;
    }
  }
}
