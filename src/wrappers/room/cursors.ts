import { clamp, lerp } from '../../engine/numbers.js';
import { POINT_MS, type Pointing } from '../../engine/room-protocol.js';
import { freeCanvas } from '../../platform/canvas.js';
import { locksPlaced, type JigsawPort } from './jigsaw.js';
import { TIP, paintNameTag } from './name-tag.js';

/** A little longer than the gap between two points, so that a late one causes no halt. */
const GLIDE_MS = POINT_MS * 1.3;

interface Cursor {
  /** The pointer with its name, and what that was painted for. */
  tag?: HTMLCanvasElement;
  paintedFor?: string;
  from: number[];
  to: number[];
  at: number[];
  startedAt: number;
  held: number[];
}

/** The other players on this one's table: their cursors, names and carried pieces. */
export class Cursors {
  /** While they are hidden, a held piece shows where it was picked up, and still cannot be taken. */
  isShown = true;
  readonly #cursors = new Map<number, Cursor>();
  readonly #context: CanvasRenderingContext2D;

  constructor(
    readonly port: JigsawPort,
    readonly nameOf: (player: number) => string,
  ) {
    const canvas = port.board.surface.element.appendChild(document.createElement('canvas'));
    canvas.className = 'others';
    canvas.setAttribute('aria-hidden', 'true');
    this.#context = canvas.getContext('2d')!;
  }

  /** Who holds a piece, if anyone else does. */
  holderOf(piece: number): number | undefined {
    const groups = this.port.play.live?.world.groups ?? [];
    for (const [player, { held }] of this.#cursors)
      if (held.some((other) => groups[other] === groups[piece])) return player;
  }

  point(player: number, [x, y, ...held]: Pointing): void {
    if (x === undefined) return this.#remove(player);
    const cursor = this.#cursors.get(player);
    const [to, startedAt] = [[x, y!], performance.now()];
    const at = cursor?.at ?? to;
    this.#cursors.set(player, { ...cursor, at, from: at, to, held, startedAt });
    this.port.board.redraw();
  }

  /** Their move has come, so the piece goes where the rules have it. */
  putDown(player: number): void {
    const cursor = this.#cursors.get(player);
    if (cursor) cursor.held = [];
    this.port.board.table?.carry(player, 0, 0, []);
  }

  /** Call when the roster has changed. */
  keepOnly(isHere: (player: number) => boolean): void {
    for (const player of this.#cursors.keys()) if (!isHere(player)) this.#remove(player);
    this.port.board.redraw();
  }

  close(): void {
    this.keepOnly(() => false);
    this.#context.canvas.remove();
    freeCanvas(this.#context.canvas);
  }

  #remove(player: number): void {
    if (!this.#cursors.has(player)) return;
    this.putDown(player);
    freeCanvas(this.#cursors.get(player)!.tag);
    this.#cursors.delete(player);
    this.port.board.redraw();
  }

  /** All on one canvas: a layer for each would cost more than a frame in a full room. */
  draw(now: number): boolean {
    const { board, play } = this.port;
    const { width, height, ratio } = board.surface;
    const table = board.table!;
    const isShown = this.isShown && play.phase === 'playing';
    const isMoving = this.#advance(now, isShown);
    const context = this.#context;
    const { canvas } = context;
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width === across && canvas.height === down) context.clearRect(0, 0, across, down);
    else [canvas.width, canvas.height] = [across, down];
    context.scale(ratio, ratio);
    table.drawCarried(context);
    context.resetTransform();
    for (const [player, cursor] of isShown ? this.#cursors : []) {
      const name = this.nameOf(player);
      if (cursor.paintedFor !== `${ratio} ${name}`) cursor.tag = paintNameTag(player, name, ratio);
      cursor.paintedFor = `${ratio} ${name}`;
      // On whole pixels, the name stays sharp.
      const [x, y] = table.toSurface(cursor.at[0], cursor.at[1]);
      context.drawImage(cursor.tag!, Math.round((x - TIP) * ratio), Math.round((y - TIP) * ratio));
    }
    return isMoving && isShown;
  }

  /** Moves each cursor on, with what it carries. Returns whether any has moved. */
  #advance(now: number, isShown: boolean): boolean {
    const { board, play } = this.port;
    const game = play.game!;
    const { groups } = game.world;
    // A point may arrive after the move that locked its piece, or after the next puzzle.
    const isFree = (piece: number): boolean =>
      !!groups[piece] && !(groups[piece].placed && locksPlaced(game));
    let isMoving = false;
    for (const [player, cursor] of this.#cursors) {
      const { from, to, at, held, startedAt } = cursor;
      const share = board.look.reducedMotion ? 1 : clamp((now - startedAt) / GLIDE_MS, 0, 1);
      const [x, y] = (cursor.at = [lerp(from[0], to[0], share), lerp(from[1], to[1], share)]);
      isMoving ||= share < 1 || x !== at[0] || y !== at[1];
      board.table!.carry(player, x, y, isShown && held.every(isFree) ? held : []);
    }
    return isMoving;
  }
}
