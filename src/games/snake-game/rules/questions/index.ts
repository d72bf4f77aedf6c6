import {
  DIRECTIONS,
  asking,
  createRandom,
  dealQuiz,
  type ArcadeRules,
} from '../../../../kit/rules.js';
import { snakeRules, type SnakeTypes } from '../index.js';
import { ASKING_BOARDS, type Mode, type SnakeOptions } from '../options.js';
import type { Plate, Point } from '../snapshot.js';
import { World } from '../world.js';
import { PlateLayer } from './plates.js';
import { answer, layAnswers, setOff, tick } from './play.js';
import type { AskingWorld } from './world.js';

const [base] = snakeRules;

/** The others add a second snake, or change the rats, of which there are none. */
export const ASKING_MODES: Mode[] = ['wrap', 'obstacles', 'portals', 'steady', 'zen'];
/** The player aims at one answer among others, so every pace is gentler. */
const PACE_SHARE = 0.8;

/** The board, if its start has a fair layout of four answers. */
function openBoard(
  seed: string,
  options: SnakeOptions,
): (World & Pick<AskingWorld, 'sparePlates'>) | undefined {
  const world = new World(seed, { ...options, pace: options.pace ?? 'easy' });
  for (const rat of [...world.items.rat]) world.take(rat);
  const sparePlates = new PlateLayer(world, createRandom('', 'plates')).lay([...'ABCD']);
  return sparePlates && Object.assign(world, { sparePlates });
}

/** Without what the seed places. */
function bare(options: SnakeOptions): SnakeOptions {
  const mode = options.mode.filter((word) => word !== 'obstacles' && word !== 'portals');
  return { ...options, mode };
}

/** Options are resolved for each render, so the last map's verdict is kept. */
let lastMap = { key: '', hasRoom: false };

function hasRoom(options: SnakeOptions): boolean {
  const key = `${options.mode.join()} ${options.map}`;
  if (key !== lastMap.key) lastMap = { key, hasRoom: !!openBoard('', bare(options)) };
  return lastMap.hasRoom;
}

const middleOf = ({ x, y, width, height }: Plate): Point => [x + (width >> 1), y + (height >> 1)];

export const askingRules = asking<SnakeTypes, ArcadeRules<SnakeTypes>>(base, {
  resolve(values, refuse) {
    const second = values.mode?.find((word) => word === 'duel' || word === 'rival');
    if (second) refuse(`mode "${second}" was refused: a game with questions has only one snake.`);
    const kind = {
      ...values,
      mode: values.mode?.filter((word) => ASKING_MODES.includes(word)) ?? null,
      size: (values.size ?? 'fit') === 'fit' ? ASKING_BOARDS[0].cols : values.size,
      pace: values.pace === 'classic' ? 'easy' : values.pace,
    };
    const options = base.resolve(kind, refuse);
    if (!options.map || hasRoom(options)) return options;
    refuse('map was refused: it has no room for four answers that each have a way of their own.');
    return base.resolve({ ...kind, map: null }, refuse);
  },

  deal(deal) {
    const { seed, options } = deal;
    // On the smallest boards, stones and portals give way to the answers.
    const board = openBoard(seed, options) ?? openBoard(seed, bare(options))!;
    const quiz = dealQuiz(deal);
    const world = Object.assign(board, { quiz, plates: [], isResting: true, hasStepped: false });
    quiz.ask();
    layAnswers(world);
    return world;
  },

  steer(world, action) {
    if (!world.isResting) return base.steer(world, action);
    return setOff(world as AskingWorld, DIRECTIONS.indexOf(action.to)) ? 'taken' : 'refused';
  },

  tick: (world) => void tick(world as AskingWorld),

  answer(world, choice) {
    (world as AskingWorld).hasStepped = false;
    return void answer(world as AskingWorld, choice);
  },

  tickMs: (world) => base.tickMs(world) / PACE_SHARE,

  snapshot(world) {
    const { plates } = world as AskingWorld;
    return {
      ...base.snapshot(world),
      food: plates.map(middleOf),
      plates: plates.map((plate) => ({ ...plate })),
      waiting: !!world.isResting,
    };
  },
});
