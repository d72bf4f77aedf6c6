/** Reads an `<img>` as its author meant it, whatever a lazy loader or a publishing tool did to it. */

type Address = 'src' | 'srcset';

/** Where lazy loaders keep an address until they load it. */
const DEFERRED = { src: /^data-(src|lazy(-?src)?|original)$/, srcset: /^data-(lazy-?)?srcset$/ };
const PICTURE_FILE = /^\S+\.(avif|gif|jpe?g|png|svg|webp)($|\?)/i;
/** A pixel, an empty SVG or a blur: too short to be anyone's picture. */
const INLINE_PLACEHOLDER = /^data:[^]{0,2000}$/;
const EMOJI = /^\p{Extended_Pictographic}[^\p{L}\p{N}]*$|^\p{Regional_Indicator}+$/u;
const ICON_SIDE = 32;

/** What each element showed while it waited for a deferred address. */
const placeholders = new WeakMap<Element, Record<string, string>>();

function meant(element: Element, name: Address): string {
  const own = element.getAttribute(name)?.trim() ?? '';
  const data = [...element.attributes].filter(({ name, value }) => /^data-/.test(name) && value);
  const isVacant = name === 'src' && (!own || INLINE_PLACEHOLDER.test(own));
  const deferred =
    data.find((attribute) => DEFERRED[name].test(attribute.name)) ??
    data.find(({ name, value }) => isVacant && !/name/.test(name) && PICTURE_FILE.test(value));
  if (!deferred) return own;
  const address = deferred.value.trim();
  const shown = placeholders.get(element) ?? {};
  placeholders.set(element, shown);
  // Loaders leave their attribute behind, so an address that is set later wins over it.
  return own === (shown[name + address] ??= own) ? address : own;
}

function addresses(element: Element): Record<Address, string> {
  const [src, srcset] = [meant(element, 'src'), meant(element, 'srcset')];
  // Some loaders keep the real `src`, and mask it with a `srcset` of one pixel.
  const isMasked = INLINE_PLACEHOLDER.test(srcset) && src && !/^data:/.test(src);
  return { src, srcset: isMasked ? '' : srcset };
}

/** Changes with the picture that is meant, and not when a loader merely gets round to it. */
export function imageVariant(image: HTMLImageElement): string {
  const { src, srcset } = addresses(image);
  return src + srcset;
}

/** The image itself, or where its addresses are deferred, a copy that loads them now. */
export function undeferred(image: HTMLImageElement): HTMLImageElement {
  const parent = image.parentElement;
  const parts = parent?.localName === 'picture' ? [...parent.querySelectorAll('source')] : [];
  const holder = image.ownerDocument.createElement('picture');
  const wanted = [...parts, image].map((part) => ({ part, ...addresses(part) }));
  const isAsMeant = ({ part, src, srcset }: (typeof wanted)[number]): boolean =>
    src === (part.getAttribute('src')?.trim() ?? '') && srcset === part.srcset.trim();
  if (wanted.every(isAsMeant)) return image;
  for (const { part, ...address } of wanted) {
    const copy = holder.appendChild(image.ownerDocument.createElement(part.localName));
    for (const name of ['media', 'type', 'sizes', 'crossorigin', 'referrerpolicy']) {
      if (part.hasAttribute(name)) copy.setAttribute(name, part.getAttribute(name)!);
    }
    for (const name of ['srcset', 'src'] as const) {
      if (address[name]) copy.setAttribute(name, address[name]);
    }
  }
  return holder.lastChild as HTMLImageElement;
}

/** How unlikely this is to be the game's picture: 0 for no doubt. */
function doubt(image: HTMLImageElement): number {
  const side = Math.max(...['width', 'height'].map((name) => Number(image.getAttribute(name))));
  const isIcon = EMOJI.test(image.alt) || (side > 0 && side <= ICON_SIDE);
  const isDecoration = image.matches('[aria-hidden=true],[role=presentation],[role=none],button *');
  return +isIcon + +isDecoration + +INLINE_PLACEHOLDER.test(imageVariant(image)) / 2;
}

/** The first `<img>` in `host` that is in no slot, and is not an icon or a spacer beside a picture. */
export function childImage(host: Element): HTMLImageElement | undefined {
  const isSlotted = (image: Element): boolean => {
    const slotted = image.closest('[slot]:not([slot=""])');
    return slotted !== host && host.contains(slotted);
  };
  // Blog engines swap each emoji of the text for an image, which names it and is sized as text.
  const isEmoji = (image: HTMLImageElement): boolean =>
    EMOJI.test(image.alt) && (image.draggable === false || /emoji|smiley/i.test(image.className));
  return [...host.querySelectorAll('img')]
    .filter((image) => !isSlotted(image) && !isEmoji(image) && imageVariant(image))
    .sort((a, b) => doubt(a) - doubt(b))[0];
}
