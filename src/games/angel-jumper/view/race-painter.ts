import { clamp, type Arcade } from '../../../kit/rules.js';
import type { Ghost, Race, Rival } from '../../../kit/view.js';
import type { JumperTypes } from '../rules/index.js';
import { ANGEL_HEIGHT, ANGEL_WIDTH, SCROLL_LINE, VIEW_HEIGHT, VIEW_WIDTH } from '../rules/world.js';
import { drawAngel } from './art/angel.js';
import { INK, WHITE, stamp, type Pen, type Stamp } from './art/pen.js';
import type { Sky } from './art/sky.js';

type Jumper = Arcade<JumperTypes>;

/** Where a rival fell, and where the name goes, which is lower if others are in its way. */
interface Mark {
  name: string;
  height: number;
  nameHeight: number;
}

const GHOST_OPACITY = 0.45;
const MARK_COLOR = '#9270ff';
const LINE_HEIGHT = 17;
/** A longer name is squeezed, so that it stays clear of the flag of the best. */
const MAX_NAME_WIDTH = 210;
/** With less of the ghost than this in view, a pointer stands in for it. */
const SLIVER = 14;

/** Rising and falling. One picture each is quick, and its parts do not show through each other. */
const GHOSTS = [-0.6, 0.6].map((fall) =>
  stamp([-42, -100, 84, 104], (pen) =>
    drawAngel(pen, { flap: fall, gaze: 0, fall, mood: 'calm', isWinged: false }),
  ),
);
const POINTERS = ['M0-6l7 11H-7z', 'M0 6l7-11H-7z'].map((shape) =>
  stamp([-9, -8, 18, 16], (pen) => pen.solid(shape, WHITE)),
);

const markLine = (from: number): Stamp =>
  stamp([0, -2, VIEW_WIDTH, 4], (pen) => {
    pen.context.setLineDash([1, 6]);
    pen.line(`M${VIEW_WIDTH - 2} 0H${from}`, MARK_COLOR, 2.4);
  });

export function layOutMarks(rivals: readonly Rival[]): Mark[] {
  let free = Infinity;
  return rivals
    .flatMap(({ name, height }) => (height === undefined ? [] : { name, height }))
    .sort((a, b) => b.height - a.height)
    .map((mark) => {
      const nameHeight = Math.min(mark.height + LINE_HEIGHT / 2 + 2, free);
      free = nameHeight - LINE_HEIGHT;
      return { ...mark, nameHeight };
    });
}

/** Draws a challenge: where each rival fell, and the ghost. Make a new one with each pen. */
export class RacePainter {
  readonly #pen: Pen;
  readonly #names = new Map<string, Stamp>();
  readonly #lines = new Map<number, Stamp>();
  #rivals?: readonly Rival[];
  #marks: Mark[] = [];

  constructor(pen: Pen) {
    this.#pen = pen;
  }

  /** `behind` is how much of the last tick has yet to show. */
  draw({ rivals, ghost }: Race<Jumper>, sky: Sky, behind: number, hero?: Stamp): void {
    if (rivals !== this.#rivals) this.#marks = layOutMarks((this.#rivals = rivals));
    this.#drawMarks(sky);
    if (ghost?.game.phase === 'playing') this.#drawGhost(ghost, sky, behind, hero);
  }

  #drawMarks({ top, height: scrolled }: Sky): void {
    const place = (stamp: Stamp, x: number, height: number): void => {
      const y = SCROLL_LINE + scrolled - height;
      if (y > top - LINE_HEIGHT && y < VIEW_HEIGHT + LINE_HEIGHT) this.#pen.place(stamp, x, y);
    };
    for (const { height } of this.#marks) place(this.#line(height), 0, height);
    for (const { name, nameHeight } of this.#marks) place(this.#name(name), 4, nameHeight);
  }

  #drawGhost({ name, game }: Ghost<Jumper>, sky: Sky, behind: number, hero?: Stamp): void {
    const pen = this.#pen;
    const { angel, moved, height } = game.world;
    const x = angel.x - moved.x * behind + ANGEL_WIDTH / 2;
    const y = angel.y - moved.y * behind - (height - moved.scroll * behind) + sky.height;
    const isBelow = y > VIEW_HEIGHT - SLIVER;
    const label = this.#name(name);
    const width = label.box[2];
    if (isBelow || y + ANGEL_HEIGHT < sky.top + SLIVER) {
      const edge = isBelow ? VIEW_HEIGHT - 11 : sky.top + 11;
      const left = clamp(x - width / 2 - 9, 2, VIEW_WIDTH - width - 20);
      pen.place(POINTERS[+isBelow], left + 9, edge);
      pen.place(label, left + 18, edge);
      return;
    }
    pen.at(0, 0, () => {
      // In `wrap`, it leaves by one side of the column as it comes in by the other.
      const isSplit = Math.abs(x - VIEW_WIDTH / 2) > (VIEW_WIDTH - ANGEL_WIDTH) / 2;
      const figure = hero ?? GHOSTS[+(angel.vy > 0 && !pen.look.reducedMotion)];
      pen.fade(GHOST_OPACITY);
      if (isSplit) {
        pen.context.beginPath();
        pen.context.rect(0, sky.top, VIEW_WIDTH, VIEW_HEIGHT - sky.top);
        pen.context.clip();
        pen.place(figure, x + (x < VIEW_WIDTH / 2 ? VIEW_WIDTH : -VIEW_WIDTH), y + ANGEL_HEIGHT);
      }
      pen.place(figure, x, y + ANGEL_HEIGHT);
    });
    const head = y + ANGEL_HEIGHT + (hero?.box[1] ?? -ANGEL_HEIGHT);
    pen.place(
      label,
      clamp(x - width / 2, 0, VIEW_WIDTH - width),
      Math.max(sky.top + 11, head - 12),
    );
  }

  /** It stops short of any name that it would cross. */
  #line(height: number): Stamp {
    const crossed = this.#marks.filter(({ nameHeight }) => Math.abs(nameHeight - height) < 10);
    const from = Math.max(0, ...crossed.map(({ name }) => this.#name(name).box[2] + 8));
    if (!this.#lines.has(from)) this.#lines.set(from, markLine(from));
    return this.#lines.get(from)!;
  }

  /** Outlined, with no plate behind it, so that it reads on any sky and hides no platform. */
  #name(name: string): Stamp {
    let label = this.#names.get(name);
    if (label) return label;
    const { context, look } = this.#pen;
    const font = (context.font = `700 13px ${look.font}`);
    const width = Math.min(MAX_NAME_WIDTH, Math.ceil(context.measureText(name).width));
    label = stamp([0, -12, width + 6, 24], ({ context }) => {
      context.font = font;
      context.textAlign = 'center';
      context.lineJoin = 'round';
      context.lineWidth = 4;
      context.strokeStyle = look.forcedColors ? look.background : INK;
      context.fillStyle = look.forcedColors ? look.text : WHITE;
      context.strokeText(name, width / 2 + 3, 4.5, width);
      context.fillText(name, width / 2 + 3, 4.5, width);
    });
    this.#names.set(name, label);
    return label;
  }
}
