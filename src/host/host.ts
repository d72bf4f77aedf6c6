import type { Engine, Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Play } from '../features/play.js';
import type { Strings } from '../locales/registry.js';
import type { KeysController } from '../platform/keys.js';
import { LookController } from '../platform/look.js';
import type { PointerController } from '../platform/pointer.js';
import { Skin } from '../platform/skin/index.js';
import { Sound } from '../platform/sound.js';
import { Store } from '../platform/store.js';
import { adoptStyles } from '../platform/style-sheets.js';
import { Surface } from '../platform/surface.js';
import { TextController, type Translate } from '../platform/text.js';
import { Dealer } from '../session/dealer.js';
import { RuleOptions } from '../session/rule-options.js';
import { Session } from '../session/session.js';
import { Dialogs } from '../ui/dialogs.js';
import { Frame, type FrameContent } from '../ui/frame.js';
import type { Definition } from './definition.js';
import { report } from './dom-events.js';
import type { HostElement } from './host-element.js';
import { Laziness } from './laziness.js';
import { Optionals } from './optionals.js';
import { Parts } from './parts.js';
import { playOf } from './play.js';
import type { Properties } from './properties.js';
import type { Runner } from './runner.js';
import { Snapshots } from './state.js';

/** What a host is made for. */
export interface Blueprint<G extends Game = Game> {
  definition: Definition<G>;
  engine: Engine<GameTypes, G>;
  strings: Strings;
  styles: string[];
}

/** One element's services. It does nothing itself, and no view, feature or wrapper gets it. */
export class Host<G extends Game = Game> {
  readonly definition: Definition<G>;
  readonly parts = new Parts<G>();
  readonly addStyles: (styles: string) => void;
  readonly optionals: Optionals;
  readonly rules: RuleOptions<G>;
  readonly session: Session<G>;
  readonly dealer: Dealer<G>;
  readonly dialogs: Dialogs = new Dialogs(this);
  readonly play: Play;
  readonly laziness: Laziness;
  readonly snapshots: Snapshots;
  readonly store: Store;
  readonly skin: Skin;
  readonly text: TextController;
  readonly t: Translate;
  readonly sound: Sound;
  readonly surface: Surface;
  readonly looks: LookController;
  readonly frame: Frame;
  // These need the host themselves, so `wire` adds them.
  drawing!: { request(): void; resized(): void; lookChanged(): void };
  input!: { pointers: PointerController; keys: KeysController };
  runner!: Runner<G>;

  constructor(
    readonly element: HostElement,
    readonly properties: Properties,
    { engine, definition, strings, styles }: Blueprint<G>,
    describeFrame: () => FrameContent,
  ) {
    const { parts } = this;
    this.definition = definition;
    this.addStyles = adoptStyles(element, styles);
    this.optionals = new Optionals(this);
    this.rules = new RuleOptions(engine.rules, definition.fits);
    this.session = new Session(engine, () => parts.all);
    this.dealer = new Dealer(this.session, this.rules, {
      sources: () => parts.all.flatMap(({ source }) => source ?? []),
      fit: (options) => this.runner.fit?.() ?? options,
      setup: (options) => this.runner.view.setup?.(options),
      carry: (options) => parts.all.map((part) => part.carry?.(options)).find(Boolean),
    });
    this.play = playOf(this);
    this.laziness = new Laziness(element, this.properties.invalidate);
    this.snapshots = new Snapshots(element, this.session, () => parts.state);
    this.store = new Store(element, engine.rules.game, ({ name, message }) => {
      this.frame.messages.notify(this.t('storageFailed'));
      report(element, 'storage', `The game cannot be saved: ${name}: ${message}`);
    });
    this.skin = new Skin({
      element,
      sprites: definition.sprites ?? [],
      isAsleep: () => this.laziness.isAsleep,
      load: (part) => this.optionals.load(part),
      changed: (): void => {
        this.sound.refresh();
        this.drawing.lookChanged();
      },
      report: (code, message) => report(element, code, message),
    });
    this.text = new TextController(element, strings, this.properties.invalidate, (slot) =>
      this.skin.nameOf(slot),
    );
    this.t = this.text.t;
    this.sound = new Sound(element, this.skin);
    this.surface = new Surface(element, () => this.drawing.resized());
    this.looks = new LookController(element, () => this.drawing.lookChanged(), definition.colors);
    this.frame = new Frame(element, this.surface, this.looks, describeFrame);
  }
}
