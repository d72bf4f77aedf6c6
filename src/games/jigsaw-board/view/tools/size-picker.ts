import type { Puzzle } from '../../../../kit/rules.js';
import {
  difficultyKey,
  gridIcon,
  sizePicker,
  type Picker,
  type PuzzleStage,
} from '../../../../kit/view.js';
import type { JigsawTypes } from '../../rules/index.js';
import { gridNear } from '../../rules/options.js';

type Jigsaw = Puzzle<JigsawTypes>;

const COUNTS = [6, 12, 24, 48, 100, 200, 300, 500, 1000, 2000, 5000, 10_000, 20_000];

export function piecesPicker(stage: PuzzleStage<JigsawTypes>): Picker<Jigsaw> {
  const { t } = stage;
  const sizeOf = ({ options, world }: Jigsaw): number => options.pieces ?? world.groups.length;
  return sizePicker(stage, {
    picks: ['pieces', 'size', 'rows', 'cols'],
    sizes: COUNTS,
    choiceOf: (pieces) => ({ pieces, size: null, rows: null, cols: null }),
    sizeOf,
    describe(size, game) {
      // The picture's shape decides how many are really cut.
      const isShown = size === sizeOf(game);
      const count = isShown ? game.world.groups.length : +size;
      const line = t(difficultyKey(+size, [30, 120, 600]));
      return {
        label: t('jigsaw.count', { count }),
        line,
        icon: gridIcon(Math.round(Math.log(+size) * 1.1)),
      };
    },
    mostMoves(pieces, { setup, options }) {
      const { cols, rows } = gridNear(pieces, setup.picture);
      return cols * rows * (options.rotate ? 4 : 1);
    },
  });
}
