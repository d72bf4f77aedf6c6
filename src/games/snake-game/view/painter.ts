import { clamp, colOf, rowOf, type Grid } from '../../../kit/rules.js';
import {
  createCanvas,
  freeCanvas,
  optional,
  type ArcadeStage,
  type Box,
  type Point,
} from '../../../kit/view.js';
import { middleOf } from '../rules/board.js';
import type { SnakeTypes } from '../rules/index.js';
import type { World } from '../rules/world.js';
import { paintEmblem } from './art/emblem.js';
import { Pen } from './art/pen.js';
import { poseOf } from './art/pose.js';
import { skinOf } from './art/skins.js';
import { MIN_HEAD_PX, NECK_PARTS, TAIL_PARTS, drawBody, drawHead } from './art/snake.js';
import { spineOf } from './art/spine.js';
import { Sprites } from './art/sprites.js';
import { Effects, drawDaze } from './effects.js';
import type { GhostPainter } from './ghost.js';
import { ItemPainter } from './item-painter.js';
import { Trunks } from './trunks.js';

const optionalGhost = optional(() => import('./ghost.js'));

/** Two snakes wear their names for this many ticks. */
const NAME_TICKS = 9;
/** How far names and sparks may reach past the board's sides, in CSS pixels. */
const OVERHANG_PX = 48;

/** What is needed to draw among the things that move. `cellPx` is in CSS pixels. */
export interface Layer {
  pen: Pen;
  trunks: Trunks;
  cellPx: number;
}

/** Draws the floor once, and what moves on a canvas above it. All drawing is in cells. */
export class SnakePainter {
  readonly effects: Effects;
  items = new ItemPainter();
  readonly #stage: ArcadeStage<SnakeTypes>;
  readonly #floor: CanvasRenderingContext2D;
  readonly #actors = createCanvas(1, 1);
  #pen!: Pen;
  #trunks!: Trunks;
  #ghost?: GhostPainter;
  #emblem?: HTMLCanvasElement;
  /** What the floor shows, so that a restart or a replay's jump need not paint it again. */
  #floorKey?: string;
  #world?: World;

