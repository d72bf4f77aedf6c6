import type { Arcade } from '../../../kit/rules.js';
import {
  gridIcon,
  modePicker,
  sidesOf,
  sizeOfGrid,
  sizePicker,
  wordPicker,
  type ArcadeStage,
  type Picker,
} from '../../../kit/view.js';
import type { SnakeTypes } from '../rules/index.js';
import type { Mode, Pace } from '../rules/options.js';
import { fittedBoards } from './fitted.js';

export const MODE_ICONS: Record<Mode, string> = {
  wrap: 'M3 4v16M21 4v16M3 12h5M13 12h8M6 9l3 3-3 3',
  obstacles: 'M3 19l3-9 6-4 7 4 2 9zM12 6l1 6 6-2M13 12l-3 7',
  portals: 'M7 4a3.5 6 0 1 0 .01 0M17 8a3.5 6 0 1 0 .01 0',
  feast: 'M7 13a3.5 3.5 0 1 0 .01 0M17 13a3.5 3.5 0 1 0 .01 0M12 4a3.5 3.5 0 1 0 .01 0',
  bonus: 'M3 19v-7l13-7q5 2 5 7v7zM3 12h18M9 15.5v.1M16 15.5v.1',
  runaway: 'M3 8h6M2 12h5M3 16h6M12 6l6 6-6 6M17 6l5 6-5 6',
  poison: 'M3 13a9 9 0 0 1 18 0zM9 13v7h6v-7M9 9v.1M15 8.5v.1',
  steady: 'M4 18a9 9 0 1 1 16 0M12 14V8M10 18h4',
  zen: 'M12 12c-3-5-9-4-9 0s6 5 9 0 9-4 9 0-6 5-9 0',
  duel: 'M8 5a3 3 0 1 0 .01 0M17 7a2.5 2.5 0 1 0 .01 0M2 19a6 5 0 0 1 12 0M16 15q6 0 6 4',
  rival: 'M5 9h14v10H5zM12 9V5h.1M9 13v1M15 13v1M2 13v3M22 13v3',
};
export const PACE_ICONS: Record<Pace, string> = {
  easy: 'M9 6l6 6-6 6',
  normal: 'M6 6l6 6-6 6M12 6l6 6-6 6',
  fast: 'M3 6l6 6-6 6M9 6l6 6-6 6M15 6l6 6-6 6',
  classic: 'M3 19h6v-6h6V7h6',
};
const FIT_ICON = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z';
const NAMED_SIZES: Record<string, string> = { 12: 'small', fit: 'fit', '30x40': 'large' };

export function snakePickers(stage: ArcadeStage<SnakeTypes>): Picker<Arcade<SnakeTypes>>[] {
  const { t } = stage;
  const sizes = sizePicker(stage, {
    picks: ['size', 'rows', 'cols', 'map'],
    sizes: [12, 'fit', '30x40'],
    choiceOf: (size) => ({ size, rows: null, cols: null, map: null }),
    opensOn: 'fit',
    // A game that was brought back need not have the size that is picked.
    sizeOf: ({ options }) =>
      fittedBoards(stage.play.chosen).map(sizeOfGrid).includes(sizeOfGrid(options))
        ? 'fit'
        : sizeOfGrid(options),
    describe(size) {
      if (size === 'fit')
        return { label: t('snake.fit'), line: t('snake.fit.tip'), icon: FIT_ICON };
      const { cols, rows } = sidesOf(size);
      const name = NAMED_SIZES[size] ?? (cols * rows < 300 ? 'small' : 'large');
      const [word, sides] = [t(`snake.${name}`), t('snake.sides', { cols, rows })];
      // Two of an author's sizes may both be small.
      const [label, line] = size in NAMED_SIZES ? [word, sides] : [sides, word];
      return { label, line, icon: gridIcon(Math.ceil(cols / 5), Math.ceil(rows / 5)) };
    },
  });
  return [
    sizes,
    wordPicker(stage, 'snake', 'pace', PACE_ICONS, 'normal'),
    // There is only one second snake.
    modePicker(stage, 'snake', MODE_ICONS, { duel: 'rival', rival: 'duel' }),
  ];
}
