import { clamp, range } from '../../../kit/rules.js';
import { REACH, type Box, type Point } from '../rules/table.js';
import type { World } from '../rules/world.js';
import { DragLayer, LIFT, type Hand, type Holder } from './drag-layer.js';
import { Camera } from './camera.js';
import { contains, grow, union } from './geometry.js';
import { ON_SPRITE, HIDDEN, Layout, SEATED } from './layout.js';
import { LIFTED_SPREAD, SPREAD, type PaintTarget, type Hint, type Painter } from './painter.js';
import { TableCanvas } from './table-canvas.js';
import { Sprite } from './sprite.js';
import type { JigsawStage } from './stage.js';
import { TileCache } from './tile-cache.js';

/** What the view draws on, and what it asks of the interaction. */
interface Owner {
  readonly stage: JigsawStage;
  readonly context: CanvasRenderingContext2D;
  /** Holds the sprites. */
  readonly layer: HTMLElement;
  /** Adds the flags of the player's selection, cursor and filter. */
  mark(layout: Layout): void;
  /** A part of the table to keep in view, even while nothing lies there. */
  spareRoom(): Box | undefined;
}

const GHOST_OPACITY = 0.25;
/** Up to this many pieces, a resize or a new look is painted in one frame. */
const FEW_PIECES = 60;
/** Up to this many, painting is quick: the first takes one frame, and little is kept for the next. */
const QUICK_PIECES = 150;
/** When more pieces than this move at once, they jump. */
const MAX_GLIDES = 120;
/** How long a frame may paint tiles for: while things move, at rest, and for a new table. */
const BUDGET_MS = { moving: 4, resting: 14, first: 28 };

/** Shows a world. It compares each layout with the last, and from that repaints and animates. */
export class TableView {
  readonly camera = new Camera();
  readonly dragLayer: DragLayer;
  readonly painter: Painter;
  readonly #world: World;
  readonly #owner: Owner;
  readonly #stage: JigsawStage;
  #layout: Layout;
  #tiles?: TileCache;
  #isOutdated = true;
  /** Whether what the table shows has changed. */
  #needsPaint = true;
  /** Whether the last painting left something for later. */
  #isUnfinished = false;
  /** Whether the table has been painted in full once. */
  #isPrepared = false;
  /** Whether the canvas holds a draft of every piece, while the tiles are painted out of sight. */
  #hasDraft = false;
  /** Whether the board is painted under the pieces, as it is until the last one joins. */
  #hasBoard = true;
  readonly #canvas: TableCanvas;
  #lastFrame?: number;
  /** The sprites let go since the last layout. They are gliding already. */
  readonly #released = new Set<Sprite>();
  #flashing: number[] = [];
  #hint?: Hint;
  /** The start screen's picture waits for a frame, since to shrink a photo would lengthen the deal. */
  #duePicture?: PaintTarget;

  constructor(world: World, painter: Painter, owner: Owner) {
    this.#world = world;
    this.#owner = owner;
    this.#stage = owner.stage;
    this.painter = painter;
    this.#canvas = new TableCanvas(owner.context, owner.stage.surface, this.camera);
    this.dragLayer = new DragLayer(owner.layer);
    this.#layout = new Layout(world);
  }

