import { nothing, type CSSResultGroup } from 'lit';
import type { ImageSource, Picture, PictureNeeds } from '../controllers/picture-loader.js';
import { PictureSlot } from '../controllers/picture.js';
import { objectField, textField } from '../core/fields.js';
import type { Change } from '../core/game.js';
import { puzzleFields, type Puzzle, type PuzzleTypes } from '../core/puzzle.js';
import { HINT, REDO, UNDO, isObject } from '../core/record.js';
import type { Control, Readout } from './controls.js';
import { GameElement } from './game-element.js';
import type { MenuContent } from './menus.js';
import { option } from './options-element.js';
import { createPeek } from './peek.js';
import { playOut } from './play-out.js';
import { PuzzleClock } from './puzzle-clock.js';
import { puzzleControls, puzzleReadouts, puzzleResult, puzzleSummary } from './puzzle-hud.js';
import { chooseRecord, downloadRecord } from './record-file.js';
import type { Result } from './results.js';
import { puzzleStyles } from './styles/puzzle.js';

export { PUZZLE_WORDS } from './puzzle-hud.js';

const imageField = objectField<ImageSource>(
  'a Blob, an ImageBitmap, an image or a canvas',
  (input) => isObject(input) && ('arrayBuffer' in input || 'width' in input),
);

/**
 * What the three puzzles share: the picture, the clock, hints, history and `solve()`.
 *
 * @fires {CustomEvent<{ action, moves, progress }>} move - After each move, undo and redo. `progress` runs from 0 to 1.
 */
export abstract class PuzzleElement<T extends PuzzleTypes> extends GameElement<T, Puzzle<T>> {
  static override styles: CSSResultGroup = [GameElement.styles, puzzleStyles];

  /** The picture's address. An `<img>` inside the element serves too. */
  @option(textField) src!: string | null;
  /** Describes the picture to a screen reader. */
  @option(textField) alt!: string | null;
  /** The picture itself. It wins over `src`. */
  @option(imageField, { attribute: false }) image!: ImageSource | null;
  /** Counts down from this time; the property is in seconds. */
  @option(puzzleFields.timeLimit) timeLimit!: number | string | null;
  /** Ends the game when this many moves are used up. */
  @option(puzzleFields.moveLimit) moveLimit!: number | null;
  /** The most hints allowed. `0` also turns `solve()` off. */
  @option(puzzleFields.hints) hints!: number | null;

