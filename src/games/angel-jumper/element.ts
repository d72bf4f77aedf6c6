import { PictureSlot } from '../../controllers/picture.js';
import type { Arcade } from '../../core/arcade.js';
import { textField, wordsField } from '../../core/fields.js';
import type { Change } from '../../core/game.js';
import { ARCADE_WORDS, ArcadeElement, type Pilot } from '../../element/arcade-element.js';
import type { Control, Picker } from '../../element/controls.js';
import { PICTURE } from '../../element/icons.js';
import type { Result } from '../../element/results.js';
import { option } from '../../element/options-element.js';
import type { Best } from '../../element/saves.js';
import { arcadeStrings, commonStrings } from '../../element/strings.js';
import { JumperInput } from './input.js';
import { jumperPilot } from './pilot.js';
import { jumperEngine, jumperFields, type JumperTypes } from './rules.js';
import { SOUNDS, TUNE, cuesFor } from './sounds.js';
import { jumperStrings } from './strings.js';
import { Tilt } from './tilt.js';
import { JumperView } from './view.js';
import { MODES, VIEW_HEIGHT, VIEW_WIDTH, type Mode } from './world.js';

type Jumper = Arcade<JumperTypes>;

const TILT_ICON = 'M11 3l8 3-5 15-8-3zM4 7l-2 4M22 13l-2 4';
const SPRITE_NEEDS = { maxPixels: 250_000, transparent: true };
const CUE_TICKS = 10;
const SPOKEN = ['wings', 'shield', 'saved'];

/**
 * An endless climb: the angel bounces by itself, and the player steers it from platform to platform.
 *
 * @tag angel-jumper
 */
export class AngelJumper extends ArcadeElement<JumperTypes> {
  /** Words that combine: `wrap`, `crumble`, `powerups`, `storm` and `adventure`. */
  @option(jumperFields.mode) mode!: Mode[] | string | null;
  /** The address of a picture that takes the angel's place. */
  @option(textField) sprite!: string | null;
  /** Which readouts and buttons to show, as words, or `none`. */
  @option(wordsField([...ARCADE_WORDS, 'tilt'], null)) hud!: string[] | null;

  protected readonly engine = jumperEngine;
  protected readonly stringPrefix = 'jumper';
  protected readonly english = { ...commonStrings, ...arcadeStrings, ...jumperStrings };
  protected override readonly tune = TUNE;
  readonly #view = new JumperView(this.surface, this.particles);
  readonly #tilt = new Tilt(this, () => this.notify(this.t('jumper.noTilt')));
  /** Unlike a puzzle's picture it is only a look, so the game never waits for it. */
  readonly #sprite = new PictureSlot(() => this.#spriteSettled());
  protected readonly input: JumperInput = new JumperInput({
    world: () => this.session.playing?.world,
    act: (action) => this.act(action),
    viewX: (point) => this.#view.viewX(point),
    heldKeys: this.keys.held,
    tilt: this.#tilt,
  });
  #level = 1;

  /** As `newGame()`, and drops the player's choices too. */
  override reset(): void {
    void this.#tilt.turn(false);
    super.reset();
  }

  protected createPilot(): Pilot<JumperTypes> {
    return jumperPilot();
  }

  protected aspectFor(): number {
    return VIEW_WIDTH / VIEW_HEIGHT;
  }

  protected boxOf(): undefined {}

  protected override prepare(): void {
    this.#sprite.request(this.sprite, SPRITE_NEEDS);
  }

  protected dealt({ world }: Jumper): void {
    this.#view.reset();
    this.#level = world.level;
  }

  protected override restyled(): void {
    this.#view.restyle();
  }

  protected override phaseChanged(): void {
    this.input.release();
  }

  protected changed({ action, effect = [] }: Change<JumperTypes>, game: Jumper): void {
    if (action) return;
    const { t } = this;
    const { world } = game;
    this.#view.ticked(game, effect, this.look);
    if (this.hasCues && game.ticks % CUE_TICKS === 0) this.sound.play(cuesFor(world));
    for (const { type } of effect) {
      this.sound.play(SOUNDS[type]);
      if (SPOKEN.includes(type)) this.announce(t(`jumper.${type}`));
    }
    if (world.level > this.#level) this.announce(t('pointCount', { count: world.score }));
    this.#level = world.level;
    for (const [mode, start] of Object.entries(world.starts)) {
      const hasBegun = start && world.height >= start && world.height - world.moved.scroll < start;
      if (hasBegun && !this.session.replay) this.notify(t(`jumper.${mode}.tip`));
    }
  }

  protected draw(now: number, game: Jumper): boolean {
    const height = this.best?.height;
    return this.#view.draw(game, {
      now,
      blend: this.blend,
      look: this.look,
      best: height ? { height, label: this.t('best') } : undefined,
      sprite: this.#sprite.picture?.canvas,
    });
  }

  protected override picker({ options }: Jumper): Picker {
    return this.modePicker(MODES, options.mode);
  }

  protected override controls(): Control[] {
    const [t, tilt] = [this.t, this.#tilt];
    const controls = super.controls();
    controls.push({
      ...{ word: 'tilt', icon: TILT_ICON, label: t('jumper.tilt'), rank: 3 },
      ...{ pressed: tilt.isOn, optional: !tilt.isLikely },
      run: () => void tilt.turn(!tilt.isOn),
    });
    if (this.#sprite.failure) {
      const run = (): void => this.#sprite.reload(SPRITE_NEEDS);
      controls.push({ word: 'picture', icon: PICTURE, label: t('jumper.retry'), rank: 2, run });
    }
    return controls;
  }

  protected override result(game: Jumper): Result {
    const { end } = game.world;
    return { ...super.result(game), text: end && this.t(`jumper.${end}`) };
  }

  protected override bestOf(game: Jumper): Best {
    return { ...super.bestOf(game), height: game.world.height };
  }

  #spriteSettled(): void {
    const { failure } = this.#sprite;
    this.requestUpdate();
    this.requestDraw();
    if (!failure) return;
    this.notify(this.t(failure.key));
    this.reportPicture(failure, 'sprite=');
  }
}
