import {
  DIRECTIONS,
  chosenSides,
  createRandom,
  gridFields,
  isIndex,
  neighbor,
  puzzleFields,
  puzzleLimits,
  range,
  shuffle,
  type Grid,
  type PuzzleLimits,
  type PuzzleRules,
  type PuzzleTypes,
  type ValuesOf,
} from '../../src/kit/rules.js';

const fields = { ...gridFields(2, 12), ...puzzleFields };

export interface LightsTypes extends PuzzleTypes {
  values: ValuesOf<typeof fields>;
  options: Grid & PuzzleLimits;
  /** `pressed` holds the cells that were pressed an odd number of times, the deal included. */
  world: Grid & { lit: boolean[]; pressed: Set<number> };
  action: { type: 'press'; cell: number };
  snapshot: Grid & { lit: boolean[] };
}

function press(world: LightsTypes['world'], cell: number): void {
  const beside = DIRECTIONS.map((direction) => neighbor(world, cell, direction));
  for (const at of [cell, ...beside]) if (at >= 0) world.lit[at] = !world.lit[at];
  if (!world.pressed.delete(cell)) world.pressed.add(cell);
}

/** Presses a share of the cells of a lit board, and more if that has left it lit. */
function dealShare(share: number): PuzzleRules<LightsTypes>['deal'] {
  return ({ seed, options: { cols, rows } }) => {
    const cells = shuffle(range(cols * rows), createRandom(seed, 'presses'));
    const world = { cols, rows, lit: cells.map(() => true), pressed: new Set<number>() };
    while (cells.length > (1 - share) * cols * rows || world.lit.every(Boolean))
      press(world, cells.pop()!);
    return world;
  };
}

const version1: PuzzleRules<LightsTypes> = {
  game: 'lights-on',
  version: 1,
  fields,
  codes: { press: ['p', 'cell'] },
  resolve(values) {
    const { cols, rows } = chosenSides(values);
    return { cols: cols ?? 5, rows: rows ?? 5, ...puzzleLimits(values) };
  },
  deal: dealShare(0.25),
  readAction: ({ type, cell }, { lit }) =>
    type === 'press' && isIndex(cell, lit.length) ? { type, cell } : undefined,
  apply(world, { cell }) {
    press(world, cell);
    return { undo: () => press(world, cell) };
  },
  isSolved: ({ lit }) => lit.every(Boolean),
  progress: ({ lit }) => lit.filter(Boolean).length / lit.length,
  difficulty: ({ lit, pressed }) => ({ pieces: lit.length, par: pressed.size }),
  snapshot: ({ cols, rows, lit }) => ({ cols, rows, lit: [...lit] }),
};

/** A harder deal is a new version. Version 1 stays, for the records that were made with it. */
export const lightsRules = [version1, { ...version1, version: 2, deal: dealShare(0.5) }];
