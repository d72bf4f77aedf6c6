import { clamp, range } from '../../../kit/rules.js';
import { scaledCopy, freeCanvas, type Look } from '../../../kit/view.js';
import { Cut } from './cut.js';
import type { Box, Point } from '../rules/table.js';
import { homeOf, type World } from '../rules/world.js';
import { HIDDEN, POINTED, SEATED, SELECTED, WRONG, type Layout } from './layout.js';

/** A canvas, and how the table maps onto it: pixel = unit × `scale` + offset. */
export interface PaintTarget {
  context: CanvasRenderingContext2D;
  scale: number;
  x: number;
  y: number;
  /** For a few frames only: plain edges, from the picture as it is. */
  isDraft?: boolean;
}

export interface Hint {
  piece: number;
  /** A layout that has the piece where it should go. */
  target?: Layout;
}

const TURN_ARROW = 'M-.24 .12A.27 .27 0 1 1 .27 .06M.13-.04L.27 .1L.41-.04';

/** How far a shadow or a highlight spreads from a piece on the table, and from a lifted one. */
export const SPREAD = 0.16;
export const LIFTED_SPREAD = 0.4;

/** The least pixels to a cell at which each detail can be seen. */
const CURVES_FROM = 5;
const EDGES_FROM = 11;
const BEVEL_FROM = 30;
const BLUR_FROM = 64;
/** More pieces than this on one canvas get the plainer edges, so that no frame stalls. */
const MAX_BEVELLED = 250;

/** A finished picture of more pieces than this shows no seams: they would only grey it. */
const MAX_SEAMED = 3000;

/** Each picture, halved again and again as smaller scales call for it. */
const levelsOf = new WeakMap<HTMLCanvasElement, HTMLCanvasElement[]>();

/** Draws pieces straight from their outlines, so they are sharp at any scale and cost no memory. */
export class Painter {
  readonly #world: World;
  readonly #cut: Cut;
  readonly #size: Point;
  #levels!: HTMLCanvasElement[];
  readonly #look: () => Look;

  constructor(world: World, seed: string, picture: HTMLCanvasElement, look: () => Look) {
    const { cell } = world.table;
    this.#world = world;
    this.#cut = new Cut(seed, world.options.cut, world, cell);
    this.#size = [world.cols * cell[0], world.rows * cell[1]];
    this.#look = look;
    this.usePicture(picture);
  }

