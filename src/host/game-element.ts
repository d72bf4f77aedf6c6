import { LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Fields } from '../engine/field.js';
import { keywordField, switchField, textField } from '../engine/fields.js';
import type { Game } from '../engine/game.js';
import type { AnswerAction } from '../engine/questions/field.js';
import { isObject, readRecord, type GameRecord } from '../engine/record.js';
import type { GameTypes } from '../engine/rules.js';
import { seedField } from '../engine/seed.js';
import { hudField } from '../ui/hud.js';
import { optionalReplaying } from '../ui/optional-replaying.js';
import { pickerStyles } from '../ui/styles/pickers.js';
import { titleScreenStyles } from '../ui/styles/title-screens.js';
import { screenStyles } from '../ui/styles/screens.js';
import { commonStrings } from '../ui/strings.js';
import { controlStyles } from '../ui/styles/controls.js';
import { stageStyles } from '../ui/styles/stage.js';
import { frameStyles } from '../ui/styles/frame.js';
import { themeStyles } from '../ui/styles/themes.js';
import { defineAccessors } from './accessors.js';
import type { Host } from './host.js';
import type { Target } from './definition.js';
import { doorField } from './door-field.js';
import type { EventsOf } from './dom-events.js';
import type { CommonOptions } from './host-element.js';
import type { Kind } from './kind.js';
import { LateHost } from './late-host.js';
import { PORT, portOf } from './port.js';
import { codeFor } from './questions/code.js';
import { importRecord, rebuild, reportIfBad, withRecord } from './records.js';
import type { ElementState } from './state.js';
import { wire } from './wire.js';

export type ElementClass<Instance> = Omit<typeof LitElement, 'prototype'> & {
  new (): Instance;
  prototype: Instance;
};

const COMMON_ATTRIBUTES = {
  name: textField,
  required: switchField('required'),
  seed: seedField,
  autostart: switchField('autostart'),
  muted: switchField('muted'),
  screens: keywordField(['all', 'none']),
  theme: keywordField(['auto', 'light', 'dark', 'classic']),
  storage: keywordField(['auto', 'none']),
  storageKey: textField,
  headline: textField,
  loading: keywordField(['eager', 'lazy']),
  // The series reads these, so that no game carries the code for it.
  opens: doorField,
  code: doorField,
  codePrompt: textField,
};

/**
 * The one element that runs any game: the public contract, as commands to its session.
 *
 * @fires {CustomEvent<ResultDetail>} solved - Once per game won. It bubbles and is composed.
 * @fires {CustomEvent<GameOverDetail>} gameover - Once per game lost. It bubbles and is composed.
 * @fires {CustomEvent<PhaseDetail>} ready - A game has been dealt.
 * @fires {CustomEvent<PhaseDetail>} start - Play has begun.
 * @fires {CustomEvent<PhaseDetail>} pause - The game has paused, or has been restored paused.
 * @fires {CustomEvent<PhaseDetail>} resume - Play goes on after a pause.
 * @fires {CustomEvent<{ index, given, isRight }>} answer - A question has been answered.
 * @fires {CustomEvent<null>} statechange - `state` has changed: at most once a frame.
 * @fires {CustomEvent<ErrorDetail>} error - An attribute, a picture, a sound or a record was refused, or storage or a script failed.
 * @slot start - Added to the start screen.
 * @slot solved - Added to the result screen after a win.
 * @slot gameover - Added to the result screen after a loss.
 * @slot reward - A `<template>` that is stamped into the page on an unassisted win.
 * @slot question - An `<img>` that shows in place of the question that is its `alt`.
 * @slot logo - A picture for the start screen, in place of the game's art.
 * @slot backdrop - A picture in place of the table, field or sky.
 * @slot music - An `<audio>` that loops during play.
 * @slot sound-move - An `<audio>` for a move, a turn or a bounce.
 * @slot sound-score - An `<audio>` for a piece that comes home, a meal or a prize.
 * @slot sound-win - An `<audio>` for a win.
 * @slot sound-lose - An `<audio>` for a loss.
 * @csspart frame - The box around everything.
 * @csspart hud - The bar of readouts and buttons.
 * @csspart readout - One label with its value.
 * @csspart button - Every button.
 * @csspart primary - A screen's main button.
 * @csspart board - The area that is played on.
 * @csspart screen - The layer of any screen. It is also named `start`, `pause`, `result`, `error`, `help`, `menu`, `options` or `confirm`.
 * @csspart card - The box on a screen.
 * @csspart title - A screen's heading.
 * @csspart text - The line under it.
 * @csspart stars - The stars of a win.
 * @csspart badge - What calls out a new best.
 * @csspart question - The panel or card of a question.
 * @csspart choice - Each of its answers.
 * @csspart notice - A passing message.
 * @csspart spoken - What a screen reader is told.
 * @cssprop --playtags-accent - Main buttons, cursors and highlights.
 * @cssprop --playtags-on-accent - Text on the accent. Black or white by itself, to suit it.
 * @cssprop --playtags-background - The bar and the cards.
 * @cssprop --playtags-surface - The table or field.
 * @cssprop --playtags-text - Text and icons.
 * @cssprop --playtags-font - The font family.
 * @cssprop --playtags-radius - The roundness of corners.
 */
