import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { KeysController, type KeyHandlers } from '../controllers/keys.js';
import { FrameRequest, whileConnected } from '../controllers/lifetime.js';
import { LookController, type Look } from '../controllers/look.js';
import type { PictureFailure, PictureSlot } from '../controllers/picture.js';
import { PointerController, type PointerHandlers } from '../controllers/pointer.js';
import { Presence } from '../controllers/presence.js';
import { Sound } from '../controllers/sound.js';
import { Surface, type Box } from '../controllers/surface.js';
import { TextController, type Translate } from '../controllers/text.js';
import { quote } from '../core/field.js';
import { keywordField, objectField, switchField, textField } from '../core/fields.js';
import type { Change, Engine, Game } from '../core/game.js';
import type { StateOf } from '../core/headless.js';
import { isObject, readRecord, type GameRecord } from '../core/record.js';
import type { GameTypes } from '../core/rules.js';
import { seedField } from '../core/seed.js';
import type { Strings } from '../locales/registry.js';
import { LOSE_SOUND, WIN_SOUND, celebrate } from './celebrate.js';
import type { Control, Picker, Readout } from './controls.js';
import { Dealer } from './dealer.js';
import { emit, report, type EventsOf, type Phase } from './events.js';
import { FormElement } from './form-element.js';
import { Frame } from './frame.js';
import { routeKey } from './key-routing.js';
import { Menus, type MenuContent } from './menus.js';
import { option } from './options-element.js';
import { Results, type Result } from './results.js';
import { Reward } from './reward.js';
import { Saves, type Best } from './saves.js';
import { Session } from './session.js';
import { controlStyles } from './styles/controls.js';
import { frameStyles } from './styles/frame.js';
import { screenStyles } from './styles/screens.js';

export type InputHandlers = PointerHandlers & KeyHandlers;

export type Target = { cell: number } | { piece: number };

/** An element's `state`. The game's own fields are there once it has loaded. */
export type ElementState<T extends GameTypes> = Omit<StateOf<T>, 'phase' | 'best'> & {
  phase: Phase;
  best: Best | null;
  /** Days in a row with a finished daily game. */
  streak: number;
  replaying: boolean;
};

/**
 * What all five tags share: the public contract, wired to the controllers and the frame. A game
 * extends `PuzzleElement` or `ArcadeElement` and fills in the protected hooks.
 *
 * @fires {CustomEvent<ResultDetail>} solved - Once per game won. It bubbles and is composed.
 * @fires {CustomEvent<GameOverDetail>} gameover - Once per game lost. It bubbles and is composed.
 * @fires {CustomEvent<PhaseDetail>} ready - A game has been dealt.
 * @fires {CustomEvent<PhaseDetail>} start - Play has begun.
 * @fires {CustomEvent<PhaseDetail>} pause - The game has paused, or has been restored paused.
 * @fires {CustomEvent<PhaseDetail>} resume - Play goes on after a pause.
 * @fires {CustomEvent<null>} statechange - `state` has changed: at most once a frame.
 * @fires {CustomEvent<ErrorDetail>} error - An attribute, a picture or a record was refused, or storage failed.
 * @slot start - Added to the start screen.
 * @slot solved - Added to the result screen after a win.
 * @slot gameover - Added to the result screen after a loss.
 * @slot reward - A `<template>` that is stamped into the page on an unassisted win.
 * @csspart frame - The box around everything.
 * @csspart hud - The bar of readouts and buttons.
 * @csspart readout - One label with its value.
 * @csspart button - Every button.
 * @csspart primary - A screen's main button.
 * @csspart board - The area that is played on.
 * @csspart screen - The layer of any screen. It is also named `start`, `pause`, `result`, `error`, `help`, `menu`, `options` or `confirm`.
 * @csspart card - The box on a screen.
 * @csspart title - A screen's heading.
 * @csspart notice - A passing message.
 * @cssprop --playtags-accent - Main buttons, cursors and highlights.
 * @cssprop --playtags-on-accent - Text on the accent. Black or white by itself, to suit it.
 * @cssprop --playtags-background - The bar and the cards.
 * @cssprop --playtags-surface - The table or field.
 * @cssprop --playtags-text - Text and icons.
 * @cssprop --playtags-font - The font family.
 * @cssprop --playtags-radius - The roundness of corners.
 */
