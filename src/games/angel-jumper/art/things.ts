import type { Thing } from '../world.js';
import { drawWing } from './angel.js';
import { GOLD, INK, WHITE, discs, type Pen } from './pen.js';

export const STAR = 'M0-13l4 8 9 1.5-6.5 6.5 1.5 9-8-4-8 4 1.5-9L-13-3.5l9-1.5z';
const BAR = 'M10 1h50a9 9 0 0 1 0 18H10a9 9 0 0 1 0-18z';
const COIL = 'M29 0l12-2-12-3 12-2';
const CLASSIC_BAR = 'M0 0h70v20H0z';
/** The two halves of a breaking platform, each from the crack. */
const SHARDS = ['M0 1l-5 6 5 5-4 7h-25l-5-8 3-10z', 'M4 1l-5 6 5 5-4 7h29l5-9-3-9z'];
const PUFF = discs(10, 10, 9, 25, 11, 11, 44, 11, 11, 60, 10, 9);
const THUNDERCLOUD = discs(-15, 4, 10, -6, -6, 12, 9, -4, 11, 16, 5, 9, 0, 6, 11);
const GLARE = discs(-7, 1, 4, 7, 1, 4);
const BADGE = discs(0, 0, 16);

function drawBar(pen: Pen, isSpring: boolean): void {
  const gradient = pen.context.createLinearGradient(0, 0, 0, 20);
  gradient.addColorStop(0, isSpring ? '#aadd00' : '#eeee00');
  gradient.addColorStop(1, isSpring ? '#698b22' : '#ff8c00');
  if (pen.look.classic) pen.solid(CLASSIC_BAR, gradient, '#0006');
  else {
    pen.solid(BAR, gradient, isSpring ? '#35591b' : '#9c4f12');
    pen.line('M10 5h12m5 0h2', '#fffb', 2.4);
  }
  if (!isSpring) return;
  if (pen.look.classic) return pen.line('M28 14l7-8 7 8', WHITE, 3);
  pen.line(COIL, INK, 3.4);
  pen.line(COIL, '#dfe4f5', 1.4);
  pen.solid('M25-11h20a1.5 1.5 0 0 1 0 3H25a1.5 1.5 0 0 1 0-3z', '#ff6b7d');
  pen.line('M29 15l6-6 6 6', WHITE, 2.6);
}

/**
 * Draws a platform, item or enemy from its top-left corner. Each kind has its own shape. `seconds`
 * drives idle motion, and `broken` runs from 0 to 1 as a breaking platform falls apart.
 */
export function drawThing(pen: Pen, { kind, vx, id }: Thing, seconds: number, broken = 0): void {
  const sway = Math.sin(4 * seconds + id);
  if (kind === 'normal' || kind === 'spring') return drawBar(pen, kind === 'spring');
  if (kind === 'breaking') {
    SHARDS.forEach((shard, index) => {
      const apart = (2 * index - 1) * broken;
      const half = (): void => {
        pen.solid(shard, '#b58a68');
        pen.line(index ? 'M13 7h13M18 13l3 5' : 'M-27 13h12M-17 2l-3 5', '#6e4b38', 1.2);
      };
      pen.at(35 + 20 * apart, 90 * broken * broken, half, -apart);
    });
  } else if (kind === 'vanishing') {
    pen.context.setLineDash([3, 5]);
    pen.solid(PUFF, '#f3ecff', '#7a5fc4');
  } else if (kind === 'thundercloud') {
    pen.at(25, 18 + sway, () => {
      pen.solid('M-3 12l-4 10h5l-2 9 11-13H2l3-6z', GOLD);
      pen.solid(THUNDERCLOUD, '#625f8c', '#ebe8ff');
      pen.line('M-13-8q3-7 10-6', '#9997c4', 2.4);
      pen.tint(GLARE, WHITE);
      pen.at(Math.sign(vx) * 1.5, 0, () => pen.line('M-7 1v1M7 1v1', '#2a2444', 3.6));
      pen.line('M-12-5l9 4M12-5l-9 4M-4 11q4-4 8 0', '#2a2444', 2.4);
    });
  } else {
    const item = (): void => {
      if (kind === 'star') {
        pen.solid(STAR, '#ffe14d', '#a86400');
        return pen.line('M-7-2l4.5-.7L0-7', WHITE, 1.6);
      }
      pen.solid(BADGE, '#ffffffe0', '#4a90e2');
      if (kind === 'shield') {
        pen.solid('M0-10q4 3 9 3Q9 6 0 11-9 6-9-7q5 0 9-3z', '#58b4ff');
        return pen.line('M-4 0l3 3 5-6', WHITE, 2);
      }
      for (const side of [-1, 1]) pen.at(side, 5, () => drawWing(pen, true), 0, side * 0.55, 0.6);
    };
    pen.at(15, 15 + 2 * sway, item, 0.12 * sway);
  }
}
