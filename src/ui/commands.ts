import type { Content } from './content.js';
import type { Command } from './controls.js';
import { wanted } from './hud.js';
import type { Shell } from './shell.js';

/** The commands whose buttons go in these places, in the order of the places. */
export function commandsAt({ commands }: Content, ...places: Command['place'][]): Command[] {
  return places.flatMap((at) =>
    commands.filter(({ place = 'bar', isAvailable = true }) => isAvailable && place === at),
  );
}

/** Runs the command that a key stands for. Returns whether there is one, even if it can do nothing now. */
export function runKey(
  { element, session, dialogs }: Shell,
  { commands }: Content,
  key: string,
  isRepeat: boolean,
): boolean {
  const offered = session.replay ? [] : wanted(commands, element.hud);
  const command = commands.find(
    (command) =>
      command.keys?.includes(key) &&
      command.isAvailable !== false &&
      (command.hasFixedKey || offered.includes(command)),
  );
  // With nothing left to undo, the browser would go on to undo what was typed in the page.
  const isShortcut = key.startsWith('ctrl+');
  if (!command || (dialogs.current && !command.worksInDialog && !isShortcut)) return false;
  if (!command.disabled && (!isRepeat || command.repeats || isShortcut)) command.run();
  return true;
}
