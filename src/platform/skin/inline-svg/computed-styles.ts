/** Writes into the copy of an SVG the styles that no rule of the page can bring along. */
import { viewOf } from '../../lifetime.js';

const INHERITED = `color color-scheme fill fill-opacity fill-rule clip-rule stroke stroke-width
  stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset
  marker-start marker-mid marker-end paint-order shape-rendering font-family font-size font-style
  font-weight letter-spacing text-anchor text-transform dominant-baseline direction`.split(/\s+/);

/** Those that are not inherited, with the values that they start from. */
const OWN = Object.entries({
  opacity: '1',
  filter: 'none',
  'clip-path': 'none',
  'mask-image': 'none',
  rotate: 'none',
  scale: 'none',
  'background-color': 'rgba(0, 0, 0, 0)',
  'stop-color': 'rgb(0, 0, 0)',
  'stop-opacity': '1',
  'flood-color': 'rgb(0, 0, 0)',
  'flood-opacity': '1',
  'vector-effect': 'none',
});

/** A value that each `<use>` settles for itself. */
const RELATIVE = /var\(|currentcolor|inherit|context-/i;

export const styleOf = (element: Element): CSSStyleDeclaration =>
  viewOf(element).getComputedStyle(element);

function write(style: CSSStyleDeclaration, copy: Element, names: Iterable<string>): void {
  for (const name of names) {
    const value = style.getPropertyValue(name);
    if (value) (copy as SVGElement).style?.setProperty(name, value);
  }
}

const ownNames = (style: CSSStyleDeclaration): string[] =>
  OWN.flatMap(([name, initial]) => (style.getPropertyValue(name) === initial ? [] : name));

/** Gives `copy` all that `element` hands down, but for custom properties. */
export function writeInherited(element: Element, copy: Element): void {
  write(styleOf(element), copy, INHERITED);
}

export function writeVariables(element: Element, copy: Element, names: Iterable<string>): void {
  write(styleOf(element), copy, names);
}

/** Gives `copy` what `element` has for itself alone, such as its opacity. */
export function writeOwn(element: Element, copy: Element): void {
  const style = styleOf(element);
  write(style, copy, ownNames(style));
}

/**
 * Gives `copy` whatever sets `element` apart from its parent, for a page whose rules cannot all be
 * read. `declarations` are those that can. `isReused` is for what a `<use>` may show in other colours.
 */
export function writeDifferences(
  element: Element,
  copy: Element,
  declarations: CSSStyleDeclaration[],
  isReused: boolean,
): void {
  const [style, parent] = [element, element.parentElement ?? element].map(styleOf);
  const own = (name: string): string =>
    (element as SVGElement).style?.getPropertyValue(name) || (element.getAttribute(name) ?? '');
  const hasRule = (name: string): boolean =>
    declarations.some((rule) => rule.getPropertyValue(name));
  const differs = (name: string): boolean =>
    style.getPropertyValue(name) !== parent.getPropertyValue(name);
  const isLeftToUse = (name: string): boolean =>
    isReused && (hasRule(name) || RELATIVE.test(own(name)));
  const names = [...INHERITED, 'visibility'].filter(
    (name) => own(name) || hasRule(name) || differs(name),
  );
  names.push(...ownNames(style));
  if (style.display === 'none' && !element.matches('symbol,defs')) names.push('display');
  write(
    style,
    copy,
    names.filter((name) => !isLeftToUse(name)),
  );
}
