import type { Look } from '../../../controllers/look.js';
import type { Surface } from '../../../controllers/surface.js';
import { clamp, range } from '../../../core/numbers.js';
import { REACH, type Box, type Point } from '../table.js';
import type { World } from '../world.js';
import { Air, LIFT } from './air.js';
import { Camera, union } from './camera.js';
import { AIRBORNE, HIDDEN, Layout, SEATED } from './layout.js';
import { LIFTED_SPREAD, SPREAD, type Easel, type Hint, type Painter } from './painter.js';
import { Sprite } from './sprite.js';
import { Tiles } from './tiles.js';

/** What the view draws on, and what it asks of the element. */
export interface Stage {
  readonly surface: Surface;
  readonly context: CanvasRenderingContext2D;
  /** Holds the sprites. */
  readonly layer: HTMLElement;
  look(): Look;
  /** The opacity of the picture on the empty board. */
  ghost(): number;
  /** Adds the flags of the player's selection, cursor and filter. */
  mark(layout: Layout): void;
  requestFrame(): void;
}

/** Up to this many pieces, a fresh table is painted in one frame. */
const FEW_PIECES = 60;
/** When more pieces than this move at once, they jump. */
const MAX_FLIGHTS = 120;
/** How long a frame may paint tiles for: while things move, at rest, and for a new table. */
const BUDGET_MS = { moving: 4, resting: 14, first: 28 };
const ZOOM_REST_MS = 90;

/** Shows a world. It compares each layout with the last, and from that repaints and animates. */
export class TableView {
  readonly camera = new Camera();
  readonly air: Air;
  readonly painter: Painter;
  readonly #world: World;
  readonly #stage: Stage;
  #layout: Layout;
  #tiles?: Tiles;
  #isOutdated = true;
  #needsPaint = true;
  /** Whether the table has been painted in full once. */
  #isPrepared = false;
  /** The camera that the canvas shows. */
  #shown: number[] = [];
  #zoomedAt = 0;
  #lastFrame?: number;
  /** Let go since the last layout: it is on its way already. */
  #released?: Sprite;
  #flashing: number[] = [];
  #hint?: Hint;

  constructor(world: World, painter: Painter, stage: Stage) {
    this.#world = world;
    this.#stage = stage;
    this.painter = painter;
    this.air = new Air(stage.layer);
    this.#layout = new Layout(world);
  }

