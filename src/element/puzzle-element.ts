import { nothing, type CSSResultGroup } from 'lit';
import { createCanvas } from '../controllers/canvas.js';
import { Timer } from '../controllers/lifetime.js';
import type { ImageSource, Picture, PictureNeeds } from '../controllers/picture-loader.js';
import { PictureSlot } from '../controllers/picture.js';
import { quote, sameJson } from '../core/field.js';
import { textField } from '../core/fields.js';
import type { Change } from '../core/game.js';
import type { Grid } from '../core/grid.js';
import { clamp } from '../core/numbers.js';
import { puzzleFields, type Puzzle, type PuzzleTypes } from '../core/puzzle.js';
import { HINT, REDO, UNDO, isObject } from '../core/record.js';
import type { Control, Readout } from './controls.js';
import { emit, report } from './events.js';
import { GameElement, objectField } from './game-element.js';
import { COMMON_WORDS } from './hud.js';
import * as icons from './icons.js';
import type { MenuContent, Result } from './menus.js';
import { option } from './options-element.js';
import { chooseRecord, downloadRecord } from './record-file.js';
import { puzzleStyles } from './styles/puzzle.js';

/** The `hud` words of every puzzle. */
export const PUZZLE_WORDS = [
  ...COMMON_WORDS,
  ...['moves', 'progress', 'hint', 'undo', 'redo', 'picture', 'solve', 'size', 'save', 'open'],
];

