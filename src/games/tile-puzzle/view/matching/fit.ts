import { clamp } from '../../../../kit/rules.js';

/** The text sizes to try, in em. Where even the last has no room, the rows scroll. */
const SIZES = [1.5, 1.35, 1.2, 1.1, 1, 0.92, 0.86, 0.8];
/** Where a word is too long at any size, it breaks at this one or less. */
const LARGEST_BROKEN = 1;
/** The least share of a row for its question, and for its answer. */
const LEAST_SHARE = 0.34;

export interface Fitting {
  scroller: HTMLElement;
  rows: HTMLElement;
  /** Where the tiles lie, all equally wide. */
  slot: HTMLElement;
  tiles: HTMLElement[];
}

/** The share of a row that the questions get: more for the side with the longer texts. */
export function questionShare(questions: readonly string[], answers: readonly string[]): number {
  // Every short text needs about the same room.
  const [asked, answered] = [questions, answers].map((texts) =>
    Math.max(16, ...texts.map(({ length }) => length)),
  );
  return clamp(asked / (asked + answered), LEAST_SHARE, 1 - LEAST_SHARE);
}

/**
 * Gives all the texts one size, the largest at which they fit, if possible with no word broken. Every row has
 * room for the tallest answer, so that no question moves when tiles swap.
 */
export function fitRows({ scroller, rows, slot, tiles }: Fitting): void {
  const texts = [...rows.querySelectorAll('bdi')];
  const layOut = (size: number): void => {
    rows.style.fontSize = `${size}em`;
    const width = `${slot.offsetWidth}px`;
    for (const { style } of tiles) style.width = width;
    const heights = tiles.map((tile) => tile.querySelector('bdi')!.offsetHeight);
    rows.style.setProperty('--_tallest', `${Math.max(...heights)}px`);
  };
  const fitIn = (height: number, largest = Infinity): boolean =>
    SIZES.some((size) => {
      if (size > largest) return false;
      layOut(size);
      const isWhole = texts.every((text) => text.scrollWidth <= text.clientWidth + 1);
      return isWhole && rows.offsetHeight <= height + 1;
    });

  scroller.classList.remove('broken', 'scrolls');
  const room = scroller.clientHeight;
  if (fitIn(room)) return;
  scroller.classList.add('broken');
  if (fitIn(room, LARGEST_BROKEN)) return;
  // A scroll bar takes some of the width.
  scroller.classList.toggle('scrolls', rows.offsetHeight > room + 1);
  layOut(SIZES.at(-1)!);
  // Rows at their least height for a finger may have room for larger text.
  fitIn(rows.offsetHeight, LARGEST_BROKEN);
}
