import type { Point } from '../table.js';
import type { Camera } from './camera.js';
import { HIDDEN, type Layout } from './layout.js';
import type { Sprite } from './sprite.js';

/** What the player is holding. */
export interface Hand {
  readonly sprite: Sprite;
  /** Where the held piece's centre is, on the table. */
  at: Point;
  /** Whether it moves in steps, by the keys, and so glides between them. */
  readonly byKeys: boolean;
}

/** How much larger a single piece is while it is held. */
export const LIFT = 1.06;

/** Everything above the table: the hand, pieces on their way down, and passing decorations. */
export class Air {
  hand?: Hand;
  /** Gliding to where the layout has them. */
  readonly flights = new Set<Sprite>();
  /** Down, but still shown until the table beneath has been painted. */
  #landed: Sprite[] = [];
  readonly #decorations = new Map<string, Sprite>();
  readonly #layer: HTMLElement;

  constructor(layer: HTMLElement) {
    this.#layer = layer;
    layer.replaceChildren();
  }

  /** The pieces that the table leaves out. */
  get pieces(): number[] {
    return [...this.flights].flatMap(({ pieces }) => pieces).concat(this.hand?.sprite.pieces ?? []);
  }

  hold(hand: Hand): void {
    this.hand = hand;
    hand.sprite.canvas.className = 'held';
    this.#layer.append(hand.sprite.canvas);
  }

  launch(sprite: Sprite): void {
    this.flights.add(sprite);
    this.#layer.append(sprite.canvas);
  }

  /** Takes down at once each flight that `isOver` picks. */
  ground(isOver: (sprite: Sprite) => unknown): void {
    for (const sprite of this.flights)
      if (isOver(sprite) && this.flights.delete(sprite)) sprite.remove();
  }

  /** Shows one sprite of each kind at a time. The style sheet animates it, by its kind. */
  decorate(kind: 'flash' | 'picture', sprite?: Sprite): void {
    this.#decorations.get(kind)?.remove();
    this.#decorations.delete(kind);
    if (!sprite) return;
    this.#decorations.set(kind, sprite);
    this.#layer.appendChild(sprite.canvas).className = kind;
  }

  /** Moves everything on. Says whether anything is still moving, and whether anything came down. */
  glide(layout: Layout, elapsedMs: number): { isMoving: boolean; hasLanded: boolean } {
    const { hand } = this;
    let isMoving = false;
    let hasLanded = false;
    if (hand) {
      const { sprite, at } = hand;
      if (!hand.byKeys) [sprite.x, sprite.y] = at;
      const size = sprite.pieces.length > 1 ? 1 : LIFT;
      isMoving = sprite.glide(at, layout.turn[sprite.pivot], size, elapsedMs, 35);
    }
    for (const sprite of this.flights) {
      const { pivot } = sprite;
      const at: Point = [layout.x[pivot], layout.y[pivot]];
      const lagMs = sprite.canvas.className ? 28 : 55;
      if (layout.flags[pivot] & HIDDEN) sprite.remove();
      else if (sprite.glide(at, layout.turn[pivot], 1, elapsedMs, lagMs)) {
        isMoving = true;
        continue;
      }
      this.flights.delete(sprite);
      this.#landed.push(sprite);
      hasLanded = true;
    }
    return { isMoving, hasLanded };
  }

  show(camera: Camera, isTablePainted: boolean): void {
    if (isTablePainted) for (const sprite of this.#landed.splice(0)) sprite.remove();
    for (const sprite of [...this.flights, ...this.#landed, ...this.#decorations.values()]) {
      sprite.show(camera);
    }
    this.hand?.sprite.show(camera);
  }
}
