import { mix } from '../../../../kit/view.js';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../../rules/world.js';
import { GOLD, discs, stamp, type Pen, type Stamp } from './pen.js';
import { STAGE_HEIGHT, wrap, type Sky } from './sky.js';

const PILLAR_WIDTH = 20;
/** A pillar is a stack of drums, each this high. */
const DRUM = 260;
/** How deep in shade each of a pillar's flutes is, from the inside out. */
const FLUTES = [50, 8, 0, 22, 0, 12, 30, 50];

function drum(stone: string, ornament: (pen: Pen) => void): Stamp[] {
  return [-1, 1].map((way) =>
    stamp([way < 0 ? -27 : -2, 0, 29, DRUM + 1], (pen) => {
      const { colors, dark } = pen.look;
      const color = colors.fence ?? mix(stone, '#2b3070', dark ? 52 : 0);
      pen.context.scale(way, 1);
      FLUTES.forEach((shade, index) =>
        pen.tint(
          `M${index * 2.5} 0H${PILLAR_WIDTH}V${DRUM + 1}H${index * 2.5}z`,
          mix(color, colors.fence ? '#222' : '#5d6fc0', shade),
        ),
      );
      if (colors.fence) return;
      pen.context.translate(0, 4);
      ornament(pen);
      pen.solid('M0 0h21a3 3 0 0 1 0 7H0z', GOLD, '#c98412');
    }),
  );
}

const ivy = (pen: Pen): void => {
  pen.line('M20 8Q0 20 1 34M20 52Q4 60 2 74', '#4f9e58');
  pen.tint(discs(15, 14, 3.5, 5, 20, 3.5, 4, 33, 3, 15, 53, 3, 8, 65, 3.5), '#66bd6d');
};
const banner = (pen: Pen): void => pen.solid('M3 7h14v52l-7-8-7 8z', '#e8467c', '#a02455');
const gems = (pen: Pen): void =>
  pen.solid('M10 22l6 11-6 11-6-11zM10 140l4 8-4 8-4-8z', '#9ff3ff', '#2f7fb8');

/** For each stage of the climb, the left drum and the right. */
const DRUMS = [
  drum('#fff', ivy),
  drum('#ffe9c9', ivy),
  drum('#ffd9e8', banner),
  drum('#a99fe8', banner),
  drum('#6f7fd0', gems),
];

/** Two endless pillars. */
export function drawPillars(pen: Pen, { top, height }: Sky): void {
  for (let y = top + wrap(height + 140, DRUM) - DRUM; y < VIEW_HEIGHT; y += DRUM) {
    const stage = Math.max(0, Math.round((height - y) / STAGE_HEIGHT));
    const [left, right] = DRUMS[Math.min(DRUMS.length - 1, stage)];
    pen.place(left, 0, y);
    pen.place(right, VIEW_WIDTH, y);
  }
}

/** Two lines, with nothing beyond them. */
export function drawWalls({ context, look }: Pen, { side, top, hasBackdrop }: Sky): void {
  const high = VIEW_HEIGHT - top;
  context.fillStyle = look.surface;
  if (!hasBackdrop) for (const x of [-side, VIEW_WIDTH]) context.fillRect(x, top, side, high);
  context.fillStyle = look.colors.fence ?? look.text;
  for (const x of [-1, VIEW_WIDTH]) context.fillRect(x, top, 1, high);
}
