import { DIRECTIONS, STEPS, clamp } from '../../../../kit/rules.js';
import { middleOf } from '../../rules/board.js';
import { departure } from '../../rules/questions/routes.js';
import type { AskingWorld } from '../../rules/questions/world.js';
import type { Plate } from '../../rules/snapshot.js';
import type { Pen } from '../art/pen.js';
import { skinOf } from '../art/skins.js';
import { ITEM_CELLS } from '../art/sprites.js';
import type { Layer } from '../painter.js';

/** In CSS pixels. Where a text would be smaller, all the plates are lettered. */
const LEAST_FONT_PX = 12;
const MOST_FONT_PX = 30;
const LEAST_PLATE_PX = 19;
const PADDING_PX = 6;
/** A wide font is narrowed to this share before it is made smaller. */
const SQUEEZE = 0.82;
const MARK_COLORS = { right: '#1c7c3c', wrong: '#c4262e' };
/** In 20 units to a plate's height. */
const MARK_PATHS = { right: 'M-5 0l3.5 4 6.5-8', wrong: 'M-4-4l8 8m0-8l-8 8' };

/** The answers to one question, as they are shown. */
export interface ShownAnswers {
  plates: readonly Plate[];
  choices: readonly string[];
  colors: readonly string[];
  /** Once it is answered. A plate without a mark is then left out. */
  marks?: ('right' | 'wrong' | undefined)[];
}

/** Each text finds its own direction, as in a `<bdi>`. */
const isolated = (text: string): string => `\u2068${text}\u2069`;

/** Draws the answers, each on a plate with a rat behind it. */
export class PlatePainter {
  #fitted?: { plates: ShownAnswers['plates']; pen: Pen; texts: string[]; fontPx: number };

  draw({ pen, trunks, cellPx }: Layer, answers: ShownAnswers): void {
    const { plates, colors, marks } = answers;
    if (!plates.length) return;
    const { context, look } = pen;
    const { isLively } = skinOf(look);
    const [width, height] = [plates[0].width, plates[0].height].map((cells) =>
      Math.max(cells * cellPx - 2, LEAST_PLATE_PX),
    );
    const { texts, fontPx } = this.#fit(pen, answers, width, height);
    const ratScale = clamp(height, 20, 48) / cellPx / 1.1;
    const ratPx = ITEM_CELLS * ratScale * cellPx;
    const paint = (at: number): void => {
      const mark = marks?.[at];
      const ink = look.forcedColors ? look.text : '#fff';
      if (isLively && !mark) {
        const rat = trunks.sprites.item('rat', at, ratScale);
        context.drawImage(rat, -ratPx / 2, -height / 2 - ratPx * 0.6, ratPx, ratPx);
      }
      context.beginPath();
      context.roundRect(-width / 2, -height / 2, width, height, isLively ? height / 3 : 0);
      pen.solid(pen.tint(mark ? MARK_COLORS[mark] : colors[at]), 0);
      pen.stroke(look.dark ? ink : pen.ink, 1.5);
      context.font = `700 ${fontPx}px ${look.font}`;
      context.textAlign = 'center';
      context.fillStyle = ink;
      context.fillText(texts[at], 0, fontPx * 0.35, width - PADDING_PX);
      if (!mark) return;
      const badge = (): void => {
        pen.oval(pen.tint('#fff'), 0, 0, 9, 9, 1);
        pen.stroke(look.forcedColors ? ink : MARK_COLORS[mark], 2.6, MARK_PATHS[mark]);
      };
      pen.at(0, -height / 2 - ratPx * 0.15, badge, 0, ratPx / 36);
    };
    plates.forEach((plate, at) => {
      if (marks && !marks[at]) return;
      const [x, y] = [plate.x + plate.width / 2, plate.y + plate.height / 2];
      pen.at(x, y, () => paint(at), 0, 1 / cellPx);
      trunks.touch(
        x,
        y,
        (Math.max(width, ratPx) / 2 + 2) / cellPx,
        (height / 2 + ratPx * 0.6) / cellPx,
      );
    });
  }

  /** One size for all, so that none stands out. */
  #fit(
    pen: Pen,
    { plates, choices }: ShownAnswers,
    width: number,
    height: number,
  ): { texts: string[]; fontPx: number } {
    if (this.#fitted?.plates === plates && this.#fitted.pen === pen) return this.#fitted;
    const { context, look } = pen;
    const mostPx = Math.min(height * 0.7, MOST_FONT_PX);
    const texts = choices.map(isolated);
    context.font = `700 ${mostPx}px ${look.font}`;
    const widest = Math.max(...texts.map((text) => context.measureText(text).width));
    const fontPx = mostPx * Math.min((width - PADDING_PX) / (widest * SQUEEZE), 1);
    const fit = fontPx < LEAST_FONT_PX ? { texts: [...'ABCD'], fontPx: mostPx } : { texts, fontPx };
    this.#fitted = { plates, pen, ...fit };
    return fit;
  }
}

/** Arrows round a resting head, which show that it waits and where it can go. */
export function drawWays({ pen, trunks, cellPx }: Layer, world: AskingWorld): void {
  const { head, way: heading } = world.snakes[0];
  const { x, y } = middleOf(world.board, head);
  const scale = Math.max(1, LEAST_PLATE_PX / cellPx);
  const arrow = (): void => {
    pen.stroke(pen.look.background, 6, 'M21-5l5 5-5 5');
    pen.stroke(pen.look.text, 2.6, 'M21-5l5 5-5 5');
  };
  DIRECTIONS.forEach((direction, way) => {
    if (way === (heading ^ 2) || !departure(world, world.plates, way)) return;
    const [dx, dy] = STEPS[direction];
    pen.at(x, y, arrow, Math.atan2(dy, dx), scale / 20);
  });
  trunks.touch(x, y, 1.6 * scale);
}
