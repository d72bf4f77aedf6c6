import { viewOf } from '../platform/lifetime.js';
import type { Surface } from '../platform/surface.js';

const MARGIN_PX = 4;
/** A gap in the bar that is narrower than this is not worth trying. */
const LEAST_GAP_PX = 150;

/**
 * Keeps a notice clear of the bar's readouts and buttons, of cards, and of a puzzle's tiles. It goes
 * in the bar's gap where it fits, and else where the style sheet puts it, at the stage's head or foot.
 */
export class NoticePlace {
  /** The width at which room was made below the board. It stays, so that the tiles move only once. */
  #roomWidth = 0;

  /** Call after each render. `aspect` is the picture's shape. */
  update({ element: board, width, height }: Surface, aspect: number): void {
    const stage = board.parentElement!;
    const notice = stage.parentElement!.querySelector<HTMLElement>(':scope > .notice');
    const set = ({ style }: HTMLElement, name: string, px: number): void =>
      style.setProperty(name, `${px}px`);
    if (this.#roomWidth && this.#roomWidth !== width) {
      this.#roomWidth = 0;
      // Not now, while sizes are being reported. A docked card has taken the room over.
      viewOf(stage).requestAnimationFrame(
        () => this.#roomWidth || stage.matches('.docked') || set(stage, '--_grown', 0),
      );
    }
    stage.style.removeProperty('--_notice');
    if (!notice) return;

    const gap = stage.parentElement!.querySelector<HTMLElement>('.gap');
    set(notice, '--_bar', stage.offsetTop);
    if (notice.toggleAttribute('data-in-bar', !!gap && gap.offsetWidth >= LEAST_GAP_PX)) {
      set(notice, '--_left', gap!.offsetLeft + MARGIN_PX);
      set(notice, '--_width', gap!.offsetWidth - 2 * MARGIN_PX);
      if (notice.toggleAttribute('data-in-bar', notice.offsetHeight < stage.offsetTop)) return;
    }

    const needed = notice.offsetHeight + MARGIN_PX;
    if (notice.offsetTop <= stage.offsetTop + MARGIN_PX) return set(stage, '--_notice', needed);
    // Only a grid puzzle, which has a `.mark`, makes room. An arcade game must not change its size in play.
    if (!board.querySelector('.mark')) return;
    const pictureBottom = (height + Math.min(height, width / aspect)) / 2;
    if (stage.offsetHeight - pictureBottom >= needed) return;
    // The element grows by this where the page allows it, and else the board shrinks.
    set(stage, '--_grown', needed);
    this.#roomWidth = width;
  }
}
