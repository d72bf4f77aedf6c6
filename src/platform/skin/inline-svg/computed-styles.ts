/** Writes into the copy of an SVG the styles that no rule of the page can bring along. */
import { viewOf } from '../../lifetime.js';

const INHERITED = `color color-scheme fill fill-opacity fill-rule clip-rule stroke stroke-width
  stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset
  marker-start marker-mid marker-end paint-order shape-rendering font-family font-size font-style
  font-weight letter-spacing text-anchor text-transform dominant-baseline direction`.split(/\s+/);

/** The `<svg>` itself is visible, even in a page that hides it. */
const COMPARED = [...INHERITED, 'visibility'];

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

/** Gives `copy` the inherited styles of `element`, apart from custom properties. */
export function writeInherited(element: Element, copy: Element): void {
  write(styleOf(element), copy, INHERITED);
}

export function writeVariables(element: Element, copy: Element, names: Iterable<string>): void {
  write(styleOf(element), copy, names);
}

/** Gives `copy` the styles of `element` that are not inherited, such as its opacity. */
export function writeOwn(element: Element, copy: Element): void {
  const style = styleOf(element);
  write(style, copy, ownNames(style));
}

/** For a page whose rules cannot all be read: finds what they did by what sets each element apart from its parent. */
export class Differences {
  readonly #inherited = new Map<Element, string[]>();

  /** `rules` are those of its rules that can be read. `isReused` is for what a `<use>` may show in other colours. */
  write(element: Element, copy: Element, rules: CSSStyleDeclaration[], isReused: boolean): void {
    const style = styleOf(element);
    const [values, parents] = [element, element.parentElement ?? element].map(this.#valuesOf);
    const inline = element.hasAttribute('style') ? (element as SVGElement).style : undefined;
    const own = (name: string): string =>
      inline?.getPropertyValue(name) || (element.getAttribute(name) ?? '');
    const hasRule = (name: string): boolean => rules.some((rule) => rule.getPropertyValue(name));
    const names = COMPARED.filter(
      (name, i) => values[i] !== parents[i] || own(name) || hasRule(name),
    );
    names.push(...ownNames(style));
    if (style.display === 'none' && !element.matches('symbol,defs')) names.push('display');
    const isLeftToUse = (name: string): boolean =>
      isReused && (hasRule(name) || RELATIVE.test(own(name)));
    write(
      style,
      copy,
      names.filter((name) => !isLeftToUse(name)),
    );
  }

  readonly #valuesOf = (element: Element): string[] => {
    if (!this.#inherited.has(element)) {
      const style = styleOf(element);
      this.#inherited.set(
        element,
        COMPARED.map((name) => style.getPropertyValue(name)),
      );
    }
    return this.#inherited.get(element)!;
  };
}
