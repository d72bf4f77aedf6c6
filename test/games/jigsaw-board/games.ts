import { dealWith, readOptions } from '../../../src/engine/deal.js';
import { jigsawEngine } from '../../../src/games/jigsaw-board/rules/index.js';
import { fc } from '../../support/property.js';

export const JOINING_CUTS = ['classic', 'wavy', 'shards'];
export const CUTS = [...JOINING_CUTS, 'blocks'];

/** The runner itself, with its world in reach. */
export function deal({ seed = 'a', ...options }: Record<string, unknown> = {}, setup = {}) {
  const { rules } = jigsawEngine;
  return jigsawEngine.create(dealWith(rules, `${seed}`, readOptions(rules, options), setup));
}

export type Jigsaw = ReturnType<typeof deal>;

/** Any seed, grid, picture and table. */
export function anyDeal(cuts = CUTS) {
  const shape = fc.integer({ min: 25, max: 400 }).map((percent) => percent / 100);
  return fc.tuple(
    fc.record({
      seed: fc.nat(),
      cut: fc.constantFrom(...cuts),
      rotate: fc.boolean(),
      cols: fc.integer({ min: 2, max: 7 }),
      rows: fc.integer({ min: 1, max: 6 }),
    }),
    fc.record({ picture: shape, table: shape }),
  );
}

export function turnTo(game: Jigsaw, piece: number, turn = 0) {
  for (let i = 0; i < 3 && game.world.groups[piece].turn !== turn; i++) {
    game.act({ type: 'turn', piece });
  }
}

export function drop(game: Jigsaw, piece: number, x: number, y: number) {
  return game.act({ type: 'drop', piece, x, y });
}
