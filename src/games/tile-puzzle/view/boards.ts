import type { Change, Puzzle } from '../../../kit/rules.js';
import { optional } from '../../../kit/view.js';
import type {
  Box,
  Content,
  Hint,
  InputHandlers,
  Picker,
  PuzzleStage,
  PuzzleStatus,
  PuzzleView,
  Share,
  Target,
} from '../../../kit/view.js';
import type { TileOptions, TileTypes } from '../rules/index.js';
import { TileView } from './view.js';

type TileGame = Puzzle<TileTypes>;
type Stage = PuzzleStage<TileTypes, { words: unknown; questions?: unknown }>;
/** `left` says that the other board has taken its place. */
type Board = PuzzleView<TileTypes> & { left(): void };

export const optionalMatching = optional(() => import('./matching/index.js'));

/** Hands each game to the board that shows it: the tiles, or with questions the matching board. */
export class Boards implements PuzzleView<TileTypes> {
  readonly #stage: Stage;
  readonly #tiles: TileView;
  #matching?: Board;
  #board: Board;

  constructor(stage: Stage, status: PuzzleStatus) {
    this.#stage = stage;
    this.#board = this.#tiles = new TileView(stage, status);
  }

  get input(): InputHandlers {
    return this.#board.input;
  }

  get pickers(): Picker<TileGame>[] {
    const { attributes, play } = this.#stage;
    return attributes.questions || play.game?.quiz ? [] : this.#tiles.pickers;
  }

  get allowsPeek(): boolean | undefined {
    return this.#board.allowsPeek;
  }

  get blocksInput(): boolean | undefined {
    return this.#board.blocksInput;
  }

  aspect = (options: TileOptions): number => this.#boardFor(options).aspect(options);
  setup = (options: TileOptions): object => this.#boardFor(options).setup?.(options) ?? {};
  configuring = (): void => [this.#tiles, this.#matching].forEach((one) => one?.configuring?.());
  released = (): void => this.#tiles.released();
  restyled = (): void => this.#board.restyled?.();
  phaseChanged = (): void => this.#board.phaseChanged?.();
  activityChanged = (): void => this.#board.activityChanged?.();
  changed = (change: Change<TileTypes>, game: TileGame): void =>
    this.#board.changed?.(change, game);
  draw = (now: number, game: TileGame): boolean => this.#board.draw(now, game);
  boxOf = (target: Target, game: TileGame): Box | undefined => this.#board.boxOf?.(target, game);
  showHint = (hint: Hint<TileTypes>, game: TileGame): void => this.#board.showHint(hint, game);
  present = (game: TileGame, soFar: Content): Share | void =>
    this.#boardFor(game.options).present?.(game, soFar);

  shown(game: TileGame): void {
    const board = this.#boardFor(game.options);
    if (board !== this.#board) this.#board.left();
    (this.#board = board).shown?.(game);
  }

  /** The matching board is loaded by now: it is in the same part as the rules that read `questions`. */
  #boardFor({ questions }: TileOptions): Board {
    if (!questions) return this.#tiles;
    // Its games have another world, which only it reads.
    return (this.#matching ??= new optionalMatching.value!.MatchingView(
      this.#stage as never,
    ) as unknown as Board);
  }
}
