import type { Part } from '../features/part.js';
import { KeysController } from '../platform/keys.js';
import { Timer, whileConnected } from '../platform/lifetime.js';
import { keepOwnInput } from '../platform/own-input.js';
import { PointerController } from '../platform/pointer.js';
import { runKey } from '../ui/commands.js';
import { togglePause } from '../ui/common-commands.js';
import { isControlKey, routeKey } from '../ui/key-routing.js';
import type { Host } from './host.js';
import { contentOf } from './render.js';

/** For this long after a game's end, a tap, a swipe or an arrow was still meant for the game. */
const SETTLING_MS = 700;

/** Brings pointers and keys to the view while it takes input, and keys to the commands. */
export class Input implements Part {
  readonly pointers: PointerController;
  readonly keys: KeysController;
  readonly #settling: Timer;
  readonly #host: Host;

  constructor(host: Host) {
    const { element, surface, session } = (this.#host = host);
    const board = surface.element;
    this.pointers = new PointerController(
      element,
      surface,
      () => host.runner.view.input,
      () => host.play.acceptsInput,
    );
    this.keys = new KeysController(
      element,
      (event, target) => this.#keyDown(event, target),
      (code) => host.runner.view.input.keyUp?.(code),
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
    const { playing, phase } = this.#host.session;
    if (phase !== 'solved' && phase !== 'over') this.#setSettling(false);
    if (!playing) this.pointers.cancelAll();
  }

  ended(): void {
    this.#setSettling(true);
  }

  #setSettling(isSettling: boolean): void {
    const { frame, element } = this.#host;
    frame.stage?.toggleAttribute('data-settling', isSettling && element.isConnected);
    if (isSettling) this.#settling.set(SETTLING_MS, () => this.#setSettling(false));
  }

  #keyDown(event: KeyboardEvent, target: Element): boolean {
    const host = this.#host;
    const { dialogs, session, runner, frame, play } = host;
    const isLate =
      frame.stage.hasAttribute('data-settling') ||
      (event.repeat && /solved|over/.test(session.phase));
    return routeKey(event, target, {
      holdsScrolling: !!dialogs.current || session.phase === 'playing' || isLate,
      game: play.acceptsInput ? () => runner.view.input.keyDown?.(event) : undefined,
      commands: (key) => runKey(host, contentOf(host), key, event.repeat),
      screen: frame.screen,
      activate: () => this.#continueByHand(),
    });
  }

  #continueByHand(): void {
    const { session, dealer, frame } = this.#host;
    if (session.replay) togglePause(this.#host);
    // One tap too many must not clear away a win.
    else if (!frame.screen && session.live && session.phase !== 'solved') dealer.start();
  }
}
