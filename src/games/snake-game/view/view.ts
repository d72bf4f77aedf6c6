import { isIndex, type Arcade, type Change } from '../../../kit/rules.js';
import type {
  ArcadeStage,
  ArcadeStatus,
  ArcadeView,
  Box,
  Picker,
  Share,
  Target,
} from '../../../kit/view.js';
import { isPlainStep } from '../rules/board.js';
import { POINTS } from '../rules/food.js';
import type { SnakeTypes } from '../rules/index.js';
import { isDuel, type SnakeOptions } from '../rules/options.js';
import type { Meal } from '../rules/tick.js';
import type { World } from '../rules/world.js';
import { SnakeInput } from './input.js';
import { Pad } from './pad.js';
import { SnakePainter } from './painter.js';
import { snakePickers } from './pickers.js';
import * as sounds from './sounds.js';
import { presentSnakes, snakeNames, whereIs } from './words.js';

type Game = Arcade<SnakeTypes>;

/** Sound cues come no oftener than this. */
const CUE_MS = 150;

export class SnakeView implements ArcadeView<SnakeTypes> {
  readonly input: SnakeInput;
  readonly pickers: Picker<Game>[];
  #level = 1;
  readonly #stage: ArcadeStage<SnakeTypes>;
  readonly #status: ArcadeStatus;
  readonly #painter: SnakePainter;
  readonly #pad: Pad;

  constructor(stage: ArcadeStage<SnakeTypes>, status: ArcadeStatus) {
    this.#stage = stage;
    this.#status = status;
    this.#painter = new SnakePainter(stage);
    this.#pad = new Pad(stage, status);
    this.pickers = snakePickers(stage);
    this.input = new SnakeInput(stage, this.#painter);
  }

  aspect({ cols, rows }: SnakeOptions): number {
    // With room for the fence, and for the line of controls on a phone.
    return 1 / (rows / cols + 0.07);
  }

  boxOf(target: Target, { options }: Game): Box | undefined {
    const { cell } = target as { cell?: unknown };
    if (isIndex(cell, options.cols * options.rows)) return this.#painter.boxOf(options, cell);
  }

  shown({ world }: Game): void {
    this.#level = world.level;
  }

  saveView(): object | undefined {
    return this.#pad.isOn ? { pad: true } : undefined;
  }

  restoreView({ pad }: Record<string, unknown>): void {
    this.#pad.isOn = pad === true;
  }

  howToSteer(game: Game): string {
    const { t } = this.#stage;
    const device = this.#status.device.value;
    if (isDuel(game.options.mode) && device !== 'gamepad')
      return t(device === 'touch' ? 'snake.duelTouch' : 'snake.duelKeys');
    return t(`snake.start.${device === 'touch' && this.#pad.isShown(game) ? 'pad' : device}`);
  }

  phaseChanged(): void {
    const stage = this.#stage;
    const game = stage.play.playing;
    if (!game) return;
    const prompt = this.#status.isWaiting ? [stage.t('steerToStart'), this.howToSteer(game)] : [];
    stage.say(stage.text.list([...prompt, whereIs(stage, this.#painter.items, game.world)]));
  }

  changed({ action, effect }: Change<SnakeTypes>, game: Game): void {
    const { sound } = this.#stage;
    const { world } = game;
    const { board, snakes } = world;
    if (action) return sound.play(sounds.TURN_SOUND, 'move');
    if (snakes.some(({ alive }) => !alive)) {
      this.#painter.effects.crashed(world);
      return sound.play(sounds.CRASH_SOUND);
    }
    const hasJumped = snakes.some((s) => !isPlainStep(board, s.cellOf(1), s.head, s.way));
    if (hasJumped && board.portals.length) sound.play(sounds.PORTAL_SOUND);
    for (const meal of effect ?? []) this.#ate(world, meal);
    if (this.#status.hasCues && game.ticks % Math.ceil(CUE_MS / game.tickMs) === 0) {
      sound.play(sounds.cueFor(world));
    }
  }

  draw(now: number, { world }: Game): boolean {
    const { t } = this.#stage;
    return this.#painter.draw(now, world, this.#status.blend, snakeNames(world, t));
  }

  present(game: Game): Share {
    const { play, skin } = this.#stage;
    const hasEmblem = play.phase === 'ready' || play.phase === 'over';
    return {
      ...presentSnakes(this.#stage, game),
      subject: skin.picture('head')?.name,
      emblem: hasEmblem ? this.#painter.emblem() : undefined,
    };
  }

  #ate(world: World, { item, player }: Meal): void {
    const { kind } = item;
    const stage = this.#stage;
    const { t, text } = stage;
    const isLevelUp = world.level > this.#level;
    const levelUp = isLevelUp ? t('snake.levelUp', { level: world.level }) : '';
    this.#level = world.level;
    stage.sound.play(sounds.MEAL_SOUNDS[kind], kind === 'poison' ? undefined : 'score');
    if (isLevelUp) stage.sound.play(sounds.LEVEL_SOUND);
    const { effects } = this.#painter;
    effects.ate(world, item, (POINTS[kind] > 0 ? '+' : '') + text.number(POINTS[kind]));
    if (isLevelUp) effects.leveledUp(world, levelUp);
    // The second snake's score is not the one that the frame watches.
    if (player) stage.refresh();
    if (this.#status.isPiloted) return;
    const cheese = world.items.cheese.find(({ since }) => since === world.tick);
    const news = [
      kind === 'poison' && !player && t('snake.poisoned'),
      !player && t('pointCount', { count: world.score }),
      levelUp,
      whereIs(stage, this.#painter.items, world, cheese),
    ];
    stage.say(text.list(news));
  }
}
