import type { Look } from '../../controllers/look.js';
import type { Particles } from '../../controllers/particles.js';
import type { Point, Surface } from '../../controllers/surface.js';
import type { Arcade } from '../../core/arcade.js';
import { clamp } from '../../core/numbers.js';
import { Actor } from './actor.js';
import { GOLD, Pen, WHITE } from './art/pen.js';
import { drawSides } from './art/sides.js';
import { drawSky, type Sky } from './art/sky.js';
import { WARNING, drawShards, drawThing } from './art/things.js';
import { AHEAD } from './course.js';
import { STAR_POINTS, STOMP_POINTS } from './physics.js';
import type { JumperTypes } from './rules.js';
import {
  ANGEL_HEIGHT,
  ANGEL_WIDTH,
  ENEMY_HEIGHT,
  PLATFORM_WIDTH,
  SCROLL_LINE,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type Happening,
  type Thing,
} from './world.js';

/** What a frame needs besides the game. */
export interface Moment {
  now: number;
  blend: number;
  look: Look;
  best?: { height: number; label: string };
  sprite?: HTMLCanvasElement;
}

const TICKS_A_SECOND = 50;
const TUMBLE_MS = 1100;
const CRUMBLE_TICKS = 22;
const FADE_IN = 50;
const DIP_TICKS = 12;
const POINTS: Partial<Record<string, number>> = { star: STAR_POINTS, stomp: STOMP_POINTS };

/** The line at the best height so far, with a flag. */
function drawBest(pen: Pen, label: string): void {
  const { context, look } = pen;
  context.setLineDash([7, 7]);
  pen.line(`M0 0H${VIEW_WIDTH}`, '#e8467c', 2);
  context.setLineDash([]);
  context.font = `700 13px ${look.font}`;
  const width = Math.ceil(context.measureText(label).width) + 14;
  pen.solid(`M${VIEW_WIDTH}-10h${-width}l-8 10 8 10h${width}z`, '#c8245f', WHITE);
  context.fillStyle = look.forcedColors ? look.text : WHITE;
  context.textAlign = 'right';
  context.fillText(label, VIEW_WIDTH - 8, 4.5);
}

/** Draws the 320 × 500 view as large as it fits, in the middle of a sky that fills the surface. */
export class JumperView {
  readonly #surface: Surface;
  readonly #particles: Particles;
  readonly #context: CanvasRenderingContext2D;
  #pen?: Pen;
  #actor = new Actor();
  /** Platforms that were just landed on. Their `y` is from the ground, not from the view. */
  #touched: (Thing & { tick: number })[] = [];
  /** The floor follows the view until the first point. */
  #floorHeight = 0;
  #lostAt = -Infinity;

  constructor(surface: Surface, particles: Particles) {
    this.#surface = surface;
    this.#particles = particles;
    this.#context = surface.addCanvas();
  }

