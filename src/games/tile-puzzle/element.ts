import { html, nothing, type CSSResultGroup } from 'lit';
import { findAlike } from '../../controllers/alike.js';
import { builtInScene } from '../../controllers/scene.js';
import { looksOf, type LookOf } from '../../core/alike.js';
import { wordsField } from '../../core/fields.js';
import type { Change } from '../../core/game.js';
import type { Puzzle } from '../../core/puzzle.js';
import type { Readout } from '../../element/controls.js';
import { GridElement } from '../../element/grid-element.js';
import { gridStrings } from '../../element/grid-strings.js';
import type { MenuContent } from '../../element/menus.js';
import type { Result } from '../../element/results.js';
import { option } from '../../element/options-element.js';
import { PUZZLE_WORDS } from '../../element/puzzle-element.js';
import { commonStrings, puzzleStrings } from '../../element/strings.js';
import { cellsOf, isRight, type TileAction } from './board.js';
import { TileInput, type Gesture } from './input.js';
import { TilePlanner, solveTiles } from './plan.js';
import { Preview } from './preview.js';
import { tileEngine, tileFields, type TileOptions } from './rules.js';
import type { TileTypes, TileWorld } from './rules.js';
import * as sounds from './sounds.js';
import { tileStrings } from './strings.js';
import { tileStyles } from './styles.js';
import { TileView } from './view.js';

type TileGame = Puzzle<TileTypes>;

const ENGLISH = { ...commonStrings, ...puzzleStrings, ...gridStrings, ...tileStrings };
const SWAP_ICON = 'M5 9h14l-4-4M19 15H5l4 4';
const TURN_ICON = 'M18.5 14a7 7 0 1 1-1-6M18 3.5v5h-5';
/** A narrower bar needs the room for its buttons. */
const PAR_MIN_WIDTH = 520;
/** How much more two tiles may differ than look-alikes, and still be mistaken for each other. */
const NEAR_LENIENCY = 4;

/**
 * A picture cut into tiles, which the player swaps until it is whole.
 *
 * @tag tile-puzzle
 */
export class TilePuzzle extends GridElement<TileTypes> {
  static override styles: CSSResultGroup = [GridElement.styles, tileStyles];

  /** Which tiles can swap: `any` two, or only `neighbors`. */
  @option(tileFields.swap) swap!: 'any' | 'neighbors';
  /** Deals the tiles in quarter turns. */
  @option(tileFields.rotate) rotate!: boolean;
  /** A tile that is right stays put. */
  @option(tileFields.lock) lock!: boolean;
  /** Shows the picture for this long, and then starts; the property is in seconds. */
  @option(tileFields.preview) preview!: number | string | null;
  /** Which readouts and buttons to show, as words, or `none`. */
  @option(wordsField([...PUZZLE_WORDS, 'par'], null)) hud!: string[] | null;

  protected readonly engine = tileEngine;
  protected readonly stringPrefix = 'tile';
  protected readonly english = ENGLISH;
  protected readonly maxPickedSide = 16;
  protected readonly input = new TileInput({
    board: () => this.game?.world,
    layout: () => this.layout,
    act: (action) => this.act(action),
    tell: (gesture) => this.#tell(gesture),
    redraw: () => this.requestDraw(),
  });
  readonly #view = new TileView(this.surface.addCanvas());
  readonly #preview = new Preview(this, () => this.#previewTicked());
  #planner = new TilePlanner();
  #hint?: TileAction;
  /** How the tiles look to a careless eye; null where the pixels cannot be read. */
  #nearLookOf?: LookOf | null;
  #marksWrong = false;

