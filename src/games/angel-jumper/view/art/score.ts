import { VIEW_WIDTH } from '../../rules/world.js';
import { INK, WHITE, type Pen, type Stamp } from './pen.js';

const SIZE = 54;
const figures = new Map<string, Stamp>();

/** These outlive a game. A closure in place of this class would, once minified, keep that game's canvas alive. */
class Figure implements Stamp {
  readonly box = [-22, -48, 44, 66];

  constructor(readonly text: string) {}

  draw({ context, look }: Pen): void {
    const [fill, edge] = look.forcedColors ? [look.text, look.background] : [WHITE, INK];
    context.font = `900 ${SIZE}px ${look.font}`;
    context.textAlign = 'center';
    context.lineJoin = 'round';
    context.lineWidth = 6;
    context.strokeStyle = edge;
    context.fillStyle = fill;
    for (const drop of [2, 0]) context.strokeText(this.text, 0, drop, 36);
    context.fillText(this.text, 0, 0, 36);
  }
}

function figureOf(text: string): Stamp {
  if (!figures.has(text)) figures.set(text, new Figure(text));
  return figures.get(text)!;
}

/** The score, large, at the top of the column. Its digits are all as wide, so that it does not jitter. */
export function drawScore(pen: Pen, score: string, top: number): void {
  const widths = [...score].map((figure): number => (/\p{N}/u.test(figure) ? 37 : 15));
  let x = (VIEW_WIDTH - widths.reduce((sum, width) => sum + width)) / 2;
  [...score].forEach((figure, index) => {
    pen.place(figureOf(figure), x + widths[index] / 2, top + 66);
    x += widths[index];
  });
}
