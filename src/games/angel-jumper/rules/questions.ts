import { asking, dealQuiz, range, type ArcadeRules } from '../../../kit/rules.js';
import { jumperRules, type JumperTypes, type RowSnapshot } from './index.js';
import { step } from './physics.js';
import { CHARGE_TICKS, arrive, grade, leap, nextRow, stepAtRow } from './row-physics.js';
import { ROW_HEIGHT, flip, homeOf, layRow, padOf, widthOf, type AskingWorld } from './row.js';
import { ANGEL_HEIGHT, type TickEvent } from './world.js';

export const MISHAP_POINTS = 25;
/** How fast the angel is flown to a row that has been answered from afar. */
const CARRY_SPEED = 30;
/** The first climb counts from here, so that its row is out of sight at the start. */
const FIRST_ALTITUDE = 200;

const [base] = jumperRules;

/** A step of the usual game, but for its end: the angel is lent a shield, and pays for using it. */
function stepSafely(world: AskingWorld): TickEvent[] | undefined {
  let hasShield = world.shield;
  world.shield = true;
  const happened = step(world);
  for (const { type } of happened ?? []) {
    if (type === 'shield') hasShield = true;
    if (type !== 'saved') continue;
    if (!hasShield) {
      world.mishaps++;
      // With no points at all, the ground would be back.
      world.score = Math.max(Math.min(world.score, 1), world.score - MISHAP_POINTS);
    }
    hasShield = false;
  }
  world.shield = hasShield;
  // A second mishap in one tick finds the shield gone.
  delete world.end;
  return happened;
}

function climb(world: AskingWorld): TickEvent[] | undefined {
  const { angel, row } = world;
  if (row.verdict) {
    angel.vy = Math.min(angel.vy, -CARRY_SPEED);
    world.boosted = true;
  }
  const happened = stepSafely(world);
  if (world.moved.scroll) layRow(world, row);
  if (flip(world, angel.y + ANGEL_HEIGHT) >= (row.floor.altitude ?? Infinity)) arrive(world);
  return happened;
}

function snapshotRow(world: AskingWorld): RowSnapshot | null {
  const { row, steer } = world;
  const { stage, aim = null, steady, floor } = row;
  if (floor.altitude === undefined) return null;
  const width = widthOf(row);
  return {
    stage,
    y: flip(world, floor.altitude + ROW_HEIGHT),
    floor: flip(world, floor.altitude),
    home: homeOf(row),
    answers: range(row.choices.length).map((at) => ({ x: at * width, width, pad: padOf(row, at) })),
    aim,
    charge: stage === 'open' && aim !== null && !steer ? steady / CHARGE_TICKS : 0,
  };
}

export const askingRules = asking<JumperTypes, ArcadeRules<JumperTypes>>(base, {
  deal(deal): AskingWorld {
    const quiz = dealQuiz(deal);
    return { ...base.deal(deal), quiz, row: nextRow({ quiz }, FIRST_ALTITUDE), mishaps: 0 };
  },

  steer(world: AskingWorld, action) {
    const verdict = base.steer(world, action);
    if (verdict === 'taken') world.row.steady = 0;
    return verdict;
  },

  tick(world: AskingWorld) {
    world.row.ticks++;
    const happened = world.row.stage === 'climbing' ? climb(world) : stepAtRow(world);
    world.level = 1 + Math.floor(world.score / 100);
    return happened;
  },

  // It is graded at once. The angel then goes to that answer, as if it had been steered there.
  answer(world: AskingWorld, choice) {
    grade(world, choice);
    if (world.row.stage !== 'climbing') leap(world, choice);
    return undefined;
  },

  snapshot: (world: AskingWorld) => ({ ...base.snapshot(world), row: snapshotRow(world) }),
});