  get #canvas(): HTMLCanvasElement {
    return this.picture?.canvas ?? builtInScene();
  }

  protected override get boxPicture(): HTMLCanvasElement | undefined {
    const isOneLook = this.game?.options.preview && !this.hud?.includes('picture');
    return isOneLook ? undefined : this.#canvas;
  }

  protected override get isRunning(): boolean {
    return super.isRunning && !this.#preview.secondsLeft;
  }

  protected override get acceptsInput(): boolean {
    return super.acceptsInput && !this.#preview.secondsLeft;
  }

  protected aspectFor(): number {
    return this.picture?.aspect ?? this.#canvas.width / this.#canvas.height;
  }

  protected override setupFor(options: TileOptions): TileTypes['setup'] {
    return { alike: findAlike(this.#canvas, options, options.rotate) };
  }

  protected override dealt(game: TileGame): void {
    super.dealt(game);
    this.#view.reset();
    this.input.release();
    this.input.cursor = 0;
    this.#planner = new TilePlanner();
    this.#hint = undefined;
    this.#marksWrong = this.#needsMarks(game);
    this.#preview.reset((this.phase === 'ready' && game.options.preview) || 0);
  }

  protected recut(): void {
    this.#nearLookOf = undefined;
  }

  protected changed({ action }: Change<TileTypes>, game: TileGame): void {
    const { world } = game;
    const cells = cellsOf(action!);
    const placed = cells.filter((cell) => isRight(world, cell));
    this.input.release();
    this.#view.placed(placed, !world.wrong);
    if (this.#hint) this.frame.messages.clearNotice();
    this.#hint = undefined;
    this.#endPreview();
    const wasMarking = this.#marksWrong;
    this.#marksWrong = this.#needsMarks(game);
    if (this.isSolving || this.session.replay) return;
    this.sound.play(placed.length ? sounds.placed(game.progress) : sounds.MOVE);
    if (!world.wrong) return;
    const left = this.t('tile.left', { count: world.wrong });
    this.announce([...cells.reverse().map((cell) => this.#describe(cell)), left].join(' '));
    if (this.#marksWrong && !wasMarking) this.notify(this.t('tile.marked'));
  }

  protected override phaseChanged(): void {
    if (this.acceptsInput && !this.session.startedItself) this.#tell('cursor');
  }

  protected override activityChanged(): void {
    super.activityChanged();
    this.#preview.count(this.isInSight && (this.phase === 'ready' || !!this.session.playing));
  }

  protected draw(now: number, { world }: TileGame): boolean {
    const { input, layout, look } = this;
    const hint = this.#hint;
    const [first = -1, second = -1] = hint ? cellsOf(hint) : [];
    const hintIcon = second < 0 ? TURN_ICON : SWAP_ICON;
    const inHand = input.press?.cell ?? input.picked;
    const isLabelled = this.#marksWrong && inHand >= 0 && !isRight(world, inHand);
    this.showMarks(
      ['cursor', input.cursor],
      ['picked', input.picked, world.rotate ? TURN_ICON : ''],
      ['hint', first, hintIcon],
      ['hint', second, hintIcon],
      ['hint', isLabelled ? world.tiles[inHand] : -1],
    );
    return this.#view.draw(now, {
      ...{ board: world, picture: this.#canvas, layout, look, input },
      isWhole: this.phase === 'ready' || this.#preview.secondsLeft > 0,
      label: this.#marksWrong ? (tile) => this.text.number(tile + 1) : undefined,
    });
  }

  protected findHint({ world }: TileGame): TileAction | undefined {
    return this.#planner.next(world);
  }

  protected showHint(action: TileAction): void {
    const { t } = this;
    this.#hint = action;
    this.#endPreview();
    const words = t(action.type === 'swap' ? 'tile.hintSwap' : 'tile.hintTurn');
    this.tellHint(words, this.#planner.optimal, cellsOf(action));
    for (const cell of cellsOf(action)) {
      this.announce(t('tile.hintCell', { place: this.placeOf(cell) }));
    }
  }

  protected findSolution({ world }: TileGame): TileAction[] {
    return solveTiles(world);
  }

  protected nameOf(cell: number, world: TileWorld): string {
    return `${this.text.number(world.tiles[cell] + 1)} ${this.#turnsNeeded(cell)}`.trim();
  }

  protected override readouts(game: TileGame): Readout[] {
    const optional = this.surface.width < PAR_MIN_WIDTH;
    return [...super.readouts(game), { ...this.#par(game), optional }];
  }

  protected override result(game: TileGame): Result {
    const result = super.result(game);
    result.stats.splice(2, 0, this.#par(game));
    return result;
  }

  protected override menuContent(game?: TileGame): MenuContent {
    const content = super.menuContent(game);
    const { swap, rotate, lock } = game?.options ?? {};
    const variants = [
      swap === 'neighbors' && 'tile.helpNeighbors',
      rotate && 'tile.helpRotate',
      lock && 'tile.helpLock',
    ].flatMap((key) => (key ? this.t(key) : []));
    return { ...content, help: () => [...variants, ...content.help()] };
  }

  protected override renderOverlay(game: TileGame): unknown {
    const seconds = Math.ceil(this.#preview.secondsLeft);
    const prompt = html`<div class="prompt">${this.t('tile.preview', { seconds })}</div>`;
    return [super.renderOverlay(game), seconds ? prompt : nothing];
  }

  #par({ world }: TileGame): Readout {
    return { word: 'par', label: this.t('tile.par'), value: this.text.number(world.par) };
  }

  /** Whether the eye alone may no longer tell which tiles are wrong. */
  #needsMarks({ world, options, moves }: TileGame): boolean {
    if (world.numbered || !moves) return world.numbered;
    const { tiles } = world;
    if (this.#nearLookOf === undefined) {
      const near = findAlike(this.#canvas, options, options.rotate, NEAR_LENIENCY);
      this.#nearLookOf = near ? looksOf(tiles.length, near) : null;
    }
    const lookOf = this.#nearLookOf;
    if (!lookOf) return world.wrong <= Math.max(2, tiles.length / 4) || moves > 1.5 * world.par;
    const asSeen = { ...world, lookOf };
    return this.#marksWrong || tiles.every((_, cell) => isRight(asSeen, cell));
  }

  #previewTicked(): void {
    if (!this.#preview.secondsLeft) {
      this.activityChanged();
      if (this.phase === 'ready') this.session.start();
      else this.phaseChanged();
    }
    this.requestUpdate();
  }

  #endPreview(): void {
    if (!this.#preview.secondsLeft) return;
    this.#preview.reset(0);
    this.#previewTicked();
  }

  #turnsNeeded(cell: number): string {
    const { world } = this.game!;
    const count = isRight(world, cell) ? 0 : (4 - world.turns[cell]) % 4;
    return count ? this.t('tile.turns', { count }) : '';
  }

  #describe(cell: number): string {
    const { world } = this.game!;
    const tile = world.tiles[cell];
    const key = isRight(world, cell) ? 'tile.home' : tile === cell ? 'tile.turned' : 'tile.away';
    const params = { tile: tile + 1, place: this.placeOf(cell), home: this.placeOf(tile) };
    return `${this.t(key, params)} ${this.#turnsNeeded(cell)}`.trim();
  }

  #tell(gesture: Gesture): void {
    const { t, input } = this;
    if (gesture === 'read') this.readBoard();
    else if (gesture === 'cursor') this.announce(this.#describe(input.cursor));
    else if (gesture === 'putBack') this.announce(t('tile.putBack'));
    else if (gesture === 'picked') {
      this.sound.play(sounds.PICK);
      this.announce(t('tile.picked', { tile: this.game!.world.tiles[input.picked] + 1 }));
    } else {
      this.sound.play(sounds.REFUSE);
      this.notify(t(gesture === 'locked' ? 'tile.locked' : 'tile.helpNeighbors'));
    }
  }
}
