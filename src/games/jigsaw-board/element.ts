import { html, nothing, type CSSResultGroup } from 'lit';
import { findAlike } from '../../controllers/alike.js';
import { MAX_CANVAS_PIXELS } from '../../controllers/canvas.js';
import { whileConnected } from '../../controllers/lifetime.js';
import type { PictureNeeds } from '../../controllers/picture-loader.js';
import { builtInScene } from '../../controllers/scene.js';
import { keyOf } from '../../controllers/keys.js';
import type { Box, Point } from '../../controllers/surface.js';
import { switchField, wordsField } from '../../core/fields.js';
import type { Change } from '../../core/game.js';
import type { Puzzle } from '../../core/puzzle.js';
import type { Control, Picker, Readout } from '../../element/controls.js';
import type { InputHandlers, Target } from '../../element/game-element.js';
import { wanted } from '../../element/hud.js';
import { option } from '../../element/options-element.js';
import { PUZZLE_WORDS, PuzzleElement } from '../../element/puzzle-element.js';
import { commonStrings, puzzleStrings } from '../../element/strings.js';
import { Desk } from './desk.js';
import { hintFor, solution } from './hints.js';
import { KeyInput } from './input/keys.js';
import { PointerInput } from './input/pointer.js';
import { locate } from './locate.js';
import { jigsawFields, readSetup, toShape, type JigsawOptions } from './options.js';
import { jigsawEngine, type JigsawAction, type JigsawTypes } from './rules.js';
import { jigsawStrings } from './strings.js';
import { jigsawStyles } from './styles.js';
import { sizePicker } from './tools/size-picker.js';
import { TOOL_WORDS, renderTools, toolsOf } from './tools/toolbar.js';
import { renderButtons } from './tools/unseen-buttons.js';

type Jigsaw = Puzzle<JigsawTypes>;

/** The theme's own, then green and blue felt, walnut, slate and white. */
const TABLE_COLORS = ['', '#2f6b4f', '#34557f', '#6e4b32', '#2b2e35', '#fbfbfb'];
/** Up to this width the style sheet makes the stage tall. */
const NARROW_PX = 520;
const TOOLBAR_PX = 54;
const GHOST_OPACITY = 0.25;

/**
 * A jigsaw of 2 to 20,000 pieces, cut from any picture.
 *
 * @tag jigsaw-board
 * @csspart tools - The bar of zoom and sorting tools over the table.
 */
export class JigsawBoard extends PuzzleElement<JigsawTypes> {
  static override styles: CSSResultGroup = [PuzzleElement.styles, jigsawStyles];

  /** About how many pieces to cut, from 2 to 20,000. The default is 24. */
  @option(jigsawFields.pieces) pieces!: number | null;
  /** An exact grid: `4`, or columns × rows as `5x3`. It wins over `pieces`. */
  @option(jigsawFields.size) size!: number | string | null;
  /** The number of rows. It wins over `size`. */
  @option(jigsawFields.rows) rows!: number | null;
  /** The number of columns. It wins over `size`. */
  @option(jigsawFields.cols) cols!: number | null;
  /** The shape of the pieces. `blocks` go into slots; the others join each other. */
  @option(jigsawFields.cut) cut!: 'classic' | 'wavy' | 'shards' | 'blocks';
  /** Deals the pieces in quarter turns. */
  @option(jigsawFields.rotate) rotate!: boolean;
  /** Shows a faint picture on the board. */
  @option(switchField('ghost')) ghost!: boolean;
  /** Shows no whole picture until the end. It wins over `ghost`. */
  @option(switchField('mystery')) mystery!: boolean;
  /** Which readouts, buttons and tools to show, or `none`. */
  @option(wordsField([...PUZZLE_WORDS, ...TOOL_WORDS, 'table'], null)) hud!: string[] | null;

  protected readonly engine = jigsawEngine;
  protected readonly stringPrefix = 'jigsaw';
  protected readonly english = { ...commonStrings, ...puzzleStrings, ...jigsawStrings };
  protected readonly input: InputHandlers = {
    allButtons: true,
    pointerDown: (pointer) => {
      this.#keyInput.sleep();
      this.#pointerInput.down(pointer);
    },
    pointerMove: (pointer) => this.#pointerInput.move(pointer),
    pointerUp: (pointer) => this.#pointerInput.up(pointer),
    pointerCancel: (pointer) => this.#pointerInput.cancel(pointer),
    hover: (point) => this.#pointerInput?.hover(point),
    wheel: (event, point) => this.#pointerInput.wheel(event, point),
    keyDown: (event) => this.#keyDown(event),
  };

