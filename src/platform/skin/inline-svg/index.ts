import { Timer, whileConnected } from '../../lifetime.js';
import type { SkinHost } from '../types.js';
import { styleOf } from './computed-styles.js';
import { SvgCopy } from './copy.js';
import { embedFiles } from './files.js';
import { hrefOf, parseReference, serialize, withDescendants } from './references.js';

/** An inline `<svg>`, as it looks in its page at one moment. */
export interface Drawing {
  /** Changes with its look. */
  readonly variant: string;
  /** An empty one hides the built-in art on purpose. */
  readonly isEmpty: boolean;
  /** Whether it lacks something that the page, which is still loading, may yet bring. */
  readonly isEarly: boolean;
  /** The address of an image of it, and how that differs from the page. */
  render(): Promise<{ address: string; faults: string[] }>;
}

/** A page that changes its theme does so in several steps. */
const SETTLE_MS = 100;
const ANY_CHANGE = { attributes: true, characterData: true, childList: true, subtree: true };

/** An icon is often a bare `<use>` of a symbol, which alone knows its shape. */
function takeSymbolsShape(root: Element): void {
  const [use, other] = root.querySelectorAll(':scope > :not(defs,style,title,desc,symbol)');
  if (
    root.hasAttribute('viewBox') ||
    other ||
    !use?.matches('use:not([x],[y],[width],[transform])')
  )
    return;
  const { id } = parseReference(hrefOf(use)?.value ?? '');
  const symbol = withDescendants(root).find((element) => element.id === id);
  const [, , width, height] =
    symbol
      ?.getAttribute('viewBox')
      ?.trim()
      .split(/[\s,]+/) ?? [];
  if (height && !symbol!.hasAttribute('width'))
    root.setAttribute('viewBox', `0 0 ${width} ${height}`);
}

function drawingOf(svg: Element, { root, faults, missing }: SvgCopy): Drawing {
  const isEarly = missing.length > 0 && svg.ownerDocument.readyState !== 'complete';
  return {
    variant: [serialize(root), isEarly, ...faults].join(),
    isEmpty: !svg.firstElementChild,
    isEarly,
    async render() {
      const whole = root.cloneNode(true) as Element;
      const unread = await embedFiles(whole, svg.baseURI);
      takeSymbolsShape(whole);
      const address = `data:image/svg+xml,${encodeURIComponent(serialize(whole))}`;
      return { address, faults: [...faults, ...unread] };
    },
  };
}

/** Reads the inline `<svg>`s of one game, and watches what they take from the page. */
export class InlineSvgs {
  /** A copy reads every style sheet, so it is kept until something changes. */
  #drawings = new WeakMap<Element, [markup: string, drawing: Drawing]>();
  readonly #missing = new Set<string>();
  readonly #game: SkinHost['element'];
  readonly #slots = document.createElement('div');
  readonly #pageObserver: MutationObserver;
  readonly #arrivalObserver: MutationObserver;

  /** `changed` is called when any may look different. */
  constructor(game: SkinHost['element'], changed: () => void) {
    this.#game = game;
    this.#slots.style.visibility = 'visible';
    const timer = new Timer(game);
    const refresh = (): void => {
      this.#forget();
      changed();
    };
    const refreshSoon = (): void => timer.set(SETTLE_MS, refresh);
    this.#pageObserver = new MutationObserver(refreshSoon);
    this.#arrivalObserver = new MutationObserver(() => {
      const page = game.getRootNode() as Document;
      if ([...this.#missing].some((id) => page.getElementById(id))) refreshSoon();
    });
    whileConnected(game, (listen, view) => {
      const onEvent = ({ target }: Event): void => {
        const { localName } = target as Element;
        if (localName === 'link' || ((target as Node).contains(game) && target !== game))
          refreshSoon();
      };
      for (const type of ['load', 'transitionend', 'readystatechange'])
        listen(view.document, type, onEvent, { capture: true });
      // A phone changes its height whenever its address bar moves.
      let width = view.innerWidth;
      listen(view, 'resize', () => width !== (width = view.innerWidth) && refreshSoon());
      listen(view.matchMedia('(prefers-color-scheme: dark)'), 'change', refreshSoon);
      return () => this.#forget();
    });
  }

  read(svg: Element, slot: string): Drawing {
    const markup = serialize(svg);
    const known = this.#drawings.get(svg);
    if (known?.[0] === markup) return known[1];
    this.#updateStyles(svg, slot);
    const copy = new SvgCopy(svg);
    const drawing = drawingOf(svg, copy);
    if (!svg.isConnected) return drawing;
    this.#drawings.set(svg, [markup, drawing]);
    this.#watch(copy);
    return drawing;
  }

  /** A child that is in no slot has no styles, so it gets a hidden one. */
  #updateStyles(svg: Element, name: string): void {
    const slots = this.#slots;
    if (!slots.isConnected) this.#game.shadowRoot?.prepend(slots);
    if (![...slots.children].some((slot) => (slot as HTMLSlotElement).name === name))
      slots.append(Object.assign(document.createElement('slot'), { name }));
    // WebKit keeps the old styles of what is hidden, until they are read while it is not.
    slots.style.display = 'contents';
    styleOf(svg).getPropertyValue('color');
    slots.style.display = 'none';
  }

  #watch({ parts, missing }: SvgCopy): void {
    const game = this.#game;
    const observer = this.#pageObserver;
    for (
      let node: Node | undefined = game;
      node;
      node = node.parentNode ?? (node as ShadowRoot).host
    )
      observer.observe(node, { attributes: true });
    for (const part of [game.ownerDocument.head, ...parts.keys()])
      observer.observe(part, ANY_CHANGE);
    for (const id of missing) this.#missing.add(id);
    if (missing.length)
      this.#arrivalObserver.observe(game.getRootNode(), { childList: true, subtree: true });
  }

  #forget(): void {
    this.#drawings = new WeakMap();
    this.#missing.clear();
    this.#pageObserver.disconnect();
    this.#arrivalObserver.disconnect();
  }
}
