import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { childImage, imageVariant, undeferred } from '../../platform/page-image.js';
import type { ImageSource } from '../../platform/picture-loader.js';
import { PLAY, icon } from '../../ui/icons.js';
import { EMBLEMS } from './icons.js';

const COVER_WIDTH = 400;

/** The browser decodes a lazy image once it is near, off the main thread and only as large as it shows. */
function lazyImage(source: string | HTMLImageElement): HTMLImageElement {
  const image = Object.assign(new Image(), { alt: '', loading: 'lazy', decoding: 'async' });
  image.onerror = (): void => image.remove();
  if (typeof source === 'string') return Object.assign(image, { src: source });
  const { crossOrigin, referrerPolicy, srcset, src } = undeferred(source);
  return Object.assign(image, { crossOrigin, referrerPolicy, sizes: '240px', srcset, src });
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

/** A game's picture on its card, over the emblem that stands in for one. */
export function cover(game: HTMLElement): unknown {
  const { image, src } = game as { image?: ImageSource | null; src?: string | null };
  const logo = game.querySelector<HTMLImageElement>('img[slot=logo]');
  const source = image ?? src ?? childImage(game) ?? logo;
  const isImage = !!source && typeof source === 'object' && 'currentSrc' in source;
  const picture = (): unknown => {
    if (!source) return;
    const element = typeof source === 'string' || isImage ? lazyImage(source) : smallCopy(source);
    element.classList.toggle('logo', source === logo);
    // In a holder, so that one which fails can go without Lit missing it.
    const holder = document.createElement('span');
    holder.append(element);
    return holder;
  };
  return html`<span class="cover ${game.localName}">
    ${icon(EMBLEMS[game.localName] ?? PLAY)}${guard([source, isImage && imageVariant(source)], picture)}
  </span>`;
}
