import { clamp } from '../../../kit/rules.js';
import { createCanvas, type Surface } from '../../../kit/view.js';
import type { Camera } from './camera.js';
import type { Hand } from './drag-layer.js';

const SIDE_PX = 112;
/** The short side of a cell in the loupe. */
export const LOUPE_CELL_PX = 46;
/** From the finger to the loupe's centre. */
const REACH_PX = 92;

/** Shows, above a finger, the small piece that the finger hides and what lies around it. */
export class Loupe {
  readonly #context = createCanvas(1, 1);
  readonly #table: HTMLCanvasElement;
  readonly #surface: Surface;
  readonly #layer: HTMLElement;

  constructor(table: HTMLCanvasElement, surface: Surface, layer: HTMLElement) {
    this.#table = table;
    this.#surface = surface;
    this.#layer = layer;
    this.#context.canvas.className = 'loupe';
  }

  /** Without a hand, it goes away. */
  show(camera: Camera, hand?: Hand): void {
    const context = this.#context;
    const { canvas } = context;
    if (!hand) return canvas.remove();
    const { ratio, width } = this.#surface;
    const [x, y] = camera.toScreen(...hand.at);
    const radius = SIDE_PX / 2;
    canvas.width = canvas.height = Math.round(SIDE_PX * ratio);
    context.translate(canvas.width / 2, canvas.height / 2);
    const zoom = LOUPE_CELL_PX / camera.scale;
    const table = this.#table;
    context.drawImage(
      table,
      -x * ratio * zoom,
      -y * ratio * zoom,
      table.width * zoom,
      table.height * zoom,
    );
    hand.sprite.drawOn(context, LOUPE_CELL_PX * ratio);

    // Near the top it swings round to the side that has more room.
    const rise = clamp(y - radius, 0, REACH_PX);
    const aside = Math.sqrt(REACH_PX ** 2 - rise ** 2) * (x > width / 2 ? -1 : 1);
    const left = clamp(x + aside - radius, 0, width - SIDE_PX);
    canvas.style.transform = `translate(${left}px,${Math.max(0, y - rise - radius)}px)`;
    if (!canvas.isConnected) this.#layer.append(canvas);
  }
}