  get layout(): Layout {
    if (this.#isOutdated) this.#follow();
    return this.#layout;
  }

  /** The share of the table in view that has been painted. */
  get progress(): number {
    return this.#tiles?.progress ?? 0;
  }

  /** Call when the world or the marks have changed. */
  changed(): void {
    this.#isOutdated = true;
    this.#stage.requestFrame();
  }

  /** Call when the surface or the look has changed, or the canvases lost their contents. */
  reset(): void {
    const { camera } = this;
    camera.width = this.#stage.surface.width || 1;
    camera.height = this.#stage.surface.height || 1;
    this.#follow();
    if (camera.isFitted) camera.fit();
    camera.arrive();
    // A large table takes some frames to paint, so the old one stands in meanwhile.
    if (this.#isSmall) this.dispose();
    this.#tiles?.invalidate([[-1e9, -1e9, 1e9, 1e9]]);
    this.#needsPaint = true;
    this.#stage.requestFrame();
  }

  dispose(): void {
    this.#tiles?.dispose();
    this.#tiles = undefined;
  }

  /** The top piece that can be picked up at a point of the element, or else within `slop` of it. */
  pieceAt(x: number, y: number, slop = 0): number | undefined {
    const { layout, camera } = this;
    const at = camera.toTable(x, y);
    const locked = this.#world.options.cut === 'blocks' ? 0 : SEATED;
    const near = layout.within([...at, ...at], HIDDEN | locked, slop / camera.scale);
    const topFirst = layout.stack(near).flat().reverse();
    for (const ring of slop ? range(9) : [0]) {
      const radius = ring && slop;
      const angle = (ring * Math.PI) / 4;
      const point = camera.toTable(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      const hit = topFirst.find((piece) =>
        this.painter.covers(this.#stage.context, layout, piece, point),
      );
      if (hit !== undefined) return hit;
    }
    return undefined;
  }

  /** Takes `pieces` in hand, by `pivot`. */
  lift(pieces: number[], pivot: number, byKeys: boolean): void {
    const { layout, camera } = this;
    const at: Point = [layout.x[pivot], layout.y[pivot]];
    const lifted = new Set(pieces);
    this.air.ground((sprite) => lifted.has(sprite.pivot));
    // What is further than a screen from the hand can never come into view.
    const reach = [camera.width, camera.height].map((side) => side / camera.scale + 1);
    const box = layout
      .boxOf(pieces, LIFTED_SPREAD)
      .map((side, i) => clamp(side, at[i & 1] - reach[i & 1], at[i & 1] + reach[i & 1])) as Box;
    const shown = layout.within(box, 0).filter((piece) => lifted.has(piece));
    const scale = camera.goal.scale * this.#stage.surface.ratio * (pieces.length > 1 ? 1 : LIFT);
    const sprite = new Sprite(pieces, pivot, layout, box, scale, (easel) =>
      this.painter.pieces(easel, layout, shown, true),
    );
    this.air.hold({ sprite, at, byKeys });
    this.changed();
  }

  /** Lets go. What was held glides to wherever the rules then have it. */
  release(): void {
    const { air } = this;
    if (air.hand) air.flights.add((this.#released = air.hand.sprite));
    air.hand = undefined;
    this.changed();
  }

  /** Makes pieces that have just joined gleam, in the next frame. */
  flash(pieces: number[]): void {
    this.#flashing = [...new Set(pieces)];
  }

  /** Marks where a piece should go, until it is called with nothing. */
  showHint(hint?: Hint): void {
    this.#needsPaint ||= hint !== this.#hint;
    this.#hint = hint;
  }

  /** Shows the uncut picture: on the empty board, or close up over the finished puzzle. */
  showPicture(isFinished: boolean): void {
    const { layout, painter } = this;
    const lying = isFinished && !(layout.flags[0] & SEATED) ? layout : undefined;
    const reach = REACH[this.#world.options.cut];
    const box = lying?.boxOf(range(layout.x.length), -reach) ?? painter.boardBox;
    if (isFinished) this.camera.fit(box);
    const paint = (easel: Easel): void => painter.whole(easel, lying);
    this.air.decorate('picture', new Sprite([], 0, layout, box, this.#spriteScale, paint));
    this.#stage.requestFrame();
  }

  /** Draws one frame. Returns whether it needs another. */
  draw(now: number): boolean {
    const { camera, air } = this;
    const { context, surface, look } = this.#stage;
    const elapsedMs = look().reducedMotion
      ? Infinity
      : Math.max(1, now - (this.#lastFrame ?? now - 16));
    const { isMoving, hasLanded } = air.glide(this.layout, elapsedMs);
    if (hasLanded) this.#follow();
    this.#gleam(this.#flashing.splice(0));
    const isGliding = camera.glide(elapsedMs);

    const [x, y] = camera.toScreen(0, 0).map((at) => Math.round(at * surface.ratio));
    const scale = camera.scale * surface.ratio;
    const hasPanned = [scale, x, y].some((value, i) => value !== this.#shown[i]);
    if (this.#tiles && scale !== this.#shown[0]) this.#zoomedAt = now;
    if (hasPanned || this.#needsPaint || !this.#tiles) {
      let budgetMs = hasPanned && this.#tiles ? BUDGET_MS.moving : BUDGET_MS.resting;
      if (!this.#isPrepared) budgetMs = BUDGET_MS.first;
      if (!this.#tiles && this.#isSmall) budgetMs = Infinity;
      this.#tiles ??= this.#createTiles();
      const screen = { context, scale, x, y };
      this.#needsPaint = this.#tiles.draw(screen, now - this.#zoomedAt < ZOOM_REST_MS, budgetMs);
      if (this.#hint) this.painter.hint(screen, this.#layout, this.#hint);
      this.#shown = [scale, x, y];
      this.#isPrepared ||= this.progress === 1;
    }
    air.show(camera, this.progress === 1);
    const isBusy = isMoving || isGliding || this.#needsPaint;
    this.#lastFrame = isBusy ? now : undefined;
    return isBusy;
  }

  #gleam(pieces: number[]): void {
    if (!pieces.length || pieces.length > MAX_FLIGHTS) return;
    const layout = this.#layout;
    const paint = (easel: Easel): unknown => this.painter.silhouette(easel, layout, pieces);
    const box = layout.boxOf(pieces);
    this.air.decorate(
      'flash',
      new Sprite(pieces, pieces[0], layout, box, this.#spriteScale, paint),
    );
  }

  get #isSmall(): boolean {
    return this.#world.groups.length <= FEW_PIECES;
  }

  get #spriteScale(): number {
    return this.camera.goal.scale * this.#stage.surface.ratio;
  }

  #createTiles(): Tiles {
    const { camera, painter } = this;
    const paint = (easel: Easel, box: Box): void => {
      const pieces = this.#layout.within(box, HIDDEN | AIRBORNE, SPREAD + 3 / easel.scale);
      if (this.#world.loose && this.#world.apart > 1) painter.board(easel, this.#stage.ghost());
      painter.pieces(easel, this.#layout, pieces);
    };
    const scale = camera.scaleFor(camera.content) * this.#stage.surface.ratio;
    return new Tiles(paint, scale, camera.content);
  }

  /** Catches up with the world. */
  #follow(): void {
    const { air, camera } = this;
    const before = this.#layout;
    const layout = (this.#layout = new Layout(this.#world));
    const all = range(layout.x.length);
    this.#isOutdated = false;
    this.#stage.mark(layout);
    const moved = all.filter((piece) => layout.hasMoved(piece, before));
    this.#launch(moved, before);
    for (const piece of air.pieces) layout.flags[piece] |= AIRBORNE;

    const stale: Box[] = [];
    for (const piece of all) {
      if (!layout.looksOther(piece, before)) continue;
      for (const side of [before, layout]) {
        if (!(side.flags[piece] & (HIDDEN | AIRBORNE))) stale.push(side.boxOf([piece], SPREAD));
      }
    }
    this.#tiles?.invalidate(stale.length > 200 ? [stale.reduce(union)] : stale);
    this.#needsPaint ||= stale.length > 0;

    const isShown = (piece: number): boolean => !(layout.flags[piece] & HIDDEN);
    camera.content = union(this.painter.boardBox, layout.boxOf(all.filter(isShown)));
    // A piece that code or an undo has put out of sight must not be lost.
    const isLost = (piece: number): boolean =>
      (layout.hasMoved(piece, before) || !!(before.flags[piece] & HIDDEN)) &&
      isShown(piece) &&
      !camera.shows(layout.x[piece], layout.y[piece]);
    if (camera.isFitted && all.some(isLost)) camera.fit();
  }

  /** Flies each moved group from where it was. */
  #launch(moved: number[], before: Layout): void {
    const { air } = this;
    const released = this.#released;
    this.#released = undefined;
    const isMoved = new Set(moved);
    air.ground(
      (sprite) => sprite !== released && sprite.pieces.some((piece) => isMoved.has(piece)),
    );
    for (const piece of air.pieces) isMoved.delete(piece);
    if (!this.#tiles || this.#stage.look().reducedMotion) return;
    if (isMoved.size + air.flights.size > MAX_FLIGHTS) return;
    const flying = [...isMoved].filter((piece) => !(before.flags[piece] & HIDDEN));
    // What was one group may have come apart.
    for (const group of before.stack(flying)) {
      for (const pieces of this.#layout.stack(group)) {
        const box = before.boxOf(pieces, SPREAD);
        air.launch(
          new Sprite(pieces, pieces[0], before, box, this.#spriteScale, (easel) =>
            this.painter.pieces(easel, before, pieces),
          ),
        );
      }
    }
  }
}
