import { clamp, colOf, rowOf } from '../../../kit/rules.js';
import { arpeggio, type Note, type Tune } from '../../../kit/view.js';
import { nearestRat } from '../rules/food.js';
import type { ItemKind } from '../rules/item.js';
import type { World } from '../rules/world.js';

export const TURN_SOUND: Note[] = [{ pitch: 62, to: 66, length: 0.05, wave: 'sine', volume: 0.4 }];
export const PORTAL_SOUND: Note[] = [{ pitch: 55, to: 86, length: 0.25, wave: 'sine' }];
export const CRASH_SOUND: Note[] = [{ pitch: 48, to: 26, length: 0.25, wave: 'square' }];
export const LEVEL_SOUND = arpeggio([0, 76, 81, 88], 0.08, { length: 0.25 }).slice(1);

export const MEAL_SOUNDS: Record<ItemKind, Note[]> = {
  rat: [
    { pitch: 91, to: 98, length: 0.06, wave: 'sine', volume: 0.6 },
    { pitch: 67, to: 52, at: 0.05, length: 0.16, volume: 1.3 },
  ],
  cheese: arpeggio([79, 83, 86, 91], 0.05, { length: 0.22 }),
  poison: [{ pitch: 58, to: 43, length: 0.4, wave: 'sawtooth', volume: 0.5 }],
};

const ROOTS = [45, 45, 50, 52, 45, 48, 50, 52];
/** Steps above the root for each eighth of a bar; 0 is a rest. */
const RIFFS = [
  [12, 0, 19, 22, 0, 19, 24, 0],
  [0, 24, 22, 0, 19, 17, 19, 0],
];
const EIGHTH = 0.27;

/** A sly walking bass under a plucked riff. */
export const TUNE: Tune = {
  barSeconds: EIGHTH * 8,
  bar(index) {
    const root = ROOTS[index % ROOTS.length];
    const above = (steps: number[]): number[] => steps.map((step) => root + step);
    const riff = arpeggio(above(RIFFS[index % 2]), EIGHTH, {
      wave: 'sine',
      volume: 0.25,
      length: 0.3,
    });
    return [
      ...arpeggio(above([0, 7, 12, 7]), EIGHTH * 2, { volume: 0.4, length: 0.4 }),
      ...riff.filter(({ pitch }) => pitch > root),
    ];
  },
};

/** How many cells ahead the buzz warns of a crash. */
const WARNING_CELLS = 3;

/** The columns and rows from player 0's head to a cell. */
export function offsetTo({ board, snakes: [{ head }] }: World, cell: number): [number, number] {
  return [colOf(board, cell) - colOf(board, head), rowOf(board, cell) - rowOf(board, head)];
}

/** Where the rat is, by side and pitch, and whether the way ahead is blocked. */
export function cueFor(world: World): Note[] {
  const { board, crowd, is } = world;
  const { head, way } = world.snakes[0];
  const rat = nearestRat(world, head);
  const notes: Note[] = [];
  if (rat) {
    const [dx, dy] = offsetTo(world, rat.cell);
    const pan = Math.sign(dx) * Math.min(0.5 + Math.abs(dx) / 10, 1);
    const pitch = 72 - Math.sign(dy) * 3 - clamp(dy, -12, 12);
    notes.push({ pitch, pan, wave: 'sine', length: 0.09 });
    if (!dx || !dy) notes.push({ pitch: pitch + 19, pan, length: 0.2, volume: 0.7 });
  }
  for (let steps = 1, cell = head; steps <= WARNING_CELLS && !is.zen; steps++) {
    cell = board.links[cell * 4 + way];
    if (cell >= 0 && !crowd[cell]) continue;
    return [...notes, { pitch: 52 - steps * 4, wave: 'sawtooth', volume: 1 / steps }];
  }
  return notes;
}
