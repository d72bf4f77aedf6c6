import { easeOut } from '../../engine/numbers.js';
import type { Look } from '../../platform/look.js';

interface Particle {
  x: number;
  y: number;
  dx: number;
  dy: number;
  size: number;
  color: string;
  text?: string;
  outline?: string;
  isRing?: boolean;
  lifeMs?: number;
  born: number;
}

const LIFE_MS = 650;
const MAX_PARTICLES = 200;

/** Sparks and score pops, in whatever units the caller draws in. */
export class Particles {
  #live: Particle[] = [];
  readonly #look: () => Look;

  constructor(look: () => Look) {
    this.#look = look;
  }

  /** Sparks that fly up to `reach` away. Reduced motion has none. */
  burst(x: number, y: number, reach: number, color: string, count = 10): void {
    if (this.#look().reducedMotion) return;
    for (let i = 0; i < count; i++) {
      const angle = ((i + Math.random()) / count) * 2 * Math.PI;
      const distance = reach * (0.4 + 0.6 * Math.random());
      const [dx, dy] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
      this.#add({ x, y, dx, dy, size: reach * (0.06 + 0.06 * Math.random()), color });
    }
  }

  /** A word or number, `size` high, that rises and fades. Under reduced motion it only fades. */
  pop(x: number, y: number, size: number, color: string, text: string, lifeMs?: number): void {
    this.#add({
      x,
      y,
      dx: 0,
      dy: this.#look().reducedMotion ? 0 : -2 * size,
      size,
      color,
      text,
      outline: this.#look().background,
      lifeMs,
    });
  }

  /** A ripple that spreads to `reach`. Reduced motion has none. */
  ring(x: number, y: number, reach: number, color: string): void {
    if (!this.#look().reducedMotion)
      this.#add({ x, y, dx: 0, dy: 0, size: reach, color, isRing: true, lifeMs: 420 });
  }

  clear(): void {
    this.#live = [];
  }

  /** Returns whether any is still alive. `touch` is told where each is drawn, and how far it reaches. */
  draw(
    context: CanvasRenderingContext2D,
    now: number,
    touch?: (x: number, y: number, reach: number) => void,
  ): boolean {
    if (!this.#live.length) return false;
    this.#live = this.#live.filter(({ born, lifeMs = LIFE_MS }) => now - born < lifeMs);
    for (const particle of this.#live) {
      const { x, y, dx, dy, size, color, text, outline, born, isRing, lifeMs = LIFE_MS } = particle;
      const age = Math.max(0, now - born) / lifeMs;
      const [left, top] = [x + dx * easeOut(age), y + dy * easeOut(age)];
      touch?.(left, top, size * (text ? 1 + text.length / 2 : 1.2));
      context.save();
      context.translate(left, top);
      context.globalAlpha = Math.min(1, 2.5 * (1 - age));
      context.fillStyle = color;
      if (text) {
        // Scaled from a real font size, since browsers round tiny ones up.
        context.scale(size / 20, size / 20);
        context.font = `800 20px ${this.#look().font}`;
        context.textAlign = 'center';
        context.lineJoin = 'round';
        context.lineWidth = 4;
        context.strokeStyle = outline!;
        context.strokeText(text, 0, 0);
        context.fillText(text, 0, 0);
      } else if (isRing) {
        context.beginPath();
        context.arc(0, 0, size * easeOut(age), 0, 2 * Math.PI);
        context.lineWidth = (size / 7) * (1 - age);
        context.strokeStyle = color;
        context.stroke();
      } else {
        context.beginPath();
        context.arc(0, 0, size * (1 - age * age), 0, 2 * Math.PI);
        context.fill();
      }
      context.restore();
    }
    return this.#live.length > 0;
  }

  #add(particle: Omit<Particle, 'born'>): void {
    if (this.#live.push({ ...particle, born: performance.now() }) > MAX_PARTICLES) {
      this.#live.shift();
    }
  }
}
