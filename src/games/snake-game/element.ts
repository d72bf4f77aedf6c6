import { html, nothing } from 'lit';
import type { Box } from '../../controllers/surface.js';
import type { Arcade } from '../../core/arcade.js';
import { wordsField, type Size } from '../../core/fields.js';
import type { Change } from '../../core/game.js';
import { isIndex } from '../../core/numbers.js';
import type { Reason } from '../../core/rules.js';
import { ARCADE_WORDS, ArcadeElement, type Pilot } from '../../element/arcade-element.js';
import type { Picker, Readout } from '../../element/controls.js';
import type { Target } from '../../element/game-element.js';
import type { MenuContent } from '../../element/menus.js';
import type { Result } from '../../element/results.js';
import { option } from '../../element/options-element.js';
import { arcadeStrings, commonStrings } from '../../element/strings.js';
import { isPlainStep } from './board.js';
import { POINTS, nearestRat } from './food.js';
import { SnakeInput } from './input.js';
import { MODES, isDuel, snakeFields, type Mode, type SnakeOptions } from './options.js';
import { snakePilot } from './pilot/pilot.js';
import { snakeEngine, type SnakeTypes } from './rules.js';
import * as sounds from './sounds.js';
import { snakeStrings } from './strings.js';
import { snakeStyles } from './styles.js';
import type { Meal } from './tick.js';
import { SnakeView } from './view.js';
import type { Item, World } from './world.js';

type Game = Arcade<SnakeTypes>;

/** Sound cues come no oftener than this. */
const CUE_MS = 150;

/** On a lower board, the start screen has no room for a picture. */
const EMBLEM_MIN_PX = 430;

const CRASH_KEYS: Partial<Record<Reason, string>> = {
  wall: 'snake.hitWall',
  self: 'snake.hitSelf',
  obstacle: 'snake.hitObstacle',
  enemy: 'snake.hitEnemy',
};

/**
 * Steer a snake to its food, and away from the fence and its own tail.
 *
 * @tag snake-game
 * @csspart controls - The line under the board that names the controls.
 */
export class SnakeGame extends ArcadeElement<SnakeTypes> {
  static override styles = [ArcadeElement.styles, snakeStyles];

  /** The board: `20`, or columns × rows as `30x40`, which is the default. */
  @option(snakeFields.size) size!: Size | null;
  /** The board's rows, from 5 to 200. It wins over `size`. */
  @option(snakeFields.rows) rows!: number | null;
  /** The board's columns, from 5 to 200. It wins over `size`. */
  @option(snakeFields.cols) cols!: number | null;
  /** Words that add to the rules, and combine. */
  @option(snakeFields.mode) mode!: Mode[] | string | null;
  /** A level drawn as text: `.` floor, `#` wall, `*` rat, `>` snake, and digit pairs for portals. */
  @option(snakeFields.map) map!: string | string[] | null;
  /** Which readouts and buttons to show, or `none`. */
  @option(wordsField([...ARCADE_WORDS, 'length', 'controls'], null)) hud!: string[] | null;

  protected readonly engine = snakeEngine;
  protected override readonly leadInMs = 500;
  protected readonly stringPrefix = 'snake';
  protected readonly english = { ...commonStrings, ...arcadeStrings, ...snakeStrings };
  protected override readonly tune = sounds.TUNE;
  readonly #view = new SnakeView(this.surface, this.particles);
  protected readonly input = new SnakeInput({
    surface: this.surface,
    world: () => this.game!.world,
    centerOf: (cell) => {
      const { x, y, width } = this.#view.boxOf(this.game!.options, cell);
      return { x: x + width / 2, y: y + width / 2 };
    },
    act: (action) => this.act(action),
  });
  #level = 1;

  protected createPilot(): Pilot<SnakeTypes> {
    return snakePilot();
  }

  protected aspectFor({ cols, rows }: SnakeOptions): number {
    // With room for the fence, and for the line of controls on a phone.
    return 1 / (rows / cols + 0.07);
  }

  protected dealt({ world }: Game): void {
    this.#level = world.level;
  }

  protected override restyled(): void {
    this.#view.restyle();
  }

