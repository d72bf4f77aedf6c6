import type { CSSResultGroup } from 'lit';
import { findAlike } from '../../controllers/alike.js';
import { switchField, wordsField } from '../../core/fields.js';
import type { Change } from '../../core/game.js';
import type { Direction, Grid } from '../../core/grid.js';
import type { Puzzle } from '../../core/puzzle.js';
import { GridElement } from '../../element/grid-element.js';
import { gridStrings } from '../../element/grid-strings.js';
import type { Result } from '../../element/results.js';
import { option } from '../../element/options-element.js';
import { PUZZLE_WORDS } from '../../element/puzzle-element.js';
import { commonStrings, puzzleStrings } from '../../element/strings.js';
import { SlidingInput, directionTo } from './input.js';
import { cellsToSlide, slidingEngine, slidingFields } from './rules.js';
import type { SlidingAction, SlidingTypes, SlidingWorld } from './rules.js';
import { MAX_EXACT_CELLS, SlidingPlanner } from './solver/planner.js';
import { isExactScramble } from './solver/scramble.js';
import * as sounds from './sounds.js';
import { slidingStrings } from './strings.js';
import { slidingStyles } from './styles.js';
import { think } from './think.js';
import { SlidingView } from './view.js';

type SlidingGame = Puzzle<SlidingTypes>;

const ENGLISH = { ...commonStrings, ...puzzleStrings, ...gridStrings, ...slidingStrings };
const ARROW_ICONS: Record<Direction, string> = {
  up: 'M12 19V5M6 11l6-6 6 6',
  right: 'M5 12h14M13 6l6 6-6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  left: 'M19 12H5M11 6l-6 6 6 6',
};
/** How long to look for a shorter way: for a first hint, a later one on its plan, and `solve()`. */
const [FIRST_HINT_MS, NEXT_HINT_MS, SOLVE_MS] = [700, 300, 4000];
/** Tiles that differ this many times more than look-alikes still need their numbers. */
const NEAR_LENIENCY = 2;

/**
 * The fifteen puzzle: tiles slide into the one gap, until they are in order.
 *
 * @tag sliding-puzzle
 * @csspart tile - Each tile. One that is in its place is also named `home`.
 */
export class SlidingPuzzle extends GridElement<SlidingTypes> {
  static override styles: CSSResultGroup = [GridElement.styles, slidingStyles];

  /** A board to deal, with 0 for the gap: `8 6 7 / 2 5 4 / 3 0 1`. It wins over the size and `scramble`. */
  @option(slidingFields.board) board!: string | number[] | number[][] | null;
  /** Deals a board this many moves from solved. */
  @option(slidingFields.scramble) scramble!: number | null;
  /** Lays the tiles' numbers over a picture. */
  @option(switchField('numbers')) numbers!: boolean;
  /** Which readouts and buttons to show, as words, or `none`. */
  @option(wordsField(PUZZLE_WORDS, null)) hud!: string[] | null;

  protected readonly engine = slidingEngine;
  protected readonly stringPrefix = 'sliding';
  protected readonly english = ENGLISH;
  protected readonly maxPickedSide = 10;
  protected readonly input = new SlidingInput({
    world: () => this.game!.world,
    layout: () => this.layout,
    slide: (cell) => this.#slide(cell),
    readBoard: () => this.readBoard(),
    redraw: () => this.requestDraw(),
  });
  readonly #view = new SlidingView(this.surface.element);
  #planner?: SlidingPlanner;
  #hintCell = -1;
  /** Where the gap was before the latest change. */
  #lastGap = 0;
  #hasLookAlikes = false;
  /** The search for the best possible, from the deal of the game that was won last. */
  #review?: { game: SlidingGame; planner: SlidingPlanner; isThinking?: boolean };

  protected override get unpicked(): Record<string, null> {
    return { board: null, scramble: null };
  }

  protected aspectFor({ cols, rows }: Grid): number {
    return this.picture?.aspect ?? cols / rows;
  }

  protected override dealt(game: SlidingGame): void {
    super.dealt(game);
    this.#planner = undefined;
    this.#hintCell = -1;
    this.#lastGap = game.world.gap;
  }

  protected recut(): void {
    const { world } = this.game!;
    const canvas = this.picture?.canvas;
    // Look-alikes cannot trade places here: that would make half of the boards unsolvable.
    this.#hasLookAlikes = !!canvas && !!findAlike(canvas, world, false, NEAR_LENIENCY)?.length;
  }

