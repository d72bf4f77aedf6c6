import type { Translate } from '../../../controllers/text.js';
import { slider, type Picker } from '../../../element/controls.js';
import type { World } from '../world.js';

const COUNTS = [6, 12, 24, 48, 100, 200, 300, 500, 1000, 2000, 5000, 10_000, 20_000];

export function sizePicker(
  { options, groups }: World,
  t: Translate,
  choose: (choices: Record<string, unknown>) => void,
): Picker {
  const value = COUNTS.findIndex((offered) => offered >= (options.pieces ?? groups.length));
  const render = (): unknown =>
    slider({
      ...{ label: t('size'), min: 0, max: COUNTS.length - 1, value },
      format: (at) => t('jigsaw.count', { count: at === value ? groups.length : COUNTS[at] }),
      pick: (at) => choose({ pieces: COUNTS[at], size: null, rows: null, cols: null }),
    });
  return { word: 'size', picks: ['pieces', 'size', 'rows', 'cols'], render };
}