  get layout(): Layout {
    if (this.#isOutdated) this.#syncLayout();
    return this.#layout;
  }

  /** The share of the table in view that has been painted. */
  get progress(): number {
    return this.#hasDraft ? 1 : (this.#tiles?.progress ?? 0);
  }

  /** Call when the world or the marks have changed. */
  changed(): void {
    this.#isOutdated = true;
    this.#stage.redraw();
  }

  /** Call when the camera's window or the look has changed. */
  reset(): void {
    const { camera } = this;
    this.#syncLayout();
    if (camera.isFitted) camera.fit();
    camera.jumpToGoal();
    this.#canvas.reset();
    // A large table takes some frames to paint, so the old one stands in meanwhile.
    if (this.#world.groups.length <= FEW_PIECES) this.dispose();
    this.#tiles?.invalidate([[-1e9, -1e9, 1e9, 1e9]]);
    this.#needsPaint = true;
    this.#stage.redraw();
  }

  /** Call when the camera's window has changed a little. A camera that was fitted glides to fit. */
  reframe(): void {
    this.#syncLayout();
    if (this.camera.isFitted) this.camera.fit();
    this.#stage.redraw();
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
    const near = layout
      .within([...at, ...at], HIDDEN | locked, slop / camera.scale)
      .filter((piece) => !this.isHeld(piece));
    const topFirst = layout.stack(near).flat().reverse();
    for (const ring of slop ? range(9) : [0]) {
      const radius = ring && slop;
      const angle = (ring * Math.PI) / 4;
      const point = camera.toTable(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      const hit = topFirst.find((piece) => this.#covers(piece, point));
      if (hit !== undefined) return hit;
    }
    return undefined;
  }

  /** Whether a point of the element is on something that is being held. */
  isHandAt(x: number, y: number): boolean {
    const { layout } = this;
    const point = this.camera.toTable(x, y);
    return [...this.dragLayer.hands.values()].some(({ sprite: { pivot, pieces }, at }) => {
      const lying: Point = [point[0] - at[0] + layout.x[pivot], point[1] - at[1] + layout.y[pivot]];
      return pieces.some(
        (piece) => contains(layout.boxOf([piece]), ...lying) && this.#covers(piece, lying),
      );
    });
  }

  isHeld(piece: number): boolean {
    const { groups } = this.#world;
    return [...this.dragLayer.hands.values()].some(({ carried }) =>
      carried.some((other) => groups[other] === groups[piece]),
    );
  }

  /**
   * Takes the `carried` groups in hand, by `pivot`, and shows `pieces` there. A single piece is
   * painted at `leastPx` to a cell or more.
   */
  lift(holder: Holder, carried: number[], pivot: number, pieces: number[], leastPx: number): Hand {
    const { camera } = this;
    // Other players' hands are lifted just after a frame, and each would lay all pieces out again.
    const layout = typeof holder === 'number' ? this.#layout : this.layout;
    const at: Point = [layout.x[pivot], layout.y[pivot]];
    const lifted = new Set(pieces);
    this.dragLayer.cancelGlides((sprite) => lifted.has(sprite.pivot));
    // What is further than a screen from the hand can never come into view.
    const reach = [camera.width, camera.height].map((side) => side / camera.scale + 1);
    const box = layout
      .boxOf(pieces, LIFTED_SPREAD)
      .map((side, i) => clamp(side, at[i & 1] - reach[i & 1], at[i & 1] + reach[i & 1])) as Box;
    const shown = layout.within(box, 0).filter((piece) => lifted.has(piece));
    const size = pieces.length > 1 ? 1 : LIFT;
    const unit = Math.max(camera.goal.scale * size, pieces.length > 1 ? 0 : leastPx);
    const scale = unit * this.#stage.surface.ratio;
    const sprite = new Sprite(pieces, pivot, layout, box, scale, (onto) =>
      this.painter.pieces(onto, layout, shown, true),
    );
    const hand = { holder, sprite, carried, at, size };
    this.dragLayer.hold(hand);
    this.changed();
    return hand;
  }

  /** Lets go. What was held glides to wherever the rules then have it. */
  release(hand?: Hand): void {
    const { dragLayer } = this;
    if (!hand || !dragLayer.has(hand)) return;
    dragLayer.hands.delete(hand.holder);
    dragLayer.gliding.add(hand.sprite);
    this.#released.add(hand.sprite);
    this.changed();
  }

  releaseOwn(): void {
    for (const hand of this.dragLayer.own) this.release(hand);
  }

  releaseAll(): void {
    for (const hand of this.dragLayer.hands.values()) this.release(hand);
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
    if (this.#stage.surface.isReleased) return;
    const paint = (onto: PaintTarget): void => {
      if (!isFinished) return void (this.#duePicture = onto);
      painter.whole(onto, lying);
      painter.seams(onto);
    };
    this.dragLayer.decorate('picture', new Sprite([], 0, layout, box, this.#spriteScale, paint));
    this.#stage.redraw();
  }

  /** Draws one frame. Returns whether it needs another. */
  draw(now: number): boolean {
    const { camera, dragLayer } = this;
    const elapsedMs = this.#stage.look.reducedMotion
      ? Infinity
      : Math.max(1, now - (this.#lastFrame ?? now - 16));
    const { isMoving, hasLanded } = dragLayer.glide(this.layout, elapsedMs);
    if (hasLanded) this.#syncLayout();
    this.#showFlash(this.#flashing.splice(0));
    const isGliding = camera.glide(elapsedMs);

    const isPainting = this.#paintDuePicture() || this.#paint(now);
    dragLayer.show(camera, this.progress === 1 && !this.#needsPaint);
    const isBusy = isMoving || isGliding || isPainting;
    this.#lastFrame = isBusy ? now : undefined;
    return isBusy;
  }

  /** Returns whether the table should wait for the next frame, as it does in the first. */
  #paintDuePicture(): boolean {
    const onto = this.#duePicture;
    this.#duePicture = undefined;
    if (!onto?.context.canvas.isConnected) return false;
    this.painter.whole(onto);
    return !this.#tiles && !this.#isPrepared;
  }

  /** Brings the canvas up to date, as far as one frame allows. Returns whether there is more to do. */
  #paint(now: number): boolean {
    const canvas = this.#canvas;
    const hasMoved = canvas.follow(now);
    const tiles = this.#tiles;
    if (tiles && !this.#needsPaint && !this.#isUnfinished && !hasMoved) return false;
    if (tiles && !this.#needsPaint && canvas.stretch()) return true;
    const budgetMs = this.#budgetMs(hasMoved);
    const target = canvas.begin();
    this.#tiles ??= this.#createTiles();
    if (budgetMs === Infinity && !this.#isPrepared) {
      if (!tiles) return this.#paintDraft(target);
      const isDraftCurrent = !this.#needsPaint && !hasMoved;
      if (isDraftCurrent && tiles.prepare(target, BUDGET_MS.resting)) return true;
    }
    this.#hasDraft = false;
    this.#isUnfinished = this.#tiles.draw(target, canvas.isZooming, budgetMs) || canvas.isZooming;
    if (this.#hint) this.painter.hint(target, this.#layout, this.#hint);
    this.#needsPaint = false;
    this.#isPrepared ||= this.progress === 1;
    if (this.#isQuick && !this.#isUnfinished) {
      const overview = this.camera.scaleFor(this.camera.content) * this.#stage.surface.ratio;
      this.painter.trimCopies(overview, target.scale);
    }
    return this.#isUnfinished;
  }

  /** Shows every piece at once, in a third of the time that their tiles take. */
  #paintDraft(target: PaintTarget): true {
    const { context } = target;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    this.#paintBox({ ...target, isDraft: true }, this.camera.content);
    this.#needsPaint = false;
    return (this.#hasDraft = this.#isUnfinished = true);
  }

  /** How long this frame may paint tiles for. */
  #budgetMs(hasMoved: boolean): number {
    const { dragLayer } = this;
    const hasTiles = !!this.#tiles;
    // The draft is about to be cleared, so every tile must be ready.
    if (this.#hasDraft) return Infinity;
    // While zooming out, the sharper tiles can be shrunk, and new ones would soon be dropped.
    if (hasTiles && this.#canvas.isZoomingOut && !this.#needsPaint) return 0;
    // Behind a start screen there is no hurry, and the page is still loading.
    if (!this.#isPrepared && dragLayer.shows('picture')) return BUDGET_MS.resting;
    if (!hasTiles && this.#isQuick) return Infinity;
    if (!this.#isPrepared) return BUDGET_MS.first;
    const isLively = hasMoved || dragLayer.hands.size > dragLayer.own.length;
    return hasTiles && isLively ? BUDGET_MS.moving : BUDGET_MS.resting;
  }

  #covers(piece: number, point: Point): boolean {
    return this.painter.covers(this.#owner.context, this.#layout, piece, point);
  }

  #showFlash(pieces: number[]): void {
    if (!pieces.length || pieces.length > MAX_GLIDES) return;
    const layout = this.#layout;
    const paint = (onto: PaintTarget): unknown => this.painter.silhouette(onto, layout, pieces);
    const box = layout.boxOf(pieces);
    this.dragLayer.decorate(
      'flash',
      new Sprite(pieces, pieces[0], layout, box, this.#spriteScale, paint),
    );
  }

  get #isQuick(): boolean {
    return this.#world.groups.length <= QUICK_PIECES;
  }

  get #spriteScale(): number {
    return this.camera.goal.scale * this.#stage.surface.ratio;
  }

  readonly #paintBox = (onto: PaintTarget, box: Box): void => {
    const pieces = this.#layout.within(box, HIDDEN | ON_SPRITE, SPREAD + 3 / onto.scale);
    const { ghost, mystery } = this.#stage.attributes;
    const opacity = ghost && !mystery ? GHOST_OPACITY : 0;
    if (this.#hasBoard) this.painter.board(onto, opacity);
    this.painter.pieces(onto, this.#layout, pieces);
  };

  #createTiles(): TileCache {
    const { camera } = this;
    const scale = camera.scaleFor(camera.content) * this.#stage.surface.ratio;
    return new TileCache(this.#paintBox, scale, camera.content, this.#isQuick);
  }

  /** Catches up with the world. */
  #syncLayout(): void {
    const { dragLayer, camera } = this;
    const before = this.#layout;
    const layout = (this.#layout = new Layout(this.#world));
    const all = range(layout.x.length);
    this.#isOutdated = false;
    this.#owner.mark(layout);
    const moved = all.filter((piece) => layout.hasMoved(piece, before));
    this.#glideMoved(moved, before);
    for (const piece of dragLayer.pieces) layout.flags[piece] |= ON_SPRITE;

    const stale: Box[] = [];
    const hadBoard = this.#hasBoard;
    this.#hasBoard = this.#world.loose > 0 && this.#world.groupCount > 1;
    if (hadBoard !== this.#hasBoard) stale.push(grow(this.painter.boardBox, SPREAD));
    for (const piece of all) {
      if (!layout.looksDifferent(piece, before)) continue;
      for (const side of [before, layout]) {
        if (!(side.flags[piece] & (HIDDEN | ON_SPRITE))) stale.push(side.boxOf([piece], SPREAD));
      }
    }
    this.#tiles?.invalidate(stale.length > 200 ? [stale.reduce(union)] : stale);
    this.#needsPaint ||= stale.length > 0;

    const isShown = (piece: number): boolean => !(layout.flags[piece] & HIDDEN);
    const loose = layout.boxOf(all.filter((piece) => !(layout.flags[piece] & (HIDDEN | SEATED))));
    camera.content = union(this.#owner.spareRoom(), union(this.painter.boardBox, loose));
    // A piece that code or an undo has put out of sight must not be lost.
    const isLost = (piece: number): boolean =>
      (layout.hasMoved(piece, before) || !!(before.flags[piece] & HIDDEN)) &&
      isShown(piece) &&
      !camera.shows(layout.x[piece], layout.y[piece]);
    if (camera.isFitted && all.some(isLost)) camera.fit();
  }

  /** Glides each moved group from where it was. */
  #glideMoved(moved: number[], before: Layout): void {
    const { dragLayer } = this;
    const released = new Set(this.#released);
    this.#released.clear();
    const isMoved = new Set(moved);
    dragLayer.cancelGlides(
      (sprite) => !released.has(sprite) && sprite.pieces.some((piece) => isMoved.has(piece)),
    );
    for (const piece of dragLayer.pieces) isMoved.delete(piece);
    if (!this.#tiles || this.#stage.look.reducedMotion) return;
    if (isMoved.size + dragLayer.gliding.size > MAX_GLIDES) return;
    const flying = [...isMoved].filter(
      (piece) => !((before.flags[piece] | this.#layout.flags[piece]) & HIDDEN),
    );
    // What was one group may have come apart.
    for (const group of before.stack(flying)) {
      for (const pieces of this.#layout.stack(group)) {
        const box = before.boxOf(pieces, SPREAD);
        dragLayer.startGlide(
          new Sprite(pieces, pieces[0], before, box, this.#spriteScale, (onto) =>
            this.painter.pieces(onto, before, pieces),
          ),
        );
      }
    }
  }
}
