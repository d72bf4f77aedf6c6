import { html, nothing, type CSSResultGroup } from 'lit';
import { watchGamepads, type PadHandlers } from '../controllers/gamepads.js';
import { Particles } from '../controllers/particles.js';
import { watchFocusLoss } from '../controllers/presence.js';
import type { Tune } from '../controllers/sound.js';
import { Ticker } from '../controllers/ticker.js';
import { arcadeFields, type Arcade, type ArcadeState, type ArcadeTypes } from '../core/arcade.js';
import { objectField, switchField } from '../core/fields.js';
import type { Change } from '../core/game.js';
import { SLOW } from '../core/record.js';
import { chips, type Control, type Picker, type Readout } from './controls.js';
import { GameElement, type InputHandlers } from './game-element.js';
import { COMMON_WORDS, timeReadout, wanted } from './hud.js';
import * as icons from './icons.js';
import type { MenuContent } from './menus.js';
import { option } from './options-element.js';
import type { Result } from './results.js';
import { arcadeStyles } from './styles/arcade.js';

/** The `hud` words of every arcade game. */
export const ARCADE_WORDS = [...COMMON_WORDS, 'level', 'goal', 'mode', 'slow', 'cues'];

export type Pilot<T extends ArcadeTypes> = (state: ArcadeState<T>) => T['action'] | undefined;

export interface ArcadeInput extends InputHandlers, PadHandlers {
  /** Before each live tick, unless a pilot steers: the place to turn held input into a steer. */
  beforeTick?(): void;
}

const COUNT_IN_BEATS = 3;
const BEAT_MS = 400;
const HUD_INTERVAL_MS = 90;

const pilotField = objectField('a function', (input) => typeof input === 'function');

/**
 * What the two arcade games share: the loop, pilots, the count-in and the player's aids.
 *
 * @fires {CustomEvent<{ score, level }>} score - The score has changed.
 */
export abstract class ArcadeElement<T extends ArcadeTypes> extends GameElement<T, Arcade<T>> {
  static override styles: CSSResultGroup = [GameElement.styles, arcadeStyles];

  /** Counts down from this time; the property is in seconds. */
  @option(arcadeFields.timeLimit) timeLimit!: number | string | null;
  /** Wins the game at this score. */
  @option(arcadeFields.goal) goal!: number | null;
  /** Scales the pace: `0.5` is half. */
  @option(arcadeFields.speed) speed!: number;
  /** Lets the built-in pilot play. */
  @option(switchField('autopilot')) autopilot!: boolean;
  /** Asked for an action at each tick. It wins over `autopilot`. */
  @option(pilotField, { attribute: false }) pilot!: Pilot<T> | null;

  protected abstract override readonly input: ArcadeInput;
  /** The music of play. */
  protected readonly tune?: Tune;
  /** How long the game holds still at its start, for the player to find their place. */
  protected readonly leadInMs: number = 0;
  protected readonly isRealTime = true;
  protected readonly particles = new Particles(() => this.look);
  /** Whether the player wants sounds that tell where to go. */
  protected hasCues = false;
  #isSlow = false;
  readonly #ticker = new Ticker();
  #builtInPilot?: Pilot<T>;
  #countInMs = 0;
  /** The lead-in is a count-in with no numbers. */
  #isLeadIn = false;
  #isHudStale = false;
  #hudTimeMs = 0;
  #reported = { score: 0, second: 0 };

  constructor() {
    super();
    watchFocusLoss(this, () => {
      if (this.session.playing && !this.resumesItself) this.session.pause();
    });
    watchGamepads(
      this,
      () => (this.acceptsInput ? this.input : {}),
      (button) => {
        const primary = this.frame.screen?.primary;
        if (primary) primary.run();
        else if (this.phase !== 'playing') this.start();
        else if (button === 'start') this.pause();
      },
    );
  }

  /** As `newGame()`, and drops the player's choices too. */
  override reset(): void {
    this.hasCues = this.#isSlow = false;
    super.reset();
  }

