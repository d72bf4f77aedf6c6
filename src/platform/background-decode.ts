let queue: Promise<unknown> | undefined;

/** Only from the browser's cache, so that no picture is downloaded twice. */
async function decodeCached(image: HTMLImageElement): Promise<ImageBitmap | undefined> {
  if (!image.src.startsWith(`${location.origin}/`)) return;
  const response = await fetch(image.src, { cache: 'only-if-cached', mode: 'same-origin' });
  const bitmap = await createImageBitmap(await response.blob());
  if (bitmap.width === image.width && bitmap.height === image.height) return bitmap;
  bitmap.close();
}

/**
 * Chromium decodes an `<img>` for a canvas on the main thread, and a file off it. This lends `use`
 * a loaded image's pixels, decoded from its file, or nothing where the file cannot be had. Pictures
 * take turns, since a page may have dozens, and each is large.
 */
export function withDecoded<Result>(
  image: HTMLImageElement,
  use: (decoded?: ImageBitmap) => Promise<Result>,
): Promise<Result> {
  const run = async (): Promise<Result> => {
    const bitmap = await decodeCached(image).catch(() => undefined);
    return use(bitmap).finally(() => bitmap?.close());
  };
  return (queue = Promise.resolve(queue).then(run, run));
}