  viewX({ x }: Point): number {
    return (x - this.#surface.width / 2) / this.#scale + VIEW_WIDTH / 2;
  }

  /** Drops the pictures that were kept for the old size and look. */
  restyle(): void {
    this.#pen = undefined;
  }

  reset(): void {
    this.#actor = new Actor();
    this.#touched = [];
    this.#floorHeight = 0;
    this.#lostAt = -Infinity;
  }

  ticked({ world, ticks }: Arcade<JumperTypes>, happened: Happening[], look: Look): void {
    const { angel, height } = world;
    const burst = (x: number, y: number, reach: number, color: string, count?: number): void => {
      if (look.classic) return;
      this.#particles.burst(x, y - height, reach, look.forcedColors ? look.text : color, count);
    };
    this.#actor.ticked(world);
    if (!world.score) this.#floorHeight = height;
    if (world.end) this.#lostAt = performance.now();
    if (world.boosted && ticks % 2)
      burst(angel.x + ANGEL_WIDTH / 2, angel.y + ANGEL_HEIGHT, 30, GOLD, 2);
    if (this.#touched[0]?.tick < ticks - CRUMBLE_TICKS) this.#touched.shift();
    for (const { type, x, y, id } of happened) {
      const points = POINTS[type];
      burst(x, y, points ? 50 : 34, points || type === 'spring' ? GOLD : WHITE, 8);
      if (points) this.#particles.pop(x, y - height, 22, look.text, `+${points}`);
      if (angel.vy < 0 && y >= angel.y + ANGEL_HEIGHT) this.#actor.bounced(ticks, world.boosted);
      if (id === undefined) continue;
      const left = x - PLATFORM_WIDTH / 2;
      this.#touched.push({ id, x: left, y: y - height, vx: 0, kind: type, tick: ticks });
    }
  }

  /** Returns whether anything is moving that the ticks do not drive. */
  draw({ world, ticks }: Arcade<JumperTypes>, { now, blend, look, best, sprite }: Moment): boolean {
    const [context, surface, scale] = [this.#context, this.#surface, this.#scale];
    const pixels = scale * surface.ratio;
    if (this.#pen?.pixels !== pixels || this.#pen.look !== look)
      this.#pen = new Pen(context, look, pixels);
    const pen = this.#pen;
    const { angel, moved } = world;
    const behind = ticks && 1 - blend;
    const time = ticks - behind;
    const lag = moved.scroll * behind;
    const height = world.height - lag;
    const sky: Sky = {
      side: (surface.width / scale - VIEW_WIDTH) / 2,
      top: VIEW_HEIGHT - surface.height / scale,
      height,
      liftOff: Math.max(0, height - this.#floorHeight),
      seconds: look.reducedMotion ? 0 : time / TICKS_A_SECOND,
      wind: world.wind,
    };
    const [left, top] = [sky.side, -sky.top].map((units) => Math.round(units * pixels));
    context.setTransform(pixels, 0, 0, pixels, left, top);
    drawSky(pen, sky);
    drawSides(pen, sky);
    if (best) pen.at(0, SCROLL_LINE + height - best.height, () => drawBest(pen, best.label));

    for (const thing of [...world.platforms, ...world.items, ...world.enemies]) {
      const y = thing.y - lag + (look.reducedMotion ? 0 : this.#dip(thing, time));
      const x = thing.x - thing.vx * behind;
      // A tall element shows the end of the course, where things would pop up.
      context.globalAlpha = clamp((y + AHEAD) / FADE_IN, 0, 1);
      if (y > sky.top - ENEMY_HEIGHT) drawThing(pen, thing, x, y, sky.seconds);
      context.globalAlpha = 1;
      if (y <= sky.top - ENEMY_HEIGHT && thing.kind === 'thundercloud')
        pen.place(WARNING, x, sky.top);
    }
    for (const thing of this.#touched) {
      const gone = Math.max(0, time - thing.tick) / CRUMBLE_TICKS;
      if (thing.kind !== 'breaking' && thing.kind !== 'vanishing') continue;
      pen.at(thing.x, thing.y + height, () => {
        pen.fade(1 - gone);
        if (thing.kind === 'vanishing') drawThing(pen, thing, 0, 0);
        else drawShards(pen, look.reducedMotion ? 0 : gone);
      });
    }
    let isMoving = false;
    pen.at(0, height, () => (isMoving = this.#particles.draw(context, now)));

    const tumble = world.end ? clamp((now - this.#lostAt) / TUMBLE_MS, 0, 1) : 0;
    const [x, y] = [angel.x - moved.x * behind, angel.y - moved.y * behind];
    const drawActor = (): void => this.#actor.draw(pen, world, time, tumble, sprite);
    if (world.starts.wrap || (x >= 0 && x <= VIEW_WIDTH - ANGEL_WIDTH)) pen.at(x, y, drawActor);
    else {
      pen.at(0, 0, () => {
        context.beginPath();
        context.rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT);
        context.clip();
        for (const shift of [0, x < 0 ? VIEW_WIDTH : -VIEW_WIDTH]) pen.at(x + shift, y, drawActor);
      });
    }
    return isMoving || (!!world.end && tumble < 1);
  }

  get #scale(): number {
    return Math.min(this.#surface.width / VIEW_WIDTH, this.#surface.height / VIEW_HEIGHT);
  }

  /** How far a platform gives under a landing. */
  #dip({ id }: Thing, time: number): number {
    const touched = this.#touched.find((thing) => thing.id === id);
    return touched ? 6 * Math.sin(Math.PI * clamp((time - touched.tick) / DIP_TICKS, 0, 1)) : 0;
  }
}
