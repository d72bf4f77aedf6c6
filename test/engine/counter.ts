// The smallest puzzle: add one until the count reaches the target.
import { countField, puzzleFields, puzzleLimits } from '../../src/kit/rules.js';

export const ADD = { type: 'add' };

export const counterRules: any = {
  game: 'counter',
  version: 1,
  fields: { target: countField(1, 1_000_000, 3), ...puzzleFields },
  releasedOptions: ['target', 'timeLimit', 'moveLimit', 'hints'],
  codes: { add: ['a'] },
  resolve: (values) => ({ target: values.target, ...puzzleLimits(values) }),
  deal: ({ options }) => ({ count: 0, target: options.target }),
  readAction: ({ type }) => (type === 'add' ? ADD : undefined),
  apply(world) {
    world.count++;
    return { undo: () => world.count-- };
  },
  isSolved: ({ count, target }) => count >= target,
  progress: ({ count, target }) => count / target,
  difficulty: ({ target }) => ({ pieces: 1, par: target }),
  snapshot: ({ count }) => ({ count }),
};