export abstract class GameElement<T extends GameTypes, G extends Game<T>> extends FormElement {
  static override styles: CSSResultGroup = [frameStyles, controlStyles, screenStyles];

  /** Any text: the same seed and rules give the same game. `daily` is the player's date. */
  @option(seedField) seed!: string | null;
  /** Skips the start screen, without taking the focus. */
  @option(switchField('autostart')) autostart!: boolean;
  /** Silences the game. The player's mute button changes the property too. */
  @option(switchField('muted')) muted!: boolean;
  /** `none` removes the start, pause and result screens. */
  @option(keywordField(['all', 'none'])) screens!: 'all' | 'none';
  /** The look. `auto` follows the page's `color-scheme`. */
  @option(keywordField(['auto', 'light', 'dark', 'classic']))
  theme!: 'auto' | 'light' | 'dark' | 'classic';
  /** Keeps the game in progress and the best results under this key. */
  @option(textField) storageKey!: string | null;
  /** Replaces any of the strings, by key. */
  @option(objectField('an object of strings by key', isObject), { attribute: false })
  strings!: Strings | null;
  /** Which readouts and buttons to show. Each game declares it, with its own words. */
  abstract hud: string[] | null;

  protected abstract readonly engine: Engine<T, G>;
  /** The first part of this game's string keys. */
  protected abstract readonly stringPrefix: string;
  /** The English of the frame and the game. */
  protected abstract readonly english: Strings;
  protected abstract readonly input: InputHandlers;
  /** The picture that the deal waits for. */
  protected readonly pictures?: PictureSlot;
  /** Whether the game runs by itself, and so cannot be left unwatched. */
  protected abstract readonly isRealTime: boolean;

