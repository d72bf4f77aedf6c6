/** The course of a game with questions: the snake rests, sets off, and answers or crashes. */
import { EDGE, WALL, type Way } from '../board.js';
import { POINTS } from '../food.js';
import { START_LENGTH } from '../layout.js';
import { POINTS_PER_LEVEL } from '../tick.js';
import { lengthen, sendHome } from './body.js';
import { PlateLayer, canStay } from './plates.js';
import { departure, isBlocked, plateAt } from './routes.js';
import type { AskingWorld, Stop } from './world.js';

const CRASH_POINTS = -5;

/** A snake that has shut itself in goes back to its start, where there is always a fair layout. */
export function layAnswers(world: AskingWorld): void {
  const { quiz, board, random } = world;
  const { choices } = quiz.asked!;
  const { length } = world.snakes[0];
  const layHere = (): AskingWorld['plates'] | undefined => {
    const layer = new PlateLayer(world, random.rat);
    const isShutIn = layer.reachable.length * 2 < board.foodCells.length - length;
    return isShutIn ? undefined : layer.lay(choices);
  };
  const layAtHome = (wanted: number): AskingWorld['plates'] | undefined => {
    sendHome(world, wanted);
    world.hasStepped = false;
    return layHere();
  };
  world.plates =
    layHere() ??
    layAtHome(length) ??
    layAtHome(START_LENGTH) ??
    world.sparePlates.slice(0, choices.length);
}

function stop(world: AskingWorld, cause: Stop['cause'], wantedPoints: number): void {
  const [snake] = world.snakes;
  const points = Math.max(wantedPoints, 0 - snake.score);
  world.stop = { cause, head: snake.head, way: snake.way, plates: world.plates, points };
  world.isResting = true;
  world.score = snake.score += points;
  world.level = 1 + Math.floor(world.score / POINTS_PER_LEVEL);
  snake.turns.length = 0;
}

/** For an answer that is eaten, and for one that is given by button. */
export function answer(world: AskingWorld, choice: number): void {
  const { quiz } = world;
  const [snake] = world.snakes;
  const { isRight } = quiz.answer(choice);
  stop(world, isRight ? 'right' : 'wrong', isRight ? POINTS.rat : 0);
  if (isRight) world.ratsEaten++;
  if (isRight && lengthen(world)) {
    snake.meal = { kind: 'rat', cell: snake.head, since: 0, index: 0 };
    snake.mealTick = world.tick;
  }
  world.plates = [];
  quiz.ask();
  if (quiz.asked) layAnswers(world);
}

/** Sets a resting snake off. Returns false where it would crash at once. */
export function setOff(world: AskingWorld, wanted: Way): boolean {
  const turns = departure(world, world.plates, wanted)?.turns;
  if (!turns) return false;
  world.snakes[0].turns.push(...turns);
  world.isResting = world.hasStepped = false;
  return true;
}

export function tick(world: AskingWorld): void {
  world.hasStepped = false;
  if (world.isResting) return;
  const { board, is } = world;
  const [snake] = world.snakes;
  const way = snake.turns.shift() ?? snake.way;
  const to = board.links[snake.head * 4 + way];
  world.tick++;
  if (isBlocked(world, to)) {
    const cause = to === EDGE ? 'wall' : to === WALL ? 'obstacle' : 'self';
    // It keeps its heading, so that its neck stays behind it.
    stop(world, cause, is.zen ? 0 : CRASH_POINTS);
    world.stop!.way = way;
    if (!canStay(world, world.plates)) layAnswers(world);
    return;
  }
  snake.way = way;
  world.shrink(snake);
  world.grow(snake, to);
  world.hasStepped = true;
  const choice = plateAt(board, world.plates, to);
  if (choice >= 0) answer(world, choice);
}
