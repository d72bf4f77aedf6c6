import { helpOf, type Content } from './content.js';
import type { Command } from './controls.js';
import { readoutList, type HudLayout } from './hud.js';
import { CLOSE } from './icons.js';
import { helpList, type Screen } from './screens.js';
import type { Shell } from './shell.js';

/** The screen of the dialog that is open, if one is. The help names `commands`. */
export function dialogScreen(
  { t, dialogs }: Shell,
  content: Content,
  { menu }: HudLayout,
  commands: Command[],
): Screen | undefined {
  const { current: dialog, close: dismiss } = dialogs;
  const primary = { label: t('close'), run: dismiss };
  const afterClosing = (run?: () => void) => (): void => {
    dismiss();
    run?.();
  };
  if (dialog === 'help') {
    return {
      name: dialog,
      title: t('help'),
      body: helpList(helpOf(content), commands),
      primary,
      dismiss,
    };
  }
  if (dialog === 'menu') {
    const secondary = menu.controls.map((control) => ({
      ...control,
      run: afterClosing(control.run),
    }));
    return { name: dialog, title: t('menu'), body: readoutList(menu.readouts), secondary, dismiss };
  }
  if (typeof dialog === 'string') {
    const body = content.pickers.find(({ word }) => word === dialog)?.render();
    return { name: 'options', title: t(dialog), body, primary, dismiss };
  }
  return (
    dialog && {
      name: 'confirm',
      title: dialog.title ?? t('confirmTitle'),
      text: dialog.text ?? t('confirmText'),
      body: dialog.body,
      dismiss,
      primary: { label: dialog.label, run: afterClosing(dialog.run) },
      secondary: dialog.run && [{ label: t('cancel'), icon: CLOSE, run: dismiss }],
    }
  );
}
