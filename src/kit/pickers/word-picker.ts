import type { Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Stage } from '../../host/definition.js';
import type { Picker } from '../../ui/controls.js';
import { optionCards } from '../../ui/pickers.js';

/**
 * A picker for an option that is one word, and `classic` unless it is set. `icons` has a picture for
 * each word, in the order that they are offered, and each needs the strings `<name>.<option>.<word>`
 * and `<name>.<option>.<word>.tip`.
 */
export function wordPicker<T extends GameTypes, G extends Game<T>>(
  stage: Stage<T, G>,
  name: string,
  option: 'pace' | 'course',
  icons: Record<string, string>,
  opensOn: string,
): Picker<G> {
  const { t } = stage;
  return {
    word: option,
    picks: [option],
    follows: 'mode',
    listed: Object.keys(icons).map((word) => ({ [option]: word })),
    opensOn: { [option]: opensOn },
    render({ options }): unknown {
      const current = (options as Record<string, unknown>)[option] ?? 'classic';
      const cards = Object.entries(icons).map(([word, icon]) => ({
        label: t(`${name}.${option}.${word}`),
        line: t(`${name}.${option}.${word}.tip`),
        icon,
        pressed: word === current,
        pick: () => stage.choose({ [option]: word }),
      }));
      return optionCards(t(option), 'sizes', cards);
    },
  };
}