  /** `dropsCopies` forgets the smaller copies made so far, which may have lost their pixels. */
  usePicture(picture: HTMLCanvasElement, dropsCopies = false): void {
    this.#levels = levelsOf.get(picture) ?? [picture];
    levelsOf.set(picture, this.#levels);
    if (dropsCopies) this.#levels.length = 1;
  }

  get picture(): HTMLCanvasElement {
    return this.#levels[0];
  }

  get boardBox(): Box {
    return [0, 0, ...this.#size];
  }

  /** The empty board, with its slots for blocks. `ghost` is the opacity of the picture on it. */
  board({ context, scale, x, y }: PaintTarget, ghost: number): void {
    const { cols, rows, table, options } = this.#world;
    const { forcedColors, text } = this.#look();
    const [width, height] = this.#size.map((side) => side * scale);
    context.save();
    context.translate(x, y);
    context.fillStyle = '#0000001a';
    context.fillRect(0, 0, width, height);
    context.globalAlpha = ghost;
    if (ghost) context.drawImage(this.copyFor(scale), 0, 0, width, height);
    context.globalAlpha = 1;
    const isRuled = options.cut === 'blocks' && scale >= CURVES_FROM;
    const line = Math.round(clamp(scale / 60, 1, 3));
    for (const shift of [line, 0]) {
      context.fillStyle = forcedColors ? text : shift ? '#ffffff38' : '#00000045';
      for (let col = 0; col <= cols; col += isRuled ? 1 : cols) {
        context.fillRect(Math.round(col * table.cell[0] * scale) + shift - line, 0, line, height);
      }
      for (let row = 0; row <= rows; row += isRuled ? 1 : rows) {
        context.fillRect(0, Math.round(row * table.cell[1] * scale) + shift - line, width, line);
      }
    }
    context.restore();
  }

  /** The picture alone, uncut: wherever the finished group lies in `layout`, or else on the board. */
  whole(onto: PaintTarget, layout?: Layout): void {
    const { context, scale, x, y } = onto;
    if (layout) this.#transformTo(onto, layout, 0);
    else context.setTransform(scale, 0, 0, scale, x, y);
    context.drawImage(this.copyFor(scale), 0, 0, ...this.#size);
  }

  /** Faint lines where the pieces meet, over what `whole` has just drawn. */
  seams(onto: PaintTarget): void {
    const count = this.#world.groups.length;
    if (this.#look().classic || onto.scale < EDGES_FROM || count > MAX_SEAMED) return;
    const path = new Path2D();
    const width = onto.scale < 2 * BEVEL_FROM ? 1 : clamp(onto.scale / 80, 1, 2.5);
    this.#cut.seams(path, range(count));
    this.#stroke(onto, path, '#0000003a', width);
    onto.context.translate(width / onto.scale, width / onto.scale);
    this.#stroke(onto, path, '#ffffff33', width);
  }

  pieces(onto: PaintTarget, layout: Layout, pieces: number[], isLifted = false): void {
    const { context, scale, isDraft } = onto;
    const picture = isDraft ? this.picture : this.copyFor(scale);
    const hasBevel = !isDraft && scale >= BEVEL_FROM && pieces.length < MAX_BEVELLED;
    const pattern = hasBevel ? null : context.createPattern(picture, 'repeat')!;
    const [width, height] = this.#size;
    pattern?.setTransform({ a: width / picture.width, d: height / picture.height });
    context.save();
    context.lineJoin = 'round';
    for (const members of layout.stack(pieces)) {
      const flags = layout.flags[members[0]];
      const transform = (dx = 0, dy = dx): void =>
        this.#transformTo(onto, layout, members[0], dx, dy);
      const outline = this.#outline(members, scale < CURVES_FROM);
      if (isLifted || (!(flags & SEATED) && scale >= EDGES_FROM)) {
        this.#shadow(onto, outline, transform, hasBevel, isLifted);
      }
      transform();
      if (pattern) {
        context.fillStyle = pattern;
        context.fill(outline);
        if (scale >= EDGES_FROM) this.#stroke(onto, this.#cuts(outline, members), '#0006', 1);
      } else {
        context.save();
        context.clip(outline);
        context.drawImage(picture, 0, 0, width, height);
        this.#bevel(onto, this.#cuts(outline, members), transform);
        context.restore();
      }
      if (this.#look().forcedColors) this.#stroke(onto, outline, this.#look().text, 1);
      if (flags & (SELECTED | POINTED | WRONG)) this.#highlight(onto, outline, flags);
    }
    context.restore();
  }

  /** The shape of `pieces` in white. Returns its outline. */
  silhouette(onto: PaintTarget, layout: Layout, pieces: number[]): Path2D {
    const outline = this.#outline(pieces);
    this.#transformTo(onto, layout, pieces[0]);
    onto.context.fillStyle = '#fff7';
    onto.context.fill(outline);
    return outline;
  }

  /** A trail from a piece to where `target` has it or, with no target, an arrow to turn it. */
  hint(onto: PaintTarget, layout: Layout, { piece, target }: Hint): void {
    const { context, scale, x, y } = onto;
    const [left, top] = [layout.x[piece], layout.y[piece]];
    const trail = new Path2D(target ? '' : TURN_ARROW);
    if (target) {
      const [across, down] = [target.x[piece] - left, target.y[piece] - top];
      const clear = Math.min(0.5, 0.8 / Math.hypot(across, down));
      for (const share of [clear, 1 - clear]) trail.lineTo(across * share, down * share);
    }
    context.save();
    context.lineJoin = context.lineCap = 'round';
    context.setTransform(scale, 0, 0, scale, x + left * scale, y + top * scale);
    if (!(layout.flags[piece] & HIDDEN)) this.#highlight(onto, trail, target ? WRONG : POINTED);
    if (target) this.#highlight(onto, this.silhouette(onto, target, [piece]), WRONG);
    context.restore();
  }

  /** Whether a table point is inside a piece's true outline. */
  covers(context: CanvasRenderingContext2D, layout: Layout, piece: number, at: Point): boolean {
    const scale = 200;
    context.save();
    this.#transformTo({ context, scale, x: -at[0] * scale, y: -at[1] * scale }, layout, piece);
    const isInside = context.isPointInPath(this.#outline([piece]), 0, 0);
    context.restore();
    return isInside;
  }

  /** Maps the picture onto the canvas as it lies in `piece`'s group, nudged by some pixels. */
  #transformTo(
    { context, scale, x, y }: PaintTarget,
    layout: Layout,
    piece: number,
    dx = 0,
    dy = 0,
  ): void {
    const { cell } = this.#world.table;
    const home = homeOf(this.#world, piece);
    const cos = [scale, 0, -scale, 0][layout.turn[piece]];
    const sin = [0, scale, 0, -scale][layout.turn[piece]];
    const across = home[0] * cell[0];
    const down = home[1] * cell[1];
    const left = x + dx + layout.x[piece] * scale - across * cos + down * sin;
    const top = y + dy + layout.y[piece] * scale - across * sin - down * cos;
    context.setTransform(cos, sin, -sin, cos, left, top);
  }

  #outline(pieces: number[], rough = false): Path2D {
    const path = new Path2D();
    this.#cut.outline(path, pieces, rough);
    return path;
  }

  #cuts(outline: Path2D, pieces: number[]): Path2D {
    if (pieces.length < 2) return outline;
    const path = new Path2D(outline);
    this.#cut.seams(path, pieces);
    return path;
  }

  #stroke({ context, scale }: PaintTarget, path: Path2D, color: string, pixels: number): void {
    context.strokeStyle = color;
    // Just under a pixel is a hairline, which is drawn many times faster.
    context.lineWidth = (pixels - 0.01) / scale;
    context.stroke(path);
  }

  /** The card's thickness, and the shadow that it casts. */
  #shadow(
    { context, scale }: PaintTarget,
    outline: Path2D,
    transform: (dx: number, dy: number) => void,
    isSoft: boolean,
    isLifted: boolean,
  ): void {
    const depth = clamp(scale * 0.022, 1, 9);
    transform(depth / 2, depth);
    if (isSoft && !isLifted && scale < BLUR_FROM) {
      // At this size a wider, fainter copy passes for a blur, at a fraction of the cost.
      transform(depth * 0.8, depth * 2.2);
      context.fillStyle = '#0002';
      context.fill(outline);
      transform(depth / 2, depth);
    }
    context.fillStyle = isSoft ? '#5d5142' : '#0006';
    if (isSoft && (isLifted || scale >= BLUR_FROM)) {
      context.shadowColor = isLifted ? '#0007' : '#0006';
      context.shadowBlur = depth * (isLifted ? 8 : 2.5);
      context.shadowOffsetY = depth * (isLifted ? 3.5 : 0.6);
    }
    context.fill(outline);
    context.shadowColor = '#0000';
  }

  /** Lit from the top left: each cut is bright on one side and dark on the other. */
  #bevel(onto: PaintTarget, cuts: Path2D, transform: (shift?: number) => void): void {
    const width = clamp(onto.scale * 0.02, 1, 7);
    const passes: [shift: number, color: string, pixels: number][] = [
      [width * 0.7, '#ffffff52', width],
      [width * -0.6, '#00000040', width],
      [0, '#00000066', Math.max(1, width / 2)],
    ];
    for (const [shift, color, pixels] of passes) {
      transform(shift);
      this.#stroke(onto, cuts, color, width < 1.4 ? 1 : pixels);
    }
  }

  /** Two tones, so that it shows on any picture and table, and a shape of line for each meaning. */
  #highlight(onto: PaintTarget, outline: Path2D, flags: number): void {
    const { context, scale } = onto;
    const { accent, onAccent } = this.#look();
    const width = clamp(scale * 0.03, 1.8, 3.6) * (flags & POINTED ? 1.6 : 1);
    this.#stroke(onto, outline, onAccent, width * 1.9);
    context.setLineDash(flags & WRONG ? [(3 * width) / scale, (2 * width) / scale] : []);
    this.#stroke(onto, outline, accent, width);
    context.setLineDash([]);
  }

  /** The smallest copy of the picture that still has `scale` pixels to a cell. */
  copyFor(scale: number): HTMLCanvasElement {
    const levels = this.#levels;
    const level = this.#levelFor(scale);
    return (levels[level] ??= this.#halved(level));
  }

  /** A halving needs no more than the quickest filter, so several cost less than one finer step. */
  #halved(level: number): HTMLCanvasElement {
    const { width, height } = this.picture;
    const kept = this.#levels[level - 1];
    const finer = kept ?? this.#halved(level - 1);
    const copy = scaledCopy(finer, width / 2 ** level, height / 2 ** level);
    if (!kept) freeCanvas(finer);
    return copy;
  }

  /** Lets go of the copies that are finer than `overview` needs, once `scale` needs none of them. */
  trimCopies(overview: number, scale: number): void {
    if (this.#levelFor(scale)) return;
    for (let level = this.#levelFor(overview) - 1; level > 0; level--) delete this.#levels[level];
  }

  #levelFor(scale: number): number {
    const widest = Math.max(8, 2 * this.#size[0] * scale);
    return Math.max(0, Math.ceil(Math.log2(this.picture.width / widest)));
  }
}
