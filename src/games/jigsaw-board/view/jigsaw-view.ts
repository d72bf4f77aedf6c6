import type { Change, Puzzle } from '../../../kit/rules.js';
import { findAlike, wanted } from '../../../kit/view.js';
import type {
  Box,
  Content,
  Hint,
  Picker,
  PuzzleStatus,
  PuzzleView,
  Share,
  SharedTable,
  Target,
} from '../../../kit/view.js';
import type { JigsawTypes } from '../rules/index.js';
import { readSetup, toShape, type JigsawOptions } from '../rules/options.js';
import { NARROW_PX, TOOLBAR_PX } from './arrangement.js';
import { TableInput } from './input/table-input.js';
import { Interaction } from './interaction.js';
import { locate } from './locate.js';
import { restoreCamera, restoreTools, saveView } from './saved-view.js';
import { sharedTable } from './shared-table.js';
import { layOutStage } from './stage-layout.js';
import type { JigsawStage } from './stage.js';
import { piecesPicker } from './tools/size-picker.js';
import { TableTools } from './tools/table-tools.js';
import { toolsOf } from './tools/toolbar.js';

type Jigsaw = Puzzle<JigsawTypes>;

/** The jigsaw's view. Each game that it shows gets a new `Interaction`. */
export class JigsawView implements PuzzleView<JigsawTypes> {
  readonly input: TableInput;
  readonly pickers: Picker<Jigsaw>[];
  table?: SharedTable;

  readonly #stage: JigsawStage;
  readonly #status: PuzzleStatus;
  readonly #tools: TableTools;
  readonly #context: CanvasRenderingContext2D;
  readonly #layer = document.createElement('div');
  readonly #progress = document.createElement('progress');
  #interaction?: Interaction;
  /** The surface's size when it was last restyled. */
  #paintedSize = '';
  /** Whether the camera was fitted when the tools were last rendered. */
  #wasFitted = true;
  #hasDrawn = false;
  /** The attributes that the view was last set up for. */
  #styledFor = '';

