/** Waiting on conditions and events, and tidying up after each test. */

// Taken now, so that a test may replace the page's timers or count their use.
const { setTimeout, clearTimeout, requestAnimationFrame } = window;

/** Long enough for a loaded machine; only a failing test waits this long. */
const PATIENCE = 30_000;

const cleanups = new Set<() => unknown>();

/** Runs once when the current test ends, latest first. */
export function afterTest(cleanup: () => unknown): void {
  cleanups.add(cleanup);
}

afterEach(async () => {
  const due = [...cleanups].reverse();
  cleanups.clear();
  for (const cleanup of due) await cleanup();
});

/** Resolves to the condition's first truthy value. */
export async function until<T>(
  condition: () => T | Promise<T>,
  what: string | (() => string) = String(condition),
  timeout = PATIENCE,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeout;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) {
      throw new Error(`Timed out waiting for ${typeof what === 'string' ? what : what()}`);
    }
    await new Promise((resolve) => setTimeout(resolve, 8));
  }
}

/** Call it before the action that fires the event, and await it after. */
export function nextEvent<E extends Event = CustomEvent>(
  target: EventTarget,
  type: string,
  timeout = PATIENCE,
): Promise<E> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No ${type} event came`)), timeout);
    afterTest(() => clearTimeout(timer));
    target.addEventListener(type, (event) => resolve(event as E), { once: true });
  });
}

/** A list that grows with each event of these types, until the test ends. */
export function recordEvents(target: EventTarget, ...types: string[]): CustomEvent[] {
  const events: CustomEvent[] = [];
  const listener = (event: Event) => events.push(event as CustomEvent);
  for (const type of types) {
    target.addEventListener(type, listener);
    afterTest(() => target.removeEventListener(type, listener));
  }
  return events;
}

/** Lets the browser lay out and paint this many times. */
export async function frames(count = 2): Promise<void> {
  while (count-- > 0) await new Promise((resolve) => requestAnimationFrame(resolve));
}
