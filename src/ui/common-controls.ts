import type { GameTypes } from '../engine/rules.js';
import type { Content } from './content.js';
import type { Control } from './controls.js';
import * as icons from './icons.js';
import type { Shell } from './shell.js';

export function togglePause<T extends GameTypes>({ session, dialogs }: Shell<T>): void {
  dialogs.closeWithoutResume();
  if (session.phase === 'playing') session.pause();
  else session.resume();
}

/** The buttons that every game has. */
export function commonControls<T extends GameTypes>(
  shell: Shell<T>,
  { pickers, isDealtElsewhere }: Content,
): Control[] {
  const { t, element, session, dialogs } = shell;
  const { fullscreen } = shell.frame;
  const isPaused = session.phase === 'paused';
  const startOver = (word: string, key: string, icon: string, run: () => void): Control => ({
    word,
    icon,
    label: t(key),
    disabled: !session.live,
    run: () => dialogs.confirm(t(key), run),
  });
  const controls: Control[] = [
    {
      word: 'pause',
      key: 'p',
      rank: 1,
      disabled: !isPaused && !session.playing,
      label: t(isPaused ? 'resume' : 'pause'),
      icon: isPaused ? icons.PLAY : icons.PAUSE,
      run: () => togglePause(shell),
    },
    {
      word: 'mute',
      key: 'm',
      rank: 6,
      label: t('mute'),
      pressed: element.muted,
      icon: element.muted ? icons.SOUND_OFF : icons.SOUND_ON,
      run: () => (element.muted = !element.muted),
    },
    {
      word: 'fullscreen',
      rank: 5,
      ...(fullscreen.needsOwnTab
        ? {
            label: t('ownTab'),
            icon: icons.NEW_TAB,
            run: () => fullscreen.openOwnTab() || shell.frame.messages.notify(t('tabRefused')),
          }
        : {
            label: t('fullscreen'),
            pressed: fullscreen.isOn,
            icon: fullscreen.isOn ? icons.SHRINK : icons.EXPAND,
            run: () => fullscreen.toggle(),
          }),
    },
    startOver('restart', 'restart', icons.RESTART, () => session.restart(!session.autostart)),
    startOver('new', 'newGame', icons.NEW, () => session.newGame()),
    { word: 'help', key: '?', label: t('help'), icon: icons.HELP, run: () => dialogs.open('help') },
  ];
  for (const { word } of pickers) {
    const run = (): void => dialogs.confirm(t('newGame'), () => dialogs.open(word));
    controls.splice(-1, 0, {
      word,
      label: t(word),
      icon: word === 'size' ? icons.SIZE : icons.SETTINGS,
      run,
    });
  }
  return controls.filter(({ word }) => !isDealtElsewhere || !/^(restart|new)$/.test(word));
}
