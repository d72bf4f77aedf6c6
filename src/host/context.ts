import type { CSSResult } from 'lit';
import { quote } from '../engine/field.js';
import type { Engine, Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { FeatureContext, Part } from '../features/feature.js';
import type { Best } from '../features/results.js';
import type { Strings } from '../locales/registry.js';
import type { KeysController } from '../platform/keys.js';
import { Timer } from '../platform/lifetime.js';
import { LookController, type Look } from '../platform/look.js';
import type { PictureFailure } from '../platform/picture.js';
import type { PointerController } from '../platform/pointer.js';
import { Skin } from '../platform/skin/index.js';
import { Sound } from '../platform/sound.js';
import { Store } from '../platform/store.js';
import { adoptStyles } from '../platform/style-sheets.js';
import { Surface } from '../platform/surface.js';
import { TextController, type Translate } from '../platform/text.js';
import { Dealer, type Choices } from '../session/dealer.js';
import { Session } from '../session/session.js';
import type { Content } from '../ui/content.js';
import type { Picker } from '../ui/controls.js';
import { Dialogs } from '../ui/dialogs.js';
import { Frame } from '../ui/frame.js';
import { Menus } from '../ui/menus.js';
import { commonStrings } from '../ui/strings.js';
import type { Definition, Stage } from './definition.js';
import { report } from './dom-events.js';
import type { HostElement } from './host-element.js';
import { Laziness } from './laziness.js';
import { OptionalParts } from './optional-parts.js';
import { allowedChoices, offeredPickers } from './pickers.js';
import { Properties } from './properties.js';
import { Records } from './records.js';
import type { Runner } from './runner.js';
import { Snapshots } from './state.js';

/** A view that keeps changing, as under a pan, is saved no oftener than this. */
const VIEW_SAVE_MS = 500;

/** What one element's parts share. A view sees it as a `Stage`, and a feature as a `FeatureContext`. */
export class Context<T extends GameTypes, G extends Game<T> = Game<T>>
  implements Stage<T, G>, FeatureContext<T>
{
  parts: Part<T, G>[] = [];
  readonly properties: Properties;
  readonly session: Session<T, G>;
  readonly dealer: Dealer<T, G>;
  readonly records: Records<T, G>;
  readonly snapshots: Snapshots<T>;
  readonly store: Store;
  readonly text: TextController;
  readonly t: Translate;
  readonly skin: Skin;
  readonly sound: Sound;
  readonly surface: Surface;
  readonly looks: LookController;
  readonly frame: Frame;
  readonly optionals: OptionalParts<T>;
  readonly addStyles: (styles: CSSResult) => void;
  readonly laziness: Laziness<T, G>;
  readonly dialogs: Dialogs<T> = new Dialogs(this);
  readonly menus: Menus<T> = new Menus(this);
  // These need the context themselves, so `wire` adds them.
  drawing!: { request(): void; resized(): void; lookChanged(): void };
  input!: { pointers: PointerController; keys: KeysController };
  runner!: Runner<T, G>;
  readonly #name: string;
  readonly #viewTimer: Timer;

  constructor(
    readonly element: HostElement,
    engine: Engine<T, G>,
    { name, sprites = [], colors = [] }: Pick<Definition<G>, 'name' | 'sprites' | 'colors'>,
    english: Strings,
  ) {
    this.addStyles = adoptStyles(element);
    this.optionals = new OptionalParts(this);
    this.#name = name;
    this.#viewTimer = new Timer(element);
    this.properties = new Properties(element);
    this.session = new Session(engine, (options) => this.runner.view.setup?.(options));
    this.dealer = new Dealer(this.session);
    this.laziness = new Laziness(this);
    this.records = new Records(element, engine);
    this.snapshots = new Snapshots(element, this.session, () => this.partsState);
    this.store = new Store(element, engine.rules.game, ({ name, message }) => {
      this.notify(this.t('storageFailed'));
      report(element, 'storage', `The game cannot be saved: ${name}: ${message}`);
    });
    this.skin = new Skin({
      element,
      sprites,
      isAsleep: () => this.laziness.isAsleep,
      load: (part) => this.optionals.load(part),
      changed: (): void => {
        this.sound.refresh();
        this.drawing.lookChanged();
      },
      report: (code, message) => report(element, code, message),
    });
    this.text = new TextController(element, english, this.properties.invalidate, (slot) =>
      this.skin.nameOf(slot),
    );
    this.t = this.text.t;
    this.sound = new Sound(element, this.skin);
    this.surface = new Surface(element, () => this.drawing.resized());
    this.looks = new LookController(element, () => this.drawing.lookChanged(), colors);
    this.frame = new Frame(element, this.surface, this.looks);
  }

  get look(): Look {
    return this.looks.value;
  }

  get heldKeys(): ReadonlySet<string> {
    return this.input.keys.held;
  }

  get isInSight(): boolean {
    return this.element.isConnected && !this.session.holds.has('unseen');
  }

  get acceptsInput(): boolean {
    const isOpen = !!this.session.playing && !this.dialogs.current;
    return isOpen && !this.parts.some((part) => part.blocksInput);
  }

  get hasPrize(): boolean {
    return this.parts.some((part) => part.isPrize);
  }

  get partsState(): { best: Best | null } {
    return Object.assign({}, ...this.parts.map((part) => part.state?.())) as { best: Best | null };
  }

  get best(): Best | null {
    return this.partsState.best;
  }

  /** Those that the player may use. */
  get pickers(): Picker<G>[] {
    const { element, hasPrize, properties } = this;
    const isGiven = (name: string): boolean => properties.isGiven(name);
    return offeredPickers(this.runner.view.pickers ?? [], { hud: element.hud, hasPrize, isGiven });
  }

  get chosen(): Choices {
    return this.dealer.chosen;
  }

  /** Returns the function that removes the part. */
  add(part: Part<T, G>): () => void {
    this.parts = [...this.parts, part];
    const unsubscribe = this.session.events.subscribe(part);
    return () => {
      this.parts = this.parts.filter((other) => other !== part);
      unsubscribe();
      this.stateChanged();
    };
  }

  override(values: Choices): void {
    this.properties.override(values);
  }

  content(): Content {
    const { t } = this;
    const { game, phase } = this.session;
    const title = this.element.headline ?? t(`${this.#name}.title`);
    const isOver = phase === 'solved' || phase === 'over';
    const content: Content = {
      title,
      label: title,
      tagline: t(`${this.#name}.tagline`),
      help: [...t(`${this.#name}.help`).split('\n'), t('helpKeys')],
      readouts: [],
      controls: [],
      extras: [],
      overlay: [],
      notes: [],
      offers: [],
      sharedLines: [],
      pickers: game
        ? this.pickers.map((picker) => ({ word: picker.word, render: () => picker.render(game) }))
        : [],
      result: isOver ? { title, stars: game!.stars, notes: [], stats: [], actions: [] } : undefined,
    };
    for (const part of this.parts) {
      part.presentAlways?.(content);
      if (game) part.present?.(content, game);
    }
    return content;
  }

  resultLine(game: G): string {
    return this.text.list([...this.runner.summary(game), game.assisted && this.t('assisted')]);
  }

  importRecord(record: unknown, isFromStorage?: boolean): G | undefined {
    const game = this.records.rebuild(record, isFromStorage);
    const { pickers } = this;
    const free = pickers.flatMap(({ only, picks }) => (only ? [] : picks));
    const listed = pickers.find(({ only }) => only)?.only ?? [{}];
    if (game && listed.some((choice) => this.dealer.allows(game, free, isFromStorage, choice)))
      return game;
  }

  allowedChoices(choices: Choices): Choices {
    return allowedChoices(this.pickers, choices);
  }

  viewChanged(): void {
    if (!this.#viewTimer.isSet) this.#viewTimer.set(VIEW_SAVE_MS, () => this.session.checkpoint());
  }

  act(action: T['action']): boolean {
    return this.session.act(action);
  }

  choose(choices: Choices): void {
    this.dealer.choose({ ...this.dealer.choices, ...choices });
    this.properties.invalidate();
  }

  start(): void {
    this.session.start();
  }

  hold(isHeld: boolean): void {
    if (isHeld !== this.session.holds.has('view')) this.session.hold('view', isHeld);
  }

  say(text: string): void {
    if (!this.session.replay) this.frame.messages.say(text);
  }

  notify(text: string): void {
    this.frame.messages.notify(text);
  }

  clearNotice(): void {
    this.frame.messages.clearNotice();
  }

  /** In English, whatever the player reads. */
  reportPicture({ key, name }: PictureFailure, prefix = ''): void {
    report(
      this.element,
      'image',
      `${prefix}${quote(name)}: ${commonStrings[key as 'pictureFailed']}`,
    );
  }

  redraw(): void {
    this.drawing.request();
  }

  refresh(): void {
    this.element.requestUpdate();
  }

  reshape(aspect: number): void {
    this.frame.setAspect(aspect);
  }

  stateChanged(): void {
    this.snapshots.invalidate();
  }
}
