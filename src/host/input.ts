import type { Part } from '../features/part.js';
import { KeysController } from '../platform/keys.js';
import { Timer, whileConnected } from '../platform/lifetime.js';
import { keepOwnInput } from '../platform/own-input.js';
import { PointerController } from '../platform/pointer.js';
import { runKey } from '../ui/commands.js';
import { togglePause } from '../ui/common-commands.js';
import { isControlKey, routeKey } from '../ui/key-routing.js';
import type { InputHandlers } from './definition.js';
import type { Host } from './host.js';
import { contentOf } from './render.js';

/** For this long after a game's end, a tap, a swipe or an arrow was still meant for the game. */
const SETTLING_MS = 700;

/** Brings pointers and keys to the view while it takes input, and keys to the commands. */
export function input(host: Host): Part & Host['input'] {
  const { element, surface, session, dealer, dialogs, frame, play } = host;
  const board = surface.element;
  const settling = new Timer(element);
  const handlers = (): InputHandlers => host.runner.view.input;

  const setSettling = (isSettling: boolean): void => {
    frame.stage?.toggleAttribute('data-settling', isSettling && element.isConnected);
    if (isSettling) settling.set(SETTLING_MS, () => setSettling(false));
  };
  const continueByHand = (): void => {
    if (session.replay) togglePause(host);
    // One tap too many must not clear away a win.
    else if (!frame.screen && session.live && session.phase !== 'solved')
      session.byHand(() => dealer.start());
  };
  const keyDown = (event: KeyboardEvent, target: Element): boolean => {
    const isLate = frame.stage.hasAttribute('data-settling') || (event.repeat && session.hasEnded);
    return routeKey(event, target, {
      holdsScrolling: !!dialogs.current || session.phase === 'playing' || isLate,
      game: () => play.acceptsInput && handlers().keyDown?.(event),
      commands: (key) => runKey(host, contentOf(host), key, event.repeat),
      screen: frame.screen,
      activate: continueByHand,
    });
  };
  const pointers = new PointerController(element, surface, handlers, () => play.acceptsInput);
  const keys = new KeysController(element, keyDown, (code) => handlers().keyUp?.(code));

  keepOwnInput(
    element,
    (event, target) =>
      pointers.active.has(event.pointerId) ||
      (!element.contains(target) && !!target.closest('.overlay,input,textarea,[data-settling]')),
    (event, target) => event.defaultPrevented || isControlKey(event, target),
  );
  whileConnected(element, (listen) => {
    setSettling(false);
    // With no screen to click, the board itself starts and resumes the game.
    listen(board, 'pointerdown', () => {
      const waitingIn = session.phase;
      const onClick = (): unknown => session.phase === waitingIn && continueByHand();
      board.onclick = waitingIn === 'playing' ? null : onClick;
    });
  });

  return {
    pointers,
    keys,
    shown: () => pointers.cancelAll(),
    ended: () => setSettling(true),
    phaseChanged(): void {
      if (!session.hasEnded) setSettling(false);
      if (!session.playing) pointers.cancelAll();
    },
  };
}