  protected readonly isRealTime = false;
  protected override readonly pictures: PictureSlot = new PictureSlot(() => this.#pictureSettled());
  /** Aborted by every move, and when the game leaves the board or the element leaves the page. */
  #position = new AbortController();
  readonly #clock = new PuzzleClock(this, () => this.#secondPassed());
  #solving?: { game: Puzzle<T>; done: Promise<boolean> };
  #wake?: () => void;
  #peek?: Element;

  /** Shows a good move without making it. Resolves to it, or to undefined if there is none to give. */
  async hint(): Promise<T['action'] | undefined> {
    const game = await this.#playNow();
    if (!game || game.hintsLeft <= 0) return;
    const { signal } = this.#position;
    const action = await this.findHint(game, signal);
    if (signal.aborted || !action || !this.#send(HINT)) return;
    this.showHint(action, game);
    this.persist();
    this.stateChanged();
    this.requestDraw();
    return action;
  }

  /** Takes back the last move, which counts as one. Returns whether there was one. */
  undo(): boolean {
    this.settle();
    return this.#send(UNDO);
  }

  /** Makes an undone move again, which counts as one. Returns whether there was one. */
  redo(): boolean {
    this.settle();
    return this.#send(REDO);
  }

  /** Plays to the end, as an assisted game. Resolves false if it was cut short or is turned off. */
  async solve(): Promise<boolean> {
    this.settle();
    if (this.phase === 'loading') await this.session.loaded();
    const game = this.session.live;
    if (game?.phase !== 'playing' || game.options.hints === 0) return game?.phase === 'solved';
    this.start();
    if (this.#solving?.game !== game) {
      this.pointers.cancelAll();
      this.#solving = { game, done: this.#playOut(game) };
      this.requestUpdate();
    }
    return this.#solving.done;
  }

  // What a puzzle provides.

  /** A good next move. Give up when `signal` aborts: the board has changed or has left. */
  protected abstract findHint(
    game: Puzzle<T>,
    signal: AbortSignal,
  ): Promise<T['action'] | undefined> | T['action'] | undefined;

  /** Marks the move on the board until the next change, and announces it. */
  protected abstract showHint(action: T['action'], game: Puzzle<T>): void;

  /** The moves from here to the end, or a first stretch of them: it is asked again until solved. */
  protected abstract findSolution(
    game: Puzzle<T>,
    signal: AbortSignal,
  ): Promise<T['action'][]> | T['action'][];

  protected pictureNeeds(_options: T['options']): PictureNeeds {
    return { maxPixels: 6e6, readPixels: true };
  }

  /** What the look at the picture shows. Undefined takes its button away. */
  protected get boxPicture(): HTMLCanvasElement | undefined {
    return this.picture?.canvas;
  }

  /** Whether a game from a file could have been cut from this picture. */
  protected fitsPicture(_game: Puzzle<T>): boolean {
    return true;
  }

  /** More fields for the `move` event. */
  protected moveDetail(_change: Change<T>): object {
    return {};
  }

  // What a puzzle can use.

  /** The author's picture, if there is one. */
  protected get picture(): Picture | undefined {
    return this.pictures.picture;
  }

  /** Whether `solve()` is making the moves. */
  protected get isSolving(): boolean {
    return !!this.#solving && this.#solving.game === this.game;
  }

  protected readouts(game: Puzzle<T>): Readout[] {
    return puzzleReadouts(game, this.text);
  }

  protected controls(game?: Puzzle<T>): Control[] {
    if (!game) return [];
    const { t, menus } = this;
    const run = {
      hint: () => void this.hint(),
      undo: () => this.undo(),
      redo: () => this.redo(),
      picture: () => this.#togglePeek(),
      solve: () => menus.confirm(t('solve'), () => void this.solve()),
      save: () => downloadRecord(JSON.stringify(this.save()), this.engine.rules.game),
      open: () => menus.confirm(t('openFile'), () => chooseRecord((json) => this.#open(json))),
    };
    const isIdle = !this.session.playing || this.isSolving;
    return puzzleControls(game, { isIdle, isPeeking: this.boxPicture && !!this.#peek, run }, t);
  }

  protected result(game: Puzzle<T>): Result {
    return puzzleResult(game, this.text);
  }

  protected summary(game: Puzzle<T>): string[] {
    return puzzleSummary(game, this.text);
  }

  protected override renderOverlay(_game: Puzzle<T>): unknown {
    return this.#peek ?? nothing;
  }

  protected override menuContent(game?: Puzzle<T>): MenuContent {
    const { t } = this;
    const content = super.menuContent(game);
    const { failure } = this.pictures;
    const retry = (): void => {
      this.pictures.reload(this.pictureNeeds(this.session.options));
      this.invalidate();
    };
    return {
      ...content,
      help: () => [...content.help(), t('puzzleKeys')],
      error: failure && {
        ...{ name: 'error', title: t('noPicture'), text: t(failure.key) },
        primary: { label: t('retry'), run: retry },
      },
    };
  }

  protected override get boardLabel(): string {
    const alt = this.alt ?? this.#childImage?.alt;
    return alt ? `${super.boardLabel}: ${alt}` : super.boardLabel;
  }

  protected override get acceptsInput(): boolean {
    return super.acceptsInput && !this.isSolving && !this.#peek;
  }

  protected override prepare(options: T['options']): void {
    const source = this.image ?? this.src ?? this.#childImage ?? null;
    const { src, srcset } = (source ?? {}) as Partial<HTMLImageElement>;
    this.pictures.request(source, this.pictureNeeds(options), `${src ?? ''}${srcset ?? ''}`);
  }

  protected override sync(): void {
    this.#clock.sync();
    this.session.stepped();
  }

  protected override activityChanged(): void {
    super.activityChanged();
    const game = this.session.live;
    this.#clock.run(this.isRunning ? game : undefined);
    if (!this.isRunning) this.#peek = undefined;
    if (!game || !this.isConnected) this.#leavePosition();
    this.#wake?.();
  }

  protected override gameShown(game: Puzzle<T>): void {
    this.#peek = undefined;
    this.#leavePosition();
    super.gameShown(game);
  }

  protected override gameChanged(change: Change<T>, game: Puzzle<T>): void {
    this.#leavePosition();
    if (change.history) this.announce(this.t(change.history === 'undo' ? 'undone' : 'redone'));
    super.gameChanged(change, game);
    if (this.session.replay) return;
    this.#peek = undefined;
    if (!this.isSolving) this.persist();
    this.stateChanged();
    const action = structuredClone(change.history ? { type: change.history } : change.action);
    const { moves, progress } = game;
    this.session.stepped(['move', { action, moves, progress, ...this.moveDetail(change) }]);
  }

  get #childImage(): HTMLImageElement | undefined {
    const isSlotted = (image: Element): boolean => {
      const slotted = image.closest('[slot]:not([slot=""])');
      return slotted !== this && this.contains(slotted);
    };
    return Array.from(this.querySelectorAll('img')).find(
      (image) => !isSlotted(image) && (image.src || image.srcset),
    );
  }

  #pictureSettled(): void {
    const { failure } = this.pictures;
    this.invalidate();
    if (!failure) return;
    this.settle();
    // Settling may have found a newer source.
    if (this.pictures.failure !== failure) return;
    this.announce(this.t(failure.key));
    this.reportPicture(failure);
  }

  #leavePosition(): void {
    this.#position.abort();
    this.#position = new AbortController();
  }

  #secondPassed(): void {
    this.sync();
    // A long record is not written under a drag, just to keep the time.
    if (!this.pointers.active.size) this.persist();
    this.stateChanged(true);
  }

  #send(code: string): boolean {
    this.sync();
    return this.session.playing?.send(code) ?? false;
  }

  /** Waits out a load and gets past the start screen, for a hint. */
  async #playNow(): Promise<Puzzle<T> | undefined> {
    this.settle();
    if (this.phase === 'loading') await this.session.loaded();
    if (this.phase === 'ready') this.start();
    return this.session.playing;
  }

  async #playOut(game: Puzzle<T>): Promise<boolean> {
    await playOut({
      isOn: () => this.game === game && game.phase === 'playing' && this.isConnected,
      paused: () =>
        this.session.playing ? undefined : new Promise((resolve) => (this.#wake = resolve)),
      position: () => this.#position.signal,
      plan: (signal) => this.findSolution(game, signal),
      move: (action) => this.makeMove(action, true),
      slowestMs: this.look.reducedMotion ? 60 : 220,
    });
    if (this.#solving?.game === game) this.#solving = undefined;
    this.requestUpdate();
    return game.phase === 'solved';
  }

  #togglePeek(): void {
    const picture = this.#peek ? undefined : this.boxPicture;
    this.#peek = picture && createPeek(picture, this.boardLabel, () => this.#togglePeek());
    this.pointers.cancelAll();
    this.frame.focusSoon();
  }

  #open(json: string): void {
    if (!this.dealer.bring(json, (game) => this.fitsPicture(game))) this.notify(this.t('badFile'));
  }
}
