import { isIndex, type Change, type Puzzle } from '../../../kit/rules.js';
import { findAlike, keyOf, nothing, optional, wanted, whileConnected } from '../../../kit/view.js';
import type {
  Box,
  Content,
  Control,
  Hint,
  InputHandlers,
  Picker,
  Point,
  PuzzleStage,
  PuzzleStatus,
  PuzzleView,
  SharedTable,
  Target,
} from '../../../kit/view.js';
import type { JigsawTypes } from '../rules/index.js';
import { readSetup, toShape, type JigsawOptions } from '../rules/options.js';
import { NARROW_PX, TOOLBAR_PX, type StripMode } from './arrangement.js';
import { KeyInput } from './input/keys.js';
import { PointerInput } from './input/pointer.js';
import { Interaction } from './interaction.js';
import { locate } from './locate.js';
import { restoreCamera, restoreTools, saveView } from './saved-view.js';
import { sharedTable } from './shared-table.js';
import { boxesOf, layOutStage } from './stage-layout.js';
import { TABLES } from './table-styles.js';
import type { ReferenceWindow } from './tools/reference-window.js';
import { renderScreenReaderButtons } from './tools/screen-reader-buttons.js';
import { piecesPicker } from './tools/size-picker.js';
import { renderTools, toolsOf } from './tools/toolbar.js';

type Stage = PuzzleStage<JigsawTypes, { ghost: boolean; mystery: boolean; strip: StripMode }>;
type Jigsaw = Puzzle<JigsawTypes>;

const GHOST_OPACITY = 0.25;

const optionalReference = optional(() => import('./tools/reference-window.js'), 'ReferenceWindow');
const optionalTrayTools = optional(() => import('./tools/tray-tools.js'), 'trayTools');

export class JigsawView implements PuzzleView<JigsawTypes> {
  readonly input: InputHandlers = {
    allButtons: true,
    pointerDown: (pointer) => {
      this.#keyInput.hideCursor();
      this.#pointerInput.down(pointer);
    },
    pointerMove: (pointer) => this.#pointerInput.move(pointer),
    pointerUp: (pointer) => this.#pointerInput.up(pointer),
    pointerCancel: (pointer) => this.#pointerInput.cancel(pointer),
    hover: (point) => this.#pointerInput?.hover(point),
    wheel: (event, point) => this.#pointerInput.wheel(event, point),
    keyDown: (event) => this.#keyDown(event),
  };

  readonly pickers: Picker<Jigsaw>[];
  table?: SharedTable;
  afterDraw?: (now: number) => boolean;

  readonly #stage: Stage;
  readonly #status: PuzzleStatus;
  readonly #context: CanvasRenderingContext2D;
  readonly #layer = document.createElement('div');
  readonly #progress = document.createElement('progress');
  #interaction?: Interaction;
  #pointerInput!: PointerInput;
  #keyInput!: KeyInput;
  #reference?: ReferenceWindow;
  #tableColor = 0;
  /** The view as the host last heard of it, as JSON. */
  #saved = '';
  /** The surface's size when it was last restyled. */
  #paintedSize = '';
  /** What the tools were last drawn for. */
  #wasFitted = true;
  /** The attributes that the view was last set up for. */
  #styledFor = '';

