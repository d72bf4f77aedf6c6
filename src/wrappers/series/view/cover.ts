import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { childImage, imageVariant, undeferred } from '../../../platform/page-image.js';
import type { ImageSource } from '../../../platform/picture-loader.js';
import { PLAY, icon } from '../../../ui/icons.js';
import { EMBLEMS } from '../../icons.js';

const COVER_WIDTH = 400;

/** What gives each waiting image its address. `loading="lazy"` would fetch several screens ahead. */
const waiting = new WeakMap<Element, () => void>();
let inView: IntersectionObserver | undefined;

function whenInView(image: HTMLImageElement, load: () => void): void {
  inView ??= new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      inView!.unobserve(target);
      waiting.get(target)!();
    }
  });
  waiting.set(image, load);
  inView.observe(image);
}

/** The browser decodes an image off the main thread, and only as large as it shows. */
function lazyImage(
  source: string | HTMLImageElement,
  sizes: string,
  alt: string,
): HTMLImageElement {
  const image = Object.assign(new Image(), { alt, decoding: 'async' });
  image.onerror = (): void => image.remove();
  whenInView(image, () => {
    if (typeof source === 'string') return void (image.src = source);
    const { crossOrigin, referrerPolicy, srcset, src } = undeferred(source);
    Object.assign(image, { crossOrigin, referrerPolicy, sizes, srcset, src });
  });
  return image;
}

/** A small copy of pixels that have no address. */
function smallCopy(source: Exclude<ImageSource, HTMLImageElement>): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const paint = (bitmap: ImageBitmap): void => {
    [canvas.width, canvas.height] = [bitmap.width, bitmap.height];
    canvas.getContext('2d')!.drawImage(bitmap, 0, 0);
    bitmap.close();
  };
  createImageBitmap(source, { resizeWidth: COVER_WIDTH, resizeQuality: 'high' }).then(paint, () =>
    canvas.remove(),
  );
  return canvas;
}

/** A game's picture, if it has one of its own. On a card, its logo will do. */
export function pictureOf(game: HTMLElement, isCard: boolean): unknown {
  const { image, src, alt } = game as { image?: ImageSource; src?: string; alt?: string };
  const logo = isCard ? game.querySelector<HTMLImageElement>('img[slot=logo]') : null;
  const source = image ?? src ?? childImage(game) ?? logo;
  const isImage = !!source && typeof source === 'object' && 'currentSrc' in source;
  return guard([source, isImage && imageVariant(source)], () => {
    if (!source) return;
    // A card has its title, while a clue may be in the picture alone.
    const description = isCard ? '' : (alt ?? (source as HTMLImageElement).alt ?? '');
    const element =
      typeof source === 'string' || isImage
        ? lazyImage(source, isCard ? '240px' : '640px', description)
        : smallCopy(source);
    element.classList.toggle('logo', source === logo);
    // In a holder, so that one which fails can go without Lit missing it.
    const holder = document.createElement('span');
    holder.append(element);
    return holder;
  });
}

/** A game's picture on its card, over the emblem that stands in for one. */
export function cover(game: HTMLElement, isSecret: boolean, emblem?: string): unknown {
  return html`<span class="cover ${game.localName}">
    ${icon(emblem ?? EMBLEMS[game.localName] ?? PLAY)}${isSecret ? nothing : pictureOf(game, true)}
  </span>`;
}
