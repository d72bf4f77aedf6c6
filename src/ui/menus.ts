import { nothing } from 'lit';
import type { Phase } from '../session/events.js';
import { commandsAt } from './commands.js';
import type { Content } from './content.js';
import type { Command } from './controls.js';
import { dialogScreen } from './dialog-screens.js';
import { isWholeList, layOutHud, renderHud, wanted } from './hud.js';
import { MORE } from './icons.js';
import { optionalReplaying } from './optional-replaying.js';
import { phaseScreen } from './phase-screens.js';
import type { Screen } from './screens.js';
import type { Shell } from './shell.js';

/** Before and after play, the bar has only the buttons that do something, and room for the help. */
function commandsAtRest(commands: Command[], phase: Phase): Command[] {
  const needsPlay = (id: string): boolean => phase === 'ready' && /^(restart|save)$/.test(id);
  return commands
    .filter(({ id, disabled }) => !disabled && !needsPlay(id))
    .map((command) => (command.id === 'help' ? { ...command, rank: 7 } : command));
}

/** Chooses what the bar and the screen show. */
export function menusOf(
  shell: Shell,
  content: Content,
  width: number,
): { bar: unknown; screen?: Screen } {
  const { t, session, dialogs, element, frame } = shell;
  if (session.replay) {
    const { replayBar } = optionalReplaying.value!;
    return { bar: element.screens === 'none' ? nothing : replayBar(session, t) };
  }
  const words = element.hud;
  const commands = wanted(commandsAt(content, 'bar', 'offer', 'end'), words);
  const readouts = wanted(content.readouts, words);
  const { phase } = session;
  const isAuthored = isWholeList(words);
  // An author who names the bar's words, or draws the screens, has said what matters.
  const isTrimmed = !isAuthored && element.screens !== 'none' && element.theme !== 'classic';
  const layout =
    isTrimmed && phase !== 'playing' && phase !== 'paused'
      ? layOutHud(
          readouts.filter(({ isTerm }) => isTerm && phase === 'ready'),
          commandsAtRest(commands, phase),
          false,
          width,
          frame.emPx,
        )
      : layOutHud(readouts, commands, isAuthored, width, frame.emPx);
  const toggleMenu = (): void =>
    dialogs.current === 'menu' ? dialogs.close() : dialogs.open('menu');
  const { error, footer } = content;
  const ofPhase = phaseScreen(shell, content, commands);
  const named = [...commands, ...wanted(commandsAt(content, 'tool'), words)];
  return {
    bar: renderHud(layout, { label: t('menu'), icon: MORE, run: toggleMenu }),
    screen:
      dialogScreen(shell, content, layout, named) ??
      (error && { ...error, secondary: commandsAt(content, 'error') }) ??
      (ofPhase && { ...ofPhase, footer: [ofPhase.footer, footer] }),
  };
}
