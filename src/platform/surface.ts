import type { LitElement } from 'lit';
import { createCanvas, freeCanvas, maxScale } from './canvas.js';
import { viewOf, whileConnected } from './lifetime.js';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The area that a game draws on and is played in. Its own units are untransformed CSS pixels. */
export class Surface {
  readonly element = document.createElement('div');
  width = 0;
  height = 0;
  /** Canvas pixels to one CSS pixel. */
  ratio = 1;
  /** Whether its canvases have given up their pixels. It still knows its size. */
  isReleased = false;
  readonly #canvases: HTMLCanvasElement[] = [];
  /** Three corners. Where they land in the viewport reveals any zoom, scale or rotation above. */
  readonly #corners = ['origin', 'across', 'down'].map((name) => {
    const corner = this.element.appendChild(document.createElement('i'));
    corner.className = `corner ${name}`;
    return corner;
  });
  readonly #resized: () => void;

  /** `resized` is also called when a canvas lost its contents. */
  constructor(host: LitElement, resized: () => void) {
    this.#resized = resized;
    this.element.className = 'board';
    this.element.setAttribute('part', 'board');
    this.element.setAttribute('role', 'application');
    whileConnected(host, (listen, view) => {
      const observer = new view.ResizeObserver(() => this.measure());
      observer.observe(this.element);
      const watchRatio = (): void => {
        const query = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
        const onChange = (): void => {
          watchRatio();
          this.measure();
        };
        listen(query, 'change', onChange, { once: true });
      };
      watchRatio();
      listen(this.element, 'contextrestored', resized, { capture: true });
      return () => observer.disconnect();
    });
  }

  /** Adds a canvas that always covers the surface, above the earlier ones. */
  addCanvas(settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
    const context = createCanvas(this.width * this.ratio, this.height * this.ratio, settings);
    this.#canvases.push(this.element.appendChild(context.canvas));
    return context;
  }

  /** Reads the size now. A hidden surface keeps its last one. */
  measure(): void {
    const { element } = this;
    const view = viewOf(element);
    const style = view.getComputedStyle(element);
    const [width, height] = [style.width, style.height].map(parseFloat);
    if (!element.offsetWidth || !(width * height > 0)) return;
    // A page that enlarges the element needs more pixels; a shrink is often a passing animation.
    const [origin, across] = this.#cornerPoints();
    const zoom = Math.hypot(across.x - origin.x, across.y - origin.y) / width;
    const wanted = view.devicePixelRatio * Math.max(1, Math.round(zoom * 20) / 20);
    const ratio = Math.min(wanted, maxScale(width, height));
    if (width === this.width && height === this.height && ratio === this.ratio) return;
    this.width = width;
    this.height = height;
    this.ratio = ratio;
    this.#sizeCanvases();
    this.#resized();
  }

  release(): void {
    this.isReleased = true;
    this.#sizeCanvases();
  }

  restore(): void {
    if (!this.isReleased) return;
    this.isReleased = false;
    if (!this.width) return;
    this.#sizeCanvases();
    this.#resized();
  }

  /** Where a pointer is, in the surface's own units. */
  toLocal({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { x, y } = this.#toViewport().inverse().transformPoint({ x: clientX, y: clientY });
    return { x, y };
  }

  /** The viewport rectangle around a box in the surface's own units. */
  toClient({ x, y, width, height }: Box): DOMRect {
    const matrix = this.#toViewport();
    const corners = [0, 1, 2, 3].map((corner) =>
      matrix.transformPoint({ x: x + (corner % 2) * width, y: y + (corner >> 1) * height }),
    );
    return new DOMQuad(...corners).getBounds();
  }

  #sizeCanvases(): void {
    for (const canvas of this.#canvases) {
      if (this.isReleased) freeCanvas(canvas);
      else {
        canvas.width = Math.round(this.width * this.ratio);
        canvas.height = Math.round(this.height * this.ratio);
      }
    }
  }

  #cornerPoints(): Point[] {
    return this.#corners.map((corner) => corner.getBoundingClientRect());
  }

  #toViewport(): DOMMatrix {
    const [{ x, y }, across, down] = this.#cornerPoints();
    const width = this.width || 1;
    const height = this.height || 1;
    const axes = [(across.x - x) / width, (across.y - y) / width];
    return new DOMMatrix([...axes, (down.x - x) / height, (down.y - y) / height, x, y]);
  }
}
