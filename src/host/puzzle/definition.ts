import type { Change } from '../../engine/game.js';
import type { Puzzle, PuzzleRules, PuzzleTypes } from '../../engine/puzzle.js';
import type { Optional } from '../../platform/optional.js';
import type { ImageSource, Picture, PictureNeeds } from '../../platform/picture-loader.js';
import type { Definition, Stage, View } from '../definition.js';

/** A puzzle. `A` types the element's own attributes, and documents them. */
export interface PuzzleDefinition<
  T extends PuzzleTypes = PuzzleTypes,
  A = T['values'],
> extends Definition<Puzzle<T>> {
  /** Every released version, the newest last. */
  rules: PuzzleRules<T>[];
  view(stage: PuzzleStage<T, A>, status: PuzzleStatus): PuzzleView<T>;
  /** A solver for one game. It is made when the first hint or solution is asked for. */
  solver: Optional<{ createSolver(game: Puzzle<T>): Solver<T> }>;
  /** What is cut up where the author gave no picture. */
  builtInPicture?: Optional<{ canvas(): HTMLCanvasElement }>;
  /** False where these options make a puzzle of something else. */
  needsPicture?(options: T['options']): boolean;
  /** Whether `questions` take the puzzle's place, so that there is no picture, no grid and no hint. */
  asksOnOwnBoard?: boolean;
  pictureNeeds?(options: T['options']): PictureNeeds;
  /** More fields for the `move` event. */
  moveDetail?(change: Change<T>): object;
}

export interface PuzzleStage<T extends PuzzleTypes = PuzzleTypes, A = unknown> extends Stage<
  T,
  Puzzle<T>,
  A
> {
  start(): void;
  /** Stops the game's clock, or lets it run again. */
  hold(isHeld: boolean): void;
}

export interface PuzzleStatus {
  /** The author's picture, if there is one. */
  readonly picture?: Picture;
  /** That picture, or else the definition's built-in one. */
  readonly canvas: HTMLCanvasElement;
  /** Whether `solve()` is making the moves. */
  readonly isSolving: boolean;
}

export interface Hint<T extends PuzzleTypes = PuzzleTypes> {
  action: T['action'];
  /** Whether it is known to begin a shortest solution. */
  isShortest?: boolean;
}

type Eventually<Value> = Value | Promise<Value>;

/** It may give up when `signal` aborts: the board has changed, or has left. */
export interface Solver<T extends PuzzleTypes = PuzzleTypes> {
  hint(signal: AbortSignal): Eventually<Hint<T> | undefined>;
  /** The moves from here to the end, or a first stretch of them: it is asked again until solved. */
  solution(signal: AbortSignal): Eventually<T['action'][]>;
}

export interface PuzzleView<T extends PuzzleTypes = PuzzleTypes> extends View<T, Puzzle<T>> {
  /** Whether the player may look at the whole picture. */
  readonly allowsPeek?: boolean;
  /** Marks the move on the board until the next change, and announces it. */
  showHint(hint: Hint<T>, game: Puzzle<T>): void;
}

/**
 * What a puzzle's element has, besides what all have.
 *
 * @fires {CustomEvent<{ action, moves, progress }>} move - After each move, undo and redo. `progress` runs from 0 to 1.
 */
export interface PuzzleMembers<T extends PuzzleTypes = PuzzleTypes> extends PuzzleMethods<T> {
  /** The picture's address. An `<img>` inside the element serves too. */
  src: string | null;
  /** Describes the picture to a screen reader. */
  alt: string | null;
  /** The picture itself. It wins over `src`. */
  image: ImageSource | null;
  /** Lets the player choose, drop or paste a photo of their own. It stays in the browser, unless they share it in a room. */
  upload: boolean;
  /** Counts down from this time; the property is in seconds. */
  timeLimit: number | string | null;
  /** Ends the game when this many moves are used up. */
  moveLimit: number | null;
  /** The most hints allowed. `0` also turns `solve()` off. Without it, more than a quarter of par make a game assisted. */
  hints: number | null;
}

export interface PuzzleMethods<T extends PuzzleTypes = PuzzleTypes> {
  /** Shows a good move without making it. Resolves to it, or to undefined if there is none to give. */
  hint(): Promise<T['action'] | undefined>;
  /** Takes back the last move, which counts as one. Returns whether there was one. */
  undo(): boolean;
  /** Makes an undone move again, which counts as one. Returns whether there was one. */
  redo(): boolean;
  /** Plays to the end, as an assisted game. Resolves false if it was cut short or is turned off. */
  solve(): Promise<boolean>;
}
