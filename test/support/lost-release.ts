/** Tells when a driver has lost a mouse release: the page saw the press, and never its end. */
import { frames, until } from './wait.js';

/** A release that is only late comes well within this. */
const GRACE_MS = 2000;

let isPressed = false;

// These hear each event before any game can, so a game that mishandles a release gets no other.
for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'dragend'] as const) {
  const note = (event: Event) => {
    if (event.isTrusted && (event as PointerEvent).pointerType !== 'touch')
      isPressed = type === 'pointerdown';
  };
  addEventListener(type, note, true);
}

/** Call it once the driver says that it has let go. */
export async function isReleaseLost(): Promise<boolean> {
  if (!isPressed) return false;
  const deadline = Date.now() + GRACE_MS;
  await until(() => !isPressed || Date.now() > deadline);
  // The page may have been too busy to look at its input.
  await frames();
  const isLost = isPressed;
  isPressed = false;
  return isLost;
}
