import type { Arcade, Change } from '../../../kit/rules.js';
import {
  icons,
  modePicker,
  optional,
  optionalFiles,
  showsWord,
  wordPicker,
} from '../../../kit/view.js';
import type { ArcadeStage, ArcadeStatus, ArcadeView, Picker, Share } from '../../../kit/view.js';
import type { JumperTypes } from '../rules/index.js';
import { VIEW_HEIGHT, VIEW_WIDTH, type CourseName, type Mode } from '../rules/world.js';
import { JumperInput } from './input.js';
import { JumperPainter } from './painter.js';
import { CUES, SOUNDS, cuesFor } from './sounds.js';
import { Tilt } from './tilt.js';

type Jumper = Arcade<JumperTypes>;
type Stage = ArcadeStage<JumperTypes, { sprite: string | null }>;

export const optionalQuestions = optional(() => import('./questions/index.js'));

const TILT_ICON = 'M11 3l8 3-5 15-8-3zM4 7l-2 4M22 13l-2 4';
/** In the order that they are offered. */
const MODE_ICONS: Record<Mode, string> = {
  adventure: 'M2 20 9 9l4 6 3-4 6 9zM9 9V3l5 2-5 2',
  powerups: 'M13 3 5 14h6l-1 7 9-11h-6z',
  crumble: 'M2 9h9l-2 3 1 3H2zM22 10l-8-1-1 3 1 3 7 1zM8 19v.1M15 20v.1',
  storm: 'M7 15a4 4 0 1 1 1-8 5 5 0 0 1 9 1 3.5 3.5 0 0 1 0 7M13 12l-3 5h4l-2 4',
  wrap: 'M3 4v16M21 4v16M3 12h5M13 12h8M6 9l3 3-3 3',
};
const COURSE_ICONS: Record<CourseName, string> = {
  rising: 'M3 21h7M14 21h7M8 17h8M13 11h7M5 3h6',
  classic: 'M4 20h8M12 12h8M4 4h8',
};
const SPRITE_NEEDS = { maxPixels: 250_000, transparent: true };
const CUE_TICKS = 10;
const SPOKEN = ['wings', 'shield', 'saved'];

export class JumperView implements ArcadeView<JumperTypes> {
  readonly input: JumperInput;
  readonly pickers: Picker<Jumper>[];
  #level = 1;
  readonly #stage: Stage;
  readonly #status: ArcadeStatus;
  readonly #painter: JumperPainter;
  readonly #tilt: Tilt;

  constructor(stage: Stage, status: ArcadeStatus) {
    this.#stage = stage;
    this.#status = status;
    this.#painter = new JumperPainter(stage);
    this.#tilt = new Tilt(stage);
    this.pickers = [
      { ...modePicker(stage, 'jumper', MODE_ICONS), opensOn: { mode: ['adventure'] } },
      wordPicker(stage, 'jumper', 'course', COURSE_ICONS, 'rising'),
    ];
    this.input = new JumperInput(stage, this.#painter, this.#tilt);
  }

  aspect(): number {
    return VIEW_WIDTH / VIEW_HEIGHT;
  }

  /** Unlike a puzzle's picture the sprite is only a look, so the game waits neither for it nor for its code. */
  configured(): void {
    const { attributes, optionals } = this.#stage;
    const painter = this.#painter;
    const code = attributes.sprite && optionals.ask(optionalFiles);
    if (code) painter.sprite ??= new code.PictureSlot(() => this.#spriteSettled());
    const serial = painter.sprite?.serial;
    painter.sprite?.request(attributes.sprite, SPRITE_NEEDS);
    if (serial !== painter.sprite?.serial) painter.restyled();
  }

  reset(): void {
    void this.#tilt.turn(false);
  }

  shown(game: Jumper): void {
    this.#level = game.world.level;
    // This part holds the rules for questions too, so it is already there.
    const code = game.quiz && this.#stage.optionals.ask(optionalQuestions);
    this.#painter.rows = code && new code.RowView(this.#stage, this.#status, game);
  }

  answered(_: unknown, game: Jumper): void {
    this.#painter.rows?.changed(game);
  }

  changed({ action, effect = [] }: Change<JumperTypes>, game: Jumper): void {
    if (action) return;
    const stage = this.#stage;
    const { t, sound } = stage;
    const { world } = game;
    const { rows } = this.#painter;
    rows?.changed(game);
    if (this.#status.hasCues && game.ticks % CUE_TICKS === 0 && !rows?.isAtRow(game))
      sound.play(cuesFor(world));
    for (const { type } of effect) {
      sound.play(SOUNDS[type], CUES[type]);
      // News of the climb would talk over a question.
      if (SPOKEN.includes(type) && !rows) stage.say(t(`jumper.${type}`));
    }
    if (rows) return;
    if (world.level > this.#level) stage.say(t('pointCount', { count: world.score }));
    this.#level = world.level;
    for (const [mode, start] of Object.entries(world.starts)) {
      const hasBegun = start && world.height >= start && world.height - world.moved.scroll < start;
      if (hasBegun && !stage.play.isReplay) stage.notify(t(`jumper.${mode}.tip`));
    }
  }

  draw(now: number, game: Jumper): boolean {
    const { text, attributes } = this.#stage;
    const isOnCard = game.phase !== 'playing' && attributes.screens !== 'none';
    const hasScore = game.ticks > 0 && !isOnCard && showsWord(attributes.hud, 'score');
    const score = hasScore ? text.number(game.score) : undefined;
    return this.#painter.draw(now, game, this.#status.blend, score);
  }

  present({ world }: Jumper): Share {
    const { t, skin, play } = this.#stage;
    const [tilt, sprite] = [this.#tilt, this.#painter.sprite];
    const hasEmblem = play.phase === 'ready' || play.phase === 'over';
    return {
      ...this.#painter.rows?.present(),
      subject: skin.picture('hero')?.name,
      emblem: hasEmblem ? this.#painter.emblem() : undefined,
      commands: [
        {
          id: 'tilt',
          icon: TILT_ICON,
          label: t('jumper.tilt'),
          rank: 3,
          pressed: tilt.isOn,
          optional: !tilt.isLikely,
          run: () => void tilt.turn(!tilt.isOn),
        },
        sprite?.failure && {
          id: 'picture',
          icon: icons.PICTURE,
          label: t('jumper.retry'),
          rank: 2,
          run: () => sprite.reload(SPRITE_NEEDS),
        },
      ],
      result: { text: world.end && t(`jumper.${world.end}`) },
    };
  }

  #spriteSettled(): void {
    const stage = this.#stage;
    const { failure } = this.#painter.sprite!;
    this.#painter.restyled();
    stage.refresh();
    stage.redraw();
    if (!failure) return;
    stage.notify(stage.t(failure.key));
    stage.reportPicture(failure, 'sprite=');
  }
}
