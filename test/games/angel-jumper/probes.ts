const canvasOf = (game) => game.shadowRoot.querySelector('canvas');

/** Where a point of the 320 × 500 view is in the viewport. */
export function inView(game, x, y) {
  const { left, bottom, width, height } = canvasOf(game).getBoundingClientRect();
  const scale = Math.min(width / 320, height / 500);
  return { x: left + width / 2 + (x - 160) * scale, y: bottom + (y - 500) * scale };
}

/** The canvas's pixels in a box of the view, or the one at a point. */
export function pixelsIn(game, x, y, width = 0, height = 0) {
  const canvas = canvasOf(game);
  const box = canvas.getBoundingClientRect();
  const point = inView(game, x, y);
  const ratio = canvas.width / box.width;
  const at = [(point.x - box.left) * ratio, (point.y - box.top) * ratio];
  const scale = Math.min(canvas.width / 320, canvas.height / 500);
  return canvas.getContext('2d').getImageData(...at, width * scale || 1, height * scale || 1).data;
}

export const colorAt = (game, x, y) => [...pixelsIn(game, x, y).slice(0, 3)];

export const button = (game, label) =>
  [...game.shadowRoot.querySelectorAll('button')].find(
    (button) => (button.getAttribute('aria-label') ?? button.textContent.trim()) === label,
  );
