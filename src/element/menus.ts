import { html, nothing, type LitElement } from 'lit';
import type { Translate } from '../controllers/text.js';
import type { Game } from '../core/game.js';
import type { GameTypes } from '../core/rules.js';
import type { Control, Picker, Readout } from './controls.js';
import type { Frame } from './frame.js';
import { layOutHud, readoutList, renderHud, wanted, type HudLayout } from './hud.js';
import * as icons from './icons.js';
import type { Result } from './results.js';
import { helpList, replayBar, type Screen } from './screens.js';
import type { Session } from './session.js';

/** What the menus need to know of a game, made afresh for each render. */
export interface MenuContent {
  title: string;
  tagline: string;
  /** A picture for the start screen. */
  emblem?: Element;
  help: () => string[];
  readouts: Readout[];
  /** The game's own, before those that all have. */
  controls: Control[];
  /** Present only where the player may use it. */
  picker?: Picker;
  /** Whether starting over would lose something. */
  hasProgress: boolean;
  /** Whether the player cannot look away, even at a menu. */
  isRealTime: boolean;
  result?: Result;
  error?: Screen;
  /** Shares the result. */
  share: { isOffered: boolean; run(): void };
  /** What the start and pause screens offer besides. */
  extras: Control[];
}

type Host = LitElement & {
  hud: string[] | null;
  screens: string;
  muted: boolean;
  autostart: boolean;
};

type Dialog = 'help' | 'menu' | 'options' | { label: string; run(): void };

/** Chooses what the bar and the screen show, and does what their buttons say. */
export class Menus<T extends GameTypes> {
  /** The buttons that are on offer now. */
  controls: Control[] = [];
  #dialog?: Dialog;
  #pausedForDialog = false;
  #content!: MenuContent;
  readonly #host: Host;
  readonly #session: Session<T, Game<T>>;
  readonly #frame: Frame;
  readonly #t: Translate;

  constructor(host: Host, session: Session<T, Game<T>>, frame: Frame, t: Translate) {
    this.#host = host;
    this.#session = session;
    this.#frame = frame;
    this.#t = t;
  }

  get isOpen(): boolean {
    return !!this.#dialog;
  }

  open(dialog: Dialog): void {
    if (this.#session.playing && (dialog !== 'menu' || this.#content.isRealTime)) {
      this.#session.pause();
      this.#pausedForDialog = true;
    }
    this.#dialog = dialog;
    this.#frame.focusSoon();
  }

  /** Closes the dialog, and plays on if it had paused the game. */
  readonly close = (): void => {
    const wasPaused = this.#pausedForDialog;
    this.forget();
    if (wasPaused) this.#session.resume();
  };

  forget(): void {
    this.#dialog = undefined;
    this.#pausedForDialog = false;
    this.#host.requestUpdate();
  }