/** From this size on, a game is long enough to be worth a file. */
const FILE_PIECES = 100;
/** `solve()` takes about this long, whatever the size. */
const SOLVE_MS = 6000;
const PEEK_SIDE = 1600;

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
  /** When the clock would have read zero; undefined while it stands still. */
  #clockOrigin?: number;
  readonly #clock = new Timer(this);
  #solving?: { game: Puzzle<T>; done: Promise<boolean> };
  #wake?: () => void;
  #peek?: HTMLCanvasElement;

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
    const { t, text } = this;
    const isLimited = game.movesLeft < Infinity;
    const moves = text.number(isLimited ? game.movesLeft : game.moves);
    const percent = Math.floor(game.progress * 100);
    return [
      this.timeReadout(game),
      { word: 'moves', label: t(isLimited ? 'movesLeft' : 'moves'), value: moves },
      { word: 'progress', label: t('progress'), value: t('percent', { percent }), optional: true },
      { word: 'score', label: t('score'), value: text.number(game.score), optional: true },
    ];
  }

  protected controls(game?: Puzzle<T>): Control[] {
    const { t } = this;
    const isIdle = !game || !this.session.playing || this.isSolving;
    const count = game?.hintsLeft ?? Infinity;
    const isSmall = !game || game.difficulty.pieces < FILE_PIECES;
    const allowsHelp = game?.options.hints !== 0;
    const controls: (Control | false | undefined)[] = [
      allowsHelp && {
        ...{ word: 'hint', key: 'h', rank: 3, icon: icons.HINT, disabled: isIdle || !count },
        label: count < Infinity ? t('hintsLeft', { count }) : t('hint'),
        run: () => void this.hint(),
      },
      {
        ...{ word: 'undo', key: 'z', rank: 2, icon: icons.UNDO, label: t('undo') },
        ...{ disabled: isIdle || !game.canUndo, run: () => this.undo() },
      },
      {
        ...{ word: 'redo', key: 'y', rank: 8, icon: icons.REDO, label: t('redo') },
        ...{ disabled: isIdle || !game.canRedo, run: () => this.redo() },
      },
      game &&
        this.boxPicture && {
          ...{ word: 'picture', key: 'v', rank: 4, icon: icons.PICTURE, label: t('picture') },
          ...{ pressed: !!this.#peek, disabled: isIdle, run: () => this.#showPeek(!this.#peek) },
        },
      allowsHelp && {
        ...{
          word: 'solve',
          icon: icons.CHECK,
          label: t('solve'),
          optional: true,
          disabled: isIdle,
        },
        run: () => this.menus.confirm(t('solve'), () => void this.solve()),
      },
      game && {
        ...{ word: 'save', icon: icons.SAVE, label: t('saveFile'), optional: isSmall },
        run: () => downloadRecord(JSON.stringify(this.save()), this.engine.rules.game),
      },
      game && {
        ...{ word: 'open', icon: icons.OPEN, label: t('openFile'), optional: isSmall },
        run: () =>
          this.menus.confirm(t('openFile'), () => chooseRecord((json) => this.#open(json))),
      },
    ];
    return controls.filter((control) => !!control);
  }

  protected result({ phase, timeMs, moves, hints, score, assisted }: Puzzle<T>): Result {
    const { t, text } = this;
    const isWin = phase === 'solved';
    const stats = [
      { label: t('time'), value: text.time(timeMs) },
      { label: t('moves'), value: text.number(moves) },
    ];
    if (hints) stats.push({ label: t('hints'), value: text.number(hints) });
    if (isWin && !assisted) stats.push({ label: t('score'), value: text.number(score) });
    return { title: t(isWin ? 'solved' : 'gameOver'), text: isWin ? '' : t('outOfMoves'), stats };
  }

  protected summary({ phase, options, setup, timeMs, moves, hints }: Puzzle<T>): string[] {
    const { t } = this;
    const { cols, rows } = { ...options, ...setup } as unknown as Grid;
    return [
      t(phase === 'solved' ? 'lineSolved' : 'lineUnsolved', { cols, rows }),
      this.text.time(timeMs),
      t('moveCount', { count: moves }),
      hints ? t('hintCount', { count: hints }) : '',
    ];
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
    const game = this.session.live;
    if (!game || this.#clockOrigin === undefined) return;
    game.advanceTo(performance.now() - this.#clockOrigin);
    this.session.checkEnd();
  }

  protected override activityChanged(): void {
    super.activityChanged();
    const game = this.session.live;
    if (game && this.isRunning) {
      this.#clockOrigin ??= performance.now() - game.timeMs;
      this.#scheduleClock(game);
    } else {
      this.#clockOrigin = this.#peek = undefined;
      this.#clock.clear();
      if (!game || !this.isConnected) this.#leavePosition();
    }
    this.#wake?.();
  }

  protected override gameShown(game: Puzzle<T>): void {
    this.#clockOrigin = this.#peek = undefined;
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
    emit(this, 'move', { action, moves, progress, ...this.moveDetail(change) });
  }

  protected override shortcut({ key, altKey, shiftKey, target }: KeyboardEvent): boolean {
    const word = { z: shiftKey ? 'redo' : 'undo', y: 'redo' }[key.toLowerCase()];
    const control = this.menus.controls.find((control) => control.word === word);
    if (!control || control.disabled || altKey || (target as Element).matches('input'))
      return false;
    control.run();
    return true;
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
    const reason = this.english[failure.key] as string;
    this.announce(this.t(failure.key));
    report(this, 'image', `${quote(failure.name)}: ${reason}`);
  }

  #leavePosition(): void {
    this.#position.abort();
    this.#position = new AbortController();
  }

  #scheduleClock(game: Puzzle<T>): void {
    const elapsedMs = performance.now() - this.#clockOrigin!;
    const leftMs = (game.options.timeLimit ?? Infinity) * 1000 - elapsedMs;
    this.#clock.set(Math.min(1000 - (elapsedMs % 1000), leftMs) + 1, () => {
      this.sync();
      if (this.session.playing !== game) return;
      this.#scheduleClock(game);
      // A long record is not written under a drag, just to keep the time.
      if (!this.pointers.active.size) this.persist();
      this.stateChanged(true);
    });
  }

  #send(code: string): boolean {
    this.sync();
    const isLegal = this.session.playing?.send(code) ?? false;
    this.session.checkEnd();
    return isLegal;
  }

  /** Waits out a load and gets past the start screen, for a hint. */
  async #playNow(): Promise<Puzzle<T> | undefined> {
    this.settle();
    if (this.phase === 'loading') await this.session.loaded();
    if (this.phase === 'ready') this.start();
    return this.session.playing;
  }

  async #playOut(game: Puzzle<T>): Promise<boolean> {
    const isOn = (): boolean => this.game === game && game.phase === 'playing' && this.isConnected;
    let plan: T['action'][] = [];
    let next = 0;
    let stepMs = 0;
    let planned: AbortSignal | undefined;
    // Lets `solve()` note the run before it can end.
    await undefined;
    while (isOn()) {
      if (!this.session.playing) {
        await new Promise<void>((resolve) => (this.#wake = resolve));
      } else if (planned !== this.#position.signal || next >= plan.length) {
        planned = this.#position.signal;
        plan = await this.findSolution(game, planned);
        next = 0;
        stepMs = clamp(SOLVE_MS / plan.length, 0, this.look.reducedMotion ? 60 : 220);
        if (!plan.length && !planned.aborted) break;
      } else {
        const deadline = performance.now() + 12;
        let isLegal = true;
        for (let due = 16 / stepMs; isLegal && due > 0 && next < plan.length; due--) {
          isLegal = this.session.playing === game && this.makeMove(plan[next++], true);
          if (performance.now() > deadline) break;
        }
        // A plan that fails at its first step would fail again.
        if (!isLegal && next === 1) break;
        planned = isLegal ? this.#position.signal : undefined;
        if (isOn()) await new Promise((resolve) => setTimeout(resolve, Math.max(stepMs, 8)));
      }
    }
    if (this.#solving?.game === game) this.#solving = undefined;
    this.requestUpdate();
    return game.phase === 'solved';
  }

  #showPeek(isShown: boolean): void {
    const source = this.boxPicture;
    this.#peek = undefined;
    if (isShown && source) {
      const scale = Math.min(1, PEEK_SIDE / Math.max(source.width, source.height));
      const context = createCanvas(source.width * scale, source.height * scale);
      const canvas = (this.#peek = context.canvas);
      context.imageSmoothingQuality = 'high';
      context.drawImage(source, 0, 0, canvas.width, canvas.height);
      canvas.className = 'peek';
      canvas.setAttribute('role', 'img');
      canvas.setAttribute('aria-label', this.boardLabel);
      canvas.onclick = (): void => this.#showPeek(false);
      this.pointers.cancelAll();
    }
    this.frame.focusSoon();
  }

  #open(json: string): void {
    const game = this.dealer.rebuild(json);
    const { live } = this.session;
    const isSame =
      sameJson(game?.options, live?.options) && (!this.seed || game?.seed === live?.seed);
    // The author's rules stand, unless the player could have picked these anyway.
    if (game && (isSame || this.menuContent(live).picker)) this.session.restore(game);
    else this.notify(this.t('badFile'));
  }
}
