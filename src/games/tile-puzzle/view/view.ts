import type { Change, Puzzle } from '../../../kit/rules.js';
import { GridBoard, box, findAlike, icons, optional } from '../../../kit/view.js';
import type {
  Box,
  Content,
  GridLayout,
  Hint,
  Picker,
  PuzzleStage,
  PuzzleStatus,
  PuzzleView,
  Share,
  Target,
} from '../../../kit/view.js';
import { cellsOf, isRight, type TileAction } from '../rules/board.js';
import type { TileOptions, TileTypes, TileWorld } from '../rules/index.js';
import { TileInput } from './input.js';
import { TilePainter } from './painter.js';
import { Preview } from './preview.js';
import type { TileScene } from './scene.js';
import * as sounds from './sounds.js';
import { describeCell, turnsNeeded } from './speech.js';
import type { WordTiles } from './word-tiles.js';
import { WrongMarks } from './wrong-marks.js';

type TileGame = Puzzle<TileTypes>;
type Stage = PuzzleStage<TileTypes, { words: unknown }>;

const TURN_ICON = 'M18.5 14a7 7 0 1 1-1-6M18 3.5v5h-5';
/** A narrower bar needs the room for its buttons. */
const PAR_MIN_WIDTH = 520;
const MAX_PICKED_SIDE = 16;

const optionalWords = optional(() => import('./word-tiles.js'));

/** The highest par that a square board can be dealt with. */
function mostMoves(side: number, { options }: TileGame): number {
  const tiles = side * side;
  const swaps = options.swap === 'any' ? tiles - 1 : Math.ceil((tiles * side) / 3);
  return swaps + (options.rotate ? 3 * tiles : 0);
}

export class TileView implements PuzzleView<TileTypes> {
  readonly input: TileInput;
  #hint?: TileAction;
  readonly #marks = new WrongMarks();
  readonly #stage: Stage;
  readonly #status: PuzzleStatus;
  readonly #grid: GridBoard<TileTypes>;
  readonly #painter: TilePainter;
  #words?: WordTiles;
  readonly #preview: Preview;
  readonly #sizePicker: Picker<TileGame>;

