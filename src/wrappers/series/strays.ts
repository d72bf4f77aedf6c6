import { quote } from '../../engine/field.js';

/** What belongs among the games, or shows nothing. Editors leave empty paragraphs and breaks. */
const EXPECTED = '[slot],br,script,style,link,noscript,playtags-sealed-reward';
const WRAPPING = 'p,div,span,section,figure,ul,ol,li';

function strayIn(parent: Element, games: Set<Node>): Node | undefined {
  for (const node of parent.childNodes) {
    if (node.nodeType === node.TEXT_NODE && node.textContent!.trim()) return node;
    const child = node as Element;
    if (node.nodeType !== node.ELEMENT_NODE || games.has(node) || child.matches(EXPECTED)) continue;
    const isWrapping = child.matches(WRAPPING) || [...games].some((game) => child.contains(game));
    const stray = isWrapping ? strayIn(child, games) : child;
    if (stray) return stray;
  }
}

/** What to tell the author of the first child that is no game, if there is one. */
export function strayMessage(series: Element, games: Element[]): string | undefined {
  const stray = strayIn(series, new Set(games));
  if (!stray) return;
  const { localName } = stray as Partial<Element>;
  const name = localName ? `<${localName}>` : `The text ${quote(stray.textContent!.trim())}`;
  const advice = localName?.includes('-')
    ? 'Check its spelling, and that its script is loaded.'
    : 'Put a picture inside its game, and words in a slot.';
  return `${name} is no game, so it is no part of the series. ${advice}`;
}