  constructor(stage: ArcadeStage<SnakeTypes>) {
    const { surface } = (this.#stage = stage);
    this.#floor = surface.addCanvas();
    surface.element.append(this.#actors.canvas);
    const canvases = [this.#floor.canvas, this.#actors.canvas];
    this.effects = new Effects(stage, canvases, ({ board }) => this.boxOf(board, 0).width);
    stage.add(this);
  }

  restyled(): void {
    this.#floorKey = this.#emblem = this.#world = undefined;
  }

  released(): void {
    freeCanvas(this.#actors.canvas);
  }

  shown(): void {
    const { skin } = this.#stage;
    this.effects.particles.clear();
    this.items = new ItemPainter();
    if (skin.pictures('head')[1] || skin.pictures('backdrop')[1]) this.restyled();
  }

  /** No game waits for the ghost's code. When that comes, the element renders again. */
  rendered(): void {
    const { play, optionals, redraw } = this.#stage;
    if (play.race?.ghost ? optionals.ask(optionalGhost) : this.#ghost) redraw();
  }

  emblem(): HTMLCanvasElement | undefined {
    const { look, skin, surface } = this.#stage;
    if (skinOf(look).isLively) return (this.#emblem ??= paintEmblem(look, skin, surface.ratio));
  }

  /** A cell on the surface. */
  boxOf(grid: Grid, cell: number): Box {
    const { x, y, side } = this.#fit(grid);
    const { ratio } = this.#stage.surface;
    return {
      x: (x + colOf(grid, cell) * side) / ratio,
      y: (y + rowOf(grid, cell) * side) / ratio,
      width: side / ratio,
      height: side / ratio,
    };
  }

  /** `blend` is how far the last tick has come. Returns whether an effect is still running. */
  draw(
    now: number,
    world: World,
    blend: number,
    names: string[],
    drawAnswers?: (layer: Layer) => void,
  ): boolean {
    if (world !== this.#world) this.#drawFloor(world);
    const { board, snakes, tick } = world;
    const [pen, trunks] = [this.#pen, this.#trunks];
    const { context, look } = pen;
    const { sprites } = trunks;
    const { isLively } = skinOf(look);
    const { ratio } = this.#stage.surface;
    const cellPx = sprites.side / ratio;
    const hasCrashed = snakes.some(({ alive }) => !alive);
    const crash = hasCrashed && isLively ? this.effects.crashAt(now) : 1;
    if (hasCrashed || !tick || !isLively) blend = 1;

    // A ghost would lead the way to the answers.
    const ghost = drawAnswers ? undefined : this.#stage.play.race?.ghost;
    const ghostCode = ghost && this.#stage.optionals.ask(optionalGhost);
    if (ghostCode) this.#ghost ??= new ghostCode.GhostPainter(pen, trunks, ratio);
    this.#ghost?.follow(ghost?.game.world, tick);
    trunks.clear(world, isLively ? NECK_PARTS : 0, isLively ? TAIL_PARTS : 0);
    this.items.draw(pen, world, blend, sprites, trunks, cellPx);
    drawAnswers?.({ pen, trunks, cellPx });
    const figures = snakes.map((snake, player) => {
      const spine = spineOf(world, snake, blend);
      const pose = poseOf(world, snake, blend, crash, look.reducedMotion || !isLively);
      return {
        spine,
        figure: { ...pose, cellPx: sprites.side, player },
        head: spine.pointAt(spine.front),
      };
    });
    const headScale = Math.max(1, MIN_HEAD_PX / sprites.side);
    context.save();
    if (board.wrap) {
      context.beginPath();
      context.rect(0, 0, board.cols, board.rows);
      context.clip();
    }
    for (const { spine, figure } of isLively ? figures : []) {
      const { snake } = spine;
      drawBody(pen, spine, figure);
      for (let part = 0; part <= snake.length; part++) {
        if (part === NECK_PARTS) part = Math.max(part, snake.length - TAIL_PARTS);
        const { x, y } = middleOf(board, snake.cellOf(part));
        trunks.touch(x, y, 1);
      }
    }
    trunks.redrawCleared();
    for (const { spine, figure, head } of figures) {
      const sprite = sprites.head(figure.player);
      if (isLively || sprite) drawHead(pen, spine, figure, sprite);
      trunks.touch(head.x, head.y, 1.5 * headScale);
    }
    if (ghost) this.#ghost?.draw(ghost.name, blend);
    context.restore();
    for (const { spine, figure, head } of figures) {
      const name = tick < NAME_TICKS && !world.end && names[figure.player];
      if (isLively && !spine.snake.alive) drawDaze(pen, head, crash, headScale);
      if (name) drawName(pen, head, name, 1 / cellPx);
      if (name) trunks.touch(head.x, head.y, 1 + (30 + 7 * name.length) / cellPx);
    }
    return (
      this.effects.particles.draw(context, now, (x, y, reach) => trunks.touch(x, y, reach)) ||
      crash < 1
    );
  }

  /** The board's corner, a cell's side and the fence's width, in the canvas's own pixels. */
  #fit({ cols, rows }: Grid): Point & { side: number; rim: number } {
    const { width, height, ratio } = this.#stage.surface;
    const rim = Math.round(clamp(Math.min(width, height) / 110, 3, 8) * ratio);
    const room = (px: number, cells: number): number => (px * ratio - rim * 4) / cells;
    const exact = Math.max(Math.min(room(width, cols), room(height, rows)), 0.01);
    // Whole pixels keep the squares sharp, unless that would waste much of the room.
    const side = exact < 7 ? exact : Math.floor(exact);
    const corner = (px: number, cells: number): number =>
      Math.round((px * ratio - cells * side) / 2);
    return { x: corner(width, cols), y: corner(height, rows), side, rim };
  }

  #drawFloor(world: World): void {
    const { board } = (this.#world = world);
    const key = [board.cols, board.rows, board.wrap, board.walls, board.portals].join(' ');
    if (key === this.#floorKey) return;
    this.#floorKey = key;
    const { look, skin, surface } = this.#stage;
    const { x, y, side, rim } = this.#fit(board);
    const { ratio } = surface;
    const [floor, actors] = [this.#floor, this.#actors];
    const inset = Math.max(0, Math.floor(x - Math.max(OVERHANG_PX * ratio, side)));
    const sprites = new Sprites(look, skin, side);
    this.#cropActors(inset);
    actors.setTransform(side, 0, 0, side, x - inset, y);
    this.#pen = new Pen(actors, look);
    this.#trunks = new Trunks(actors, board, { x: x - inset, y }, sprites);
    this.#ghost = undefined;
    floor.resetTransform();
    floor.clearRect(0, 0, floor.canvas.width, floor.canvas.height);
    const backdrop = look.forcedColors ? undefined : skin.picture('backdrop');
    backdrop?.cover(floor);
    floor.setTransform(side, 0, 0, side, x, y);
    skinOf(look).floor(new Pen(floor, look), board, {
      cellPx: side / ratio,
      rim: rim / side,
      reach: { x: (x + 1) / side, y: (y + 1) / side },
      hasBackdrop: !!backdrop,
      obstacles: sprites.obstacles(),
    });
  }

  /** The browser copies a whole canvas for each frame, so this one leaves out the empty sides. */
  #cropActors(inset: number): void {
    const { canvas } = this.#actors;
    const { width, height } = this.#floor.canvas;
    canvas.width = width - 2 * inset;
    canvas.height = height;
    canvas.style.left = `${(100 * inset) / width}%`;
    canvas.style.width = `${(100 * canvas.width) / width}%`;
  }
}

/** A label over a snake's head. */
function drawName(pen: Pen, { x, y }: Point, name: string, scale: number): void {
  const { context, look } = pen;
  const label = (): void => {
    context.font = `700 13px ${look.font}`;
    context.textAlign = 'center';
    const half = context.measureText(name).width / 2 + 8;
    context.beginPath();
    context.roundRect(-half, -11, half * 2, 22, 11);
    pen.fill(look.text);
    context.fillStyle = look.background;
    context.fillText(name, 0, 4.5);
  };
  pen.at(x, y + (y < 2 ? 1 : -1) * (0.8 + scale * 12), label, 0, scale);
}
