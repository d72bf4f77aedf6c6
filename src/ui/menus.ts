import { nothing } from 'lit';
import type { GameTypes } from '../engine/rules.js';
import type { Phase } from '../session/events.js';
import { commonControls, togglePause } from './common-controls.js';
import type { Content } from './content.js';
import type { Control } from './controls.js';
import { dialogScreen } from './dialog-screens.js';
import { layOutHud, renderHud, wanted } from './hud.js';
import { MORE } from './icons.js';
import { optionalReplaying } from './optional-replaying.js';
import { phaseScreen } from './phase-screens.js';
import type { Screen } from './screens.js';
import type { Shell } from './shell.js';

/** Before and after play, the bar has only the buttons that do something, and room for the help. */
function controlsAtRest(controls: Control[], phase: Phase): Control[] {
  const needsPlay = (word: string): boolean => phase === 'ready' && /^(restart|save)$/.test(word);
  return controls
    .filter(({ word, disabled }) => !disabled && !needsPlay(word))
    .map((control) => (control.word === 'help' ? { ...control, rank: 7 } : control));
}

/** Chooses what the bar and the screen show, and runs the shortcuts of the buttons on offer. */
export class Menus<T extends GameTypes> {
  #controls: Control[] = [];
  readonly #shell: Shell<T>;

  constructor(shell: Shell<T>) {
    this.#shell = shell;
  }

  /** Handles the keys that every game has. */
  keyDown(key: string): boolean {
    const { session, dialogs, element, frame } = this.#shell;
    const { fullscreen } = frame;
    const control = this.#controls.find((control) => control.key === key);
    if (key === 'escape' && dialogs.current) dialogs.close();
    else if (key === 'escape' && session.replay) session.closeReplay();
    else if (key === 'escape' && session.playing) session.pause();
    else if (key === 'escape' && fullscreen.fillsWindow) fullscreen.toggle();
    else if (key === 'm') element.muted = !element.muted;
    else if (dialogs.current) return false;
    else if (key === 'p') togglePause(this.#shell);
    else if (key === '?' && !session.replay) dialogs.open('help');
    else if (!control) return false;
    else if (!control.disabled) control.run();
    return true;
  }

  /** Handles the usual undo and redo shortcuts, where the game has those buttons. */
  shortcut(key: string, { altKey, shiftKey }: KeyboardEvent): boolean {
    const word = { z: shiftKey ? 'redo' : 'undo', y: 'redo' }[key];
    const control = this.#controls.find((control) => control.word === word);
    if (!control || altKey) return false;
    // With nothing left to undo, the browser would go on to undo what was typed in the page.
    if (!control.disabled) control.run();
    return true;
  }

  render(content: Content, width: number): { bar: unknown; screen?: Screen } {
    const shell = this.#shell;
    const { t, session, dialogs, element, frame } = shell;
    if (session.replay) {
      const { replayBar } = optionalReplaying.value!;
      this.#controls = [];
      return { bar: element.screens === 'none' ? nothing : replayBar(session, t) };
    }
    const words = element.hud;
    const controls = wanted(
      [...content.controls, ...content.offers, ...commonControls(shell, content)],
      words,
    );
    const readouts = wanted(content.readouts, words);
    const { phase } = session;
    // An author who names the bar's words, or draws the screens, has said what matters.
    const isTrimmed = !words && element.screens !== 'none' && element.theme !== 'classic';
    const layout =
      isTrimmed && phase !== 'playing' && phase !== 'paused'
        ? layOutHud(
            readouts.filter(({ isTerm }) => isTerm && phase === 'ready'),
            controlsAtRest(controls, phase),
            false,
            width,
            frame.emPx,
          )
        : layOutHud(readouts, controls, !!words, width, frame.emPx);
    const toggleMenu = (): void =>
      dialogs.current === 'menu' ? dialogs.close() : dialogs.open('menu');
    const ofPhase = phaseScreen(shell, content, controls);
    this.#controls = controls;
    return {
      bar: renderHud(layout, { label: t('menu'), icon: MORE, run: toggleMenu }),
      screen:
        dialogScreen(shell, content, layout, controls) ??
        content.error ??
        (ofPhase && { ...ofPhase, footer: [ofPhase.footer, content.footer] }),
    };
  }
}
