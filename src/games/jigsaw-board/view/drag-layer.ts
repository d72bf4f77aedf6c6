import type { Point } from '../rules/table.js';
import type { Camera } from './camera.js';
import { HIDDEN, type Layout } from './layout.js';
import type { Sprite } from './sprite.js';

/** Who holds something: a pointer, the keyboard, or by their number a player in a room. */
export type Holder = object | string | number;

export const KEYBOARD = 'keyboard';

/** What one holder is holding. */
export interface Hand {
  readonly holder: Holder;
  readonly sprite: Sprite;
  /** One piece of each group that moves with it. */
  readonly carried: number[];
  /** Where the held piece's centre is, on the table. */
  at: Point;
  /** How large it is shown, as a share of its size on the table. */
  size: number;
}

/** How much larger a single piece is while it is held. */
export const LIFT = 1.06;

/** Everything above the table: the hands, pieces on their way down, and passing decorations. */
export class DragLayer {
  /** In the order of picking up. */
  readonly hands = new Map<Holder, Hand>();
  /** Gliding to where the layout has them. */
  readonly gliding = new Set<Sprite>();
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
    return [...this.gliding, ...this.#held].flatMap(({ pieces }) => pieces);
  }

  /** The hands of the player at this screen. */
  get own(): Hand[] {
    return [...this.hands.values()].filter(({ holder }) => typeof holder !== 'number');
  }

  /** Those that are in the air, the topmost last. */
  get sprites(): Sprite[] {
    return [...this.gliding, ...this.#landed, ...this.#held];
  }

  get #held(): Sprite[] {
    return [...this.hands.values()].map(({ sprite }) => sprite);
  }

  /** Whether a hand has not been let go of. */
  has(hand: Hand): boolean {
    return this.hands.get(hand.holder) === hand;
  }

  hold(hand: Hand): void {
    this.hands.set(hand.holder, hand);
    hand.sprite.canvas.className = 'held';
    // A room draws its players' hands itself: a hundred layers would cost more than a frame.
    if (typeof hand.holder !== 'number') this.#layer.append(hand.sprite.canvas);
  }

  startGlide(sprite: Sprite): void {
    this.gliding.add(sprite);
    this.#layer.append(sprite.canvas);
  }

  /** Takes down at once each gliding sprite that `isOver` picks. */
  cancelGlides(isOver: (sprite: Sprite) => unknown): void {
    for (const sprite of this.gliding)
      if (isOver(sprite) && this.gliding.delete(sprite)) sprite.remove();
  }

  /** Shows one sprite of each kind at a time. The style sheet animates it, by its kind. */
  decorate(kind: 'flash' | 'picture', sprite?: Sprite): void {
    this.#decorations.get(kind)?.remove();
    this.#decorations.delete(kind);
    if (!sprite) return;
    this.#decorations.set(kind, sprite);
    this.#layer.appendChild(sprite.canvas).className = kind;
  }

  shows(kind: 'flash' | 'picture'): boolean {
    return this.#decorations.has(kind);
  }

  /** Moves everything on. Says whether anything is still moving, and whether anything came down. */
  glide(layout: Layout, elapsedMs: number): { isMoving: boolean; hasLanded: boolean } {
    let isMoving = false;
    let hasLanded = false;
    for (const { holder, sprite, at, size } of this.hands.values()) {
      // The keys move a piece in steps, and it glides between them.
      if (holder !== KEYBOARD) [sprite.x, sprite.y] = at;
      if (sprite.glide(at, layout.turn[sprite.pivot], size, elapsedMs, 35)) isMoving = true;
    }
    for (const sprite of this.gliding) {
      const { pivot } = sprite;
      const at: Point = [layout.x[pivot], layout.y[pivot]];
      const lagMs = sprite.canvas.className ? 28 : 55;
      if (layout.flags[pivot] & HIDDEN) sprite.remove();
      else if (sprite.glide(at, layout.turn[pivot], 1, elapsedMs, lagMs)) {
        isMoving = true;
        continue;
      }
      this.gliding.delete(sprite);
      this.#landed.push(sprite);
      hasLanded = true;
    }
    return { isMoving, hasLanded };
  }

  show(camera: Camera, isTablePainted: boolean): void {
    if (isTablePainted) for (const sprite of this.#landed.splice(0)) sprite.remove();
    for (const sprite of [...this.sprites, ...this.#decorations.values()])
      if (sprite.canvas.parentNode) sprite.show(camera);
  }
}
