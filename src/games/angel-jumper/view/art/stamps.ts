import type { Art, Look, Skin } from '../../../../kit/view.js';
import { ANGEL_HEIGHT, ANGEL_WIDTH, PLATFORM_WIDTH, type Thing } from '../../rules/world.js';
import { stamp, type Pen, type Stamp } from './pen.js';
import { skinOf } from './skins.js';
import { drawShards } from './things.js';

const SLOTS: Record<string, string> = {
  normal: 'platform',
  breaking: 'platform',
  vanishing: 'platform',
  spring: 'spring',
  thundercloud: 'enemy',
  star: 'powerup',
  shield: 'powerup',
  wings: 'powerup',
};
const PLATFORM_DEPTH = 44;
/** A spring's picture that is narrower than this shape stands on a platform. A wider one is the platform. */
const SPRING_ASPECT = 1.7;
const SPRING_SIDE = 30;
const HALVES = ['M-9-9H39l-7 14 6 6-6 9v30H-9z', 'M79-9H39l-7 14 6 6-6 9v30H79z'];

const depthOf = (art: Art): number => Math.min(PLATFORM_DEPTH, PLATFORM_WIDTH / art.aspect);

/** Its top is where the angel lands. */
function drawPlatform({ context }: Pen, art: Art): void {
  const depth = depthOf(art);
  art.draw(context, PLATFORM_WIDTH / 2, depth / 2, PLATFORM_WIDTH, depth);
}

/** Gives the stamp for each thing: the author's picture, or else the skin's. Make a new one when either changes. */
export class Stamps {
  readonly #byPicture = new Map<object, Record<string, Stamp>>();

  constructor(
    readonly look: Look,
    readonly own: Skin,
  ) {}

  thing({ kind, id }: Pick<Thing, 'kind' | 'id'>): Stamp {
    const art = this.own.picture(SLOTS[kind], id);
    return art
      ? this.#kept(art, kind, () => this.#stampOf(art, kind, id))
      : skinOf(this.look).things[kind];
  }

  /** The author's, with the origin between its feet. The `sprite` attribute wins over the slot. */
  hero(sprite?: HTMLCanvasElement): Stamp | undefined {
    const art = this.own.picture('hero');
    const canvas = sprite ?? art?.canvas;
    if (!canvas) return;
    const height = Math.min(ANGEL_HEIGHT, (ANGEL_WIDTH * canvas.height) / canvas.width);
    const width = (height * canvas.width) / canvas.height;
    const draw = ({ context }: Pen): void => {
      context.imageSmoothingQuality = 'high';
      if (sprite) context.drawImage(sprite, -width / 2, -height, width, height);
      else art!.draw(context, 0, -height / 2, width, height);
    };
    return this.#kept(canvas, 'hero', () => stamp([-width / 2, -height, width, height], draw));
  }

  /** A breaking platform, from whole (0) to fallen apart (1). */
  drawBroken(pen: Pen, id: number, broken: number): void {
    const art = this.own.picture('platform', id);
    if (!art) return drawShards(pen, broken);
    [-1, 1].forEach((side, index) => {
      const draw = (pen: Pen): void => {
        pen.context.translate(-35, 0);
        pen.context.clip(new Path2D(HALVES[index]));
        drawPlatform(pen, art);
      };
      const half = this.#kept(art, `half${index}`, () =>
        stamp([-36, -1, 72, PLATFORM_DEPTH + 2], draw),
      );
      pen.pose(
        half,
        35 + side * (2.5 + 20 * broken),
        3 + 90 * broken * broken,
        -side * (0.1 + broken),
      );
    });
  }

  #kept(art: object, name: string, make: () => Stamp): Stamp {
    if (!this.#byPicture.has(art)) this.#byPicture.set(art, {});
    return (this.#byPicture.get(art)![name] ??= make());
  }

  /** One picture stands for several kinds, so each gets a mark that is not a colour. */
  #stampOf(art: Art, kind: string, id: number): Stamp {
    const depth = depthOf(art);
    if (kind === 'thundercloud')
      return stamp([-18, -22, 56, 50], ({ context }) => art.draw(context, 10, 3, 56, 50));
    if (kind === 'breaking')
      return stamp([-8, -4, 86, depth + 12], (pen) => this.drawBroken(pen, id, 0));
    if (SLOTS[kind] === 'powerup') {
      return stamp([-18, -18, 44, 44], (pen) => {
        art.draw(pen.context, 0, 0, 36, 36);
        if (kind !== 'star') pen.pose(skinOf(this.look).things[kind], 13, 13, 0, 0.7, 0.7);
      });
    }
    if (kind === 'spring' && art.aspect < SPRING_ASPECT) {
      const height = Math.min(SPRING_SIDE, SPRING_SIDE / art.aspect);
      return stamp([-2, -SPRING_SIDE, 74, SPRING_SIDE + PLATFORM_DEPTH], (pen) => {
        this.thing({ kind: 'normal', id }).draw(pen);
        art.draw(pen.context, 35, 3 - height / 2, SPRING_SIDE, height);
      });
    }
    return stamp([0, 0, PLATFORM_WIDTH, depth], (pen) => {
      if (kind === 'vanishing') pen.fade(0.45);
      drawPlatform(pen, art);
    });
  }
}
