import type { GameTypes } from '../engine/rules.js';
import type { Content } from './content.js';
import type { Control } from './controls.js';
import { readoutList, type HudLayout } from './hud.js';
import { CLOSE } from './icons.js';
import { helpList, type Screen } from './screens.js';
import type { Shell } from './shell.js';

/** The screen of the dialog that is open, if one is. */
export function dialogScreen<T extends GameTypes>(
  { t, dialogs }: Shell<T>,
  { pickers, help, tools = [] }: Content,
  { menu }: HudLayout,
  controls: Control[],
): Screen | undefined {
  const { current: dialog, close: dismiss } = dialogs;
  const primary = { label: t('close'), run: dismiss };
  const afterClosing = (run: () => void) => (): void => {
    dismiss();
    run();
  };
  if (dialog === 'help') {
    return {
      name: dialog,
      title: t('help'),
      body: helpList(help, [...controls, ...tools]),
      primary,
      dismiss,
    };
  }
  if (dialog === 'size' || dialog === 'mode') {
    const body = pickers.find(({ word }) => word === dialog)?.render();
    return { name: 'options', title: t(dialog), body, primary, dismiss };
  }
  if (dialog === 'menu') {
    const secondary = menu.controls.map((control) => ({
      ...control,
      run: afterClosing(control.run),
    }));
    return { name: dialog, title: t('menu'), body: readoutList(menu.readouts), secondary, dismiss };
  }
  return (
    dialog && {
      name: 'confirm',
      title: dialog.title ?? t('confirmTitle'),
      text: dialog.text ?? t('confirmText'),
      dismiss,
      primary: { label: dialog.label, run: afterClosing(dialog.run) },
      secondary: [{ label: t('cancel'), icon: CLOSE, run: dismiss }],
    }
  );
}
