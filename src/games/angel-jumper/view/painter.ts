import { clamp, type Arcade, type Change } from '../../../kit/rules.js';
import {
  Particles,
  createCanvas,
  freeCanvas,
  optional,
  type ArcadeStage,
  type Art,
  type PictureSlot,
  type Race,
} from '../../../kit/view.js';
import { AngelAnimator } from './angel-animator.js';
import { GOLD, Pen, WHITE } from './art/pen.js';
import { paintEmblem } from './art/emblem.js';
import { nearsHighPlaces } from './art/places.js';
import { drawScore } from './art/score.js';
import { skinOf } from './art/skins.js';
import { drawRush, drawWind, fillSky, stageOf, type Sky } from './art/sky.js';
import { WARNING } from './art/things.js';
import { Stamps } from './art/stamps.js';
import type { RowView } from './questions/row-view.js';
import type { RacePainter } from './race-painter.js';
import { scaleOf } from './viewport.js';
import { AHEAD } from '../rules/course.js';
import { STAR_POINTS, STOMP_POINTS } from '../rules/physics.js';
import type { JumperTypes } from '../rules/index.js';
import {
  ANGEL_HEIGHT,
  ANGEL_WIDTH,
  ENEMY_HEIGHT,
  PLATFORM_WIDTH,
  SCROLL_LINE,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type Thing,
} from '../rules/world.js';

/** What is kept for one size and look. */
interface Cache {
  pen: Pen;
  stamps: Stamps;
  farPen?: Pen;
  racePainter?: RacePainter;
  /** What the far sky shows. */
  stage?: number;
}

const optionalHighPlaces = optional(() => import('./art/high-places.js'));
const optionalRace = optional(() => import('./race-painter.js'));

/** The browser need not draw what is behind such a canvas, and copies it without blending. */
const OPAQUE = { alpha: false };
const TICKS_A_SECOND = 50;
const TUMBLE_MS = 1100;
/** How far the view follows a fall. */
const FALL_DEPTH = 900;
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

/** Draws the view, in a sky that fills the surface. */
export class JumperPainter {
  /** Set while a game with questions shows. */
  rows?: RowView;
  /** Set once the author has given one. */
  sprite?: PictureSlot;
  readonly #stage: ArcadeStage<JumperTypes>;
  readonly #particles = new Particles(() => this.#stage.look);
  readonly #context: CanvasRenderingContext2D;
  #cache?: Cache;
  #emblem?: HTMLCanvasElement;
  /** Looked up for each render, since that is too slow for each frame. */
  #best?: { height: number; label: string };
  #race?: Race<Arcade<JumperTypes>>;
  #angel = new AngelAnimator();
  /** Platforms that were just landed on. Their `y` is from the ground, not from the view. */
  #touched: (Thing & { tick: number })[] = [];
  /** The floor follows the view until the first point. */
  #floorHeight = 0;
  #lostAt = -Infinity;

  constructor(stage: ArcadeStage<JumperTypes>) {
    this.#stage = stage;
    this.#context = stage.surface.addCanvas(OPAQUE);
    stage.add(this);
  }

  /** Drops the pictures that were kept for the old size and look. */
  restyled(): void {
    this.released();
    this.#emblem = undefined;
  }

