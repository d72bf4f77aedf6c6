/** Judging what of a card can be seen, by what a finger would hit. */

type Sight = 'whole' | 'half' | 'none';

/** The viewport box of each line of an element's own text. */
export function linesOf(element: Element): DOMRect[] {
  const texts = [...element.childNodes].filter(
    (node) => node.nodeType === Node.TEXT_NODE && node.textContent!.trim(),
  );
  return texts.flatMap((text) => {
    const range = new Range();
    range.selectNode(text);
    return [...range.getClientRects()];
  });
}

/** How much shows of an element, or of one `box` in it. */
export function sightOf(element: Element, box = element.getBoundingClientRect()): Sight {
  const root = element.getRootNode() as Document | ShadowRoot;
  // A line's box is higher than its letters.
  const inset = box.height * (element.matches('button, dl > div') ? 0.05 : 0.25);
  const [top, bottom] = [box.top + inset, box.bottom - inset].map((y) =>
    element.contains(root.elementFromPoint(box.x + box.width / 2, y)),
  );
  return top !== bottom ? 'half' : top ? 'whole' : 'none';
}

/** The text of each line, button and figure on a game's card that shows only in part. */
export function halfCovered(game: Element): string[] {
  const elements = [...game.shadowRoot!.querySelectorAll('.card *'), ...game.querySelectorAll('*')];
  const isCut = (element: Element): boolean => {
    const isWhole = element.matches('button, input, tr, dl > div');
    const boxes = isWhole ? [element.getBoundingClientRect()] : linesOf(element);
    return boxes.some((box) => sightOf(element, box) === 'half');
  };
  return elements.filter(isCut).map(({ textContent }) => textContent!.trim().slice(0, 30));
}
