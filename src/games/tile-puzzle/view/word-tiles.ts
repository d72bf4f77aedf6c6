import { clamp } from '../../../kit/rules.js';
import { GridLayout, addDecoration, placeOver, type PuzzleStage } from '../../../kit/view.js';
import type { TileOptions, TileTypes } from '../rules/index.js';
import { readWords } from '../rules/words.js';
import type { TileScene } from './scene.js';
import { wrapWords } from './word-layout.js';

export { wordStyles as styles } from './word-styles.js';

/** Below this, a long word is broken rather than made smaller still. */
const READABLE_PX = 13;
const SMALLEST_PX = 4;
const LARGEST_PX = 44;

/** Keeps one div for each word where the state says it is. CSS transitions do all the moving. */
export class WordTiles {
  readonly #root: HTMLElement;
  readonly #stage: PuzzleStage<TileTypes>;
  #tiles: HTMLElement[] = [];
  #layout?: GridLayout;

  constructor(stage: PuzzleStage<TileTypes>) {
    this.#stage = stage;
    this.#root = addDecoration(stage.surface.element, 'words');
  }

  /** The grid as it is shown at the present width. */
  wrap(options: TileOptions): ReturnType<typeof wrapWords> {
    const { surface, look } = this.#stage;
    const words = readWords(options.words!).flatMap((row) => row.map(({ text }) => text));
    return wrapWords(words, options, clamp(surface.width - 16, 200, 900), look.font);
  }

  layOut(options: TileOptions): GridLayout {
    const { surface } = this.#stage;
    const { aspect, ...grid } = this.wrap(options);
    const isMirrored =
      getComputedStyle(surface.element.parentElement ?? surface.element).direction === 'rtl';
    return new GridLayout(surface, grid, aspect, {
      count: options.cols * options.rows,
      isMirrored,
    });
  }

  clear(): void {
    this.#root.replaceChildren();
    this.#layout = undefined;
  }

  draw({ board, layout, input, moment }: TileScene): void {
    const root = this.#root;
    const isNew = layout !== this.#layout;
    if (isNew) this.#build(board.words!, layout);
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
    if (isNew) this.#fitText(layout);
  }

  #build(words: readonly string[], layout: GridLayout): void {
    this.clear();
    this.#layout = layout;
    this.#tiles = words.map((text) => {
      const tile = addDecoration(this.#root, 'word');
      tile.part.add('tile');
      const face = tile.appendChild(document.createElement('div'));
      face.append(Object.assign(document.createElement('bdi'), { textContent: text }));
      return tile;
    });
  }

  /** Finds the largest size at which every word fits its tile. */
  #fitText({ unit }: GridLayout): void {
    const { style } = this.#root;
    const fits = (px: number): boolean => {
      style.fontSize = `${px}px`;
      return this.#tiles.every(({ firstChild }) => {
        const { scrollWidth, clientWidth, clientHeight, firstChild: text } = firstChild as Element;
        const { offsetWidth, offsetHeight } = text as HTMLElement;
        return (
          scrollWidth <= clientWidth && offsetWidth <= clientWidth && offsetHeight <= clientHeight
        );
      });
    };
    const largest = (low: number): number => {
      let high = Math.max(low, Math.min(LARGEST_PX, unit * 0.4));
      while (high - low > 0.5) {
        const middle = (low + high) / 2;
        if (fits(middle)) low = middle;
        else high = middle;
      }
      return low;
    };
    style.overflowWrap = 'normal';
    const isReadable = fits(READABLE_PX);
    if (!isReadable) style.overflowWrap = 'anywhere';
    fits(largest(isReadable ? READABLE_PX : SMALLEST_PX));
  }
}