  readonly #context = this.surface.addCanvas();
  readonly #layer = this.surface.element.appendChild(document.createElement('div'));
  readonly #progress = document.createElement('progress');
  #desk?: Desk;
  #pointerInput!: PointerInput;
  #keyInput!: KeyInput;
  #tableColor = 0;
  /** What the tools were last drawn for. */
  #wasFitted = true;
  /** The attributes that the view was last set up for. */
  #styledFor = '';

  constructor() {
    super();
    this.#layer.className = 'air';
    whileConnected(this, (listen) => {
      listen(this.surface.element, 'focus', () => this.#wakeCursor());
      // The Tab that brings the focus here goes down somewhere else.
      listen(
        this.surface.element,
        'keyup',
        ({ key }: KeyboardEvent) => key === 'Tab' && this.#wakeCursor(),
      );
      listen(this.surface.element, 'blur', () => this.#keyInput?.sleep());
      return () => this.#desk?.view.dispose();
    });
  }

  override reset(): void {
    this.#colorTable(0);
    super.reset();
  }

  protected override pictureNeeds({ cut }: JigsawOptions): PictureNeeds {
    return { maxPixels: MAX_CANVAS_PIXELS, readPixels: cut === 'blocks' };
  }

  protected override get boxPicture(): HTMLCanvasElement | undefined {
    return this.mystery ? undefined : this.#art;
  }

  /** The style sheet shapes the stage; this is the shape of what must stay clear of a card. */
  protected aspectFor(): number {
    const { game } = this;
    return game?.phase === 'solved' ? game.setup.picture : 0.1;
  }

  protected override setupFor(options: JigsawOptions): object {
    const [art, picture] = [this.#art, this.#artShape];
    const grid = readSetup({ picture }, options);
    const { width, height } = this.surface;
    const room = height - this.#toolbarPx(grid.cols * grid.rows);
    const alike = options.cut === 'blocks' ? findAlike(art, grid, options.rotate) : undefined;
    // A hidden element has no shape yet, and the window's is the best guess at it.
    const table = room > 0 ? width / room : innerWidth > NARROW_PX ? 1.5 : 0.66;
    return { picture, table, alike };
  }

  protected override fitsPicture({ setup }: Jigsaw): boolean {
    // A smaller copy of the same picture has nearly the same shape.
    return Math.abs(setup.picture / toShape(this.#artShape) - 1) < 0.02;
  }

  protected dealt(game: Jigsaw): void {
    const isUnreadable = this.picture?.readable === false;
    this.#desk?.view.dispose();
    const desk = (this.#desk = new Desk(game, this.#art, isUnreadable, {
      ...{ surface: this.surface, context: this.#context, layer: this.#layer, t: this.t },
      look: () => this.look,
      ghost: () => (this.ghost && !this.mystery ? GHOST_OPACITY : 0),
      requestFrame: () => this.requestDraw(),
      refresh: () => this.requestUpdate(),
      rendered: () => this.updateComplete,
      act: (action) => this.makeMove(action),
      say: (text) => this.isSolving || this.announce(text),
      play: (notes) => this.sound.play(notes),
    }));
    this.#pointerInput = new PointerInput(desk, (point) => this.#trayAt(point));
    this.#keyInput = new KeyInput(desk);
    this.#progress.ariaLabel = this.t('loading');
    this.#progress.hidden = true;
    this.#layer.append(this.#progress);
    this.restyled();
  }

  protected changed(change: Change<JigsawTypes>, game: Jigsaw): void {
    this.#desk!.changed(change);
    if (game.phase === 'solved') this.#showPicture();
  }

  protected override restyled(): void {
    const { view } = this.#desk!;
    this.#styledFor = this.#styling;
    view.camera.inset = this.#inset;
    view.reset();
    this.#showPicture();
    view.camera.arrive();
  }

  protected override optionsSettled(): void {
    super.optionsSettled();
    if (this.game && this.#styledFor !== this.#styling) this.restyled();
  }

  protected override updated(): void {
    super.updated();
    const camera = this.acceptsInput && this.#desk!.view.camera;
    if (!camera || camera.inset === this.#inset) return;
    camera.inset = this.#inset;
    if (camera.isFitted) camera.fit();
    this.requestDraw();
  }

  protected override phaseChanged(): void {
    if (!this.game) return;
    if (this.game.phase !== 'solved') this.#showPicture();
    if (this.phase === 'playing') this.#wakeCursor();
    else this.#keyInput.sleep();
  }

  protected draw(now: number): boolean {
    const desk = this.#desk!;
    const { camera } = desk.view;
    const isPanning = this.#pointerInput.advance(now);
    const isMoving = desk.draw(now);
    // Only the first painting of a large puzzle takes long enough to show.
    if (this.#progress.isConnected) {
      this.#progress.hidden = false;
      this.#progress.value = desk.view.progress;
      if (desk.view.progress === 1) this.#progress.remove();
    }
    if (this.#wasFitted !== camera.isFitted) this.requestUpdate();
    this.#wasFitted = camera.isFitted;
    return isMoving || isPanning;
  }

  protected boxOf(target: Target): Box | undefined {
    return locate(this.#desk!, target);
  }

  protected findHint({ world }: Jigsaw): JigsawAction {
    return hintFor(world);
  }

  protected showHint(action: JigsawAction): void {
    if (!('piece' in action)) return;
    const desk = this.#desk!;
    if (desk.cursor !== undefined && !desk.view.air.hand) desk.cursor = action.piece;
    desk.showHint(action);
  }

  protected findSolution({ world }: Jigsaw): JigsawAction[] {
    return solution(world);
  }

  protected override moveDetail({ effect, history }: Change<JigsawTypes>): object {
    return { joined: history === 'undo' ? [] : [...(effect?.joined ?? [])] };
  }

  protected override readouts(game: Jigsaw): Readout[] {
    // For blocks it would give away which are right, and on a phone the hint needs the room.
    const optional = game.options.cut === 'blocks' || this.surface.width < 420;
    return super
      .readouts(game)
      .map((readout) => (readout.word === 'progress' ? { ...readout, optional } : readout));
  }

  protected override controls(game?: Jigsaw): Control[] {
    const table: Control = {
      ...{ word: 'table', label: this.t('jigsaw.table') },
      icon: 'M12 3q7 8 7 11a7 7 0 0 1-14 0q0-3 7-11z',
      run: () => this.#colorTable(this.#tableColor + 1),
    };
    return [...super.controls(game), table];
  }

  protected override picker({ world }: Jigsaw): Picker {
    return sizePicker(world, this.t, (choices) => this.choose(choices));
  }

  protected override renderOverlay(game: Jigsaw): unknown {
    const desk = this.#desk!;
    const isLive = this.acceptsInput;
    return html`${isLive ? renderTools(desk, wanted(this.#tools, this.hud)) : nothing}
    ${isLive ? renderButtons(desk, () => this.#keyInput.choices) : nothing}
    ${super.renderOverlay(game)}`;
  }

  get #art(): HTMLCanvasElement {
    return this.picture?.canvas ?? builtInScene();
  }

  get #artShape(): number {
    return this.picture?.aspect ?? this.#art.width / this.#art.height;
  }

  get #tools(): Control[] {
    return toolsOf(this.#desk!.world.groups.length, this.t, this.#desk);
  }

  get #styling(): string {
    return `${this.ghost}${this.mystery}${this.hud}`;
  }

  /** How much of the bottom the tools and trays cover. */
  get #inset(): number {
    const { trays, world } = this.#desk!;
    const tools = trays.areShown && this.shadowRoot!.querySelector<HTMLElement>('.tools');
    return tools ? this.surface.height - tools.offsetTop : this.#toolbarPx(world.groups.length);
  }

  /** The room that the table leaves for tools that are always there. */
  #toolbarPx(count: number): number {
    return wanted(toolsOf(count, this.t), this.hud).length && TOOLBAR_PX;
  }

  /** The whole picture shows before the start, and again at the end. */
  #showPicture(): void {
    const desk = this.#desk!;
    const { view } = desk;
    const isFinished = this.game?.phase === 'solved';
    if (isFinished) {
      desk.openTray();
      desk.cursor = undefined;
      view.camera.inset = 0;
      this.frame.setAspect(this.aspectFor());
    }
    if (isFinished || (this.phase === 'ready' && !this.mystery && !this.autostart))
      view.showPicture(isFinished);
    else view.air.decorate('picture');
  }

  #wakeCursor(): void {
    const isWanted = this.acceptsInput && this.#desk!.cursor === undefined;
    if (isWanted && this.surface.element.matches('.keyed:focus')) this.#keyInput.wake(false);
  }

  #keyDown(event: KeyboardEvent): boolean {
    const key = event.key === '=' ? '+' : keyOf(event);
    const tools = this.#tools;
    const offered = wanted(tools, this.hud);
    const tool = tools.find(
      (tool) => tool.key === key && (tool.word === 'zoom' || offered.includes(tool)),
    );
    if (!event.repeat || tool?.word === 'zoom') tool?.run();
    return !!tool || this.#keyInput.down(event);
  }

  #trayAt(point: Point): string | undefined {
    const { x, y } = this.surface.toClient({ ...point, width: 0, height: 0 });
    const target = this.shadowRoot!.elementFromPoint(x, y);
    return target?.closest<HTMLElement>('[data-tray]')?.dataset.tray;
  }

  #colorTable(index: number): void {
    this.#tableColor = index % TABLE_COLORS.length;
    this.frame.stage?.style.setProperty('background-color', TABLE_COLORS[this.#tableColor]);
  }
}
