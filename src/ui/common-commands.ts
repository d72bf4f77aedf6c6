import type { Content } from './content.js';
import type { Command } from './controls.js';
import * as icons from './icons.js';
import type { Shell } from './shell.js';

export function togglePause({ session, dialogs }: Shell): void {
  dialogs.closeWithoutResume();
  if (session.phase === 'playing') session.pause();
  else session.resume();
}

/** What Escape does: it leaves the nearest thing that can be left. */
function wayBack({ session, dialogs, frame }: Shell): (() => void) | false {
  if (dialogs.current) return dialogs.close;
  if (session.replay) return () => session.closeReplay();
  if (session.playing) return () => session.pause();
  return frame.fullscreen.fillsWindow && (() => frame.fullscreen.toggle());
}

/** The commands that every game has. */
export function commonCommands(shell: Shell, pickers: Content['pickers']): Command[] {
  const { t, element, session, dealer, dialogs, frame } = shell;
  const { fullscreen } = frame;
  const isPaused = session.phase === 'paused';
  const back = wayBack(shell);
  const startOver = (id: string, key: string, icon: string, run: () => void): Command => ({
    id,
    icon,
    label: t(key),
    disabled: !session.live,
    isAvailable: !session.source?.isShared,
    run: () => dialogs.confirm(t(key), run),
  });
  const commands: Command[] = [
    {
      id: 'pause',
      keys: ['p'],
      rank: 1,
      disabled: !isPaused && !session.playing && !session.replay,
      label: t(isPaused ? 'resume' : 'pause'),
      icon: isPaused ? icons.PLAY : icons.PAUSE,
      run: () => togglePause(shell),
    },
    {
      id: 'mute',
      keys: ['m'],
      worksInDialog: true,
      rank: 6,
      label: t('mute'),
      pressed: element.muted,
      icon: element.muted ? icons.SOUND_OFF : icons.SOUND_ON,
      run: () => (element.muted = !element.muted),
    },
    {
      id: 'fullscreen',
      rank: 5,
      ...(fullscreen.needsOwnTab
        ? {
            label: t('ownTab'),
            icon: icons.NEW_TAB,
            run: () => fullscreen.openOwnTab() || frame.messages.notify(t('tabRefused')),
          }
        : {
            label: t('fullscreen'),
            pressed: fullscreen.isOn,
            icon: fullscreen.isOn ? icons.SHRINK : icons.EXPAND,
            run: () => fullscreen.toggle(),
          }),
    },
    startOver('restart', 'restart', icons.RESTART, () =>
      session.byHand(() => dealer.restart(!element.autostart)),
    ),
    startOver('new', 'newGame', icons.NEW, () => dealer.newGame()),
    ...pickers.map(({ word }) => ({
      ...startOver(word, 'newGame', word === 'size' ? icons.SIZE : icons.SETTINGS, () =>
        dialogs.open(word),
      ),
      label: t(word),
    })),
    {
      id: 'help',
      keys: ['?'],
      isAvailable: !session.replay,
      label: t('help'),
      icon: icons.HELP,
      run: () => dialogs.open('help'),
    },
    {
      id: 'back',
      place: 'none',
      keys: ['escape'],
      worksInDialog: true,
      isAvailable: !!back,
      label: '',
      icon: '',
      run: () => back && back(),
    },
  ];
  return commands.map((command) => ({ place: 'end', hasFixedKey: true, ...command }));
}
