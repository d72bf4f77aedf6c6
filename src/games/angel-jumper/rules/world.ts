import type { ArcadeWorld, Random } from '../../../kit/rules.js';

// Positions are top-left corners in the view, y down; speeds are in pixels a tick.
export const VIEW_WIDTH = 320;
export const VIEW_HEIGHT = 500;
export const ANGEL_WIDTH = 65;
export const ANGEL_HEIGHT = 95;
export const PLATFORM_WIDTH = 70;
export const ENEMY_WIDTH = 50;
export const ENEMY_HEIGHT = 36;
export const ITEM_SIZE = 30;
/** The angel's highest place: 40% of the way down the view. */
export const SCROLL_LINE = 200;
export const JUMP_SPEED = 17;
export const FULL_POWER = 5;
/** How far an enemy roams from its own edge of the view. */
export const PATROL = 130;

export const MODES = ['wrap', 'crumble', 'powerups', 'storm', 'adventure'] as const;
export type Mode = (typeof MODES)[number];
export type Feature = Exclude<Mode, 'adventure'>;

export const COURSES = ['classic', 'rising'] as const;
export type CourseName = (typeof COURSES)[number];

export type PlatformKind = 'normal' | 'spring' | 'breaking' | 'vanishing';
export type ItemKind = 'star' | 'shield' | 'wings';

/** With questions: where the angel is on its way through a row of answers. */
export type RowStage = 'climbing' | 'arriving' | 'open' | 'leaping' | 'falling';

export interface Thing<Kind extends string = string> {
  id: number;
  x: number;
  y: number;
  vx: number;
  kind: Kind;
}

export interface Platform extends Thing<PlatformKind> {
  /** Its pace for each 100 points, where that grows. The sign is its direction. */
  factor: number;
}

export interface Enemy extends Thing<'thundercloud'> {
  /** The left end of its patrol. */
  from: number;
}

/** What the generator remembers between rungs. */
export interface Course {
  random: Record<'platforms' | 'crumble' | 'items' | 'enemies' | 'wind', Random>;
  rungs: number;
  nextId: number;
  lastX: number;
  lastKind: PlatformKind;
  /** Rungs left before the next enemy, and whether it will keep to the left. */
  untilEnemy: number;
  enemyOnLeft: boolean;
}

/** What the rising course keeps, besides a `Course`. An altitude is a height over the ground. */
export interface Rising {
  ticks: number;
  /** How far the camera has yet to scroll. */
  lag: number;
  /** The altitude of the next rung, and its gap from the last. */
  altitude: number;
  gap: number;
  /** The altitude from which the next of each is due. */
  due: Record<'spring' | 'prize' | 'enemy' | 'bridge', number>;
  /** How many more rungs the present bridge has. */
  bridgeRungs: number;
  /** Whether the last rung moves. */
  lastMoves: boolean;
}

export interface World extends ArcadeWorld {
  angel: { x: number; y: number; vy: number };
  /** The signed steering power, from -5 to 5. */
  steer: number;
  /** How far the view has scrolled. */
  height: number;
  /** The height at which each feature begins: Infinity for never. */
  starts: Record<Feature, number>;
  /** From the lowest up. They reach a little past both ends of the view. */
  platforms: Platform[];
  enemies: Enemy[];
  items: Thing<ItemKind>[];
  shield: boolean;
  /** Ticks of flight left. */
  flight: number;
  /** Rising from a spring or on wings: too fast to dodge, so enemies give way. */
  boosted: boolean;
  wind: number;
  gust: { wind: number; ticks: number };
  course: Course;
  /** Absent on the classic course. */
  rising?: Rising;
  /** The angel's and the view's motion in the last tick, for drawing between ticks. */
  moved: { x: number; y: number; scroll: number };
}

/** Something that happened in a tick, and the middle of where it did. */
export interface TickEvent {
  type: PlatformKind | ItemKind | 'floor' | 'stomp' | 'saved';
  x: number;
  y: number;
  id?: number;
}