  constructor(stage: JigsawStage, status: PuzzleStatus) {
    const { surface, life } = (this.#stage = stage);
    const tools = (this.#tools = new TableTools(stage));
    this.#status = status;
    this.#context = surface.addCanvas();
    this.input = new TableInput(stage, () => tools.offered.some(({ id }) => id === 'trays'));
    this.pickers = [piecesPicker(stage)];
    surface.element.append(this.#layer);
    this.#layer.className = 'drag-layer';
    life.whileConnected(() => () => this.#interaction?.view.dispose());
  }

  reset(): void {
    this.#tools.colorTable(0);
  }

  get allowsPeek(): boolean {
    return !this.#stage.attributes.mystery;
  }

  /** The shape that a card must not cover, or 0 for the whole stage. The style sheet shapes the stage itself. */
  aspect(): number {
    return this.#isFinished ? this.#stage.play.game!.setup.picture : 0;
  }

  setup(options: JigsawOptions): object {
    const { surface, attributes, t } = this.#stage;
    const picture = this.#pictureShape;
    const grid = readSetup({ picture }, options);
    const tools = wanted(toolsOf(grid.cols * grid.rows, t), attributes.hud);
    const room = surface.height - (tools.length && TOOLBAR_PX);
    const alike =
      options.cut === 'blocks' ? findAlike(this.#picture, grid, options.rotate) : undefined;
    // A hidden element has no shape yet, and the window's is the best guess at it.
    const table = room > 0 ? surface.width / room : innerWidth > NARROW_PX ? 1.5 : 0.66;
    return { picture, table, alike };
  }

  fitsPicture({ setup }: Pick<Jigsaw, 'setup'>): boolean {
    // A smaller copy of the same picture has nearly the same shape.
    return Math.abs(setup.picture / toShape(this.#pictureShape) - 1) < 0.02;
  }

  shown(game: Jigsaw): void {
    this.#interaction?.view.dispose();
    const interaction = new Interaction(
      game,
      this.#stage,
      this.#status,
      this.#context,
      this.#layer,
      () => this.#tools.sortByColor(),
    );
    this.#interaction = interaction;
    this.input.follow(interaction);
    this.#tools.follow(interaction);
    this.table = sharedTable(interaction);
    this.#progress.ariaLabel = this.#stage.t('loading');
    this.#progress.hidden = true;
    this.#layer.append(this.#progress);
    this.#repaint();
  }

  saveView(): object {
    return saveView(this.#interaction!, this.#tools);
  }

  restoreView(saved: Record<string, unknown>): void {
    const interaction = this.#interaction!;
    restoreTools(interaction, this.#tools, saved);
    this.#repaint();
    if (!this.#isFinished) restoreCamera(interaction, saved);
    interaction.refresh();
  }

  changed(change: Change<JigsawTypes>): void {
    this.#interaction!.changed(change);
    if (this.#isFinished) this.#showPicture();
  }

  answered(): void {
    if (this.#isFinished) this.#showPicture();
  }

  proposed(change: Change<JigsawTypes>): void {
    this.#interaction!.changed(change);
  }

  reconciled(): void {
    this.#interaction!.sync();
  }

  restyled(): void {
    const { view } = this.#interaction!;
    if (this.#stage.surface.isReleased) return this.#repaint();
    // A call at the same size may follow a graphics reset, which clears every canvas.
    if (this.#picture !== view.painter.picture || this.#size === this.#paintedSize) {
      view.painter.usePicture(this.#picture, true);
      view.releaseAll();
      view.dispose();
    }
    this.#repaint();
  }

  released(): void {
    if (!this.#interaction) return;
    const { view, drawer } = this.#interaction;
    view.painter.usePicture(view.painter.picture, !!this.#status.picture);
    view.dragLayer.decorate('picture');
    view.dispose();
    drawer.release();
    this.#tools.reference?.release();
  }

  configured(): void {
    if (this.#stage.play.game && this.#styledFor !== this.#styling) this.#repaint();
  }

  phaseChanged(): void {
    const { game } = this.#stage.play;
    if (!game) return;
    if (game.phase !== 'playing') this.#interaction!.hideHint();
    if (!this.#isFinished) this.#showPicture();
    this.input.phaseChanged();
  }

  rendered(): void {
    this.#tools.rendered();
    if (!this.#stage.play.acceptsInput) return;
    if (this.#layOut()) this.#interaction!.view.reframe();
    this.#tools.reference?.draw();
  }

  draw(now: number): boolean {
    const interaction = this.#interaction!;
    const { camera } = interaction.view;
    const isPanning = this.input.pointers.advance(now);
    const isMoving = interaction.draw(now, !this.#hasDrawn);
    this.#hasDrawn = true;
    // Only the first painting of a large puzzle takes long enough to show.
    if (this.#progress.isConnected) {
      this.#progress.hidden = false;
      this.#progress.value = interaction.view.progress;
      if (interaction.view.progress === 1) this.#progress.remove();
    }
    if (this.#wasFitted !== camera.isFitted) void this.#stage.refresh();
    this.#wasFitted = camera.isFitted;
    this.input.pointers.showLoupe();
    this.#tools.reference?.draw();
    return isMoving || isPanning;
  }

  boxOf(target: Target): Box | undefined {
    return locate(this.#interaction!, target);
  }

  showHint({ action }: Hint<JigsawTypes>): void {
    if (!('piece' in action)) return;
    const interaction = this.#interaction!;
    if (interaction.cursor !== undefined && !interaction.view.dragLayer.own.length)
      interaction.cursor = action.piece;
    interaction.showHint(action);
  }

  present({ options }: Jigsaw, { guide }: Readonly<Content>): Share {
    const { surface, t } = this.#stage;
    const notes = [
      options.cut === 'blocks' && 'jigsaw.helpBlocks',
      this.#interaction!.strip.isOn && 'jigsaw.helpStrip',
      options.rotate && 'jigsaw.helpTurn',
    ].flatMap((key) => (key ? t(key) : []));
    const [first, ...rest] = guide.split('\n');
    return {
      ...this.#tools.present(() => this.input.keys.choices),
      guide: [first, ...notes, ...rest].join('\n'),
      // For blocks it would give away which are right, and on a phone the hint needs the room.
      readouts: [{ id: 'progress', optional: options.cut === 'blocks' || surface.width < 420 }],
    };
  }

  get #isFinished(): boolean {
    return this.#stage.play.game?.phase === 'solved';
  }

  get #picture(): HTMLCanvasElement {
    return this.#status.canvas;
  }

  get #pictureShape(): number {
    return this.#status.picture?.aspect ?? this.#picture.width / this.#picture.height;
  }

  get #styling(): string {
    const { ghost, mystery, strip, hud } = this.#stage.attributes;
    return `${ghost}${mystery}${strip}${hud}`;
  }

  get #size(): string {
    const { width, height, ratio } = this.#stage.surface;
    return `${[width, height, ratio]}`;
  }

  #layOut(): boolean {
    return layOutStage(this.#interaction!, this.#isFinished);
  }

  #repaint(): void {
    const { view, drawer } = this.#interaction!;
    this.#paintedSize = this.#size;
    this.#styledFor = this.#styling;
    if (this.#layOut()) void this.#stage.refresh();
    view.reset();
    drawer.release();
    this.#tools.reference?.release();
    this.#showPicture();
    view.camera.jumpToGoal();
  }

  /** The whole picture shows before the start, and again at the end. */
  #showPicture(): void {
    const { play, attributes, reshape } = this.#stage;
    const interaction = this.#interaction!;
    const isFinished = this.#isFinished;
    const isTitle = play.phase === 'ready' && !attributes.mystery && !play.settings.autostart;
    if (isFinished) {
      interaction.openTray();
      interaction.cursor = undefined;
      this.#layOut();
      reshape(this.aspect());
    }
    if (isFinished || isTitle) interaction.view.showPicture(isFinished);
    else interaction.view.dragLayer.decorate('picture');
  }
}
