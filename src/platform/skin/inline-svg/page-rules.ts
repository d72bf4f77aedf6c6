/** Finds the rules of a page's style sheets, and writes those that an SVG needs into its copy. */
import { viewOf } from '../../lifetime.js';
import { withDescendants } from './references.js';

interface PageRule {
  selector: string;
  ending?: string;
  rule: CSSStyleRule;
  /** The cascade layers around it, the outermost first. */
  layers: string[];
}

/** The members of whichever kind of rule this is. Its class may be another window's. */
type AnyRule = Partial<CSSStyleRule & CSSImportRule & CSSSupportsRule & CSSLayerBlockRule> &
  CSSRule;

/** Splits a list of selectors at the commas that are in no brackets. */
function splitSelectors(list: string): string[] {
  if (!/[([\\]/.test(list)) return list.split(',');
  const selectors = [''];
  let depth = 0;
  for (const [token] of list.matchAll(/\\.|"(?:\\.|[^"])*"|[^\\"()[\],]+|./gs)) {
    depth += +/^[([]/.test(token) - +/^[)\]]/.test(token);
    if (token === ',' && !depth) selectors.push('');
    else selectors[selectors.length - 1] += token;
  }
  return selectors;
}

/** The class or tag that a selector ends in, if that is plain to see. It rules out most of a page's rules. */
const ENDING = /(?:(?<!\\)(\.[\w-]+)|(?:^|(?<!\\\w*)[ >+~])([a-z][\w-]*))(?:::?[\w-]+)*$/;

function matching(root: Element, selector: string): Element[] {
  try {
    return [...(root.matches(selector) ? [root] : []), ...root.querySelectorAll(selector)];
  } catch {
    // A selector with a namespace is valid only in its own sheet.
    return [];
  }
}

/** The rules that are in force where an element is. */
export class PageRules {
  /** False if a sheet is closed to scripts, as one from another origin is, or has conditions that they cannot test. */
  isComplete = true;
  readonly #rules: PageRule[] = [];
  /** By the index of each rule that the copy needs, its text. */
  readonly #needed: string[] = [];
  /** By the same index, its marking attribute. Marks are counted separately, so that a change to other rules leaves the copy the same. */
  readonly #marks = new Map<number, string>();
  /** The names of the outer layers, in their order. */
  readonly #layers = new Set<string>();
  readonly #view: Window;

  constructor(element: Element) {
    this.#view = viewOf(element);
    const { styleSheets = [], adoptedStyleSheets = [] } =
      element.getRootNode() as Partial<Document>;
    for (const sheet of [...styleSheets, ...adoptedStyleSheets]) this.#readSheet(sheet, []);
  }

  /** A style sheet of the rules that `mark` has found. */
  get css(): string {
    const order = this.#layers.size ? `@layer ${[...this.#layers].join()};` : '';
    return order + this.#needed.join('');
  }

  /**
   * Marks the copy of each element under `root` with the rules that match it, since the copy lacks
   * the ancestors that a selector may name. A rule must match an element's twin in `alone` too, if
   * it has one. Returns the declarations that reach each element where it stands.
   */
  mark(
    root: Element,
    copies: Map<Element, Element>,
    alone: Map<Element, Element>,
  ): Map<Element, CSSStyleDeclaration[]> {
    const declarations = new Map<Element, CSSStyleDeclaration[]>();
    const names = new Set(
      withDescendants(root).flatMap(({ localName, classList }) => [
        localName.toLowerCase(),
        ...[...classList].map((name) => `.${name}`),
      ]),
    );
    this.#rules.forEach(({ selector, ending, rule, layers }, index) => {
      if (ending && !names.has(ending)) return;
      const { style } = rule;
      for (const element of matching(root, selector)) {
        const copy = copies.get(element);
        declarations.set(element, [...(declarations.get(element) ?? []), style]);
        if (!copy || alone.get(element)?.matches(selector) === false) continue;
        const mark = this.#marks.get(index) ?? `data-rule-${this.#marks.size}`;
        this.#marks.set(index, mark);
        copy.setAttribute(mark, '');
        // `:is(*, …)` matches anything, and lends the rule its own specificity.
        const text = `:where([${mark}]):is(*,${selector}){${style.cssText}}`;
        this.#needed[index] = layers.reduceRight((inner, name) => `@layer ${name}{${inner}}`, text);
      }
    });
    return declarations;
  }

  #readSheet(sheet: CSSStyleSheet, layers: string[]): void {
    if (sheet.disabled || !this.#view.matchMedia(sheet.media.mediaText).matches) return;
    try {
      this.#readRules(sheet.cssRules, layers);
    } catch {
      this.isComplete = false;
    }
  }

  /** `parent` is the selector that they are nested in. */
  #readRules(rules: CSSRuleList, layers: string[], parent = ''): void {
    for (const rule of rules as Iterable<AnyRule>) {
      const kind = rule.constructor.name;
      if (/^CSS(StyleRule|NestedDeclarations)$/.test(kind)) {
        this.#readStyleRule(rule as CSSStyleRule, layers, parent);
        continue;
      }
      const { cssRules, styleSheet, media } = rule;
      const layer = kind === 'CSSLayerBlockRule' ? rule.name : rule.layerName;
      const within = typeof layer === 'string' ? [...layers, layer] : layers;
      for (const name of (rule as Partial<CSSLayerStatementRule>).nameList ?? [layer])
        if (name && !layers.length) this.#layers.add(name);
      if (media && !this.#view.matchMedia(media.mediaText).matches) continue;
      if (styleSheet) this.#readSheet(styleSheet, within);
      else if (/Container|Scope/.test(kind)) this.isComplete = false;
      else if (
        /Media|LayerBlock/.test(kind) ||
        (/Supports/.test(kind) && CSS.supports(rule.conditionText!))
      )
        this.#readRules(cssRules!, within, parent);
    }
  }

  #readStyleRule(rule: CSSStyleRule, layers: string[], parent: string): void {
    // Declarations that follow a nested rule have no selector of their own.
    const list = rule.selectorText?.replaceAll('&', `:is(${parent || ':root'})`) ?? parent;
    for (const selector of splitSelectors(list)) {
      const [, className, tag] = ENDING.exec(selector) ?? [];
      this.#rules.push({ selector, ending: className ?? tag?.toLowerCase(), rule, layers });
    }
    // Safari before 16.5 has no nested rules.
    const { cssRules } = rule as Partial<CSSGroupingRule>;
    if (cssRules?.length) this.#readRules(cssRules, layers, list);
  }
}
