import { directionOf } from '../../controllers/keys.js';
import type { Pointer } from '../../controllers/pointer.js';
import type { Point } from '../../controllers/surface.js';
import { clamp } from '../../core/numbers.js';
import type { ArcadeInput } from '../../element/arcade-element.js';
import { steerAt, type JumperAction } from './rules.js';
import { ANGEL_WIDTH, FULL_POWER, VIEW_WIDTH, type World } from './world.js';

export interface InputHost {
  world(): World | undefined;
  act(action: JumperAction): boolean;
  /** A point on the surface as an x in the view. */
  viewX(point: Point): number;
  heldKeys: Set<string>;
  tilt: { power: number };
}

const SIDES: Record<string, number | undefined> = { left: -1, right: 1 };
/** In `wrap`, a pointer this near an edge sends the angel through it. */
const DOORWAY = 24;

const sideOf = (code: string): number => SIDES[directionOf(code)!] ?? 0;

/**
 * Turns keys, pointer, stick and tilt into one steer. Events only say what is wanted and the ticks
 * do the moving, so the pace never depends on how often they come.
 */
export class JumperInput implements ArcadeInput {
  readonly #host: InputHost;
  /** Where the pointer wants the angel's middle. */
  #target?: number;
  #pointer?: Pointer;
  #stick = 0;
  /** What the player last asked for. Only a change is sent, so that a page's `act()` stands. */
  #asked = 0;
  #lastSteer = 0;

  constructor(host: InputHost) {
    this.#host = host;
  }

  /** Lets go of everything, so that the next tick stops whatever steer a pause or a save left. */
  release(): void {
    this.#target = this.#pointer = undefined;
    this.#stick = 0;
    this.#asked = this.#lastSteer = this.#host.world()?.steer ?? 0;
  }

  beforeTick(): void {
    const world = this.#host.world();
    if (!world) return;
    // The page has steered: a mouse at rest must not pull against it.
    if (world.steer !== this.#lastSteer && !this.#pointer) this.#target = undefined;
    const wanted = clamp(Math.trunc(this.#wanted(world)), -FULL_POWER, FULL_POWER);
    if (wanted !== this.#asked && this.#host.act(steerAt(wanted))) this.#asked = wanted;
    this.#lastSteer = world.steer;
  }

  keyDown({ code }: KeyboardEvent): boolean {
    if (!sideOf(code)) return false;
    this.#aim();
    return true;
  }

  keyUp(): void {
    this.beforeTick();
  }

  padMove(_pad: number, x: number): void {
    this.#stick = Math.round(x * FULL_POWER);
    this.#aim();
  }

  hover(point?: Point): void {
    // A mouse that overshoots the board still means the edge that it left by.
    if (point) this.#target = this.#host.viewX(point);
  }

  pointerDown(pointer: Pointer): void {
    this.#pointer = pointer;
    this.#aim(pointer);
  }

  pointerMove(pointer: Pointer): void {
    if (pointer === (this.#pointer ??= pointer)) this.#aim(pointer);
  }

  pointerUp(pointer: Pointer): void {
    if (pointer.event.pointerType === 'mouse') this.#pointer = undefined;
    else this.pointerCancel(pointer);
  }

  pointerCancel(pointer: Pointer): void {
    if (pointer !== this.#pointer) return;
    this.#pointer = undefined;
    this.#aim();
  }

  #aim(point?: Point): void {
    this.#target = point && this.#host.viewX(point);
    this.beforeTick();
  }

  #wanted({ angel, starts }: World): number {
    const key = [...this.#host.heldKeys].map(sideOf).filter(Boolean).pop();
    const target = this.#target;
    if (key) return key * FULL_POWER;
    if (this.#stick || target === undefined) return this.#stick || this.#host.tilt.power;
    const offCentre = target - VIEW_WIDTH / 2;
    if (!starts.wrap && Math.abs(offCentre) > VIEW_WIDTH / 2 - DOORWAY) return offCentre;
    return clamp(target - ANGEL_WIDTH / 2, 0, VIEW_WIDTH - ANGEL_WIDTH) - angel.x;
  }
}
