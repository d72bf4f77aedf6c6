import {
  DIRECTIONS,
  arcadeEngine,
  arcadeLimits,
  chosenSides,
  isIndex,
  readField,
  type ArcadeRules,
  type ArcadeTypes,
  type Direction,
  type ValuesOf,
} from '../../../kit/rules.js';
import { restock } from './food.js';
import { layOut } from './layout.js';
import { mapField } from './map.js';
import { FITTED, isDuel, snakeFields, type SnakeOptions } from './options.js';
import { cellsPerSecond } from './pace.js';
import { Rival } from './rival.js';
import { snapshotOf, type SnakeSnapshot } from './snapshot.js';
import { tickWorld, type Meal } from './tick.js';
import { World } from './world.js';

export interface SnakeAction {
  type: 'steer';
  to: Direction;
  /** 1 for the second snake of a duel. */
  player?: number;
}

export interface SnakeTypes extends ArcadeTypes {
  values: ValuesOf<typeof snakeFields>;
  options: SnakeOptions;
  world: World & { rival?: Rival };
  action: SnakeAction;
  snapshot: SnakeSnapshot;
  effect: Meal[];
}

const MAX_WAITING_TURNS = 3;

const version1: ArcadeRules<SnakeTypes> = {
  game: 'snake-game',
  version: 1,
  fields: snakeFields,
  releasedOptions: ['timeLimit', 'goal', 'speed', 'cols', 'rows', 'mode', 'map'],
  codes: { steer: ['s', 'to', 'player'] },

  resolve(values, refuse) {
    const { cols, rows } = chosenSides(
      values.size === 'fit' ? { ...values, size: FITTED[0].cols } : values,
    );
    const { map, pace } = values;
    const mode = values.mode ?? [];
    const sides = { cols: cols ?? 30, rows: rows ?? 40 };
    const open = { ...arcadeLimits(values), ...sides, mode, map: null, pace };
    if (!map) return open;
    const lines = map.split('/');
    const drawn = { ...open, cols: lines[0].length, rows: lines.length, map };
    // Read once more, now that the modes are known, so that a fault is worded like any other.
    const parse = (): SnakeOptions => (layOut(drawn), drawn);
    return readField('map', { fallback: open, accepts: mapField.accepts, parse }, map, refuse);
  },

  deal({ seed, options }) {
    const world: SnakeTypes['world'] = new World(seed, options);
    if (world.is.rival) world.rival = new Rival(world);
    restock(world);
    return world;
  },

  readAction({ type, to, player }, { mode }) {
    const isSeated = isIndex((player ??= 0), isDuel(mode) ? 2 : 1);
    if (type !== 'steer' || !DIRECTIONS.includes(to as Direction) || !isSeated) return;
    return { type, to: to as Direction, ...(player === 1 && { player }) };
  },

  steer(world, { to, player = 0 }) {
    const { turns, way } = world.snakes[player];
    const wanted = DIRECTIONS.indexOf(to);
    const last = turns.at(-1) ?? way;
    if (wanted === last) return 'same';
    if (wanted === (last ^ 2) || turns.length === MAX_WAITING_TURNS) return 'refused';
    turns.push(wanted);
    return 'taken';
  },

  tick(world) {
    if (world.rival) world.snakes[1].way = world.rival.choose(world.snakes[1]);
    return tickWorld(world);
  },

  tickMs: (world) => 1000 / cellsPerSecond(world),

  snapshot: snapshotOf,
};

/** Every released version, the newest last. */
export const snakeRules = [version1];

export const snakeEngine = arcadeEngine(snakeRules);
