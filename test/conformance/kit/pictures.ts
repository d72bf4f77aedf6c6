/** Picture files, made here, whose four quarters have four colours. */

export const COLOURS = { R: [220, 40, 40], G: [40, 180, 60], B: [40, 70, 220], Y: [240, 200, 40] };

/** The share of each side that a black margin takes, which shows that nothing was trimmed. */
export const MARGIN = 0.06;

export function quarters(width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d')!;
  context.scale(width, height);
  context.fillRect(0, 0, 1, 1);
  Object.values(COLOURS).forEach((colour, index) => {
    const [x, y] = [index % 2, index >> 1].map((half) => (half ? 0.5 : MARGIN));
    context.fillStyle = `rgb(${colour})`;
    context.fillRect(x, y, 0.5 - MARGIN, 0.5 - MARGIN);
  });
  return canvas;
}

export function encode(canvas: HTMLCanvasElement, type = 'image/png'): Promise<Blob> {
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!), type));
}

/** The order in which a viewer shows the stored quarters, for EXIF orientations 1 to 8. */
export const ORIENTATIONS = ['RGBY', 'GRYB', 'YBGR', 'BYRG', 'RBGY', 'BRYG', 'YGBR', 'GYRB'];

export async function withOrientation(
  canvas: HTMLCanvasElement,
  orientation: number,
): Promise<Blob> {
  const jpeg = await encode(canvas, 'image/jpeg');
  const marker = [0xff, 0xe1, 0, 34, ...new TextEncoder().encode('Exif\0\0')];
  const header = [0x4d, 0x4d, 0, 42, 0, 0, 0, 8];
  const directory = [0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0];
  const exif = new Uint8Array([...marker, ...header, ...directory]);
  return new Blob([jpeg.slice(0, 2), exif, jpeg.slice(2)], { type: jpeg.type });
}

/** Twice as wide as high by its `viewBox`, with no width or height. */
export function sizelessSvg(): Blob {
  const side = 0.5 - MARGIN;
  const rects = Object.values(COLOURS).map((colour, index) => {
    const [x, y] = [index % 2, index >> 1].map((half) => (half ? 0.5 : MARGIN));
    return `<rect x="${x}" y="${y}" width="${side}" height="${side}" fill="rgb(${colour})"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><g transform="scale(20 10)"><rect width="1" height="1"/>${rects.join('')}</g></svg>`;
  return new Blob([svg], { type: 'image/svg+xml' });
}
