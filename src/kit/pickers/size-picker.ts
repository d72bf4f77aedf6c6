import { Refusal, isBlank, type Field } from '../../engine/field.js';
import { chosenSides, plain, type Size } from '../../engine/fields.js';
import type { Game } from '../../engine/game.js';
import type { Grid } from '../../engine/grid.js';
import { range } from '../../engine/numbers.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Stage } from '../../host/definition.js';
import type { Choices } from '../../session/rule-options.js';
import type { Picker } from '../../ui/controls.js';
import { optionCards, optionSlider, type Option } from '../../ui/pickers.js';

const MAX_CHOICES = 8;

/** The `choices` attribute: a list of sizes, each read as `size` reads it. */
export function choicesField(size: Field<Size | null>): Field<Size[] | null> {
  return {
    fallback: null,
    accepts: `up to ${MAX_CHOICES} sizes parted by spaces, each ${size.accepts}`,
    parse(input): Size[] {
      const text = Array.isArray(input) ? input.map(plain).join(' ') : plain(input);
      // `1,000` is one size, and `100,200` two; `12,200` could be either.
      const items = text
        .replace(/\s*([x×✕*]|by)\s*/g, '$1')
        .split(/[\s;、]+|,(?!000\b)/)
        .filter((item) => !isBlank(item));
      if (/^\d{1,2},(?!000)\d{3}$/.test(text))
        throw new Refusal('a comma may part two sizes, or be within one');
      try {
        const sizes = [...new Set(items.map((item) => size.parse(item)!))];
        if (sizes.length && sizes.length <= MAX_CHOICES) return sizes;
      } catch {
        // That refusal offers the nearest single size, which cannot replace a list.
      }
      throw new Refusal();
    },
  };
}

/** How a game's sizes are offered. */
export interface Sizes<G> {
  /** The rule properties that decide the size. */
  picks: string[];
  /** What is on offer where the author gave no `choices`. More than a few make a slider. */
  sizes: Size[];
  /** See `Picker.opensOn`. */
  opensOn?: Size;
  choiceOf(size: Size): Choices;
  sizeOf(game: G): Size;
  describe(size: Size, game: G): Pick<Option, 'label' | 'line' | 'icon'>;
  /** The most moves that any deal of this size may need. */
  mostMoves?(size: number, game: G): number;
}

/** A picture of a board with this many lines each way. */
export function gridIcon(cols: number, rows = cols): string {
  const lines = (count: number, line: (at: number) => string): string => {
    const shown = Math.min(count, 8);
    return range(shown + 1)
      .map((index) => line(3 + (18 * index) / shown))
      .join('');
  };
  return lines(cols, (x) => `M${x} 3v18`) + lines(rows, (y) => `M3 ${y}h18`);
}

/** The key of the words for how hard a puzzle is. `limits` are the most that is easy, medium and hard. */
export function difficultyKey(pieces: number, limits: [number, number, number]): string {
  return ['easy', 'medium', 'hard'][limits.findIndex((limit) => pieces <= limit)] ?? 'expert';
}

export function sizePicker<T extends GameTypes, G extends Game<T>>(
  stage: Stage<T, G>,
  sizes: Sizes<G>,
): Picker<G> {
  const authored = (): Size[] | null | undefined =>
    (stage.attributes as { choices?: Size[] | null }).choices;
  return {
    word: 'size',
    picks: sizes.picks,
    get only(): Choices[] | undefined {
      return authored()?.map(sizes.choiceOf);
    },
    listed: sizes.sizes.map(sizes.choiceOf),
    opensOn: sizes.opensOn ? sizes.choiceOf(sizes.opensOn) : undefined,
    render(game): unknown {
      const current = sizes.sizeOf(game);
      const { moveLimit } = game.options as { moveLimit?: number | null };
      const optionOf = (size: Size): Option => ({
        ...sizes.describe(size, game),
        pressed: size === current,
        pick: () => stage.choose(sizes.choiceOf(size)),
      });
      const label = stage.t('size');
      const listed =
        authored() ?? (sizes.sizes.length <= MAX_CHOICES && !sizes.mostMoves && sizes.sizes);
      if (listed) return optionCards(label, 'sizes', listed.map(optionOf));
      const winnable = sizes.sizes.filter(
        (size) => !moveLimit || sizes.mostMoves!(+size, game) <= moveLimit,
      );
      const stops = [...new Set([...winnable, current])].sort(
        (a, b) => parseInt(`${a}`) - parseInt(`${b}`),
      );
      return stops.length > 1 ? optionSlider(label, stops.map(optionOf)) : undefined;
    },
  };
}

export function sidesOf(size: Size): Grid {
  return chosenSides({ size, cols: null, rows: null }) as Grid;
}

/** As the `size` attribute would give it. */
export function sizeOfGrid({ cols, rows }: Grid): Size {
  return cols === rows ? cols : `${cols}x${rows}`;
}