  constructor(stage: Stage, status: PuzzleStatus) {
    const { surface, element } = (this.#stage = stage);
    this.#status = status;
    this.#context = surface.addCanvas();
    this.pickers = [piecesPicker(stage)];
    surface.element.append(this.#layer);
    element.addController({ hostUpdated: () => this.#rendered() });
    this.#layer.className = 'drag-layer';
    whileConnected(element, (listen) => {
      listen(surface.element, 'focus', () => this.#showCursorIfFocused());
      // The Tab that brings the focus here goes down somewhere else.
      listen(
        surface.element,
        'keyup',
        ({ key }: KeyboardEvent) => key === 'Tab' && this.#showCursorIfFocused(),
      );
      listen(surface.element, 'blur', () => this.#keyInput?.hideCursor());
      return () => this.#interaction?.view.dispose();
    });
  }

  reset(): void {
    this.#colorTable(0);
  }

  get allowsPeek(): boolean {
    return !this.#stage.element.mystery;
  }

  /** The style sheet shapes the stage; this is the shape of what must stay clear of a card: 0 is all of it. */
  aspect(): number {
    const { game } = this.#stage.session;
    return game?.phase === 'solved' ? game.setup.picture : 0;
  }

  setup(options: JigsawOptions): object {
    const [art, picture] = [this.#art, this.#artShape];
    const grid = readSetup({ picture }, options);
    const { width, height } = this.#stage.surface;
    const tools = wanted(toolsOf(grid.cols * grid.rows, this.#stage.t), this.#stage.element.hud);
    const room = height - (tools.length && TOOLBAR_PX);
    const alike = options.cut === 'blocks' ? findAlike(art, grid, options.rotate) : undefined;
    // A hidden element has no shape yet, and the window's is the best guess at it.
    const table = room > 0 ? width / room : innerWidth > NARROW_PX ? 1.5 : 0.66;
    return { picture, table, alike };
  }

  fitsPicture({ setup }: Jigsaw): boolean {
    // A smaller copy of the same picture has nearly the same shape.
    return Math.abs(setup.picture / toShape(this.#artShape) - 1) < 0.02;
  }

  shown(game: Jigsaw): void {
    const stage = this.#stage;
    const isUnreadable = this.#status.picture?.readable === false;
    this.#interaction?.view.dispose();
    const interaction: Interaction = (this.#interaction = new Interaction(
      game,
      this.#art,
      isUnreadable,
      {
        surface: stage.surface,
        context: this.#context,
        layer: this.#layer,
        t: stage.t,
        look: () => stage.look,
        ghost: () => (stage.element.ghost && !stage.element.mystery ? GHOST_OPACITY : 0),
        requestFrame: () => stage.redraw(),
        refresh: () => stage.refresh(),
        rendered: () => stage.element.updateComplete,
        act: (action) => stage.act(action),
        say: (text) => this.#status.isSolving || stage.say(text),
        notify: (text) => stage.notify(text),
        sortByColor: () => this.#sortByColor(),
        covers: () => boxesOf(interaction, '.bar, .reference'),
        play: (...sound) => stage.sound.play(...sound),
      },
    ));
    this.#pointerInput = new PointerInput(interaction, (point) => this.#trayAt(point));
    this.table = sharedTable(interaction, this.#status);
    this.#keyInput = new KeyInput(interaction);
    this.#reference = undefined;
    this.#progress.ariaLabel = stage.t('loading');
    this.#progress.hidden = true;
    this.#layer.append(this.#progress);
    this.#repaint();
    this.#saved = JSON.stringify(this.saveView());
  }

  saveView(): object {
    return saveView(this.#interaction!, this.#tableColor);
  }

  restoreView(saved: Record<string, unknown>): void {
    const interaction = this.#interaction!;
    const offered = wanted(this.#tools, this.#stage.element.hud).map(({ word }) => word);
    this.#colorTable(isIndex(saved.table, TABLES.length) ? saved.table : 0);
    restoreTools(interaction, saved, offered);
    this.#repaint();
    if (this.#stage.session.game!.phase !== 'solved') restoreCamera(interaction, saved);
    this.#saved = JSON.stringify(this.saveView());
    interaction.refresh();
  }

  changed(change: Change<JigsawTypes>, game: Jigsaw): void {
    this.#interaction!.changed(change);
    if (game.phase === 'solved') this.#showPicture();
  }

  restyled(): void {
    const { view } = this.#interaction!;
    if (this.#stage.surface.isReleased) return this.#repaint();
    // Unless a new size explains the call, any canvas may have lost its pixels.
    if (this.#art !== view.painter.picture || this.#size === this.#paintedSize) {
      view.painter.usePicture(this.#art, true);
      view.releaseAll();
      view.dispose();
    }
    this.#repaint();
  }

  released(): void {
    const view = this.#interaction?.view;
    view?.painter.usePicture(view.painter.picture, !!this.#status.picture);
    view?.dragLayer.decorate('picture');
    view?.dispose();
  }

  configured(): void {
    if (this.#stage.session.game && this.#styledFor !== this.#styling) this.#repaint();
  }

  phaseChanged(): void {
    if (!this.#stage.session.game) return;
    if (this.#stage.session.game.phase !== 'solved') this.#showPicture();
    if (this.#stage.session.phase === 'playing') this.#showCursorIfFocused();
    else this.#keyInput.hideCursor();
  }

  draw(now: number): boolean {
    const interaction = this.#interaction!;
    const { camera } = interaction.view;
    const isPanning = this.#pointerInput.advance(now);
    const isMoving = interaction.draw(now);
    // Only the first painting of a large puzzle takes long enough to show.
    if (this.#progress.isConnected) {
      this.#progress.hidden = false;
      this.#progress.value = interaction.view.progress;
      if (interaction.view.progress === 1) this.#progress.remove();
    }
    if (this.#wasFitted !== camera.isFitted) this.#stage.refresh();
    this.#wasFitted = camera.isFitted;
    this.#pointerInput.showLoupe();
    this.#reference?.draw();
    if (!isMoving && !isPanning) this.#reportView();
    return this.afterDraw?.(now) || isMoving || isPanning;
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

  present(content: Content, { options }: Jigsaw): void {
    const { readouts, controls, overlay, help, label } = content;
    const { acceptsInput, element, surface, t } = this.#stage;
    const interaction = this.#interaction!;
    // For blocks it would give away which are right, and on a phone the hint needs the room.
    readouts.find(({ word }) => word === 'progress')!.optional =
      options.cut === 'blocks' || surface.width < 420;
    // The window takes the place of the look at the picture, which would cover the table.
    const reference = this.#reference;
    const picture = controls.find(({ word }) => word === 'picture');
    if (picture)
      Object.assign(picture, { pressed: !!reference?.isOpen, run: () => this.#toggleReference() });
    const notes = [
      options.cut === 'blocks' && 'jigsaw.helpBlocks',
      interaction.strip.isOn && 'jigsaw.helpStrip',
      options.rotate && 'jigsaw.helpTurn',
    ];
    help.splice(1, 0, ...notes.flatMap((key) => (key ? t(key) : [])));
    controls.push({
      word: 'table',
      label: t('jigsaw.table'),
      icon: 'M12 3q7 8 7 11a7 7 0 0 1-14 0q0-3 7-11z',
      run: () => {
        this.#colorTable(this.#tableColor + 1);
        this.#reportView();
      },
    });
    content.tools = wanted(this.#tools, element.hud);
    overlay.push(
      acceptsInput ? renderTools(interaction, content.tools, this.#renderTrays()) : nothing,
      acceptsInput && picture && reference?.isOpen ? reference.render(label) : nothing,
      acceptsInput ? renderScreenReaderButtons(interaction, () => this.#keyInput.choices) : nothing,
    );
  }

  #toggleReference(): void {
    this.#stage.optionals.use(optionalReference, (Window) => {
      this.#stage.addStyles(Window.styles);
      (this.#reference ??= new Window(this.#interaction!)).toggle();
    });
  }

  #sortByColor(): void {
    this.#stage.optionals.use(optionalTrayTools, ({ sortByColor }) =>
      sortByColor(this.#interaction!),
    );
  }

  #renderTrays(): unknown {
    const interaction = this.#interaction!;
    const tools = interaction.trays.areShown && this.#stage.optionals.ask(optionalTrayTools);
    if (!tools) return nothing;
    this.#stage.addStyles(tools.styles);
    return tools.renderTrays(interaction);
  }

  get #art(): HTMLCanvasElement {
    return this.#status.canvas;
  }

  get #artShape(): number {
    return this.#status.picture?.aspect ?? this.#art.width / this.#art.height;
  }

  get #tools(): Control[] {
    return toolsOf(this.#interaction!.world.groups.length, this.#stage.t, this.#interaction);
  }

  get #styling(): string {
    const { ghost, mystery, strip, hud } = this.#stage.element;
    return `${ghost}${mystery}${strip}${hud}`;
  }

  #layOut(): boolean {
    const { element, session, t } = this.#stage;
    const interaction = this.#interaction!;
    // Those that come with a zoom take no room from the table, or it would jump.
    const countTools = (): number =>
      wanted(toolsOf(interaction.world.groups.length, t, interaction, true), element.hud).length;
    return layOutStage(interaction, element.strip, countTools, session.game?.phase === 'solved');
  }

  get #size(): string {
    const { width, height, ratio } = this.#stage.surface;
    return `${[width, height, ratio]}`;
  }

  #repaint(): void {
    this.#paintedSize = this.#size;
    const { view, drawer } = this.#interaction!;
    this.#styledFor = this.#styling;
    if (this.#layOut()) this.#stage.refresh();
    view.reset();
    drawer.invalidate();
    this.#reference?.invalidate();
    this.#showPicture();
    view.camera.jumpToGoal();
  }

  #rendered(): void {
    // A game may be restored before there is a stage to colour.
    this.#colorTable(this.#tableColor);
    if (!this.#stage.acceptsInput) return;
    if (this.#layOut()) this.#interaction!.view.reframe();
    this.#reference?.draw();
    this.#reportView();
  }

  #reportView(): void {
    const json = JSON.stringify(this.saveView());
    if (json === this.#saved) return;
    this.#saved = json;
    this.#stage.viewChanged();
  }

  /** The whole picture shows before the start, and again at the end. */
  #showPicture(): void {
    const interaction = this.#interaction!;
    const { view } = interaction;
    const isFinished = this.#stage.session.game?.phase === 'solved';
    if (isFinished) {
      interaction.openTray();
      interaction.cursor = undefined;
      this.#layOut();
      this.#stage.reshape(this.aspect());
    }
    if (
      isFinished ||
      (this.#stage.session.phase === 'ready' &&
        !this.#stage.element.mystery &&
        !this.#stage.session.autostart)
    )
      view.showPicture(isFinished);
    else view.dragLayer.decorate('picture');
  }

  #showCursorIfFocused(): void {
    const isWanted = this.#stage.acceptsInput && this.#interaction!.cursor === undefined;
    if (isWanted && this.#stage.surface.element.matches('.keyed:focus'))
      this.#keyInput.showCursor(false);
  }

  #keyDown(event: KeyboardEvent): boolean {
    const key = event.key === '=' ? '+' : keyOf(event);
    const tools = this.#tools;
    const offered = wanted(tools, this.#stage.element.hud);
    const tool = tools.find(
      (tool) => tool.key === key && (tool.word === 'zoom' || offered.includes(tool)),
    );
    if (!event.repeat || tool?.word === 'zoom') tool?.run();
    return (
      !!tool ||
      this.#keyInput.down(
        event,
        offered.some(({ word }) => word === 'trays'),
      )
    );
  }

  #trayAt(point: Point): string | undefined {
    const { x, y } = this.#stage.surface.toClient({ ...point, width: 0, height: 0 });
    const target = this.#stage.element.shadowRoot!.elementFromPoint(x, y);
    return target?.closest<HTMLElement>('[data-tray]')?.dataset.tray;
  }

  #colorTable(index: number): void {
    const stage = this.#stage.surface.element.parentElement;
    this.#tableColor = index % TABLES.length;
    if (this.#tableColor) stage?.setAttribute('data-table', TABLES[this.#tableColor]);
    else stage?.removeAttribute('data-table');
  }
}
