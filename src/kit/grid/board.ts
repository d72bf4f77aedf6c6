import { html, nothing, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { sameJson } from '../../engine/field.js';
import type { Size } from '../../engine/fields.js';
import { colOf, rowOf, type Grid } from '../../engine/grid.js';
import { isIndex, range } from '../../engine/numbers.js';
import type { Puzzle, PuzzleLimits, PuzzleTypes } from '../../engine/puzzle.js';
import type { Part } from '../../features/part.js';
import type { Target } from '../../host/definition.js';
import type { PuzzleStage, PuzzleStatus } from '../../host/puzzle/definition.js';
import type { Picture } from '../../platform/picture-loader.js';
import type { Box } from '../../platform/surface.js';
import type { Share } from '../../ui/content.js';
import type { Picker } from '../../ui/controls.js';
import { icon } from '../../ui/icons.js';
import {
  difficultyKey,
  gridIcon,
  sidesOf,
  sizeOfGrid,
  sizePicker,
} from '../pickers/size-picker.js';
import { GridLayout, addDecoration, placeOver } from './layout.js';

export interface GridTypes extends PuzzleTypes {
  options: Grid & PuzzleLimits;
}

export interface GridAttributes {
  /** The side, such as `4`, or columns × rows, such as `5x3`. The default is 4. */
  size: Size | null;
  /** The number of rows, from 2 to 32. It wins over `size`. */
  rows: number | null;
  /** The number of columns, from 2 to 32. It wins over `size`. */
  cols: number | null;
  /** Buttons for these sizes in place of the slider, such as `3 4 5x4`. The first is dealt. */
  choices: Size[] | string | null;
}

/** What a grid asks of its game's view. */
export interface GridView<T extends GridTypes> {
  /** Whether the game is shown on another board, so that the grid has nothing to say. */
  readonly isReplaced?: boolean;
  aspect(options: T['options']): number;
  /** Where the cells are, if they are not simply the game's grid in the shape of `aspect`. */
  layOut?(options: T['options']): GridLayout | undefined;
  /** What a screen reader calls the contents of a cell. */
  nameOf(cell: number, world: T['world']): string;
  /** The options or the picture have changed: what was learned of the tiles no longer holds. */
  recut?(game: Puzzle<T>): void;
}

/** A ring around a cell, with an icon if it has one. */
export type Mark = [kind: string, cell: number, icon?: string];

/** What puzzles on a grid share: the cells' places, rings around them, and their spoken form. */
export class GridBoard<T extends GridTypes> implements Part<T, Puzzle<T>> {
  /** What the last deal was cut from. */
  #cut?: [options: Grid, picture?: Picture];
  #layout?: GridLayout;
  readonly #marks: HTMLElement[] = [];
  readonly #stage: PuzzleStage<T>;
  readonly #status: PuzzleStatus;
  readonly #view: GridView<T>;

  constructor(stage: PuzzleStage<T>, status: PuzzleStatus, view: GridView<T>) {
    this.#stage = stage;
    this.#status = status;
    this.#view = view;
    stage.add(this);
  }

  /** Made anew for each cut, size and look. There must be a game. */
  get layout(): GridLayout {
    const { surface } = this.#stage;
    const { options } = this.#game;
    if (!this.#layout) {
      this.#layout =
        this.#view.layOut?.(options) ??
        new GridLayout(surface, options, this.#view.aspect(options));
      surface.element.style.setProperty('--_unit', `${this.#layout.unit}px`);
    }
    return this.#layout;
  }

  boxOf(target: Target): Box | undefined {
    const { cell } = target as { cell?: unknown };
    const { cols, rows } = this.#game.options;
    return isIndex(cell, cols * rows) ? this.layout.boxOf(cell) : undefined;
  }

  /**
   * A slider for square boards, or the author's `choices`. `others` are the options that also fix a
   * deal, as a pick leaves them.
   */
  sizePicker(
    maxSide: number,
    mostMoves: (side: number, game: Puzzle<T>) => number,
    others: Record<string, null> = {},
  ): Picker<Puzzle<T>> {
    const { t } = this.#stage;
    return sizePicker(this.#stage, {
      picks: ['size', 'rows', 'cols', ...Object.keys(others)],
      sizes: range(maxSide + 1).slice(2),
      choiceOf: (size) => ({ ...sidesOf(size), ...others }),
      sizeOf: ({ options }) => sizeOfGrid(options),
      describe(size) {
        const { cols, rows } = sidesOf(size);
        const line = t(difficultyKey(cols * rows, [9, 20, 49]));
        return { label: t('grid.size', { cols, rows }), line, icon: gridIcon(cols, rows) };
      },
      mostMoves,
    });
  }

  /** Shows these rings and no others. A cell of -1 has none, nor has a board that is not in play. */
  showMarks(...marks: Mark[]): void {
    const { surface, play } = this.#stage;
    marks.forEach(([kind, cell, path], index) => {
      const element = (this.#marks[index] ??= addDecoration(surface.element, `mark ${kind}`));
      element.hidden = cell < 0 || !play.acceptsInput;
      if (element.hidden) return;
      placeOver(element, this.layout.boxOf(cell));
      render(path ? icon(path) : nothing, element);
    });
  }

  /** Shows a hint in words, with whether it is known to be the best move. */
  tellHint(words: string, isShortest?: boolean): void {
    const stage = this.#stage;
    stage.notify(`${words} ${stage.t(isShortest ? 'grid.shortest' : 'grid.good')}`);
  }

  placeOf(cell: number): string {
    const grid = this.#game.options;
    return this.#stage.t('grid.place', { row: rowOf(grid, cell) + 1, col: colOf(grid, cell) + 1 });
  }

  readAloud(): void {
    const { t, text } = this.#stage;
    const rows = this.#namesByRow.map((names, row) =>
      t('grid.row', { row: row + 1, tiles: text.list(names) }),
    );
    this.#stage.say(rows.join(' '));
  }

  shown(game: Puzzle<T>): void {
    const { picture } = this.#status;
    if (sameJson(game.options, this.#cut?.[0]) && picture === this.#cut![1]) return;
    this.#cut = [game.options, picture];
    this.#layout = undefined;
    this.#view.recut?.(game);
  }

  restyled(): void {
    this.#layout = undefined;
  }

  present(game: Puzzle<T>): Share {
    const { play, text, attributes } = this.#stage;
    const isReadable = play.playing && !this.#status.isSolving && !this.#view.isReplaced;
    const dir = isReadable && this.layout.isMirrored ? 'rtl' : 'ltr';
    const table = (): unknown =>
      html`<div class="unseen">
        <table dir=${dir} aria-label=${text.t('grid.table')}>
          ${this.#namesByRow.map(
            (names) =>
              html`<tr>
                ${names.map((name) => html`<td .textContent=${name}></td>`)}
              </tr>`,
          )}
        </table>
      </div>`;
    const facts = [game, game.moves, text.lang, attributes.strings, dir];
    return { overlay: [isReadable ? guard(facts, table) : nothing] };
  }

  get #game(): Puzzle<T> {
    return this.#stage.play.game!;
  }

  get #namesByRow(): string[][] {
    const { world, options } = this.#game;
    const { cols, rows } = options;
    return range(rows).map((row) =>
      range(cols).map((col) => this.#view.nameOf(row * cols + col, world)),
    );
  }
}
