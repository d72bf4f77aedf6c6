import { isIndex, type Arcade, type Change } from '../../../kit/rules.js';
import {
  optional,
  type ArcadeStage,
  type ArcadeStatus,
  type ArcadeView,
  type Box,
  type Picker,
  type Share,
  type Target,
} from '../../../kit/view.js';
import { isPlainStep } from '../rules/board.js';
import { POINTS } from '../rules/food.js';
import type { SnakeAction, SnakeTypes } from '../rules/index.js';
import { isDuel, type SnakeOptions } from '../rules/options.js';
import type { Meal } from '../rules/tick.js';
import type { World } from '../rules/world.js';
import { SnakeInput } from './input.js';
import { Pad } from './pad.js';
import { SnakePainter } from './painter.js';
import { snakePickers } from './pickers.js';
import type { AskingView } from './questions/index.js';
import * as sounds from './sounds.js';
import { presentSnakes, snakeNames, whereIs } from './words.js';

type Game = Arcade<SnakeTypes>;

export const optionalQuestions = optional(() => import('./questions/index.js'));

/** Sound cues come no oftener than this. */
const CUE_MS = 150;

export class SnakeView implements ArcadeView<SnakeTypes> {
  readonly input: SnakeInput;
  #level = 1;
  #askingView?: AskingView;
  readonly #pickers: Picker<Game>[];
  readonly #stage: ArcadeStage<SnakeTypes>;
  readonly #status: ArcadeStatus;
  readonly #painter: SnakePainter;
  readonly #pad: Pad;

  constructor(stage: ArcadeStage<SnakeTypes>, status: ArcadeStatus) {
    this.#stage = stage;
    this.#status = status;
    this.#painter = new SnakePainter(stage);
    const act = (action: SnakeAction): unknown => this.#asking?.ignoresSteers || stage.act(action);
    this.#pad = new Pad(stage, status, act);
    this.#pickers = snakePickers(stage);
    this.input = new SnakeInput(stage, this.#painter, act);
  }

  get pickers(): Picker<Game>[] {
    const stage = this.#stage;
    const code =
      !!(stage.attributes as { questions?: unknown }).questions && optionalQuestions.value;
    return code ? [this.#pickers[0], ...code.askingPickers(stage)] : this.#pickers;
  }

  /** Set while a game with questions shows. Its code came with the rules for questions. */
  get #asking(): AskingView | undefined {
    const code = this.#stage.play.game?.quiz && optionalQuestions.value;
    return (
      code && (this.#askingView ??= new code.AskingView(this.#stage, this.#status, this.#painter))
    );
  }

  aspect({ cols, rows }: SnakeOptions): number {
    // With room for the fence, and for the line of controls on a phone.
    return 1 / (rows / cols + 0.07);
  }

  boxOf(target: Target, { options }: Game): Box | undefined {
    const { cell } = target as { cell?: unknown };
    if (isIndex(cell, options.cols * options.rows)) return this.#painter.boxOf(options, cell);
  }

  shown(game: Game): void {
    this.#level = game.world.level;
    this.#asking?.shown(game);
  }

  /** The field follows the panel of a question. */
  rendered(): void {
    if (this.#asking) this.#stage.redraw();
  }

  answered(_: unknown, game: Game): void {
    this.#asking?.changed(game);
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
    // The panel reads a question out, and its help says how to answer.
    if (!game || game.quiz) return;
    const prompt = this.#status.isWaiting ? [stage.t('steerToStart'), this.howToSteer(game)] : [];
    stage.say(stage.text.list([...prompt, whereIs(stage, this.#painter.items, game.world)]));
  }

  changed({ action, effect }: Change<SnakeTypes>, game: Game): void {
    const { sound } = this.#stage;
    const { world } = game;
    const { board, snakes } = world;
    if (action) return sound.play(sounds.TURN_SOUND, 'move');
    this.#asking?.changed(game);
    if (world.isResting) return;
    const crashed = snakes.filter(({ alive }) => !alive);
    if (crashed.length) {
      this.#painter.effects.crashed(world, crashed);
      return sound.play(sounds.CRASH_SOUND);
    }
    const hasJumped = snakes.some((s) => !isPlainStep(board, s.cellOf(1), s.head, s.way));
    if (hasJumped && board.portals.length) sound.play(sounds.PORTAL_SOUND);
    for (const meal of effect ?? []) this.#ate(world, meal);
    if (this.#status.hasCues && game.ticks % Math.ceil(CUE_MS / game.tickMs) === 0) {
      sound.play(sounds.cueFor(world));
    }
  }

  draw(now: number, game: Game): boolean {
    const { t } = this.#stage;
    const { world } = game;
    return (
      this.#asking?.draw(now, game) ??
      this.#painter.draw(now, world, this.#status.blend, snakeNames(world, t))
    );
  }

  present(game: Game): Share {
    const { play, skin } = this.#stage;
    const hasEmblem = play.phase === 'ready' || play.phase === 'over';
    return {
      ...presentSnakes(this.#stage, game),
      ...this.#asking?.present(),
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
