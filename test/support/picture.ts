/**
 * A picture in which no two regions look alike: red grows to the right, green grows downward,
 * and blue is a fine weave.
 */
export function testCanvas(width = 640, height = 480): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pixels = new ImageData(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      pixels.data[at] = (255 * x) / width;
      pixels.data[at + 1] = (255 * y) / height;
      pixels.data[at + 2] = 64 + (((x >> 3) * 37 + (y >> 3) * 59) % 128);
      pixels.data[at + 3] = 255;
    }
  }
  canvas.getContext('2d')!.putImageData(pixels, 0, 0);
  return canvas;
}

/** `testCanvas` as a URL for `src`. */
export function testPicture(width?: number, height?: number): string {
  return testCanvas(width, height).toDataURL();
}