  released(): void {
    freeCanvas(this.#cache?.farPen?.context.canvas);
    this.#cache = undefined;
  }

  emblem(): HTMLCanvasElement | undefined {
    const { look, skin, surface } = this.#stage;
    if (!skinOf(look).isLively) return;
    const stamps = new Stamps(look, skin);
    const sprite = this.sprite?.picture?.canvas;
    return (this.#emblem ??= paintEmblem(stamps, surface.ratio, stamps.hero(sprite)));
  }

  shown(): void {
    const { skin } = this.#stage;
    if (skin.pictures('hero')[1] || skin.pictures('backdrop')[1]) this.restyled();
    this.#particles.clear();
    this.#angel = new AngelAnimator();
    this.#touched = [];
    this.#floorHeight = 0;
    this.#lostAt = -Infinity;
  }

  rendered(): void {
    const { play, t, redraw, optionals } = this.#stage;
    const { race } = play;
    if (race || this.#race) redraw();
    this.#race = race && optionals.ask(optionalRace) && race;
    const height = play.best?.height || undefined;
    if (height !== this.#best?.height) redraw();
    this.#best = height ? { height, label: t('best') } : undefined;
  }

  changed(
    { action, effect = [] }: Change<JumperTypes>,
    { world, ticks }: Arcade<JumperTypes>,
  ): void {
    if (action) return;
    const { look } = this.#stage;
    const { angel, height } = world;
    const burst = (x: number, y: number, reach: number, color: string, count?: number): void => {
      if (!skinOf(look).isLively) return;
      this.#particles.burst(x, y - height, reach, look.forcedColors ? look.text : color, count);
    };
    this.#angel.ticked(world);
    if (!world.score) this.#floorHeight = height;
    if (world.end) this.#lostAt = performance.now();
    if (world.end === 'enemy') burst(angel.x + ANGEL_WIDTH / 2, angel.y + 20, 80, GOLD, 14);
    if (world.boosted && ticks % 2)
      burst(angel.x + ANGEL_WIDTH / 2, angel.y + ANGEL_HEIGHT, 30, GOLD, 2);
    if (this.#touched[0]?.tick < ticks - CRUMBLE_TICKS) this.#touched.shift();
    for (const { type, x, y, id } of effect) {
      const points = POINTS[type];
      burst(x, y, points ? 50 : 34, points || type === 'spring' ? GOLD : WHITE, 8);
      if ((points || type === 'spring') && skinOf(look).isLively)
        this.#particles.ring(x, y - height, 46, WHITE);
      if (points) this.#particles.pop(x, y - height, 22, look.text, `+${points}`);
      if (angel.vy < 0 && y >= angel.y + ANGEL_HEIGHT) this.#angel.bounced(ticks, world.boosted);
      if (id === undefined) continue;
      const left = x - PLATFORM_WIDTH / 2;
      this.#touched.push({ id, x: left, y: y - height, vx: 0, kind: type, tick: ticks });
    }
  }

  /** `score` is as the player reads it. Returns whether anything is moving that the ticks do not drive. */
  draw(now: number, game: Arcade<JumperTypes>, blend: number, score?: string): boolean {
    const { world, ticks } = game;
    const { look, surface, skin: own } = this.#stage;
    const [context, scale, best] = [this.#context, scaleOf(surface), this.#best];
    const sprite = this.sprite?.picture?.canvas;
    const pixels = scale * surface.ratio;
    if (this.#cache?.pen.pixels !== pixels || this.#cache.pen.look !== look)
      this.#cache = { pen: new Pen(context, look, pixels), stamps: new Stamps(look, own) };
    const { pen, stamps } = this.#cache;
    const backdrop = look.forcedColors ? undefined : own.picture('backdrop');
    const skin = skinOf(look);
    const { angel, moved } = world;
    const behind = ticks && 1 - blend;
    const time = ticks - behind;
    const tumble = world.end ? clamp((now - this.#lostAt) / TUMBLE_MS, 0, 1) : 0;
    const fall = skin.isLively && !look.reducedMotion ? tumble : 0;
    // The view stops short of the ground, which is no longer there to land on.
    const depth = clamp(world.height - this.#floorHeight - 60, 0, FALL_DEPTH);
    const lag = moved.scroll * behind + depth * fall * fall * (3 - 2 * fall);
    const height = world.height - lag;
    const sky: Sky = {
      side: (surface.width / scale - VIEW_WIDTH) / 2,
      top: VIEW_HEIGHT - surface.height / scale,
      height,
      liftOff: Math.max(0, height - this.#floorHeight),
      seconds: look.reducedMotion ? 0 : time / TICKS_A_SECOND,
      wind: world.wind,
      hasBackdrop: !!backdrop,
    };
    if (skin.isLively && !backdrop && nearsHighPlaces(sky))
      sky.highPlaces = this.#stage.optionals.ask(optionalHighPlaces)?.HIGH_PLACES;
    const [left, top] = [sky.side, -sky.top].map((units) => Math.round(units * pixels));
    context.setTransform(pixels, 0, 0, pixels, left, top);
    const far = this.#farSky(this.#cache, sky, backdrop);
    context.save();
    context.resetTransform();
    context.drawImage(far, 0, 0);
    context.restore();
    if (!backdrop) skin.scenery(pen, sky);
    if (sky.wind && !world.end) drawWind(pen, sky, skin.wind);
    if (fall % 1) drawRush(pen, sky, fall);
    if (sky.side >= 1) skin.sides(pen, sky);
    if (best) pen.at(0, SCROLL_LINE + height - best.height, () => drawBest(pen, best.label));

    for (const thing of [...world.platforms, ...world.items, ...world.enemies]) {
      const y = thing.y - lag + (look.reducedMotion ? 0 : this.#dip(thing, time));
      const x = thing.x - thing.vx * behind;
      // A tall element shows the end of the course, where things would pop up.
      context.globalAlpha = clamp((y + AHEAD) / FADE_IN, 0, 1);
      const bob = 'factor' in thing ? undefined : 2 * Math.sin(4 * sky.seconds + thing.id);
      if (y > sky.top - ENEMY_HEIGHT && y < VIEW_HEIGHT + ENEMY_HEIGHT) {
        if (bob === undefined) pen.place(stamps.thing(thing), x, y);
        else pen.place(stamps.thing(thing), x + 15, y + 15 + bob);
      }
      context.globalAlpha = 1;
      if (y <= sky.top - ENEMY_HEIGHT && thing.kind === 'thundercloud' && !world.end)
        pen.place(WARNING, x, sky.top);
    }
    for (const thing of this.#touched) {
      const gone = Math.max(0, time - thing.tick) / CRUMBLE_TICKS;
      if (thing.kind !== 'breaking' && thing.kind !== 'vanishing') continue;
      pen.at(thing.x, thing.y + height, () => {
        pen.fade(1 - gone);
        if (thing.kind === 'vanishing') pen.place(stamps.thing(thing), 0, 0);
        else stamps.drawBroken(pen, thing.id, look.reducedMotion ? 0 : gone);
      });
    }
    const rows = this.rows?.draw(pen, game, height, now);
    if (this.#race) {
      const painter = (this.#cache.racePainter ??= new optionalRace.value!.RacePainter(pen));
      painter.draw(this.#race, sky, behind, stamps.hero(sprite));
    }
    if (score && skin.isLively) drawScore(pen, score, sky.top);
    let isMoving = false;
    pen.at(0, height, () => (isMoving = this.#particles.draw(context, now)));

    const [x, y] = [angel.x - moved.x * behind, angel.y - moved.y * behind - (rows?.lift ?? 0)];
    const drawActor = (): void => this.#angel.draw(pen, world, time, tumble, stamps.hero(sprite));
    if (world.starts.wrap || (x >= 0 && x <= VIEW_WIDTH - ANGEL_WIDTH)) pen.at(x, y, drawActor);
    else {
      pen.at(0, 0, () => {
        context.beginPath();
        context.rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT);
        context.clip();
        for (const shift of [0, x < 0 ? VIEW_WIDTH : -VIEW_WIDTH]) pen.at(x + shift, y, drawActor);
      });
    }
    return isMoving || !!rows?.isMoving || (!!world.end && tumble < 1);
  }

  /** What stands still, painted only when it changes. It stays off the page, where each frame would copy it again. */
  #farSky(cache: Cache, sky: Sky, backdrop?: Art): HTMLCanvasElement {
    const { look, pixels, context } = cache.pen;
    const { width, height } = context.canvas;
    const pen = (cache.farPen ??= new Pen(createCanvas(width, height, OPAQUE), look, pixels));
    const stage = backdrop ? 0 : stageOf(sky.height);
    if (stage !== cache.stage) {
      cache.stage = stage;
      fillSky(pen, look.background);
      pen.context.setTransform(context.getTransform());
      if (backdrop) backdrop.cover(pen.context);
      else skinOf(look).sky(pen, sky, stage);
    }
    return pen.context.canvas;
  }

  /** How far a platform gives under a landing. */
  #dip({ id }: Thing, time: number): number {
    const touched = this.#touched.find((thing) => thing.id === id);
    return touched ? 6 * Math.sin(Math.PI * clamp((time - touched.tick) / DIP_TICKS, 0, 1)) : 0;
  }
}