  protected override phaseChanged(): void {
    const world = this.session.playing?.world;
    if (world) this.announce(this.#whereIs(world, nearestRat(world, world.snakes[0].head)));
  }

  protected changed({ action, effect }: Change<SnakeTypes>, game: Game): void {
    const { world } = game;
    const { board, snakes } = world;
    if (action) return this.sound.play(sounds.TURN_SOUND);
    if (snakes.some(({ alive }) => !alive)) {
      this.#view.crash();
      return this.sound.play(sounds.CRASH_SOUND);
    }
    const hasJumped = snakes.some((s) => !isPlainStep(board, s.cellOf(1), s.head, s.way));
    if (hasJumped && board.portals.length) this.sound.play(sounds.PORTAL_SOUND);
    for (const meal of effect ?? []) this.#ate(world, meal);
    if (this.hasCues && game.ticks % Math.ceil(CUE_MS / game.tickMs) === 0) {
      this.sound.play(sounds.cueFor(world));
    }
  }

  protected draw(now: number, { world }: Game): boolean {
    return this.#view.draw(now, world, this.look, this.blend, this.#names(world));
  }

  protected boxOf(target: Target, { options }: Game): Box | undefined {
    const { cell } = target as { cell?: unknown };
    return isIndex(cell, options.cols * options.rows) ? this.#view.boxOf(options, cell) : undefined;
  }

  protected override picker({ options }: Game): Picker {
    return this.modePicker(MODES, options.mode);
  }

  /** There is only one second snake. */
  protected override modesWith(chosen: readonly string[], word: string, isOn: boolean): string[] {
    const clash = { duel: 'rival', rival: 'duel' }[word];
    return super.modesWith(chosen, word, isOn).filter((other) => other !== clash);
  }

  protected override readouts(game: Game): Readout[] {
    const [, ...others] = super.readouts(game);
    return [...this.#scores(game), ...others, { ...this.#length(game), optional: true }];
  }

  protected override result(game: Game): Result {
    const { t } = this;
    const { title, stats } = super.result(game);
    const { snakes, winner, mode, end } = game.world;
    const isPair = snakes.length > 1;
    const key = !snakes[0].alive && !isDuel(mode) && CRASH_KEYS[game.reason!];
    const winsKey = isDuel(mode) ? 'snake.playerWins' : winner && 'snake.rivalWins';
    const titleKey = isPair && end && (winner === null ? 'snake.draw' : winsKey);
    return {
      title: titleKey ? t(titleKey, { player: winner! + 1 }) : title,
      text: key ? t(key) : undefined,
      stats: [...this.#scores(game), ...(isPair ? [] : [this.#length(game)]), ...stats.slice(1)],
    };
  }

  protected override menuContent(game?: Game): MenuContent {
    const { look, phase, surface } = this;
    const hasRoom = phase === 'ready' && surface.height > EMBLEM_MIN_PX && !look.classic;
    return { ...super.menuContent(game), emblem: hasRoom ? this.#view.emblem(look) : undefined };
  }

  protected override renderOverlay(game: Game): unknown {
    const { t } = this;
    const isPair = isDuel(game.options.mode);
    const line = html`<div class="controls" part="controls">
      <span>${t(isPair ? 'snake.duelKeys' : 'snake.keys')}</span>
      <span>${t(isPair ? 'snake.duelTouch' : 'snake.touch')}</span>
    </div>`;
    return [super.renderOverlay(game), this.hud?.includes('controls') === false ? nothing : line];
  }

  /** What each of two snakes is called; nothing where there is one. */
  #names({ snakes, mode }: World): string[] {
    const { t } = this;
    if (isDuel(mode)) return [1, 2].map((player) => t('snake.player', { player }));
    return snakes.length > 1 ? [t('snake.you'), t('snake.rival')] : [];
  }

  #scores({ world }: Game): Readout[] {
    return world.snakes.map(({ score }, player) => ({
      word: 'score',
      label: this.#names(world)[player] ?? this.t('score'),
      value: this.text.number(score),
    }));
  }

  #length({ world }: Game): Readout {
    const value = this.text.number(world.snakes[0].length);
    return { word: 'length', label: this.t('snake.length'), value };
  }

  #ate(world: World, { item: { kind, cell }, player }: Meal): void {
    const { t, look } = this;
    const isLevelUp = world.level > this.#level;
    const levelUp = isLevelUp ? t('snake.levelUp', { level: world.level }) : '';
    this.#level = world.level;
    this.sound.play([...sounds.MEAL_SOUNDS[kind], ...(isLevelUp ? sounds.LEVEL_SOUND : [])]);
    if (!look.classic) {
      const points = (POINTS[kind] > 0 ? '+' : '') + this.text.number(POINTS[kind]);
      this.#view.celebrate(world, cell, points, look.text, kind);
      if (isLevelUp) this.#view.celebrate(world, cell, levelUp, look.accent);
    }
    // The second snake's score is not the one that the frame watches.
    if (player) this.requestUpdate();
    if (this.pilot || this.autopilot) return;
    const cheese = world.items.cheese.find(({ since }) => since === world.tick);
    const news = [
      kind === 'poison' && !player && t('snake.poisoned'),
      !player && t('pointCount', { count: world.score }),
      levelUp,
      this.#whereIs(world, cheese ?? nearestRat(world, world.snakes[0].head)),
    ];
    this.announce(news.filter(Boolean).join(t('listSeparator')));
  }

  /** Such as "Rat: 3 left, 12 up." */
  #whereIs(world: World, item?: Item): string {
    if (!item) return '';
    const { t } = this;
    const [dx, dy] = sounds.offsetTo(world, item.cell);
    const legs = [
      dx && t(dx < 0 ? 'snake.left' : 'snake.right', { count: Math.abs(dx) }),
      dy && t(dy < 0 ? 'snake.up' : 'snake.down', { count: Math.abs(dy) }),
    ];
    const place = legs.filter(Boolean).join(t('listSeparator'));
    return t(item.kind === 'rat' ? 'snake.ratAt' : 'snake.cheeseAt', { place });
  }
}