  protected readonly text = new TextController(
    this,
    () => this.english,
    () => this.invalidate(),
  );
  protected readonly t: Translate = this.text.t;
  protected readonly sound = new Sound(this);
  protected readonly surface = new Surface(this, () => this.#resized());
  protected readonly pointers = new PointerController(
    this,
    this.surface,
    () => this.input,
    () => this.acceptsInput,
  );
  protected readonly keys = new KeysController(
    this,
    (event, target) => this.#keyDown(event, target),
    (code) => this.input.keyUp?.(code),
  );
  protected readonly session: Session<T, G> = new Session<T, G>(this, {
    engine: () => this.engine,
    setupFor: (options) => {
      this.#viewed = undefined;
      this.frame.setAspect(this.aspectFor(options));
      return this.setupFor(options);
    },
    sync: () => this.sync(),
    shown: (game) => this.#shown(game),
    changed: (change, game) => this.gameChanged(change, game),
    phaseChanged: () => this.#phaseChanged(),
    ended: (game) => this.#ended(game),
  });
  readonly #look = new LookController(this, () => this.#lookChanged());
  protected readonly frame = new Frame(this, this.surface, this.#look);
  protected readonly menus = new Menus(this, this.session, this.frame, this.t);
  readonly #saves = new Saves(
    () => this.stateChanged(),
    (error) => {
      this.notify(this.t('storageFailed'));
      report(this, 'storage', `The game cannot be saved: ${error.name}: ${error.message}`);
    },
  );
  protected readonly dealer = new Dealer<T, G>(
    this,
    this.session,
    this.#saves,
    () => this.engine,
    (game) => this.#offeredPicker(game)?.picks ?? [],
  );
  readonly #results = new Results(this, this.#saves, this.text);
  readonly #reward = new Reward(this);
  readonly #presence = new Presence(this, this.surface.element, (was) => this.#sightChanged(was));
  readonly #drawing = new FrameRequest(this, (now) => this.#drawFrame(now));
  readonly #stateEvent = new FrameRequest(this, () => emit(this, 'statechange'));
  #state?: ElementState<T>;
  #stateRevision?: number;
  /** The game that the view has been told of. */
  #viewed?: G;
  #resumeInSight = false;

  constructor() {
    super();
    whileConnected(this, (listen, view) => {
      const catchUp = (): unknown => view.document.hidden || this.dealer.catchUp();
      listen(view, 'focus', catchUp);
      listen(view.document, 'visibilitychange', catchUp);
      // With no screen to click, the board itself starts and resumes the game.
      listen(this.surface.element, 'pointerdown', () => {
        const waitingIn = this.phase;
        const onClick = (): unknown => this.phase === waitingIn && this.#continueByHand();
        this.surface.element.onclick = waitingIn === 'playing' ? null : onClick;
      });
      if (this.hasUpdated) this.activityChanged();
      // A move to another parent is over by then. A replay that is gone would never end.
      return () => queueMicrotask(() => this.isConnected || this.session.closeReplay());
    });
  }

  /** A plain snapshot of the game, the same object until the game changes. */
  get state(): ElementState<T> {
    this.settle();
    const { game, phase, replay } = this.session;
    if (!this.#state || this.#stateRevision !== game?.revision) {
      const blank = { game: this.engine.rules.game, seed: this.seed ?? '' };
      this.#stateRevision = game?.revision;
      this.#state = {
        ...(game?.snapshot() ?? { ...blank, moves: 0, score: 0, timeMs: 0 }),
        ...{ phase, best: this.best && { ...this.best } },
        ...{ streak: this.#saves.streak, replaying: !!replay },
      } as ElementState<T>;
    }
    return this.#state;
  }

  /** Begins play: once loaded if it is loading, and with a new game after a result. */
  start(): void {
    this.settle();
    this.menus.forget();
    this.session.start();
  }

  /** Pauses the game, or a replay. */
  pause(): void {
    this.settle();
    this.session.pause();
    this.#resumeInSight = false;
  }

  /** Plays on after a pause. */
  resume(): void {
    this.settle();
    this.menus.forget();
    this.session.resume();
  }

  /** Sets up the same deal again. */
  restart(): void {
    this.settle();
    this.menus.forget();
    this.session.restart();
  }

  /** Deals afresh; where `seed` is set, that is the same deal. */
  newGame(): void {
    const before = this.session.live;
    this.settle();
    this.menus.forget();
    // Settling may have dealt already.
    if (!this.session.live || this.session.live === before) this.session.newGame();
  }

  /** As `newGame()`, and drops the player's choices too. */
  reset(): void {
    this.dealer.choices = {};
    this.invalidate();
    this.newGame();
  }

  /** Gives the game the keys. */
  override focus(options?: FocusOptions): void {
    this.settle();
    if (this.isConnected) this.performUpdate();
    this.frame.focusTarget.focus(options);
  }

  /** Makes a move, as the player's input does. Returns whether it was legal. */
  act(action: T['action']): boolean {
    this.settle();
    return this.makeMove(action);
  }

  /** Where a cell or a piece is in the viewport, or null if there is no such thing. */
  rectOf(target: Target): DOMRect | null {
    this.settle();
    if (this.isConnected) this.performUpdate();
    this.surface.measure();
    const box = this.game && isObject(target) && this.boxOf(target, this.game);
    return box ? this.surface.toClient(box) : null;
  }

  /** The record of the game so far, or null before it has loaded. */
  save(): GameRecord | null {
    this.settle();
    this.sync();
    return this.session.live?.save() ?? null;
  }

  /** Continues from a record, or its JSON, paused. Returns false for a bad one. */
  restore(record: GameRecord | string): boolean {
    this.settle();
    const game = this.dealer.rebuild(record);
    if (game) {
      this.menus.forget();
      this.session.restore(game);
    }
    return !!game;
  }

  /** Plays a record back. Resolves true at its end, or false if it is bad or was cut short. */
  async replay(record: GameRecord | string): Promise<boolean> {
    this.settle();
    if (this.phase === 'loading') await this.session.loaded();
    if (!this.session.live) return false;
    this.menus.forget();
    return this.dealer.guard(() => this.session.watch(readRecord(record))) ?? false;
  }

  /** @internal */
  formStateRestoreCallback(record: string): void {
    // Storage knows better: the player may have gone on in another tab.
    if (this.storageKey) return;
    this.settle();
    this.dealer.bring(record);
  }

  // What a game provides.

  /** The width over the height that the stage should have, where the page sets no height. */
  protected abstract aspectFor(options: T['options']): number;

  /** What the page fixes for a new deal. The surface has been measured. */
  protected setupFor(_options: T['options']): object {
    return {};
  }

  /** Another game is on the board: a deal, a restore, or a jump in a replay. */
  protected abstract dealt(game: G): void;

  /** One move, undo or tick has happened, in play or in a replay. */
  protected abstract changed(change: Change<T>, game: G): void;

  /** Draws the board. Returns whether it is still moving, and so needs another frame. */
  protected abstract draw(now: number, game: G): boolean;

  /** The surface has a new size or lost its pixels, or the look has changed. A draw follows. */
  protected restyled(): void {}

  /** The phase has changed. A draw follows. */
  protected phaseChanged(): void {}

  protected abstract boxOf(target: Target, game: G): Box | undefined;

  protected abstract readouts(game: G): Readout[];

  protected abstract controls(game?: G): Control[];

  protected picker(_game: G): Picker | undefined {
    return undefined;
  }

  protected abstract result(game: G): Result;

  /** The parts of the readable line that a form or a share sends. */
  protected abstract summary(game: G): string[];

  /** What goes over the board, such as a toolbar. */
  protected renderOverlay(_game: G): unknown {
    return nothing;
  }

  /** What the best results take from a finished game. */
  protected bestOf({ score, phase, timeMs, moves }: G): Best {
    const isWin = phase === 'solved';
    return { score, timeMs: isWin ? Math.round(timeMs) : null, moves: isWin ? moves : null };
  }

  // What a game can use.

  /** The game on the board, which may be a replay's. */
  protected get game(): G | undefined {
    return this.session.game;
  }

  protected get phase(): Phase {
    return this.session.phase;
  }

  protected get look(): Look {
    return this.#look.value;
  }

  protected get best(): Best | null {
    return this.game ? this.#saves.bestFor(this.game.options) : null;
  }

  protected requestDraw(): void {
    this.#drawing.request();
  }

  /** Speaks to a screen reader. A replay is silent. */
  protected announce(text: string): void {
    if (!this.session.replay) this.frame.messages.say(text);
  }

  /** Shows a short message, and speaks it. */
  protected notify(text: string): void {
    this.frame.messages.notify(text);
  }

  /** Tells the author why a picture failed: in English, whatever the player reads. */
  protected reportPicture({ key, name }: PictureFailure, prefix = ''): void {
    report(this, 'image', `${prefix}${quote(name)}: ${this.english[key] as string}`);
  }

  /** Deals again with the player's choice of rule properties. */
  protected choose(choices: Record<string, unknown>): void {
    this.dealer.choices = { ...this.dealer.choices, ...choices };
    this.invalidate();
  }

  // What the two kinds of game build on.

  /** Whether time passes in the live game. */
  protected get isRunning(): boolean {
    return !!this.session.playing && this.isInSight && !this.isDisabled;
  }

  protected get isInSight(): boolean {
    return this.isConnected && this.#presence.inSight !== false;
  }

  protected get acceptsInput(): boolean {
    return !!this.session.playing && !this.menus.isOpen;
  }

  /** Whether a game that paused out of sight may go on by itself when it is back. */
  protected get resumesItself(): boolean {
    return !this.isRealTime;
  }

  /** Brings the clock up to now. */
  protected sync(): void {}

  /** The phase or the game's visibility has changed: time to start or stop clocks. */
  protected activityChanged(): void {
    if (!this.isInSight) this.session.replay?.ticker.rest();
    else this.requestDraw();
  }

  /** Moves time on before a draw. Returns whether it needs another frame. */
  protected advance(_now: number): boolean {
    return false;
  }

  protected makeMove(action: unknown, assisted = false): boolean {
    this.sync();
    return this.session.playing?.act(action, assisted) ?? false;
  }

  protected gameChanged(change: Change<T>, game: G): void {
    this.changed(change, game);
    this.requestDraw();
  }

  /** `isUrgent` fires the event now, so that a clock at rest asks for no frames. */
  protected stateChanged(isUrgent = false): void {
    this.#state = undefined;
    this.requestUpdate();
    if (!isUrgent) this.#stateEvent.request();
    else if (!this.#stateEvent.isPending) emit(this, 'statechange');
  }

  /** As `stateChanged`, for a tick that changes nothing in the frame. */
  protected stateTicked(): void {
    this.#stateEvent.request();
  }

  /** Hands the live game to storage, the reward and the form. */
  protected persist(): void {
    const { live } = this.session;
    const isEarned = this.#isEarned;
    if (live) this.#saves.keep(live, this.dealer.choices);
    this.#reward.show(isEarned);
    this.setCompleted(isEarned, this.t('required'), this.surface.element);
    this.setFormValue(
      isEarned,
      () =>
        live && { line: this.#results.line(live, this.summary(live)), record: live.serialize() },
    );
  }

  protected menuContent(game?: G): MenuContent {
    const { t, stringPrefix: prefix, phase } = this;
    const isOver = game && (phase === 'solved' || phase === 'over');
    return {
      title: t(`${prefix}.title`),
      tagline: t(`${prefix}.tagline`),
      help: () => [...t(`${prefix}.help`).split('\n'), t('helpKeys')],
      readouts: game ? [...this.readouts(game), this.#bestReadout(game)] : [],
      controls: this.controls(game),
      picker: game && this.#offeredPicker(game),
      hasProgress:
        game?.phase === 'playing'
          ? (this.isRealTime ? game.score : game.moves) > 0
          : this.#isEarned && this.#hasPrize,
      isRealTime: this.isRealTime,
      result: isOver ? this.#result(game) : undefined,
      share: { isOffered: this.#results.isDaily, run: () => void this.#share(game!) },
      extras: [],
    };
  }

  /** The board's name for a screen reader. */
  protected get boardLabel(): string {
    return this.t(`${this.stringPrefix}.title`);
  }

  protected override optionChanged(name: string): void {
    super.optionChanged(name);
    if (name === 'muted') this.sound.refresh();
    if (name === 'seed' || name === 'required' || name in this.engine.rules.fields) {
      this.dealer.choices = {};
      this.menus.forget();
    }
  }

  protected override optionsSettled(): void {
    const { session } = this;
    this.complain('', this.dealer.readOptions());
    this.prepare(session.options);
    this.dealer.refresh(this.pictures, this.#hasPrize);
    if (this.autostart && this.phase === 'ready') {
      session.startedItself = true;
      session.start();
    }
    this.persist();
    this.requestDraw();
  }

  /** Asks for whatever the options need loaded. */
  protected prepare(_options: T['options']): void {}

  protected override render(): TemplateResult {
    const { game, phase, t } = this;
    const content = this.menuContent(game);
    const { bar, screen } = this.menus.render(content, this.surface.width);
    const isPausedPuzzle = phase === 'paused' && !this.isRealTime && !this.session.replay;
    const canDock = screen?.name === 'result' || (screen?.name === 'start' && !this.look.classic);
    return this.frame.render({
      ...{ bar, screen, theme: this.theme, lang: this.text.lang, label: this.boardLabel },
      description: content.help().join(' '),
      isDisabled: this.isDisabled,
      isLive: this.acceptsInput,
      isVeiled: !game || isPausedPuzzle,
      isDocked: canDock && !this.isRealTime,
      loading: phase === 'loading' ? t('loading') : undefined,
      overlay: game && this.renderOverlay(game),
      below: this.screens === 'none' ? html`<slot name="reward"></slot>` : nothing,
    });
  }

  protected override firstUpdated(): void {
    this.#look.read();
    if (this.autofocus && !this.ownerDocument.activeElement?.matches(':not(body)')) {
      this.frame.focusSoon();
    }
  }

  protected override updated(): void {
    if (this.look.classic !== (this.theme === 'classic')) this.#look.read();
  }

  #keyDown(event: KeyboardEvent, target: Element): boolean {
    return routeKey(event, target, {
      shortcut: (key) => this.menus.shortcut(key, event),
      holdsScrolling: !this.menus.isOpen && /playing|solved|over/.test(this.phase),
      game: this.acceptsInput ? () => this.input.keyDown?.(event) : undefined,
      menus: (key) => this.menus.keyDown(key),
      screen: this.frame.screen,
      activate: () => this.#continueByHand(),
    });
  }

  #continueByHand(): void {
    if (this.session.replay) this.menus.togglePause();
    // One tap too many must not clear away a win.
    else if (!this.frame.screen && this.session.live && this.phase !== 'solved')
      this.session.start();
  }

  #shown(game: G): void {
    this.pointers.cancelAll();
    this.frame.messages.clearNotice();
    this.frame.setAspect(this.aspectFor(game.options));
    if (this.phase === 'ready') this.#saves.discard();
    if (!this.session.replay) void this.#saves.readResults(game.options);
    this.#viewed = game;
    this.gameShown(game);
  }

  protected gameShown(game: G): void {
    this.dealt(game);
  }

  #phaseChanged(): void {
    this.setCustomState(this.phase);
    if (!this.session.playing) {
      this.pointers.cancelAll();
      this.keys.releaseAll();
    }
    if (this.phase === 'solved' || this.phase === 'over') this.frame.messages.clearNotice();
    this.#resumeInSight = false;
    this.session.replay?.ticker.rest();
    this.activityChanged();
    this.phaseChanged();
    this.persist();
    this.stateChanged();
    this.requestDraw();
  }

  #ended(game: G): void {
    const isWin = game.phase === 'solved';
    // A lost puzzle has no result to compare.
    const isNewBest = (isWin || this.isRealTime) && this.#results.add(game, this.bestOf(game));
    const isPlain = this.look.reducedMotion || this.look.classic;
    this.menus.forget();
    this.sound.play(isWin ? WIN_SOUND : LOSE_SOUND);
    if ((isWin || isNewBest) && this.isInSight && !isPlain) celebrate(this.frame.stage);
    this.announce(this.#results.spoken(this.#result(game)));
  }

  #sightChanged(was?: boolean): void {
    const { session } = this;
    this.sync();
    if (this.isInSight) {
      if (this.#resumeInSight && !this.menus.isOpen) session.resume();
      this.#look.read();
    } else if (was && session.playing) {
      const { resumesItself } = this;
      session.pause();
      this.#resumeInSight = resumesItself;
    }
    // A game that began out of sight keeps its phase, and only holds its clock.
    this.activityChanged();
  }

  #drawFrame(now: number): void {
    const { replay } = this.session;
    let isMoving = this.isRunning && this.advance(now);
    if (replay?.isPlaying && this.isInSight) {
      replay.advance(now);
      isMoving = true;
      if (replay.isPlaying) this.stateChanged();
      else this.#phaseChanged();
    }
    const { game } = this;
    if (game && this.surface.width && this.draw(now, game)) isMoving = true;
    if (isMoving && this.isInSight) this.requestDraw();
  }

  #resized(): void {
    this.frame.measureText();
    this.#look.read();
    this.#lookChanged();
    // Resizing has cleared the canvases; waiting for a frame would show them blank.
    if (this.#viewed && this.#viewed === this.game) this.draw(performance.now(), this.#viewed);
  }

  #lookChanged(): void {
    if (this.#viewed && this.#viewed === this.game && this.surface.width) this.restyled();
    this.requestUpdate();
    this.requestDraw();
  }

  get #isEarned(): boolean {
    const { live } = this.session;
    return live?.phase === 'solved' && !live.assisted;
  }

