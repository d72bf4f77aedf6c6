import type { Change, Direction, Grid, Puzzle } from '../../../kit/rules.js';
import { GridBoard, GridLayout, findAlike } from '../../../kit/view.js';
import type {
  Box,
  Hint,
  Picker,
  PuzzleStage,
  PuzzleStatus,
  PuzzleView,
  Target,
} from '../../../kit/view.js';
import { MAX_EXACT_CELLS } from '../assist/limits.js';
import { cellsToSlide, type SlidingTypes, type SlidingWorld } from '../rules/index.js';
import { showFewestMoves } from './fewest-moves.js';
import { SlidingInput, directionTo } from './input.js';
import * as sounds from './sounds.js';
import { SlidingTiles } from './tiles.js';

type SlidingGame = Puzzle<SlidingTypes>;
type Stage = PuzzleStage<SlidingTypes, { numbers: boolean }>;

const ARROW_ICONS: Record<Direction, string> = {
  up: 'M12 19V5M6 11l6-6 6 6',
  right: 'M5 12h14M13 6l6 6-6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  left: 'M19 12H5M11 6l-6 6 6 6',
};
/** Tiles that differ this many times more than look-alikes still need their numbers. */
const NEAR_LENIENCY = 2;
const MAX_PICKED_SIDE = 10;
/** The tray's rim, as a share of the board. */
const RIM = 0.022;

/** The longest shortest solution on a square board: exact up to 4 × 4, and then a known bound. */
const mostMoves = (side: number): number => [6, 31, 80, 205][side - 2] ?? 5 * side ** 3;

export class SlidingView implements PuzzleView<SlidingTypes> {
  readonly input: SlidingInput;
  readonly pickers: Picker<SlidingGame>[];
  #hintCell = -1;
  /** Where the gap was before the latest change. */
  #lastGap = 0;
  #hasLookAlikes = false;
  readonly #stage: Stage;
  readonly #status: PuzzleStatus;
  readonly #grid: GridBoard<SlidingTypes>;
  readonly #tiles: SlidingTiles;

  constructor(stage: Stage, status: PuzzleStatus) {
    this.#stage = stage;
    this.#status = status;
    this.#grid = new GridBoard(stage, status, this);
    this.#tiles = new SlidingTiles(stage.surface.element);
    this.pickers = [
      this.#grid.sizePicker(MAX_PICKED_SIDE, mostMoves, { board: null, scramble: null }),
    ];
    this.input = new SlidingInput(stage, this.#grid, (cell) => this.#slide(cell));
    showFewestMoves(stage);
  }

  get allowsPeek(): boolean {
    return !!this.#status.picture;
  }

  aspect({ cols, rows }: Grid): number {
    return this.#status.picture?.aspect ?? cols / rows;
  }

  layOut(grid: Grid): GridLayout {
    const { surface, look } = this.#stage;
    return new GridLayout(surface, grid, this.aspect(grid), { rim: look.classic ? 0 : RIM });
  }

  boxOf(target: Target): Box | undefined {
    return this.#grid.boxOf(target);
  }

  nameOf(cell: number, { tiles }: SlidingWorld): string {
    const { text, t } = this.#stage;
    return tiles[cell] ? text.number(tiles[cell]) : t('sliding.gap');
  }

  recut({ world }: SlidingGame): void {
    const canvas = this.#status.picture?.canvas;
    // Look-alikes cannot trade places here: that would make half of the boards unsolvable.
    this.#hasLookAlikes = !!canvas && !!findAlike(canvas, world, false, NEAR_LENIENCY)?.length;
  }

  shown({ world }: SlidingGame): void {
    this.#hintCell = -1;
    this.#lastGap = world.gap;
  }

  changed(_change: Change<SlidingTypes>, { world }: SlidingGame): void {
    const stage = this.#stage;
    const { t } = stage;
    const from = this.#lastGap;
    this.#lastGap = world.gap;
    if (this.#hintCell >= 0) stage.notify('');
    this.#hintCell = -1;
    if (!world.wrong && !stage.look.reducedMotion && !stage.look.classic) this.#tiles.wave(world);
    if (this.#status.isSolving || stage.play.isReplay) return;
    const cells = cellsToSlide(world, from);
    const isHome = cells.some((cell) => world.tiles[cell] === cell + 1);
    stage.sound.play(sounds.slid(cells.length, isHome), isHome ? 'score' : 'move');
    if (!world.wrong) return;
    const tiles = stage.text.list(cells.map((cell) => this.nameOf(cell, world)));
    const direction = t(`sliding.${directionTo(world, world.gap, from)}`);
    const gap = t('sliding.gapAt', { place: this.#grid.placeOf(world.gap) });
    stage.say(`${t('sliding.slid', { tiles, direction })} ${gap}`);
  }

  released(): void {
    this.#tiles.release();
  }

  phaseChanged(): void {
    const { play } = this.#stage;
    const isSmall = play.acceptsInput && play.game!.world.tiles.length <= MAX_EXACT_CELLS;
    if (isSmall && !play.startedItself) this.#grid.readAloud();
  }

  draw(_now: number, game: SlidingGame): boolean {
    const { world } = game;
    const { play } = this.#stage;
    const { picture, isSolving } = this.#status;
    const hint = this.#hintCell;
    const arrow = ARROW_ICONS[directionTo(world, hint, world.gap)];
    this.#grid.showMarks(['cursor', world.gap], ['hint', hint, arrow]);
    this.#tiles.draw({
      world,
      layout: this.#grid.layout,
      picture: picture?.canvas,
      pull: this.input.pull,
      isNumbered: this.#numbersPicture(game),
      isRushed: isSolving || !!play.isReplay,
      showsGoal: play.phase === 'ready',
    });
    return false;
  }

  showHint({ action: { cell }, isShortest }: Hint<SlidingTypes>, game: SlidingGame): void {
    const { world } = game;
    const { t, say } = this.#stage;
    const direction = t(`sliding.${directionTo(world, cell, world.gap)}`);
    const hasNumbers = !this.#status.picture || this.#numbersPicture(game);
    const key = hasNumbers ? 'sliding.hint' : 'sliding.hintMarked';
    this.#hintCell = cell;
    this.#grid.tellHint(t(key, { tile: world.tiles[cell], direction }), isShortest);
    // A screen reader cannot see the mark.
    if (!hasNumbers) say(this.#grid.placeOf(cell));
  }

  /** Whether numbers are laid over a picture: at the author's wish, or where it could mislead. */
  #numbersPicture({ world, moves, difficulty }: SlidingGame): boolean {
    // Where the pixels cannot be read, the last wrong tiles may be look-alikes.
    const isNearEnd = world.wrong <= world.tiles.length / 4 || moves > 5 * difficulty.par;
    const mayMislead = this.#hasLookAlikes || (!this.#status.picture?.readable && isNearEnd);
    return this.#stage.attributes.numbers || mayMislead;
  }

  #slide(cell: number): void {
    const stage = this.#stage;
    if (stage.act({ type: 'slide', cell }) || !stage.play.acceptsInput) return;
    stage.sound.play(sounds.STUCK);
    const { world, movesLeft } = stage.play.game!;
    const isTooLong = cell >= 0 && cellsToSlide(world, cell).length > movesLeft;
    if (isTooLong) stage.notify(stage.t('sliding.tooLong'));
    else stage.say(stage.t('sliding.stuck'));
    if (!stage.look.reducedMotion) this.#tiles.shake(world.tiles[cell]);
  }
}
