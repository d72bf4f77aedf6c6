import { undeferred } from '../../platform/page-image.js';

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim().normalize();

/** The address of the author's `<img slot="question">` whose `alt` is this question. */
export function pictureOf(element: Element, text: string): string | undefined {
  const images = element.querySelectorAll<HTMLImageElement>(
    'img[slot=question],[slot=question] img',
  );
  const found = [...images].find(({ alt }) => tidy(alt) === text);
  const image = found && undeferred(found);
  return image && (image.currentSrc || image.src);
}
