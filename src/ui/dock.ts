import { viewOf } from '../platform/lifetime.js';
import type { Surface } from '../platform/surface.js';
import { tighten } from './card-fit.js';

/** From this width a card may stand beside the board. */
const SIDE_MIN_EM = 32;
const SIDE_EM = 21;
/** A card that would be out of sight below the board goes beside it, and may shrink it to this scale. */
const SIDE_MIN_SCALE = 0.6;
/** A start screen grows the element only if its board would be smaller than this. */
const START_MIN_SCALE = 0.75;
/** In a box of fixed height, a card is set tighter before the board shrinks below this share. */
const BOARD_SHARE = 0.55;
/** It scrolls before the board is lower than this, if it can keep its buttons. */
const BOARD_MIN_EM = 6;
const CARD_MIN_EM = 11;
/** A start screen leaves this much of the window to what stands above it, so that Play is in sight. */
const PAGE_HEAD_EM = 5;

/**
 * Gives a puzzle's start or result card a place of its own, so that it covers none of the picture:
 * beside the board, or below it. Where the page sets no height the element grows for the card, and
 * only where it cannot does the board shrink. `aspect` is the picture's shape.
 */
export function dock(surface: Surface, aspect: number, emPx: number): void {
  const board = surface.element;
  const stage = board.parentElement!;
  const card = stage.querySelector<HTMLElement>('.docked .card');
  const { width, height } = surface;
  const set = (name: string, px: number): void => stage.style.setProperty(name, `${px}px`);
  /** The board keeps its size, so no canvas is drawn anew. Returns how much the page allowed. */
  const grow = (px: number): number => {
    const sizer = stage.firstElementChild as HTMLElement;
    set('--_grown', px);
    const hasGrown = Math.abs(stage.offsetHeight - sizer.offsetHeight - px) < 2;
    // A fixed height may be that by chance, and then the board has shrunk.
    if (!px || (hasGrown && board.offsetHeight > height - 1)) return px;
    set('--_grown', 0);
    return 0;
  };
  if (!card) {
    grow(0);
    board.style.transform = '';
    return;
  }

  const pictureHeight = Math.min(height, width / (aspect || width / height));
  const pictureWidth = aspect ? pictureHeight * aspect : width;
  const isStart = !!card.closest('.start');
  const frameHeight = stage.offsetTop + height;
  const spareHeight = viewOf(stage).innerHeight - frameHeight;
  const sideWidth = Math.min(Math.max(SIDE_EM * emPx, width * 0.31), width * 0.46);
  const sideScale = Math.min(1, (width - sideWidth) / pictureWidth);
  const lackOf = (): number => card.scrollHeight + 2 - (height - pictureHeight);
  const placeBeside = (): void => {
    const side = viewOf(stage).getComputedStyle(stage).direction === 'rtl' ? 1 : -1;
    grow(0);
    set('--_side', sideWidth);
    stage.toggleAttribute('data-beside', true);
    board.style.transform = `translateX(${(side * sideWidth) / 2}px) scale(${sideScale})`;
  };
  const scaleAbove = (height + Math.max(0, spareHeight) - CARD_MIN_EM * emPx) / pictureHeight;
  const canBeBeside =
    width >= SIDE_MIN_EM * emPx && sideScale >= Math.min(SIDE_MIN_SCALE, scaleAbove);
  // The card's least height decides, so that neither place has to be tried to choose between them.
  if (
    canBeBeside &&
    (sideScale > 0.95 || spareHeight + height - pictureHeight < CARD_MIN_EM * emPx)
  )
    return placeBeside();

  stage.toggleAttribute('data-beside', false);
  const lack = Math.max(0, lackOf());
  const isRoomy = lack <= pictureHeight * (1 - START_MIN_SCALE);
  const wanted = !isStart
    ? lack
    : isRoomy
      ? 0
      : Math.min(lack, Math.max(0, spareHeight - PAGE_HEAD_EM * emPx));
  let grown = grow(Math.ceil(wanted));
  // A result's stars grow with the stage.
  while (grown && !isStart && lackOf() > grown + 1) grown = grow(Math.ceil(lackOf()));
  if (wanted && !grown && canBeBeside) return placeBeside();
  const boardHeight = pictureHeight * BOARD_SHARE;
  tighten(card, height + grown - boardHeight);
  const cardRoom = height + grown - Math.min(boardHeight, BOARD_MIN_EM * emPx);
  set('--_room', Math.max(cardRoom, CARD_MIN_EM * emPx));
  const room = Math.max(0, height + grown - card.offsetHeight);
  board.style.transform = `translateY(${(room - height) / 2}px) scale(${Math.min(1, room / pictureHeight)})`;
}
