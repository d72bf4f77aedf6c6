const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim().normalize();

/** The address of the author's `<img slot="question">` whose `alt` is this question. */
export function pictureOf(element: Element, text: string): string | undefined {
  const images = element.querySelectorAll<HTMLImageElement>(
    'img[slot=question],[slot=question] img',
  );
  const image = [...images].find(({ alt }) => tidy(alt) === text);
  // A lazy loader waits for an image to be on the screen, which this one never is.
  return image && (image.dataset.src ?? image.dataset.lazySrc ?? (image.currentSrc || image.src));
}
