// A question's place in the climb: a floor from wall to wall, and a row of answers above it.
// The hops on the floor are too low to touch the row, so an answer is only ever leapt to.
import { range, type Quiz } from '../../../kit/rules.js';
import { VIEW_HEIGHT, VIEW_WIDTH, type RowStage, type Thing, type World } from './world.js';

/** From the floor up to the answers. */
export const ROW_HEIGHT = 215;
/** The course is cleared this far above the floor, which is all of the view while the angel is there. */
const CLEARED = 470;
/** The angel is under no answer while its middle is this near to home. */
export const HOME_REACH = 30;
/** The least from home to a pad, so that an angel on one is well out of that reach. */
const PAD_APART = 56;
/** Four platforms make a ledge: the gaps are far narrower than the angel. */
const LEDGE = [5, 85, 165, 245];
/** No enemy is left where a jump from a ledge could touch it. */
const CALM = { below: 60, above: 300 };

/** A rung that is widened from wall to wall. Since it takes a rung's place, the ladder stays whole. */
export interface Ledge {
  /** It is the first rung at this altitude or over it. */
  due: number;
  /** Set once that rung is laid. */
  altitude?: number;
}

export interface Row {
  stage: RowStage;
  /** How long it has been in this stage. */
  ticks: number;
  choices: readonly string[];
  /** Where the throw from the last row comes down. */
  landing?: Ledge;
  floor: Ledge;
  /** The answer that the angel is under. */
  aim?: number;
  /** For how many ticks the steering and the aim have stayed as they are. */
  steady: number;
  /** Set once it is answered. */
  verdict?: { given: number; right: number };
}

export interface AskingWorld extends World {
  quiz: Quiz;
  row: Row;
  /** The row before, which is still seen as the angel leaves it. */
  passed?: Row;
  /** How many falls and enemies have cost points. */
  mishaps: number;
}

/** Where an altitude is in the view, or the other way round. */
export const flip = ({ height }: World, at: number): number => VIEW_HEIGHT + height - at;

export const widthOf = ({ choices }: Row): number => VIEW_WIDTH / choices.length;

export const middleOf = (row: Row, choice: number): number => (choice + 0.5) * widthOf(row);

/** Where the angel's middle waits: under a gap between two answers. */
export const homeOf = (row: Row): number => Math.floor(row.choices.length / 2) * widthOf(row);

/** The best place for the angel's middle, to go for an answer. */
export function padOf(row: Row, choice: number): number {
  const [middle, home] = [middleOf(row, choice), homeOf(row)];
  return middle < home ? Math.min(middle, home - PAD_APART) : Math.max(middle, home + PAD_APART);
}

/** The answer that is over `x`. */
export const choiceOver = (row: Row, x: number): number =>
  range(row.choices.length).filter((choice) => choice && x >= choice * widthOf(row)).length;

export const aimAt = (row: Row, x: number): number | undefined =>
  Math.abs(x - homeOf(row)) <= HOME_REACH ? undefined : choiceOver(row, x);

function remove<T extends Thing>(things: T[], top: number, bottom: number): T[] {
  return things.filter(({ y }) => y < top || y >= bottom);
}

function layLedge(world: World, ledge: Ledge): void {
  const { platforms, course } = world;
  if (ledge.altitude === undefined) {
    const at = platforms.findIndex(
      ({ y, kind }) => kind !== 'breaking' && flip(world, y) >= ledge.due,
    );
    if (at < 0) return;
    const { y } = platforms[at];
    ledge.altitude = flip(world, y);
    platforms.splice(
      at,
      platforms.filter((other) => other.y === y).length,
      ...LEDGE.map((x) => ({
        id: course.nextId++,
        x,
        y,
        vx: 0,
        kind: 'normal' as const,
        factor: 0,
      })),
    );
  }
  const y = flip(world, ledge.altitude);
  world.enemies = remove(world.enemies, y - CALM.above, y + CALM.below);
}

/** Makes room for the row in whatever the course has laid by now. */
export function layRow(world: World, { landing, floor }: Row): void {
  if (landing) layLedge(world, landing);
  layLedge(world, floor);
  if (floor.altitude === undefined) return;
  const y = flip(world, floor.altitude);
  world.platforms = remove(world.platforms, y - CLEARED, y);
  world.items = remove(world.items, y - CLEARED, y);
  world.enemies = remove(world.enemies, y - CLEARED, y);
}
