import type { Point, Pointer, Surface } from '../../../../kit/view.js';
import {
  ROW_HEIGHT,
  aimAt,
  choiceOver,
  flip,
  homeOf,
  padOf,
  type AskingWorld,
} from '../../rules/row.js';
import { ANGEL_WIDTH, FULL_POWER, VIEW_WIDTH } from '../../rules/world.js';
import { toView } from '../viewport.js';
import { PAD_DEPTH, SIGN_HEIGHT } from './art.js';

/** A stick or a tilt that is weaker than this is a hand at rest. */
const LEAST_LEAN = 3;
/** A finger this near a wall holds that side. */
const EDGE = 24;
/** How far off a sign, or off the middle of its letter, a tap still counts. */
const REACH = { sign: 12, pad: 24 };

/** Steers at a row. A mouse that only hovers is ignored, since it crosses the answers on its way to the buttons. */
export class RowInput {
  /** Where the angel's middle is heading, and where it heads once the pointer is up. */
  #target?: number;
  #afterLift?: number;
  /** Those that were down before the row opened, and so are not meant for an answer. */
  readonly #leftOver = new WeakSet<Pointer>();
  #isInterrupted = false;
  readonly #surface: Surface;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  /** A pause lets go of the steering wherever the angel is, so it goes home. */
  interrupt(): void {
    this.#isInterrupted = true;
  }

  /** The speed to steer at, or nothing on the climb. `lean` is that of keys, stick or tilt. */
  steer(world: AskingWorld, lean: number, pointers: Pointer[]): number | undefined {
    const { row, angel } = world;
    const isLeaning = Math.abs(lean) >= LEAST_LEAN;
    if (this.#isInterrupted) this.#afterLift = homeOf(row);
    this.#isInterrupted = false;
    if (row.stage !== 'open' || isLeaning) {
      for (const pointer of pointers) this.#leftOver.add(pointer);
      this.#afterLift = undefined;
      if (row.stage !== 'climbing') return isLeaning ? lean : 0;
      return;
    }
    const pointer = pointers.filter((other) => !this.#leftOver.has(other)).pop();
    if (pointer) this.#point(world, toView(this.#surface, pointer));
    else this.#target = this.#afterLift;
    const speed = this.#target === undefined ? 0 : this.#target - angel.x - ANGEL_WIDTH / 2;
    if (Math.abs(speed) < 1) this.#afterLift = undefined;
    return speed;
  }

  /** A tap on an answer or its letter is enough. Elsewhere, the finger must stay until the angel is there. */
  #point(world: AskingWorld, { x, y }: Point): void {
    const { row } = world;
    const floor = flip(world, row.floor.altitude!);
    const offCentre = x - VIEW_WIDTH / 2;
    const isOnSign =
      Math.abs(offCentre) <= VIEW_WIDTH / 2 &&
      Math.abs(y - floor + ROW_HEIGHT - SIGN_HEIGHT / 2) <= SIGN_HEIGHT / 2 + REACH.sign;
    const choice = isOnSign ? choiceOver(row, x) : aimAt(row, x);
    const pad = choice === undefined ? homeOf(row) : padOf(row, choice);
    const isTapped = isOnSign || Math.hypot(x - pad, y - floor - PAD_DEPTH) <= REACH.pad;
    const holdsSide = !isTapped && Math.abs(offCentre) > VIEW_WIDTH / 2 - EDGE;
    this.#target = holdsSide ? x + Math.sign(offCentre) * FULL_POWER : pad;
    this.#afterLift = isTapped ? pad : homeOf(row);
  }
}
