import {
  arcadeEngine,
  arcadeFields,
  arcadeLimits,
  isIndex,
  keywordField,
  questionsField,
  wordsField,
  type ArcadeLimits,
  type ArcadeRules,
  type ValuesOf,
} from '../../../kit/rules.js';
import { createCourse, extendCourse } from './course.js';
import { step } from './physics.js';
import { createRising, extendRising } from './rising-course.js';
import { RISING_ADVENTURE } from './rising-plan.js';
import {
  ANGEL_HEIGHT,
  ANGEL_WIDTH,
  COURSES,
  FULL_POWER,
  JUMP_SPEED,
  MODES,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type CourseName,
  type Feature,
  type TickEvent,
  type ItemKind,
  type Mode,
  type PlatformKind,
  type RowStage,
  type Thing,
  type World,
} from './world.js';

const jumperFields = {
  ...arcadeFields,
  mode: wordsField(MODES, null),
  course: keywordField(COURSES),
  questions: questionsField,
};

export interface JumperAction {
  type: 'steer';
  to: 'left' | 'right' | 'none';
  /** Pixels a tick, from 1 to 5 (the default). */
  power?: number;
}

/** A question's row of answers. */
export interface RowSnapshot {
  /** Steering chooses an answer only while it is `open`. */
  stage: RowStage;
  /** The top of the answers, and of the floor under them. */
  y: number;
  floor: number;
  /** Where the angel's middle is under no answer. */
  home: number;
  /** In the order of `question.choices`. `pad` is where the angel's middle stops for it. */
  answers: { x: number; width: number; pad: number }[];
  /** The answer that the angel is under, or leaps to. */
  aim: number | null;
  /** From 0 to 1, at which it leaps. */
  charge: number;
}

export interface JumperSnapshot {
  angel: World['angel'];
  /** The steering in force, in pixels a tick: negative is left. */
  steer: number;
  /** How far the view has scrolled, in pixels. */
  height: number;
  /** The modes in force at this height. */
  modes: Feature[];
  /** Those in view, from the lowest up. */
  platforms: Thing<PlatformKind>[];
  /** Those in view, or about to be. */
  enemies: Thing<'thundercloud'>[];
  items: Thing<ItemKind>[];
  wind: number;
  shield: boolean;
  /** Ticks of flight left. */
  flight: number;
  /** Whether the angel is rising from a spring or on wings, and so cannot be hurt. */
  boosted: boolean;
  /** Only with questions. It is `null` until the row is near. */
  row?: RowSnapshot | null;
}

export interface JumperTypes {
  values: ValuesOf<typeof jumperFields>;
  options: ArcadeLimits & { mode: Mode[]; course?: CourseName };
  setup: object;
  world: World;
  action: JumperAction;
  snapshot: JumperSnapshot;
  effect: TickEvent[];
}

/** The height at which `adventure` brings in each mode, on the classic course. */
const ADVENTURE: Record<Feature, number> = { wrap: 0, powerups: 1000, crumble: 3000, storm: 6000 };
const FEATURES = Object.keys(ADVENTURE) as Feature[];

/** The action that steers at `speed` pixels a tick, or as near to that as steering goes. */
export function steerAt(speed: number): JumperAction {
  const power = Math.min(FULL_POWER, Math.round(Math.abs(speed)));
  return power
    ? { type: 'steer', to: speed < 0 ? 'left' : 'right', power }
    : { type: 'steer', to: 'none' };
}

function visible<Kind extends string>(things: Thing<Kind>[], top = 0): Thing<Kind>[] {
  return things
    .filter(({ y }) => y >= top && y < VIEW_HEIGHT)
    .map(({ id, x, y, vx, kind }) => ({ id, x, y, vx, kind }));
}

const version1: ArcadeRules<JumperTypes> = {
  game: 'angel-jumper',
  version: 1,
  fields: jumperFields,
  releasedOptions: ['timeLimit', 'goal', 'speed', 'mode'],
  codes: { steer: ['s', 'to', 'power'] },

  resolve: (values) => ({
    ...arcadeLimits(values),
    mode: values.mode ?? [],
    course: values.course,
  }),

  deal({ seed, options: { mode, course } }): World {
    const starts = { ...(course === 'rising' ? RISING_ADVENTURE : ADVENTURE) };
    for (const feature of FEATURES) {
      if (mode.includes(feature)) starts[feature] = 0;
      else if (!mode.includes('adventure')) starts[feature] = Infinity;
    }
    const world: World = {
      score: 0,
      level: 1,
      angel: { x: (VIEW_WIDTH - ANGEL_WIDTH) / 2, y: VIEW_HEIGHT - ANGEL_HEIGHT, vy: -JUMP_SPEED },
      steer: 0,
      height: 0,
      starts,
      platforms: [],
      enemies: [],
      items: [],
      shield: false,
      flight: 0,
      boosted: false,
      wind: 0,
      gust: { wind: 0, ticks: 150 },
      course: createCourse(seed),
      moved: { x: 0, y: 0, scroll: 0 },
    };
    if (course === 'rising') extendRising(world, (world.rising = createRising(world)));
    else extendCourse(world);
    return world;
  },

  readAction({ type, to, power = FULL_POWER }): JumperAction | undefined {
    if (type !== 'steer' || (to !== 'left' && to !== 'right' && to !== 'none')) return;
    if (!isIndex(power, FULL_POWER + 1) || (!power && to !== 'none')) return;
    return to === 'none' || power === FULL_POWER ? { type, to } : { type, to, power };
  },

  steer(world, { to, power = FULL_POWER }): 'taken' | 'same' {
    const steer = to === 'none' ? 0 : to === 'left' ? -power : power;
    if (steer === world.steer) return 'same';
    world.steer = steer;
    return 'taken';
  },

  tick: step,
  tickMs: () => 20,

  snapshot: (world) => ({
    angel: { ...world.angel },
    steer: world.steer,
    height: world.height,
    modes: FEATURES.filter((feature) => world.height >= world.starts[feature]),
    platforms: visible(world.platforms),
    enemies: visible(world.enemies, -Infinity),
    items: visible(world.items),
    wind: world.wind,
    shield: world.shield,
    flight: world.flight,
    boosted: world.boosted,
  }),
};

/** Every released version, the newest last. */
export const jumperRules = [version1];

export const jumperEngine = arcadeEngine(jumperRules);