export class GameElement<T extends GameTypes = GameTypes> extends LitElement {
  /** @internal */
  static formAssociated = true;
  /** @internal How each property is read. */
  declare static fields: Fields;
  /** @internal The key of the game's name, and its English. */
  declare static title: [string, string];

  /** @internal The class of one game's elements: this one, with that game's properties and styles. */
  static running<G extends Game>(kind: Kind<G>): unknown {
    const { definition } = kind;
    const attributes: Fields = {
      ...COMMON_ATTRIBUTES,
      ...kind.attributes,
      ...kind.engine.rules.fields,
      ...definition.attributes,
      hud: hudField([...kind.hudWords, ...(definition.hudWords ?? [])]),
    };
    const styles = [
      themeStyles,
      frameStyles,
      stageStyles,
      controlStyles,
      screenStyles,
      titleScreenStyles,
      pickerStyles,
      kind.styles,
      definition.styles ?? [],
    ].flat();
    const strings = { ...commonStrings, ...kind.strings, ...definition.strings };
    const whole = { ...kind, styles, strings };
    const Running = class extends GameElement {
      constructor() {
        super(whole as unknown as Kind);
      }
    };
    Running.fields = defineAccessors(
      Running,
      attributes,
      kind.properties,
      (element: GameElement) => element.#late.properties,
    );
    Running.title = [`${definition.name}.title`, strings[`${definition.name}.title` as never]];
    // Wiring puts the port on the element itself.
    Object.defineProperty(Running.prototype, PORT, {
      get(this: GameElement) {
        return portOf(this.#late.get().element);
      },
    });
    // React assigns whatever the element has a property for, and one that throws blanks the app.
    for (const name of ['state', 'validity', 'validationMessage']) {
      Object.defineProperty(Running.prototype, name, {
        ...Object.getOwnPropertyDescriptor(GameElement.prototype, name),
        set(this: GameElement): void {
          this.#late.properties.complain(name, `${name} can only be read.`);
        },
      });
    }
    type Methods = Record<string, () => unknown>;
    for (const name of kind.methods) {
      (Running.prototype as unknown as Methods)[name] = function (this: GameElement): unknown {
        return (this.#wake().runner.methods as Methods)[name]();
      };
    }
    return Running;
  }

  readonly #internals = this.attachInternals();
  readonly #late: LateHost;

  /** @internal */
  constructor(kind: Kind) {
    super();
    this.#late = new LateHost(this, (properties) => wire(this, properties, this.#internals, kind));
  }

  /** A plain snapshot of the game, the same object until the game changes. */
  get state(): ElementState<T> {
    return this.#settle().snapshots.current as ElementState<T>;
  }

  /** The form that the game belongs to. To assign a form's `id` sets the `form` attribute. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  set form(form: HTMLFormElement | string | null | undefined) {
    const id = typeof form === 'string' ? form : form?.getAttribute?.('id');
    if (id) this.setAttribute('form', id);
    else this.removeAttribute('form');
  }

  /** As on a native control: `valueMissing` while a required game is not won. */
  get validity(): ValidityState {
    return this.#settledInternals().validity;
  }

  /** As on a native control. */
  get validationMessage(): string {
    return this.#settledInternals().validationMessage;
  }

  /** As on a native control. */
  checkValidity(): boolean {
    return this.#settledInternals().checkValidity();
  }

  /** As on a native control. */
  reportValidity(): boolean {
    return this.#settledInternals().reportValidity();
  }

  /** Begins play: once loaded if it is loading, and with a new game after a result. */
  start(): void {
    this.#closeDialog().dealer.start();
  }

  /** Pauses the game, or a replay. */
  pause(): void {
    this.#settle().session.pause();
  }

  /** Plays on after a pause. */
  resume(): void {
    this.#closeDialog().session.resume();
  }

  /** Sets up the same deal again. */
  restart(): void {
    this.#closeDialog().dealer.restart();
  }

  /** Deals afresh; where `seed` is set, that is the same deal. */
  newGame(): void {
    const before = this.#late.get().session.live;
    const { session, dealer } = this.#closeDialog();
    // Settling may have dealt already.
    if (!session.live || session.live === before) dealer.newGame();
  }

  /** As `newGame()`, and drops the player's choices too. */
  reset(): void {
    const { dealer, properties, laziness } = this.#late.get();
    dealer.reset();
    properties.invalidate();
    // A form's reset must not wake every lazy game in it.
    if (laziness.isAsleep) dealer.newGame();
    else this.newGame();
  }

  /** Gives the game the keys. */
  override focus(options?: FocusOptions): void {
    this.#render().frame.focusTarget.focus(options);
  }

  /** Makes a move, as the player's input does. Returns whether it was legal. */
  act(action: T['action'] | AnswerAction): boolean {
    return this.#wake().session.act(action);
  }

  /** Where a cell or a piece is in the viewport, or null if there is no such thing. */
  rectOf(target: Target): DOMRect | null {
    const { surface, session, runner } = this.#render();
    surface.measure();
    const box = session.game && isObject(target) && runner.view.boxOf?.(target, session.game);
    return box ? surface.toClient(box) : null;
  }

  /** The record of the game so far, or null before it has loaded. */
  save(): GameRecord | null {
    const { session } = this.#wake();
    session.catchUp();
    const { live } = session;
    return live ? { ...live.save(), ...(live.view && { view: structuredClone(live.view) }) } : null;
  }

  /** Continues from a record, or its JSON, paused. Returns false for a bad one. */
  restore(record: GameRecord | string): boolean {
    return withRecord(this.#settle(), record, (read) => {
      const game = rebuild(this.#late.get(), read);
      if (game) this.#closeDialog().dealer.restore(game);
      return game;
    });
  }

  /** Plays a record back. Resolves true at its end, or false if it is bad or was cut short. */
  async replay(record: GameRecord | string): Promise<boolean> {
    const { session, dialogs, optionals } = this.#wake();
    const replaying =
      optionals.held(optionalReplaying) ?? (await optionals.load(optionalReplaying));
    if (session.phase === 'loading') await session.loaded();
    const read = session.live && replaying && reportIfBad(this, () => readRecord(record));
    const code = read && codeFor(this.#late.get(), read);
    if (!read || (code && !(await code)) || !session.live) return false;
    dialogs.closeWithoutResume();
    const replay = reportIfBad(this, () => new replaying.Replay(session.engine, read));
    return replay ? session.watch(replay) : false;
  }

  /** Resolves to a link that challenges a friend to the finished game. Rejects, with the reason, where there can be none. */
  challenge(name?: string): Promise<string> {
    return this.#wake().parts.all.find(({ makeLink }) => makeLink)!.makeLink!(name);
  }

  /** @internal */
  formResetCallback(): void {
    this.reset();
  }

  /** @internal */
  formAssociatedCallback(): void {
    this.#late.get().properties.invalidate();
  }

  /** @internal */
  formDisabledCallback(isDisabled: boolean): void {
    if (isDisabled && this.hasUpdated) this.pause();
    this.#late.get().session.hold('disabled', isDisabled);
    this.requestUpdate();
  }

  /** @internal */
  formStateRestoreCallback(record: string): void {
    // Storage knows better: the player may have gone on in another tab.
    if (this.#settle().store.isOpen) return;
    withRecord(this.#late.get(), record, (read) => {
      const game = importRecord(this.#settle(), read);
      if (game) this.#late.get().dealer.restore(game);
    });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#late.connected();
  }

  /** @internal */
  override addController(controller: ReactiveController): void {
    if (!this.#late?.holds(controller)) super.addController(controller);
  }

  /** @internal */
  override shouldUpdate(): boolean {
    return this.#late.isWired;
  }

  /** @internal The styles are adopted for each page that the element enters. */
  override createRenderRoot(): ShadowRoot {
    return this.attachShadow({ mode: 'open' });
  }

  /** @internal */
  override render(): TemplateResult {
    return this.#late.get().frame.render();
  }

  /** Brings the game up to date with the properties. */
  #settle(): Host {
    const host = this.#late.get();
    host.properties.settle();
    return host;
  }

  #wake(): Host {
    // A property that was set before the tag was defined may be what makes it lazy.
    this.#settle().laziness.wake();
    return this.#settle();
  }

  #render(): Host {
    this.#wake().properties.renderNow();
    return this.#late.get();
  }

  #closeDialog(): Host {
    this.#wake().dialogs.closeWithoutResume();
    return this.#late.get();
  }

  #settledInternals(): ElementInternals {
    this.#settle();
    return this.#internals;
  }
}

// Declared apart from the class, so that it adds types and no code.
export interface GameElement<T extends GameTypes> extends CommonOptions {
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