  get #hasPrize(): boolean {
    return this.required || !!this.#reward.template;
  }

  /** The author's rules stand: a player may not swap a set game for an easier one. */
  #offeredPicker(game: G): Picker | undefined {
    const picker = this.picker(game);
    if (!picker || this.hud?.includes(picker.word)) return picker;
    const isSet = ['seed', ...picker.picks].some((name) => this.isGiven(name));
    return isSet || this.#hasPrize || this.hud?.length === 0 ? undefined : picker;
  }

  #bestReadout(game: G): Readout {
    return { ...this.#results.bestReadout(game), ...(!this.isRealTime && { optional: true }) };
  }

  #result(game: G): Result {
    return this.#results.complete(game, this.result(game));
  }

  async #share(game: G): Promise<void> {
    const title = this.t(`${this.stringPrefix}.title`);
    const notice = await this.#results.share(title, game, this.summary(game));
    if (notice) this.notify(notice);
  }
}

// Declared apart from the class, so that it adds types and no code.
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- merging needs the same parameters
export interface GameElement<T extends GameTypes, G extends Game<T>> {
  addEventListener<Type extends keyof EventsOf<T['action']>>(
    type: Type,
    listener: (this: this, event: EventsOf<T['action']>[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Type extends keyof EventsOf<T['action']>>(
    type: Type,
    listener: (this: this, event: EventsOf<T['action']>[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement['removeEventListener']>): void;
}
