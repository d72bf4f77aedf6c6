/** Makes a card fit its box. It is set tighter first, and then scrolls, with nothing cut in half. */

/** What shows whole or not at all, besides a line of text. */
const WHOLES = 'button,input,img,canvas,video,tr,dl>div,.stars,.badge,.slider,.prize,.legend>*';
/** A range's rectangles that are lower than this are lines of text. Higher ones are whole blocks. */
const LINE_PX = 52;
/** The boxes of two lines that are set closely overlap by this much. */
const OVERLAP_PX = 3;
/** The height of the arrow that points to the rest. */
const ARROW_PX = 16;
/** A game's emblem is left out where it would be lower than this. */
const EMBLEM_MIN_PX = 48;

/** Sets a card tighter if it is higher than `roomPx`. */
export function tighten(card: HTMLElement, roomPx: number): void {
  if (card.scrollHeight > roomPx + 1) card.toggleAttribute('data-tight', true);
}

/** Scrolls on to what the fold hides. */
export function unfold(box: HTMLElement): void {
  box.scrollBy(0, parseFloat(box.style.getPropertyValue('--_fold')) - ARROW_PX);
}

/** The viewport boxes of all that a fold must not cut through, the author's content included. */
function wholesIn(roots: Element[]): DOMRect[] {
  return roots.flatMap((root) => {
    if (root.localName === 'slot') return wholesIn((root as HTMLSlotElement).assignedElements());
    const range = new Range();
    range.selectNodeContents(root);
    const wholes = [root, ...root.querySelectorAll('*')].filter((item) => item.matches(WHOLES));
    return [
      ...[...range.getClientRects()].filter(({ height }) => height < LINE_PX),
      ...wholes.map((item) => item.getBoundingClientRect()),
    ];
  });
}

/** Until a box is scrolled, ends its content between two lines, above any buttons that stay in sight. */
function fold(box: HTMLElement): void {
  box.toggleAttribute('data-folded', false);
  box.onscroll = (): void => fold(box);
  if (box.scrollTop || box.scrollHeight <= box.clientHeight + 1) return;
  const { top, bottom, height } = box.getBoundingClientRect();
  const zoom = height / box.offsetHeight;
  const isSticky = (child: Element): boolean => getComputedStyle(child).position === 'sticky';
  const children = [...box.children];
  const buttons = children.find((child) => child.matches('.actions') && isSticky(child));
  const row = buttons?.getBoundingClientRect();
  const foot = row && row.bottom > bottom - 2 * ARROW_PX * zoom ? row.top : bottom;
  const wholes = wholesIn(children.filter((child) => !isSticky(child)));
  if (!wholes.some((whole) => whole.bottom > foot + 1)) return;
  let edge = foot - ARROW_PX * zoom;
  for (const whole of wholes.sort((a, b) => b.top - a.top)) {
    // To hide what starts at the very top would leave nothing.
    if (whole.bottom > edge + OVERLAP_PX && whole.top > top + ARROW_PX)
      edge = Math.min(edge, whole.top);
  }
  box.style.setProperty('--_fold', `${(edge - top) / zoom - box.clientTop}px`);
  box.style.setProperty('--_foot', `${(foot - top) / zoom}px`);
  box.toggleAttribute('data-folded', true);
}

/** Call after each render. `place` gives the card its box. */
export function fitCard(card: HTMLElement, place: () => void): void {
  const { scrollTop } = card;
  const emblem = card.querySelector<HTMLElement>('header canvas:not(.logo)');
  card.toggleAttribute('data-tight', false);
  emblem?.style.removeProperty('max-height');
  place();
  tighten(card, card.clientHeight);
  const excess = card.scrollHeight - card.clientHeight;
  if (emblem && excess > 0) {
    const height = emblem.offsetHeight - excess;
    emblem.style.maxHeight = `${height < EMBLEM_MIN_PX ? 0 : height}px`;
  }
  if (card.scrollTop !== scrollTop) card.scrollTop = scrollTop;
  for (const box of [card, ...card.querySelectorAll<HTMLElement>('ul,.picks')]) fold(box);
}
