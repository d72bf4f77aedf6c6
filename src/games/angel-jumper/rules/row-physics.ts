// How the angel moves from a row's floor until it is thrown on. Why no answer is hit by accident:
// - Whatever brings the angel, it is stopped over the floor and taken home, and the wind drops.
// - Steering counts again only once it has been let go of.
// - The angel leaps only after it has been steered under an answer, and then left there for a while.
// - A side that is held for long takes the angel home again.
import { clamp } from '../../../kit/rules.js';
import { launch, moveSideways, scroll } from './physics.js';
import {
  ROW_HEIGHT,
  aimAt,
  flip,
  homeOf,
  layRow,
  middleOf,
  type AskingWorld,
  type Row,
} from './row.js';
import { ANGEL_HEIGHT, ANGEL_WIDTH, VIEW_WIDTH, type RowStage, type TickEvent } from './world.js';

export const RIGHT_POINTS = 50;
/** How long the angel stays under an answer before it leaps. */
export const CHARGE_TICKS = 60;
/** A row opens after a second, which is time to notice it, and once the steering has rested. */
const ARRIVAL_TICKS = 50;
const REST_TICKS = 20;
/** A side that is held for this long is not meant for an answer. */
const HOLD_TICKS = 125;
const HOP_SPEED = 9;
/** The fastest that the angel goes on rising once it is over the floor. */
const ARRIVAL_SPEED = 10;
const HOMING_SPEED = 6;
/** A leap lasts long enough, and is fast enough sideways, to cross the view. */
const LEAP = { least: 10, sideways: 14, over: 30 };
/** From the right answer, and from the floor after a wrong one. */
const THROW_SPEED = { right: 44, wrong: 37 };
/** Where the view keeps the floor. It looks up for a leap. */
const FLOOR_Y = { waiting: 430, leaping: 465 };
const EASING = 6;
/** A throw comes down on a ledge at most this far below its peak, which is still in view. */
const LANDING_DROP = 190;
/** From that ledge up to the next floor, which takes a few jumps. */
const CLIMB = 600;

function enter(row: Row, stage: RowStage): void {
  row.stage = stage;
  row.ticks = row.steady = 0;
}

/** Asks the next question, and plans its row: `CLIMB` over an altitude. */
export function nextRow({ quiz }: Pick<AskingWorld, 'quiz'>, altitude: number): Row {
  quiz.ask();
  const { choices } = quiz.asked!;
  return { stage: 'climbing', ticks: 0, choices, floor: { due: altitude + CLIMB }, steady: 0 };
}

export function grade(world: AskingWorld, given: number): void {
  const { quiz, row } = world;
  const { index, isRight } = quiz.answer(given);
  row.verdict = { given, right: row.choices.indexOf(quiz.list[index].right) };
  if (isRight) world.score += RIGHT_POINTS;
}

/** Sends the angel to an answer, from wherever it is. */
export function leap(world: AskingWorld, choice: number): void {
  const { angel, row } = world;
  const below = angel.y + ANGEL_HEIGHT - flip(world, row.floor.altitude! + ROW_HEIGHT);
  const speed = Math.ceil(Math.sqrt(2 * Math.max(0, below + LEAP.over)));
  angel.vy = -Math.max(LEAP.least, speed);
  row.aim = choice;
  enter(row, 'leaping');
}

export function arrive(world: AskingWorld): void {
  const { angel, row, rising } = world;
  world.flight = world.wind = 0;
  world.boosted = false;
  if (rising) rising.lag = 0;
  angel.vy = Math.max(angel.vy, -ARRIVAL_SPEED);
  if (row.verdict) leap(world, row.verdict.given);
  else enter(row, 'arriving');
}

function throwOn(world: AskingWorld, from: number, speed: number): void {
  const due = flip(world, from) + (speed * (speed + 1)) / 2 - LANDING_DROP;
  launch(world, from, speed);
  world.passed = world.row;
  world.row = { ...nextRow(world, due), landing: { due } };
}

/** Steering moves the angel only while the row is open, and never through a wall. */
function moveAcross(world: AskingWorld): void {
  const { angel, moved, row, steer } = world;
  const { x } = angel;
  const toward = (middle: number, speed: number): number =>
    x + clamp(middle - ANGEL_WIDTH / 2 - x, -speed, speed);
  moveSideways(world);
  if (row.stage === 'open') angel.x = clamp(x + steer, 0, VIEW_WIDTH - ANGEL_WIDTH);
  else if (row.stage === 'arriving') angel.x = toward(homeOf(row), HOMING_SPEED);
  else angel.x = toward(middleOf(row, row.aim!), LEAP.sideways);
  moved.x = angel.x - x;
}

function followFloor(world: AskingWorld): void {
  const { row, moved } = world;
  const wanted = row.stage === 'leaping' ? FLOOR_Y.leaping : FLOOR_Y.waiting;
  moved.scroll = Math.max(0, Math.ceil((wanted - flip(world, row.floor.altitude!)) / EASING));
  if (!moved.scroll) return;
  scroll(world, moved.scroll);
  layRow(world, row);
}

function waitToOpen({ angel, row, steer }: AskingWorld): void {
  const isHome = Math.abs(angel.x + ANGEL_WIDTH / 2 - homeOf(row)) < 1;
  row.steady = steer ? 0 : row.steady + 1;
  if (isHome && row.ticks >= ARRIVAL_TICKS && row.steady >= REST_TICKS) enter(row, 'open');
}

function takeAim(world: AskingWorld): void {
  const { angel, row, steer } = world;
  const aim = aimAt(row, angel.x + ANGEL_WIDTH / 2);
  row.steady = aim === row.aim ? row.steady + 1 : 0;
  row.aim = aim;
  if (aim === undefined) return;
  if (!steer && row.steady >= CHARGE_TICKS) leap(world, aim);
  else if (steer && row.steady >= HOLD_TICKS) {
    row.aim = undefined;
    enter(row, 'arriving');
  }
}

function land(world: AskingWorld): TickEvent | undefined {
  const { angel, row, quiz } = world;
  const floor = flip(world, row.floor.altitude!);
  const y = row.stage === 'leaping' ? floor - ROW_HEIGHT : floor;
  if (angel.vy <= 0 || angel.y + ANGEL_HEIGHT < y) return;
  const x = angel.x + ANGEL_WIDTH / 2;
  if (row.stage === 'falling') {
    throwOn(world, y, THROW_SPEED.wrong);
    return { type: 'floor', x, y };
  }
  if (row.stage !== 'leaping') {
    launch(world, y, HOP_SPEED);
    return { type: 'floor', x, y };
  }
  if (!row.verdict) grade(world, row.aim!);
  const isRight = row.verdict!.given === row.verdict!.right;
  if (!isRight) enter(row, 'falling');
  else if (quiz.isDone) launch(world, y, THROW_SPEED.right);
  else throwOn(world, y, THROW_SPEED.right);
  return { type: isRight ? 'spring' : 'breaking', x, y };
}

/** Moves the world on by one tick, in place of `step`. */
export function stepAtRow(world: AskingWorld): TickEvent[] | undefined {
  const { angel, moved, rising, row } = world;
  const { y } = angel;
  if (rising) rising.ticks++;
  moveAcross(world);
  followFloor(world);
  angel.y += angel.vy++ + moved.scroll;
  const happened = land(world);
  moved.y = angel.y - y;
  if (row.stage === 'arriving') waitToOpen(world);
  else if (row.stage === 'open') takeAim(world);
  return happened && [happened];
}
