import { html, nothing, render, type CSSResultGroup } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { GridLayout, addDecoration, placeOver } from '../controllers/grid-layout.js';
import type { Box } from '../controllers/surface.js';
import { gridFields, type Size } from '../core/fields.js';
import { colOf, rowOf, type Grid } from '../core/grid.js';
import { isIndex, range } from '../core/numbers.js';
import type { Puzzle, PuzzleLimits, PuzzleTypes } from '../core/puzzle.js';
import { slider, type Picker } from './controls.js';
import type { Target } from './game-element.js';
import { icon } from './icons.js';
import { option } from './options-element.js';
import { PuzzleElement } from './puzzle-element.js';
import { gridStyles } from './styles/grid.js';

export interface GridTypes extends PuzzleTypes {
  options: Grid & PuzzleLimits;
  world: Grid & { tiles: number[] };
}

/** A ring around a cell, with an icon if it has one. */
export type Mark = [kind: string, cell: number, icon?: string];

const fields = gridFields(2, 32);

/** What the tile and sliding puzzles share: a grid of tiles, its marks, and its spoken form. */
export abstract class GridElement<T extends GridTypes> extends PuzzleElement<T> {
  static override styles: CSSResultGroup = [PuzzleElement.styles, gridStyles];

  /** The side, such as `4`, or columns × rows, such as `5x3`. The default is 4. */
  @option(fields.size) size!: Size | null;
  /** The number of rows, from 2 to 32. It wins over `size`. */
  @option(fields.rows) rows!: number | null;
  /** The number of columns, from 2 to 32. It wins over `size`. */
  @option(fields.cols) cols!: number | null;

  /** The largest side that the player can pick. */
  protected abstract readonly maxPickedSide: number;
  /** The options and the picture of the last deal. */
  #cut?: string;
  #layout?: GridLayout;
  readonly #marks: HTMLElement[] = [];

  /** What a screen reader calls the contents of a cell. */
  protected abstract nameOf(cell: number, world: T['world']): string;

  /** The options or the picture have changed: what was learned of the tiles no longer holds. */
  protected abstract recut(): void;

  /** Made anew for each cut, size and look. There must be a game. */
  protected get layout(): GridLayout {
    const { options } = this.game!;
    if (!this.#layout) {
      this.#layout = new GridLayout(this.surface, options, this.aspectFor(options));
      this.surface.element.style.setProperty('--_unit', `${this.#layout.unit}px`);
    }
    return this.#layout;
  }

  protected dealt({ options }: Puzzle<T>): void {
    const cut = JSON.stringify([options, this.pictures.serial]);
    if (cut === this.#cut) return;
    this.#cut = cut;
    this.#layout = undefined;
    this.recut();
  }

  protected override restyled(): void {
    this.#layout = undefined;
  }

  protected boxOf(target: Target, { world }: Puzzle<T>): Box | undefined {
    const { cell } = target as { cell?: unknown };
    return isIndex(cell, world.tiles.length) ? this.layout.boxOf(cell) : undefined;
  }

  protected override picker({ options }: Puzzle<T>): Picker {
    const { t } = this;
    const control = {
      ...{ label: t('size'), min: 2, max: this.maxPickedSide, value: options.cols },
      format: (side: number) => t('grid.size', { cols: side, rows: side }),
      pick: (side: number) => this.choose({ cols: side, rows: side, ...this.unpicked }),
    };
    const picks = ['size', 'rows', 'cols', ...Object.keys(this.unpicked)];
    return { word: 'size', picks, render: () => slider(control) };
  }

  /** The other options that fix a deal, as a player's pick of a size leaves them. */
  protected get unpicked(): Record<string, null> {
    return {};
  }

  protected override renderOverlay(game: Puzzle<T>): unknown {
    const table = (): unknown =>
      html`<div class="unseen">
        <table aria-label=${this.t('grid.table')}>
          ${this.#namesByRow(game).map(
            (names) =>
              html`<tr>
                ${names.map((name) => html`<td>${name}</td>`)}
              </tr>`,
          )}
        </table>
      </div>`;
    const isReadable = this.session.playing && !this.isSolving;
    const changesWith = [game, game.moves, this.text.lang, this.strings];
    return [isReadable ? guard(changesWith, table) : nothing, super.renderOverlay(game)];
  }

  /** Shows these rings and no others. A cell of -1 has none, nor has a board that is not in play. */
  protected showMarks(...marks: Mark[]): void {
    marks.forEach(([kind, cell, path], index) => {
      const element = (this.#marks[index] ??= addDecoration(this.surface.element, `mark ${kind}`));
      element.hidden = cell < 0 || !this.acceptsInput;
      if (element.hidden) return;
      placeOver(element, this.layout.boxOf(cell));
      render(path ? icon(path) : nothing, element);
    });
  }

  /** Shows a hint in words, with whether it is known to be the best move. */
  protected tellHint(words: string, isShortest: boolean, cells: number[]): void {
    const { world } = this.game!;
    // The words keep clear of the tiles that they are about.
    const isHigh = cells.some((cell) => rowOf(world, cell) < world.rows / 4);
    this.surface.element.classList.toggle('hint-high', isHigh);
    this.notify(`${words} ${this.t(isShortest ? 'grid.shortest' : 'grid.good')}`);
  }

  protected placeOf(cell: number): string {
    const grid = this.game!.world;
    return this.t('grid.place', { row: rowOf(grid, cell) + 1, col: colOf(grid, cell) + 1 });
  }

  protected readBoard(): void {
    const rows = this.#namesByRow(this.game!).map((names, row) =>
      this.t('grid.row', { row: row + 1, tiles: names.join(this.t('listSeparator')) }),
    );
    this.announce(rows.join(' '));
  }

  #namesByRow({ world }: Puzzle<T>): string[][] {
    const { cols, rows } = world;
    return range(rows).map((row) => range(cols).map((col) => this.nameOf(row * cols + col, world)));
  }
}