  /** Runs something that throws the game away, asking first where that would lose progress. */
  confirm(label: string, run: () => void): void {
    if (this.#content.hasProgress) this.open({ label, run });
    else run();
  }

  /** Handles the keys that every game has. */
  keyDown(key: string): boolean {
    const session = this.#session;
    const { fullscreen } = this.#frame;
    const control = this.controls.find((control) => control.key === key);
    if (key === 'escape' && this.#dialog) this.close();
    else if (key === 'escape' && session.replay) session.closeReplay();
    else if (key === 'escape' && session.playing) session.pause();
    else if (key === 'escape' && fullscreen.fillsWindow) fullscreen.toggle();
    else if (key === 'm') this.#host.muted = !this.#host.muted;
    else if (this.#dialog) return false;
    else if (key === 'p') this.togglePause();
    else if (key === '?' && !session.replay) this.open('help');
    else if (!control) return false;
    else if (!control.disabled) control.run();
    return true;
  }

  /** Handles the usual undo and redo shortcuts, where the game has those buttons. */
  shortcut(key: string, { altKey, shiftKey }: KeyboardEvent): boolean {
    const word = { z: shiftKey ? 'redo' : 'undo', y: 'redo' }[key];
    const control = this.controls.find((control) => control.word === word);
    if (!control || altKey) return false;
    // With nothing left to undo, the browser would go on to undo what was typed in the page.
    if (!control.disabled) control.run();
    return true;
  }

  togglePause(): void {
    this.forget();
    if (this.#session.phase === 'playing') this.#session.pause();
    else this.#session.resume();
  }

  render(content: MenuContent, width: number): { bar: unknown; screen?: Screen } {
    this.#content = content;
    const t = this.#t;
    const words = this.#host.hud;
    this.controls = wanted([...content.controls, ...this.#commonControls()], words);
    const readouts = wanted(content.readouts, words);
    const layout = layOutHud(readouts, this.controls, !!words, width, this.#frame.emPx);
    if (this.#session.replay) {
      this.controls = [];
      return { bar: this.#host.screens === 'none' ? nothing : replayBar(this.#session, t) };
    }
    const toggleMenu = (): void => (this.#dialog === 'menu' ? this.close() : this.open('menu'));
    return {
      bar: renderHud(layout, { label: t('menu'), icon: icons.MORE, run: toggleMenu }),
      screen: this.#dialogScreen(layout) ?? content.error ?? this.#phaseScreen(),
    };
  }

  #commonControls(): Control[] {
    const [t, host, session] = [this.#t, this.#host, this.#session];
    const { fullscreen } = this.#frame;
    const { picker } = this.#content;
    const isPaused = session.phase === 'paused';
    const startOver = (word: string, key: string, icon: string, run: () => void): Control => ({
      ...{ word, icon, label: t(key), disabled: !session.live },
      run: () => this.confirm(t(key), run),
    });
    const controls: Control[] = [
      {
        ...{ word: 'pause', key: 'p', rank: 1, disabled: !isPaused && !session.playing },
        label: t(isPaused ? 'resume' : 'pause'),
        icon: isPaused ? icons.PLAY : icons.PAUSE,
        run: () => this.togglePause(),
      },
      {
        ...{ word: 'mute', key: 'm', rank: 6, label: t('mute'), pressed: host.muted },
        icon: host.muted ? icons.SOUND_OFF : icons.SOUND_ON,
        run: () => (host.muted = !host.muted),
      },
      {
        ...{ word: 'fullscreen', rank: 5, label: t('fullscreen'), pressed: fullscreen.isOn },
        icon: fullscreen.isOn ? icons.SHRINK : icons.EXPAND,
        run: () => fullscreen.toggle(),
      },
      startOver('restart', 'restart', icons.RESTART, () => session.restart(!host.autostart)),
      startOver('new', 'newGame', icons.NEW, () => session.newGame()),
      { word: 'help', key: '?', label: t('help'), icon: icons.HELP, run: () => this.open('help') },
    ];
    if (picker) {
      const { word } = picker;
      const run = (): void => this.confirm(t('newGame'), () => this.open('options'));
      controls.splice(-1, 0, { word, label: t(word), icon: icons.SETTINGS, run });
    }
    return controls;
  }

  #dialogScreen({ menu }: HudLayout): Screen | undefined {
    const [t, dialog, dismiss] = [this.#t, this.#dialog, this.close];
    const { picker, help } = this.#content;
    const primary = { label: t('close'), run: dismiss };
    if (dialog === 'help') {
      return { name: dialog, title: t('help'), body: helpList(help()), primary, dismiss };
    }
    if (dialog === 'options') {
      const title = t(picker?.word ?? 'size');
      return { name: dialog, title, body: picker?.render(), primary, dismiss };
    }
    if (dialog === 'menu') {
      const secondary = menu.controls.map((control) => ({
        ...control,
        run: (): void => {
          dismiss();
          control.run();
        },
      }));
      return {
        name: dialog,
        title: t('menu'),
        body: readoutList(menu.readouts),
        secondary,
        dismiss,
      };
    }
    const proceed = (run: () => void) => (): void => {
      dismiss();
      run();
    };
    return (
      dialog && {
        ...{ name: 'confirm', title: t('confirmTitle'), text: t('confirmText'), dismiss },
        primary: { label: dialog.label, run: proceed(dialog.run) },
        secondary: [{ label: t('cancel'), icon: icons.CLOSE, run: dismiss }],
      }
    );
  }

  #phaseScreen(): Screen | undefined {
    const [t, session] = [this.#t, this.#session];
    const { title, tagline, emblem, picker, result, share, extras } = this.#content;
    const { phase, live } = session;
    if (this.#host.screens === 'none' || !live) return;
    const start = (): void => session.start();
    if (phase === 'ready') {
      return {
        ...{ name: 'start', title, text: tagline, emblem, dismiss: start },
        body: html`<slot name="start"></slot
          >${picker?.word === 'size' ? picker.render() : nothing}`,
        primary: { label: t('play'), run: start },
        footer: picker?.word === 'mode' ? picker.render() : nothing,
      };
    }
    if (phase === 'paused') {
      const offered = this.controls.filter(({ word }) => word === 'restart' || word === 'help');
      const primary = { label: t('resume'), run: start };
      const secondary = [...extras, ...offered];
      return { name: 'pause', title: t('paused'), primary, secondary, dismiss: start };
    }
    if (!result) return;
    const watch = (): unknown => session.watch(live.save());
    const offers: Control[] = [
      { word: 'replay', label: t('replay'), icon: icons.FILM, run: watch },
      {
        word: 'share',
        label: t('share'),
        icon: icons.SHARE,
        optional: !share.isOffered,
        run: share.run,
      },
    ];
    return {
      ...{ name: 'result', title: result.title, text: result.text },
      // The reward comes first, since in a low box the rest must be scrolled to.
      body: html`<slot name="reward"></slot>${readoutList(result.stats)}
        <slot name=${phase === 'solved' ? 'solved' : 'gameover'}></slot>`,
      primary: { label: t('playAgain'), run: () => this.confirm(t('playAgain'), start) },
      secondary: wanted(offers, this.#host.hud),
    };
  }
}
