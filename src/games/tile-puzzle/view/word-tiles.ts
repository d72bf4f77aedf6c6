import { quote } from '../../../kit/rules.js';
import { GridLayout, addDecoration, placeOver, viewOf } from '../../../kit/view.js';
import type { PuzzleStage, Timer } from '../../../kit/view.js';
import type { TileOptions, TileTypes } from '../rules/index.js';
import { readWords } from '../rules/words.js';
import type { TileScene } from './scene.js';
import { directionOfWords } from './word-direction.js';
import { READABLE_PX, fitTexts } from './word-fit.js';
import { measureWords, shapeInRoom, wantedShape } from './word-layout.js';
import { writeWord } from './word-runs.js';

export { wordStyles as styles } from './word-styles.js';

/** A game that is opening or being resized is small only for a moment. */
const SETTLE_MS = 500;
/** A smaller tile gives most of its padding to its text. */
const DENSE_PX = 70;

const textsOf = ({ words }: TileOptions): string[] =>
  readWords(words!).flatMap((row) => row.map(({ text }) => text));

/** Keeps one div for each word where the state says it is. CSS transitions do all the moving. */
export class WordTiles {
  readonly #root: HTMLElement;
  readonly #stage: PuzzleStage<TileTypes>;
  readonly #restyle: () => void;
  #dir: string;
  readonly #reportTimer: Timer;
  /** The words that the author was last told are too small. */
  #reported?: string;
  #tiles: HTMLElement[] = [];
  #layout?: GridLayout;
  #isFitted = false;

  /** `restyle` is for what changes the layout unknown to the host: the tag's `dir`, or a late font. */
  constructor(stage: PuzzleStage<TileTypes>, restyle: () => void) {
    this.#stage = stage;
    this.#restyle = restyle;
    this.#dir = stage.attributes.dir;
    this.#root = addDecoration(stage.surface.element, 'words');
    this.#reportTimer = stage.life.timer();
    stage.life.whileConnected((listen, view) =>
      listen(view.document.fonts, 'loadingdone', restyle),
    );
  }

  followDir(): void {
    const before = this.#dir;
    this.#dir = this.#stage.attributes.dir;
    if (this.#dir !== before) this.#restyle();
  }

  /** The shape that the words want at the present width. */
  aspect(options: TileOptions): number {
    const { surface, look } = this.#stage;
    const widths = measureWords(textsOf(options), look.font);
    return wantedShape(widths, options, surface.width - 16).aspect;
  }

  layOut(options: TileOptions): GridLayout {
    const { surface, look } = this.#stage;
    const texts = textsOf(options);
    const widths = measureWords(texts, look.font);
    const margins = 2 * new GridLayout(surface, options, 1).margin;
    const [width, height] = [surface.width, surface.height].map((side) =>
      Math.max(1, side - margins),
    );
    const { aspect, ...grid } = shapeInRoom(widths, options, width, height);
    return new GridLayout(surface, grid, aspect, {
      count: options.cols * options.rows,
      isMirrored: this.#isMirrored(texts),
    });
  }

  clear(): void {
    this.#root.replaceChildren();
    this.#layout = undefined;
    this.#reportTimer.clear();
  }

  draw({ board, layout, input, moment }: TileScene): void {
    const root = this.#root;
    if (layout !== this.#layout) this.#build(board.words!, layout);
    root.classList.toggle('face-down', moment === 'title');
    root.classList.toggle('won', !board.wrong);
    const { targets } = input;
    board.tiles.forEach((tile, cell) => {
      const element = this.#tiles[tile];
      const box = layout.boxOf(moment === 'preview' ? tile : cell);
      const dragger = input.draggerOf(cell);
      if (dragger) {
        box.x += dragger.x - dragger.start.x;
        box.y += dragger.y - dragger.start.y;
      }
      placeOver(element, box);
      element.style.setProperty('--_order', `${cell / board.tiles.length}`);
      const flags = {
        dragged: !!dragger,
        lifted: !!dragger || input.picked === cell,
        target: targets.includes(cell),
        home: board.locked[cell] || !board.wrong,
      };
      for (const [name, isOn] of Object.entries(flags)) element.classList.toggle(name, isOn);
      element.part.toggle('home', flags.home);
    });
    if (!this.#isFitted) this.#fitText(board.words!, layout);
  }

  /** The tag's own `dir` decides, then the words, and for bare numbers the page. */
  #isMirrored(texts: string[]): boolean {
    const { element } = this.#stage.surface;
    const direction =
      /ltr|rtl/.exec(this.#dir)?.[0] ??
      directionOfWords(texts) ??
      viewOf(element).getComputedStyle(element.parentElement ?? element).direction;
    return direction === 'rtl';
  }

  #build(words: readonly string[], layout: GridLayout): void {
    this.clear();
    this.#layout = layout;
    this.#isFitted = false;
    this.#root.classList.toggle('dense', layout.unit < DENSE_PX);
    this.#tiles = words.map((text) => {
      const tile = addDecoration(this.#root, 'word');
      tile.part.add('tile');
      const word = tile.appendChild(document.createElement('div')).appendChild(writeWord(text));
      // A bracket on its own faces the way that the sentence runs.
      if (layout.isMirrored && /^[\p{Ps}\p{Pe}«»]+$/u.test(text)) word.dir = 'rtl';
      return tile;
    });
  }

  #fitText(words: readonly string[], layout: GridLayout): void {
    // Nothing can be measured in a game that is hidden.
    if (!this.#tiles[0].offsetWidth) return;
    this.#isFitted = true;
    const faces = this.#tiles.map(({ firstChild }) => firstChild as HTMLElement);
    const sizes = fitTexts(this.#root, faces, layout.unit * 0.4);
    const smallest = Math.min(...sizes);
    if (smallest >= READABLE_PX) return;
    const word = words[sizes.indexOf(smallest)];
    this.#reportTimer.set(SETTLE_MS, () => this.#reportUnreadable(word, smallest));
  }

  #reportUnreadable(word: string, size: number): void {
    const { surface, play } = this.#stage;
    const { words, cols, rows } = play.game?.options ?? {};
    if (!words || words === this.#reported) return;
    this.#reported = words;
    const room = `${Math.round(surface.width)} × ${Math.round(surface.height)} px`;
    this.#stage.report(
      `The words are too small to read: with ${cols! * rows!} tiles in ${room}, ${quote(word)} gets ` +
        `${Math.floor(size)} px text. Use fewer or shorter words, or give the game more room.`,
    );
  }
}