  /** A fresh pilot for `autopilot`. */
  protected abstract createPilot(): Pilot<T>;

  /** How far to draw between the last tick but one (0) and the last (1). */
  protected get blend(): number {
    return (this.session.replay?.ticker ?? this.#ticker).blend;
  }

  /** A picker for `mode`. Each word needs the strings `<prefix>.<word>` and `<prefix>.<word>.tip`. */
  protected modePicker(words: readonly string[], chosen: readonly string[]): Picker {
    const { t, stringPrefix: prefix } = this;
    const toggle = (word: string): void => {
      const isOn = !chosen.includes(word);
      this.choose({ mode: this.modesWith(chosen, word, isOn) });
      if (isOn) queueMicrotask(() => this.notify(t(`${prefix}.${word}.tip`)));
    };
    const items = words.map((word) => ({
      label: t(`${prefix}.${word}`),
      title: t(`${prefix}.${word}.tip`),
      pressed: chosen.includes(word),
      pick: () => toggle(word),
    }));
    return { word: 'mode', picks: ['mode'], render: () => chips(t('mode'), items) };
  }

  /** The modes after the player turns one on or off. Override it where two cannot combine. */
  protected modesWith(chosen: readonly string[], word: string, isOn: boolean): string[] {
    return isOn ? [...chosen, word] : chosen.filter((other) => other !== word);
  }

  protected readouts(game: Arcade<T>): Readout[] {
    const { t, text } = this;
    const { goal, timeLimit } = game.options;
    const readouts: Readout[] = [
      { word: 'score', label: t('score'), value: text.number(game.score) },
      { ...timeReadout(game, text), optional: !timeLimit },
      { word: 'level', label: t('level'), value: text.number(game.world.level) },
    ];
    if (goal) readouts.splice(1, 0, { word: 'goal', label: t('goal'), value: text.number(goal) });
    return readouts;
  }

  protected controls(_game?: Arcade<T>): Control[] {
    const { t } = this;
    const toggle = (word: string, icon: string, pressed: boolean, flip: () => void): Control => ({
      ...{ word, icon, pressed, label: t(word) },
      run: (): void => {
        flip();
        this.activityChanged();
        this.stateChanged();
      },
    });
    return [
      toggle('slow', icons.SLOW, this.#isSlow, () => (this.#isSlow = !this.#isSlow)),
      toggle('cues', icons.CUES, this.hasCues, () => (this.hasCues = !this.hasCues)),
    ];
  }

  protected result({ phase, score, timeMs }: Arcade<T>): Result {
    const { t, text } = this;
    return {
      title: t(phase === 'solved' ? 'won' : 'gameOver'),
      stats: [
        { label: t('score'), value: text.number(score) },
        { label: t('time'), value: text.time(timeMs) },
      ],
    };
  }

  protected summary({ phase, score, timeMs }: Arcade<T>): string[] {
    const key = { solved: 'lineWon', over: 'lineLost', playing: 'lineUnfinished' }[phase];
    return [this.t(key), this.t('pointCount', { count: score }), this.text.time(timeMs)];
  }

  protected override renderOverlay(_game: Arcade<T>): unknown {
    if (!this.session.playing) return nothing;
    if (this.#isWaiting) return html`<div class="prompt">${this.t('steerToStart')}</div>`;
    return this.#beat > 0
      ? html`<div class="count">${this.text.number(this.#beat)}</div>`
      : nothing;
  }

  protected override menuContent(game?: Arcade<T>): MenuContent {
    const content = super.menuContent(game);
    return {
      ...content,
      help: () => [...content.help(), this.t('arcadeKeys')],
      // Whatever `hud` says, the player can reach the aids from the pause screen.
      extras: wanted(content.controls, ['slow', 'cues']),
    };
  }

  /** Nothing can happen to the player of a game that waits, or that plays itself. */
  protected override get resumesItself(): boolean {
    return this.#isWaiting || this.#isPiloted;
  }

  protected override optionChanged(name: string): void {
    super.optionChanged(name);
    if (name === 'pilot' || name === 'autopilot') this.activityChanged();
  }

  protected override gameShown(game: Arcade<T>): void {
    this.particles.clear();
    if (!this.session.replay) {
      this.#ticker.blend = 1;
      this.#ticker.rest();
      this.#builtInPilot = undefined;
      this.#countInMs = this.leadInMs;
      this.#isLeadIn = true;
      this.#reported = { score: game.score, second: 0 };
      if (game.ticks) this.#isSlow = game.slow;
    }
    super.gameShown(game);
  }

  protected override activityChanged(): void {
    super.activityChanged();
    const { live, playing } = this.session;
    if (playing && playing.slow !== this.#isSlow) playing.send(SLOW, +this.#isSlow);
    if (!this.isRunning) {
      this.#ticker.rest();
      if (live && this.phase !== 'ready') {
        this.#countInMs = COUNT_IN_BEATS * BEAT_MS;
        this.#isLeadIn = false;
      }
    }
    if (this.resumesItself) this.#countInMs = 0;
    this.sound.music(this.isRunning && !this.#isWaiting && !this.hasCues ? this.tune : undefined);
  }

  protected override makeMove(action: unknown, assisted = false): boolean {
    const isLegal = super.makeMove(action, assisted);
    // Any steer wakes a waiting game, even straight on or backward, but letting go does not.
    const { type, to } = (action ?? {}) as { type?: string; to?: string };
    if (this.#isWaiting && this.session.playing && type === 'steer' && to !== 'none') {
      this.session.startedItself = false;
      this.activityChanged();
      this.requestUpdate();
    }
    return isLegal;
  }

  protected override advance(now: number): boolean {
    const game = this.session.playing!;
    if (this.#isWaiting) return false;
    if (this.#countInMs > 0) {
      const beat = this.#beat;
      this.#countInMs -= this.#ticker.elapsed(now);
      if (beat !== this.#beat) {
        this.sound.play([{ pitch: this.#beat > 0 ? 69 : 81, volume: 0.6 }]);
        this.requestUpdate();
      }
      return true;
    }
    const step = (): boolean => {
      if (this.#isPiloted) this.#askPilot(game);
      else this.input.beforeTick?.();
      if (this.session.playing === game) game.tick();
      return this.session.playing === game;
    };
    this.#ticker.advance(now, () => game.tickMs, step);
    return true;
  }

  protected override gameChanged(change: Change<T>, game: Arcade<T>): void {
    super.gameChanged(change, game);
    if (this.session.replay) return;
    const before = this.#reported;
    const { score, world, timeMs } = game;
    const second = Math.floor(Math.round(timeMs) / 1000);
    this.#reported = { score, second };
    if (score !== before.score || second !== before.second) this.#isHudStale = true;
    // A score that races would otherwise render the whole frame at every tick.
    if (this.#isHudStale && Math.abs(timeMs - this.#hudTimeMs) >= HUD_INTERVAL_MS) {
      this.#isHudStale = false;
      this.#hudTimeMs = timeMs;
      this.stateChanged();
    } else this.stateTicked();
    if (second !== before.second) this.persist();
    this.session.stepped(
      score === before.score ? undefined : ['score', { score, level: world.level }],
    );
  }

  get #isPiloted(): boolean {
    return !!this.pilot || this.autopilot;
  }

  /** A game that started itself holds still until its first steer. */
  get #isWaiting(): boolean {
    return this.session.startedItself && !this.#isPiloted;
  }

  get #beat(): number {
    return this.#isLeadIn ? 0 : Math.ceil(this.#countInMs / BEAT_MS);
  }

  #askPilot(game: Arcade<T>): void {
    const pilot = this.pilot ?? (this.#builtInPilot ??= this.createPilot());
    this.session.startedItself = false;
    try {
      const action = pilot(game.snapshot());
      if (action) game.act(action, true);
    } catch (error) {
      console.warn(`<${this.localName}> The pilot threw, and was dropped.`, error);
      if (this.pilot) this.pilot = null;
      else this.autopilot = false;
    }
  }
}
