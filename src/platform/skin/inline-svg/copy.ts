/** A canvas takes an SVG only as an image, which sees nothing of the page. So its copy takes that along. */
import { quote } from '../../../engine/field.js';
import {
  styleOf,
  Differences,
  writeInherited,
  writeOwn,
  writeVariables,
} from './computed-styles.js';
import { PageRules } from './page-rules.js';
import {
  FILE_USERS,
  addChild,
  hrefOf,
  parseReference,
  replaceReferences,
  serialize,
  withDescendants,
} from './references.js';

/** These are styled where they stand. Whatever else is only defined is there for a `<use>`. */
const RESOURCES = 'clipPath,filter,linearGradient,marker,mask,pattern,radialGradient';

function pairs(original: Element, copy: Element): [Element, Element][] {
  const copies = withDescendants(copy);
  return withDescendants(original).map((element, index) => [element, copies[index]]);
}

/** Each element that a `<use>` would show, as selectors see it there: cut off from what is around it. */
function reusedIn(part: Element, isBorrowed: boolean, inert: Document): Map<Element, Element> {
  const defined = [...(isBorrowed ? [part] : []), ...part.querySelectorAll('symbol,defs > *')];
  const reused = defined.filter((element) => !element.matches(RESOURCES));
  return new Map(reused.flatMap((element) => pairs(element, inert.importNode(element, true))));
}

/** The first web font that any of these is set in. */
function pageFontOf(texts: Element[]): string | undefined {
  const bare = (family: string): string => family.replace(/["']/g, '').trim();
  const fonts = [...(texts[0]?.ownerDocument.fonts ?? [])].map(({ family }) => bare(family));
  return texts
    .map((text) => bare(styleOf(text).fontFamily.split(',')[0]))
    .find((family) => fonts.includes(family));
}

/** Without a `viewBox`, the size that the page's styles give it says how much of it shows. */
function fixSize(svg: Element, root: Element): void {
  const { width, height } = styleOf(svg);
  if (root.hasAttribute('viewBox') || !/^[\d.]+px[\d.]+px$/.test(width + height)) return;
  root.setAttribute('width', width);
  root.setAttribute('height', height);
}

/** Pages with a `<base>` write their own address before each id. */
function isThisPage(file: string, { baseURI, ownerDocument }: Element): boolean {
  try {
    return new URL(file, baseURI).href === ownerDocument.URL.split('#')[0];
  } catch {
    return false;
  }
}

/** An inline `<svg>` as it stands now, with all that it takes from its page but for files. */
export class SvgCopy {
  readonly root: SVGElement;
  /** The ids that it points to and the page lacks. */
  readonly missing: string[] = [];
  /** How it differs from what the page would show, in sentences for the author. */
  readonly faults = new Set<string>();
  /** The `<svg>`, and then each element that it borrows from elsewhere, with their copies. */
  readonly parts = new Map<Element, Element>();
  readonly #svg: Element;
  readonly #rules: PageRules;
  readonly #borrowed: Element;
  readonly #ids = new Set<string>();

  constructor(svg: Element) {
    // In a document with no window, nothing loads or runs.
    const inert = svg.ownerDocument.implementation.createHTMLDocument();
    const root = (this.root = inert.importNode(svg, true) as SVGElement);
    const sheet = inert.createElementNS(svg.namespaceURI, 'style');
    this.#svg = svg;
    this.#rules = new PageRules(svg);
    this.#borrowed = inert.createElementNS(svg.namespaceURI, 'defs');
    this.#add(svg, root);
    // A gradient or a pattern inherits from where it stands, so each has a `<g>` in its parent's place.
    const heirs = new Map<Element, Element>();
    // Each part may borrow more, which the loop then comes to.
    for (const [original, copy] of this.parts) {
      const [source, heir] =
        copy === root ? [svg, root] : [original.parentElement ?? original, copy.parentElement!];
      heirs.set(heir, source);
      this.#style(original, copy);
      writeInherited(source, heir);
      sheet.textContent = this.#rules.css;
      for (const part of [heir, sheet]) replaceReferences(part, this.#follow);
    }
    root.append(this.#borrowed, sheet);
    const variables = new Set(serialize(root).match(/(?<=var\( ?)--[^\s,)]+/g));
    for (const [heir, source] of heirs) writeVariables(source, heir, variables);
    root.style.removeProperty('display');
    fixSize(svg, root);
    this.#checkContent();
  }

  #add(original: Element, copy: Element): void {
    this.parts.set(original, copy);
    for (const { id } of withDescendants(copy)) this.#ids.add(id);
  }

  #style(original: Element, copy: Element): void {
    const copies = new Map(pairs(original, copy));
    const alone = reusedIn(original, original !== this.#svg, copy.ownerDocument);
    // The page's rules for the `<svg>` itself are mostly about its place in the page.
    if (copies.delete(this.#svg)) writeOwn(original, copy);
    const declarations = this.#rules.mark(original, copies, alone);
    if (this.#rules.isComplete) return;
    const differences = new Differences();
    for (const [element, twin] of copies) {
      differences.write(element, twin, declarations.get(element) ?? [], alone.has(element));
    }
  }

  /** Borrows what an address points to, and returns the address for the copy. */
  readonly #follow = (address: string, from: Element): string => {
    const { file, id } = parseReference(address);
    if (!id || /^data:/.test(file)) return address;
    if (file && !isThisPage(file, this.#svg)) {
      if (!from.matches(FILE_USERS) || hrefOf(from)?.value !== address)
        this.faults.add(`${quote(address)} is in another file: move it into the page.`);
      return address;
    }
    if (!this.#ids.has(id)) this.#borrow(id);
    return address.slice(address.indexOf('#'));
  };

  #borrow(id: string): void {
    const { root } = this;
    const target = (this.#svg.getRootNode() as Partial<Document>).getElementById?.(id);
    if (target?.namespaceURI === root.namespaceURI) {
      const copy = root.ownerDocument.importNode(target, true);
      return this.#add(target, addChild(this.#borrowed, 'g').appendChild(copy));
    }
    this.#ids.add(id);
    this.missing.push(id);
    this.faults.add(`The page has no SVG element with the id ${quote(id)}.`);
  }

  #checkContent(): void {
    const originals = [...this.parts.keys()].flatMap(withDescendants);
    const font = pageFontOf(originals.filter((element) => element.matches('text,tspan')));
    // An image loads no font, unless it holds the file itself.
    if (font && !/@font-face[^}]*data:/.test(this.root.textContent))
      this.faults.add(
        `Its text cannot have the page's font ${quote(font)}: turn it into outlines.`,
      );
    if (this.root.querySelector('foreignObject :is(img,video,canvas,iframe)'))
      this.faults.add('The media in its <foreignObject> cannot be shown.');
  }
}