  protected changed(_change: Change<SlidingTypes>, { world }: SlidingGame): void {
    const { t } = this;
    const from = this.#lastGap;
    this.#lastGap = world.gap;
    if (this.#hintCell >= 0) this.frame.messages.clearNotice();
    this.#hintCell = -1;
    if (this.isSolving || this.session.replay) return;
    const cells = cellsToSlide(world, from);
    const isHome = cells.some((cell) => world.tiles[cell] === cell + 1);
    this.sound.play(sounds.slid(cells.length, isHome));
    if (!world.wrong) return;
    const tiles = cells.map((cell) => this.nameOf(cell, world)).join(t('listSeparator'));
    const direction = t(`sliding.${directionTo(world, world.gap, from)}`);
    const gap = t('sliding.gapAt', { place: this.placeOf(world.gap) });
    this.announce(`${t('sliding.slid', { tiles, direction })} ${gap}`);
  }

  protected override phaseChanged(): void {
    const isSmall = this.acceptsInput && this.game!.world.tiles.length <= MAX_EXACT_CELLS;
    if (isSmall && !this.session.startedItself) this.readBoard();
  }

  protected override activityChanged(): void {
    super.activityChanged();
    void this.#findFewest();
  }

  protected draw(_now: number, { world, moves, difficulty }: SlidingGame): boolean {
    const { layout, picture } = this;
    const hint = this.#hintCell;
    const arrow = ARROW_ICONS[directionTo(world, hint, world.gap)];
    this.showMarks(['cursor', world.gap], ['hint', hint, arrow]);
    // Where the pixels cannot be read, look-alikes may be all that is left.
    const isNearEnd = world.wrong <= world.tiles.length / 4 || moves > 5 * difficulty.par;
    const mayMislead = this.#hasLookAlikes || (!picture?.readable && isNearEnd);
    this.#view.draw({
      ...{ world, layout, picture: picture?.canvas, pull: this.input.pull },
      isNumbered: this.numbers || mayMislead,
      isRushed: this.isSolving || !!this.session.replay,
      showsGoal: this.phase === 'ready',
    });
    return false;
  }

  protected async findHint(game: SlidingGame, signal: AbortSignal): Promise<SlidingAction> {
    const planner = this.#plannerFor(game);
    await think(planner, planner.plan ? NEXT_HINT_MS : FIRST_HINT_MS, () => !signal.aborted);
    return { type: 'slide', cell: planner.plan?.[0] ?? -1 };
  }

  protected showHint({ cell }: SlidingAction, { world }: SlidingGame): void {
    const { t } = this;
    const direction = t(`sliding.${directionTo(world, cell, world.gap)}`);
    this.#hintCell = cell;
    this.tellHint(
      t('sliding.hint', { tile: world.tiles[cell], direction }),
      this.#planner!.optimal,
      [cell],
    );
  }

  protected async findSolution(game: SlidingGame, signal: AbortSignal): Promise<SlidingAction[]> {
    const planner = this.#plannerFor(game);
    const isSmall = game.world.tiles.length <= MAX_EXACT_CELLS;
    await think(planner, isSmall ? SOLVE_MS : FIRST_HINT_MS, () => !signal.aborted);
    return (planner.plan ?? []).map((cell) => ({ type: 'slide', cell }));
  }

  protected nameOf(cell: number, { tiles }: SlidingWorld): string {
    return tiles[cell] ? this.text.number(tiles[cell]) : this.t('sliding.gap');
  }

  protected override result(game: SlidingGame): Result {
    const result = super.result(game);
    const fewest = game.phase === 'solved' && this.#fewestMoves(game);
    if (!fewest) return result;
    result.stats.splice(2, 0, { label: this.t('sliding.fewest'), value: this.text.number(fewest) });
    const isPerfect = game.moves === fewest && !game.assisted;
    return isPerfect ? { ...result, text: this.t('sliding.perfect') } : result;
  }

  #slide(cell: number): void {
    if (this.act({ type: 'slide', cell }) || !this.acceptsInput) return;
    this.sound.play(sounds.STUCK);
    this.announce(this.t('sliding.stuck'));
    if (!this.look.reducedMotion) this.#view.shake(this.game!.world.tiles[cell]);
  }

  #plannerFor({ world }: SlidingGame): SlidingPlanner {
    const planner = (this.#planner ??= new SlidingPlanner(world.tiles, world.cols));
    planner.setBoard(world.tiles);
    return planner;
  }

  /** The length of the deal's shortest solution, where that is known. */
  #fewestMoves(game: SlidingGame): number | undefined {
    const { options, moves, difficulty } = game;
    if (options.scramble && isExactScramble(options, options.scramble)) return options.scramble;
    if (moves === difficulty.par) return moves;
    const review = this.#review;
    return review?.game === game && review.planner.optimal
      ? review.planner.plan!.length
      : undefined;
  }

  /** Searches only while a win is on show, so that a game in play or at rest costs nothing. */
  async #findFewest(): Promise<void> {
    const { game } = this;
    const isShown = (): boolean =>
      game === this.game && this.phase === 'solved' && this.isInSight && this.screens !== 'none';
    if (!game || !isShown() || this.session.replay || this.#fewestMoves(game)) return;
    const { dealt, cols } = game.world;
    if (dealt.length > MAX_EXACT_CELLS) return;
    if (this.#review?.game !== game) {
      this.#review = { game, planner: new SlidingPlanner(dealt, cols) };
    }
    const review = this.#review;
    if (review.isThinking) return;
    review.isThinking = true;
    await think(review.planner, Infinity, isShown);
    review.isThinking = false;
    this.requestUpdate();
  }
}
