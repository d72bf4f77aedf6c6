import { drawWing } from './angel.js';
import { GOLD, INK, WHITE, discs, stamp, type Pen, type Stamp } from './pen.js';

export const STAR = 'M0-13l4 8 9 1.5-6.5 6.5 1.5 9-8-4-8 4 1.5-9L-13-3.5l9-1.5z';
const PLATFORM_BOX = [-2, -13, 74, 37];
const ITEM_BOX = [-18, -18, 36, 36];

/** The plain platform and the spring, in one shape. */
export function bars(shape: string, isOrnate?: boolean): Record<string, Stamp> {
  const bar = (top: string, bottom: string, outline: string, isSpring?: boolean): Stamp =>
    stamp(PLATFORM_BOX, (pen) => {
      const gradient = pen.context.createLinearGradient(0, 0, 0, 20);
      gradient.addColorStop(0, top);
      gradient.addColorStop(1, bottom);
      pen.solid(shape, gradient, outline);
      if (isOrnate) pen.line('M10 5h12m5 0h2', '#fffb', 2.4);
      if (isSpring) pen.line('M29 14l6-6 6 6', WHITE, 2.6);
      if (!isSpring || !isOrnate) return;
      const coil = 'M29 0l12-2-12-3 12-2';
      pen.line(coil, INK, 3.4);
      pen.line(coil, '#dfe4f5', 1.4);
      pen.solid('M25-11h20a1.5 1.5 0 0 1 0 3H25a1.5 1.5 0 0 1 0-3z', '#ff6b7d');
    });
  return {
    normal: bar('#eeee00', '#ff8c00', '#9c4f12'),
    spring: bar('#aadd00', '#698b22', '#35591b', true),
  };
}

/** A breaking platform, from whole (0) to fallen apart (1). */
export function drawShards(pen: Pen, broken: number): void {
  const half = (side: number, shape: string, grain: string): void => {
    const draw = (): void => {
      pen.solid(shape, '#c2966f');
      pen.line(grain, '#6e4b38', 1.2);
    };
    pen.at(35 + 20 * side * broken, 90 * broken * broken, draw, -side * broken);
  };
  half(-1, 'M0 1l-5 6 5 5-4 7h-25l-5-8 3-10z', 'M-27 13h12M-17 2l-3 5');
  half(1, 'M4 1l-5 6 5 5-4 7h29l5-9-3-9z', 'M13 7h13M18 13l3 5');
}

function badge(draw: Stamp['draw']): Stamp {
  return stamp(ITEM_BOX, (pen) => {
    pen.solid(discs(0, 0, 16), '#f2f8ff', '#3a7fd5');
    draw(pen);
  });
}

// Each kind has a shape of its own, so that none is told by colour alone.
export const THINGS: Record<string, Stamp> = {
  breaking: stamp(PLATFORM_BOX, (pen) => drawShards(pen, 0)),
  vanishing: stamp(PLATFORM_BOX, (pen) => {
    pen.context.setLineDash([3, 5]);
    pen.solid(discs(10, 10, 9, 25, 11, 11, 44, 11, 11, 60, 10, 9), '#f3ecff', '#6547b8');
  }),
  // The rest bob, and are drawn around a point 15 px in from their corner.
  star: stamp(ITEM_BOX, (pen) => {
    pen.solid(STAR, '#ffe14d', '#a86400');
    pen.line('M-7-2l4.5-.7L0-7', WHITE, 1.6);
  }),
  shield: badge((pen) => {
    pen.solid('M0-10q4 3 9 3Q9 6 0 11-9 6-9-7q5 0 9-3z', '#58b4ff');
    pen.line('M-4 0l3 3 5-6', WHITE, 2);
  }),
  wings: badge((pen) => {
    for (const side of [-1, 1]) pen.at(side, 5, () => drawWing(pen, true), 0, side * 0.55, 0.6);
  }),
  thundercloud: stamp([-17, -17, 54, 54], (pen) => {
    pen.context.translate(10, 3);
    pen.solid('M-3 12l-4 10h5l-2 9 11-13H2l3-6z', GOLD);
    pen.solid(discs(-15, 4, 10, -6, -6, 12, 9, -4, 11, 16, 5, 9, 0, 6, 11), '#625f8c', '#ebe8ff');
    pen.line('M-13-8q3-7 10-6', '#9997c4', 2.4);
    pen.tint(discs(-7, 1, 4, 7, 1, 4), WHITE);
    pen.line('M-6 1v1M6 1v1', '#2a2444', 3.6);
    pen.line('M-12-5l9 4M12-5l-9 4M-4 11q4-4 8 0', '#2a2444', 2.4);
  }),
};

/** Shown at the top of the view, under an enemy that is still out of sight. */
export const WARNING = stamp([11, 3, 28, 25], (pen) => {
  pen.solid('M25 5l12 21H13z', GOLD);
  pen.line('M25 13v5m0 4v.1', INK, 2.6);
});
