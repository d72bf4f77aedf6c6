import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Part } from '../features/feature.js';
import { KeysController } from '../platform/keys.js';
import { Timer, whileConnected } from '../platform/lifetime.js';
import { keepOwnInput } from '../platform/own-input.js';
import { PointerController } from '../platform/pointer.js';
import { togglePause } from '../ui/common-controls.js';
import { isControlKey, routeKey } from '../ui/key-routing.js';
import type { Context } from './context.js';

/** For this long after a game's end, a tap, a swipe or an arrow was still meant for the game. */
const SETTLING_MS = 700;

/** Brings pointers and keys to the view while it takes input, and keys to the menus. */
export class Input<T extends GameTypes, G extends Game<T>> implements Part<T, G> {
  readonly pointers: PointerController;
  readonly keys: KeysController;
  readonly #settling: Timer;
  readonly #context: Context<T, G>;

  constructor(context: Context<T, G>) {
    const { element, surface, session } = (this.#context = context);
    const board = surface.element;
    this.pointers = new PointerController(
      element,
      surface,
      () => context.runner.view.input,
      () => context.acceptsInput,
    );
    this.keys = new KeysController(
      element,
      (event, target) => this.#keyDown(event, target),
      (code) => context.runner.view.input.keyUp?.(code),
    );
    this.#settling = new Timer(element);
    keepOwnInput(
      element,
      (event, target) =>
        this.pointers.active.has(event.pointerId) ||
        (!element.contains(target) && !!target.closest('.overlay,input,textarea,[data-settling]')),
      (event, target) => event.defaultPrevented || isControlKey(event, target),
    );
    whileConnected(element, (listen) => {
      this.#setSettling(false);
      // With no screen to click, the board itself starts and resumes the game.
      listen(board, 'pointerdown', () => {
        const waitingIn = session.phase;
        const onClick = (): unknown => session.phase === waitingIn && this.#continueByHand();
        board.onclick = waitingIn === 'playing' ? null : onClick;
      });
    });
  }

  shown(): void {
    this.pointers.cancelAll();
  }

  phaseChanged(): void {
    const { playing, phase } = this.#context.session;
    if (phase !== 'solved' && phase !== 'over') this.#setSettling(false);
    if (!playing) this.pointers.cancelAll();
  }

  ended(): void {
    this.#setSettling(true);
  }

  #setSettling(isSettling: boolean): void {
    const { frame, element } = this.#context;
    frame.stage?.toggleAttribute('data-settling', isSettling && element.isConnected);
    if (isSettling) this.#settling.set(SETTLING_MS, () => this.#setSettling(false));
  }

  #keyDown(event: KeyboardEvent, target: Element): boolean {
    const { menus, dialogs, session, runner, frame, acceptsInput } = this.#context;
    const isLate =
      frame.stage.hasAttribute('data-settling') ||
      (event.repeat && /solved|over/.test(session.phase));
    return routeKey(event, target, {
      shortcut: (key) => menus.shortcut(key, event),
      holdsScrolling: !!dialogs.current || session.phase === 'playing' || isLate,
      game: acceptsInput ? () => runner.view.input.keyDown?.(event) : undefined,
      menus: (key) => menus.keyDown(key),
      screen: frame.screen,
      activate: () => this.#continueByHand(),
    });
  }

  #continueByHand(): void {
    const { session, frame } = this.#context;
    if (session.replay) togglePause(this.#context);
    // One tap too many must not clear away a win.
    else if (!frame.screen && session.live && session.phase !== 'solved') session.start();
  }
}
