// Rules in which a move switches one light, and all must go out.
import { chosenSides, createRandom, gridFields, isIndex, range } from '../../src/kit/rules.js';
import { puzzleEngine, puzzleFields, puzzleLimits } from '../../src/kit/rules.js';

const fields = { ...gridFields(2, 20), ...puzzleFields };

export const lightsEngine = puzzleEngine([
  {
    game: 'lights-game',
    version: 1,
    fields,
    codes: { flip: ['f', 'cell'] },
    resolve(values) {
      const { cols, rows } = chosenSides(values);
      return { cols: cols ?? 3, rows: rows ?? 3, ...puzzleLimits(values) };
    },
    deal({ seed, options: { cols, rows } }) {
      const random = createRandom(seed, 'lights');
      return { lit: range(cols * rows).map((cell) => cell < 4 || random.next() < 0.5) };
    },
    readAction: ({ type, cell }, { lit }) =>
      type === 'flip' && isIndex(cell, lit.length) ? { type, cell } : undefined,
    apply({ lit }, { cell }) {
      const flip = () => (lit[cell] = !lit[cell]);
      flip();
      return { undo: flip };
    },
    isSolved: ({ lit }) => !lit.includes(true),
    progress: ({ lit }) => lit.filter((isLit) => !isLit).length / lit.length,
    difficulty: ({ lit }) => ({ pieces: lit.length, par: lit.filter(Boolean).length }),
    snapshot: ({ lit }) => ({ lit: [...lit] }),
  },
]);

export const flipsFor = ({ lit }) =>
  lit.flatMap((isLit, cell) => (isLit ? [{ type: 'flip', cell }] : []));
