import type { Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Stage } from '../../host/definition.js';
import type { Picker } from '../../ui/controls.js';
import { optionCards } from '../../ui/pickers.js';

/**
 * A picker for `mode`. `icons` has a picture for each word, in the order that they are offered, and
 * each needs the strings `<name>.<word>` and `<name>.<word>.tip`. `clashes` gives the word that each turns off.
 */
export function modePicker<
  T extends GameTypes & { options: { mode: readonly string[] } },
  G extends Game<T>,
>(
  stage: Stage<T, G>,
  name: string,
  icons: Record<string, string>,
  clashes: Record<string, string> = {},
): Picker<G> {
  const { t, text } = stage;
  return {
    word: 'mode',
    picks: ['mode'],
    summary({ options: { mode } }): string {
      const picked = Object.keys(icons).filter((word) => mode.includes(word));
      return text.list(picked.map((word) => t(`${name}.${word}`))) || t('noModes');
    },
    render({ options: { mode } }): unknown {
      const cards = Object.entries(icons).map(([word, icon]) => {
        const pressed = mode.includes(word);
        const line = t(`${name}.${word}.tip`);
        const others = mode.filter((other) => other !== word && other !== clashes[word]);
        const pick = (): void => {
          stage.choose({ mode: pressed ? others : [...others, word] });
          // The classic theme's buttons have no room for the line.
          if (!pressed && stage.look.classic) queueMicrotask(() => stage.notify(line));
        };
        return { label: t(`${name}.${word}`), line, icon, pressed, pick };
      });
      return optionCards(t('mode'), 'modes', cards);
    },
  };
}
