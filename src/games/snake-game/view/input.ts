import type { Direction } from '../../../kit/rules.js';
import {
  WASD_KEYS,
  directionOf,
  type ArcadeInput,
  type ArcadeStage,
  type Point,
  type Pointer,
} from '../../../kit/view.js';
import { isDuel } from '../rules/options.js';
import type { SnakeAction, SnakeTypes } from '../rules/index.js';
import type { SnakePainter } from './painter.js';

/** How far a finger travels before it has made a stroke, in CSS pixels. */
const STROKE_PX = 14;
/** A stroke nearer the diagonal than this is no turn, so that a sloppy one does not zigzag. */
const STROKE_BIAS = 1.3;
const STICK_THRESHOLD = 0.5;

function directionAlong(isAcross: boolean, dx: number, dy: number): Direction {
  if (isAcross) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

export class SnakeInput implements ArcadeInput {
  readonly #stage: ArcadeStage<SnakeTypes>;
  readonly #painter: SnakePainter;
  readonly #act: (action: SnakeAction) => void;
  /** Where each finger's present stroke began, and what its last one said. */
  readonly #strokes = new WeakMap<Pointer, Point & { to?: Direction }>();
  readonly #pads: { isAcross: boolean; to?: Direction }[] = [];

  constructor(
    stage: ArcadeStage<SnakeTypes>,
    painter: SnakePainter,
    act: (action: SnakeAction) => void,
  ) {
    this.#act = act;
    this.#stage = stage;
    this.#painter = painter;
  }

  keyDown({ code, repeat }: KeyboardEvent): boolean {
    const to = directionOf(code);
    if (to && !repeat) this.#steer(to, code in WASD_KEYS);
    return !!to;
  }

  /** A finger that stays down steers at each change of direction, so one thumb is enough. */
  pointerMove(pointer: Pointer): void {
    const { x, y } = pointer;
    const stroke: Point & { to?: Direction } = this.#strokes.get(pointer) ?? pointer.start;
    const [across, along] = [Math.abs(x - stroke.x), Math.abs(y - stroke.y)];
    const longer = Math.max(across, along);
    if (longer < STROKE_PX) return;
    const isClear = !stroke.to || longer > Math.min(across, along) * STROKE_BIAS;
    const to = isClear ? directionAlong(across > along, x - stroke.x, y - stroke.y) : stroke.to!;
    this.#strokes.set(pointer, { x, y, to });
    if (to !== stroke.to) this.#steer(to, this.#isOnLeft(pointer));
  }

  pointerUp(pointer: Pointer): void {
    if (this.#strokes.has(pointer)) return;
    const { x, y, start, dragged } = pointer;
    const isSecond = this.#isOnLeft(pointer);
    const { options, world } = this.#stage.play.game!;
    const { way, turns, head } = world.snakes[this.#player(isSecond)];
    const box = this.#painter.boxOf(options, head);
    // A short flick goes its own way. A tap turns toward its side of the snake, or sets a resting one off.
    const from = dragged ? start : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const [dx, dy] = [x - from.x, y - from.y];
    const isAcross =
      dragged || world.isResting ? Math.abs(dx) > Math.abs(dy) : (turns.at(-1) ?? way) % 2 === 0;
    this.#steer(directionAlong(isAcross, dx, dy), isSecond);
  }

  padMove(pad: number, x: number, y: number): void {
    const before = this.#pads[pad];
    const [across, along] = [Math.abs(x), Math.abs(y)];
    const [isAcross, isAlong] = [across > STICK_THRESHOLD, along > STICK_THRESHOLD];
    // On a D-pad's diagonal, the newer button wins.
    const prefersAcross = across === along ? !before?.isAcross : across > along;
    const to = isAcross || isAlong ? directionAlong(prefersAcross, x, y) : undefined;
    this.#pads[pad] = { isAcross, to };
    if (to && to !== before?.to) this.#steer(to, pad % 2 === 1);
  }

  #isOnLeft({ start }: Pointer): boolean {
    return start.x < this.#stage.surface.width / 2;
  }

  /** Outside a duel, the second set of controls steers the one snake too. */
  #player(isSecond: boolean): number {
    return +(isSecond && isDuel(this.#stage.play.game!.world.mode));
  }

  #steer(to: Direction, isSecond: boolean): void {
    this.#act({ type: 'steer', to, player: this.#player(isSecond) });
  }
}