  constructor(stage: Stage, status: PuzzleStatus) {
    this.#stage = stage;
    this.#status = status;
    this.#grid = new GridBoard(stage, status, this);
    this.#painter = new TilePainter(stage.surface.addCanvas());
    this.#preview = new Preview(stage.life.timer(), () => this.#previewTicked());
    this.#sizePicker = this.#grid.sizePicker(MAX_PICKED_SIDE, mostMoves);
    this.input = new TileInput(stage, this.#grid);
  }

  get pickers(): Picker<TileGame>[] {
    return this.#stage.attributes.words ? [] : [this.#sizePicker];
  }

  get allowsPeek(): boolean {
    const { play, attributes } = this.#stage;
    const isOneLook = play.game?.options.preview && !attributes.hud?.includes('picture');
    return !isOneLook && !play.game?.options.words;
  }

  get isReplaced(): boolean {
    return !!this.#stage.play.game?.quiz;
  }

  get blocksInput(): boolean {
    return this.#preview.secondsLeft > 0;
  }

  aspect(options: TileOptions): number {
    if (options.words) return this.#words?.aspect(options) ?? 1;
    return this.#status.picture?.aspect ?? this.#status.canvas.width / this.#status.canvas.height;
  }

  layOut(options: TileOptions): GridLayout | undefined {
    return options.words ? this.#words?.layOut(options) : undefined;
  }

  configuring(): void {
    const { attributes, optionals } = this.#stage;
    const Words = attributes.words ? optionals.need(optionalWords)?.WordTiles : undefined;
    if (Words) this.#addWords(Words);
    this.#words?.followDir();
  }

  restyled(): void {
    const { options } = this.#stage.play.game!;
    if (options.words) this.#stage.reshape(this.aspect(options));
  }

  released(): void {
    this.#painter.release();
  }

  setup(options: TileOptions): TileTypes['setup'] {
    return options.words ? {} : { alike: findAlike(this.#status.canvas, options, options.rotate) };
  }

  boxOf(target: Target): Box | undefined {
    return this.#grid.boxOf(target);
  }

  nameOf(cell: number, world: TileWorld): string {
    const { text, t } = this.#stage;
    if (world.words) return world.words[world.tiles[cell]];
    return `${text.number(world.tiles[cell] + 1)} ${turnsNeeded(world, cell, t)}`.trim();
  }

  recut(): void {
    this.#marks.recut();
  }

  shown(game: TileGame): void {
    const stage = this.#stage;
    this.#painter.reset();
    this.#words?.clear();
    // A record of words may be restored where the author gave none.
    if (game.world.words && !this.#words)
      stage.optionals.use(optionalWords, ({ WordTiles }) => {
        this.#addWords(WordTiles);
        this.#restyleWords();
      });
    this.input.release();
    this.input.cursor = 0;
    this.#hint = undefined;
    this.#marks.update(game, this.#status);
    this.#preview.reset((stage.play.phase === 'ready' && game.options.preview) || 0);
    stage.hold(this.blocksInput);
  }

  /** The matching board has taken its place. */
  left(): void {
    this.#preview.reset(0);
    this.#words?.clear();
    this.released();
  }

  changed({ action }: Change<TileTypes>, game: TileGame): void {
    const stage = this.#stage;
    const { world } = game;
    const cells = cellsOf(action as TileAction);
    const placed = cells.filter((cell) => isRight(world, cell));
    this.input.release(cells);
    this.#painter.placed(placed, !world.wrong);
    if (this.#hint) stage.notify('');
    this.#hint = undefined;
    this.#endPreview();
    const wereMarked = this.#marks.areShown;
    this.#marks.update(game, this.#status);
    if (this.#status.isSolving || stage.play.isReplay) return;
    stage.sound.play(
      placed.length ? sounds.placed(game.progress) : sounds.MOVE,
      placed.length ? 'score' : 'move',
    );
    if (!world.wrong) return;
    const left = stage.t('tile.left', { count: world.wrong });
    const described = cells.reverse().map((cell) => describeCell(world, cell, this.#grid, stage.t));
    stage.say([...described, left].join(' '));
    if (this.#marks.areShown && !wereMarked) stage.notify(stage.t('tile.marked'));
  }

  phaseChanged(): void {
    const { play } = this.#stage;
    if (play.acceptsInput && !play.startedItself) this.input.sayCursor();
  }

  activityChanged(): void {
    const { play } = this.#stage;
    this.#preview.count(play.isInSight && (play.phase === 'ready' || !!play.playing));
  }

  draw(now: number, { world }: TileGame): boolean {
    const { input } = this;
    const { look, play, text } = this.#stage;
    const { areShown } = this.#marks;
    const [first = -1, second = -1] = this.#hint ? cellsOf(this.#hint) : [];
    const hintIcon = second < 0 ? TURN_ICON : icons.EXCHANGE;
    const { inHand } = input;
    const isLabelled = areShown && inHand >= 0 && !isRight(world, inHand);
    this.#grid.showMarks(
      ['cursor', input.cursor],
      ['picked', input.picked, world.rotate ? TURN_ICON : ''],
      ['hint', first, hintIcon],
      ['hint', second, hintIcon],
      ['hint', isLabelled ? world.tiles[inHand] : -1],
    );
    const moment = this.blocksInput ? 'preview' : play.phase === 'ready' ? 'title' : 'play';
    const scene: TileScene = { board: world, layout: this.#grid.layout, look, input, moment };
    if (world.words) {
      this.#words?.draw(scene);
      return false;
    }
    return this.#painter.draw(now, {
      ...scene,
      picture: this.#status.canvas,
      label: areShown ? (tile) => text.number(tile + 1) : undefined,
    });
  }

  showHint({ action: hinted, isShortest }: Hint<TileTypes>): void {
    const stage = this.#stage;
    const action = (this.#hint = hinted as TileAction);
    this.#endPreview();
    const words = stage.t(action.type === 'swap' ? 'tile.hintSwap' : 'tile.hintTurn');
    this.#grid.tellHint(words, isShortest);
    for (const cell of cellsOf(action)) {
      stage.say(stage.t('tile.hintCell', { place: this.#grid.placeOf(cell) }));
    }
  }

  present({ world, options }: TileGame, { guide }: Readonly<Content>): Share {
    const { t, text, surface } = this.#stage;
    const par = { id: 'par', label: t('tile.par'), value: text.number(world.par) };
    const seconds = Math.ceil(this.#preview.secondsLeft);
    const notes = [
      options.swap === 'neighbors' && 'tile.helpNeighbors',
      options.rotate && 'tile.helpRotate',
      options.lock && 'tile.helpLock',
    ].flatMap((key) => (key ? t(key) : []));
    return {
      readouts: [{ ...par, optional: surface.width < PAR_MIN_WIDTH }],
      result: { stats: [{ ...par, after: 'moves' }] },
      tagline: world.words ? t('tile.taglineWords') : undefined,
      guide: [...notes, guide].join('\n'),
      overlay: [seconds ? box({ class: 'prompt' }, t('tile.preview', { seconds })) : ''],
    };
  }

  #addWords(Words: typeof WordTiles): void {
    this.#words ??= new Words(this.#stage, () => this.#restyleWords());
  }

  #restyleWords(): void {
    const stage = this.#stage;
    if (!stage.play.game?.options.words) return;
    this.#grid.restyled();
    this.restyled();
    stage.redraw();
    void stage.refresh();
  }

  #previewTicked(): void {
    const stage = this.#stage;
    if (!this.blocksInput) {
      stage.hold(false);
      if (stage.play.phase === 'ready') stage.start();
      else this.phaseChanged();
    }
    stage.refresh();
  }

  #endPreview(): void {
    if (!this.blocksInput) return;
    this.#preview.reset(0);
    this.#previewTicked();
  }
}
