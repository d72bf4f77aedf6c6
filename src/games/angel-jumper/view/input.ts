import { clamp } from '../../../kit/rules.js';
import {
  directionOf,
  type ArcadeInput,
  type ArcadeStage,
  type Point,
  type Pointer,
} from '../../../kit/view.js';
import { steerAt, type JumperTypes } from '../rules/index.js';
import { ANGEL_WIDTH, FULL_POWER, VIEW_WIDTH, type World } from '../rules/world.js';
import type { AskingWorld } from '../rules/row.js';
import type { JumperPainter } from './painter.js';
import type { Tilt } from './tilt.js';
import { toView } from './viewport.js';

const SIDES: Record<string, number | undefined> = { left: -1, right: 1 };
/** In `wrap`, a pointer this near an edge sends the angel through it. */
const DOORWAY = 24;
/** After a key, or a climb toward the bar, the mouse must go this far sideways before it steers. */
const TAKE_OVER_PX = 20;
/** A mouse that leaves this near the top has gone for a button. */
const TOP_PX = 40;

const sideOf = (code: string): number => SIDES[directionOf(code)!] ?? 0;

/**
 * Turns keys, pointer, stick and tilt into one steer. Events only say what is wanted and the ticks
 * do the moving, so the pace never depends on how often they come.
 */
export class JumperInput implements ArcadeInput {
  readonly #stage: ArcadeStage<JumperTypes>;
  readonly #painter: JumperPainter;
  readonly #tilt: Tilt;
  /** The pointers that are down, oldest first. As with keys, the last one steers. */
  readonly #held = new Set<Pointer>();
  /** Where the mouse wants the angel's middle, while nothing is held. */
  #mouseTarget?: number;
  #mouse?: Point;
  /** How much farther the mouse must go sideways before it steers. */
  #takeOverPx = 0;
  #stick = 0;
  /** What the player last asked for. Only a change is sent, so that a page's `act()` stands. */
  #asked = 0;
  #lastSteer = 0;

  constructor(stage: ArcadeStage<JumperTypes>, painter: JumperPainter, tilt: Tilt) {
    this.#stage = stage;
    this.#painter = painter;
    this.#tilt = tilt;
    stage.add(this);
  }

  /** Lets go of everything, so that the next tick stops whatever steer a pause or a save left. */
  phaseChanged(): void {
    this.#held.clear();
    this.#painter.rows?.input.interrupt();
    this.#mouseTarget = undefined;
    this.#stick = 0;
    this.#asked = this.#lastSteer = this.#stage.play.playing?.world?.steer ?? 0;
  }

  beforeTick(): void {
    const world = this.#stage.play.playing?.world;
    if (!world) return;
    // The page has steered: a mouse at rest must not pull against it.
    if (world.steer !== this.#lastSteer) this.#mouseTarget = undefined;
    const wanted = clamp(Math.trunc(this.#wanted(world)), -FULL_POWER, FULL_POWER);
    if (wanted !== this.#asked && this.#stage.act(steerAt(wanted))) this.#asked = wanted;
    this.#lastSteer = world.steer;
  }

  keyDown({ code }: KeyboardEvent): boolean {
    if (!sideOf(code)) return false;
    this.#takeOverPx = TAKE_OVER_PX;
    this.#aim();
    return true;
  }

  keyUp(): void {
    this.beforeTick();
  }

  padMove(_pad: number, x: number): void {
    this.#stick = Math.round(x * FULL_POWER);
    this.#takeOverPx = TAKE_OVER_PX;
    this.#aim();
  }

  hover(point?: Point): void {
    const last = this.#mouse ?? point;
    if (!point || !last) {
      // A mouse that overshoots the board at a side still means that edge.
      if (last && last.y < TOP_PX) this.#mouseTarget = undefined;
      return;
    }
    this.#mouse = point;
    const remaining = this.#takeOverPx + Math.max(0, last.y - point.y) - Math.abs(point.x - last.x);
    this.#takeOverPx = clamp(remaining, 0, TAKE_OVER_PX);
    if (!this.#takeOverPx) this.#mouseTarget = this.#viewX(point);
  }

  pointerDown(pointer: Pointer): void {
    this.#takeOverPx = 0;
    this.pointerMove(pointer);
  }

  pointerMove(pointer: Pointer): void {
    this.#held.add(pointer);
    this.#aim(pointer.event.pointerType === 'mouse' ? pointer : undefined);
  }

  /** A mouse goes on steering once its button is up. */
  pointerUp(pointer: Pointer): void {
    this.#held.delete(pointer);
    this.beforeTick();
  }

  pointerCancel(pointer: Pointer): void {
    this.#held.delete(pointer);
    this.#aim();
  }

  #viewX(point: Point): number {
    return toView(this.#stage.surface, point).x;
  }

  #aim(mouse?: Point): void {
    this.#mouseTarget = mouse && this.#viewX(mouse);
    this.beforeTick();
  }

  #wanted(world: World): number {
    const { angel, starts } = world;
    const key = [...this.#stage.heldKeys].map(sideOf).filter(Boolean).pop();
    const pointer = [...this.#held].pop();
    const target = pointer ? this.#viewX(pointer) : this.#mouseTarget;
    const lean = key ? key * FULL_POWER : this.#stick || this.#tilt.power;
    const atRow = this.#painter.rows?.input.steer(world as AskingWorld, lean, [...this.#held]);
    if (atRow !== undefined) return atRow;
    if (key || this.#stick || target === undefined) return lean;
    const offCentre = target - VIEW_WIDTH / 2;
    if (!starts.wrap && Math.abs(offCentre) > VIEW_WIDTH / 2 - DOORWAY) return offCentre;
    return clamp(target - ANGEL_WIDTH / 2, 0, VIEW_WIDTH - ANGEL_WIDTH) - angel.x;
  }
}
