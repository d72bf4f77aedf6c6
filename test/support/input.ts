/** Real (trusted) mouse, wheel, key and touch input, and control of the browser around the page. */
import { executeServerCommand } from '@web/test-runner-commands';
import { isReleaseLost } from './lost-release.js';
import { type Button, DEFAULT_VIEWPORT, type Media, type Step, type Viewport } from './steps.js';
import { afterTest, frames, until } from './wait.js';

export interface Point {
  x: number;
  y: number;
}

/** A point in the viewport, or the centre of a rectangle or an element. */
export type Target = Point | DOMRect | Element;

const agent = navigator.userAgent;
export const browserName = /Firefox/.test(agent)
  ? 'firefox'
  : /Chrome/.test(agent)
    ? 'chromium'
    : 'webkit';

/** What this browser's driver can do. A test that needs more calls `this.skip()`. */
export const can = {
  touch: browserName !== 'webkit',
  /** Use any mouse button but the left, alone or with it: WebKit's driver never lets go of one. */
  chord: browserName !== 'webkit',
  cancelTouch: browserName === 'chromium',
  emulateMedia: browserName === 'chromium',
  pixelRatio: browserName !== 'webkit',
  collectGarbage: 'gc' in globalThis,
};

export function centre(target: Target): Point {
  const box = 'getBoundingClientRect' in target ? target.getBoundingClientRect() : target;
  return 'width' in box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : box;
}

function pixel(target: Target): Point {
  const { x, y } = centre(target);
  return { x: Math.round(x), y: Math.round(y) };
}

/** The points after `from` on the way to `to`. */
function path(from: Target, to: Target, steps: number): Point[] {
  const [a, b] = [centre(from), centre(to)];
  return Array.from({ length: steps }, (_, index) => {
    const share = (index + 1) / steps;
    return pixel({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
  });
}

async function deliver(steps: Step[]): Promise<void> {
  await executeServerCommand('remote:input', steps);
  // A driver answers for a touch once it is queued. The page takes it before its next frame.
  if (steps.some((step) => step.do.startsWith('touch'))) await frames(1);
  const isLetGo = ['up', 'release'].includes(steps.at(-1)?.do ?? '');
  if (browserName === 'webkit' && isLetGo && (await isReleaseLost())) {
    console.log("WebKit's driver lost a mouse release, which is sent again.");
    // The driver lets go only of a button that it believes is down.
    await executeServerCommand('remote:input', [
      { do: 'down', button: 'left' },
      { do: 'up', button: 'left' },
    ]);
  }
}

const release = () => deliver([{ do: 'release' }]);

/** Performs the steps in order. Whatever is still held when the test ends is let go. */
export async function send(...steps: Step[]): Promise<void> {
  afterTest(release);
  await deliver(steps);
}

const move = (target: Target): Step => ({ do: 'move', ...pixel(target) });

export const mouse = {
  move: (target: Target) => send(move(target)),
  down: (button: Button = 'left') => send({ do: 'down', button }),
  up: (button: Button = 'left') => send({ do: 'up', button }),
};

export function click(target: Target, button: Button = 'left'): Promise<void> {
  return send(move(target), { do: 'down', button }, { do: 'up', button });
}

/** Drags with the mouse. `hold` leaves the button down. */
export function drag(from: Target, to: Target, { steps = 3, hold = false } = {}): Promise<void> {
  const lift: Step[] = hold ? [] : [{ do: 'up', button: 'left' }];
  return send(
    move(from),
    { do: 'down', button: 'left' },
    ...path(from, to, steps).map(move),
    ...lift,
  );
}

export function wheel(target: Target, dy: number, dx = 0): Promise<void> {
  return send({ do: 'wheel', ...pixel(target), dx, dy });
}

/** Not every driver knows codes such as `Space` and `KeyW`; all know their characters. */
function keyStep(kind: 'keyDown' | 'keyUp', name: string): Step {
  const character = /^(?:Key|Digit)(.)$/.exec(name)?.[1].toLowerCase();
  return { do: kind, key: name === 'Space' ? ' ' : (character ?? name) };
}

export const keyDown = (key: string) => send(keyStep('keyDown', key));
export const keyUp = (key: string) => send(keyStep('keyUp', key));

/** Presses keys in turn, as in `press('ArrowUp', 'Space', 'w', 'Shift+Tab')`. */
export function press(...chords: string[]): Promise<void> {
  return send(
    ...chords.flatMap((chord) => {
      const keys = chord.split(/\+(?=.)/);
      return [
        ...keys.map((key) => keyStep('keyDown', key)),
        ...keys.reverse().map((key) => keyStep('keyUp', key)),
      ];
    }),
  );
}

export const typeText = (text: string) => press(...text);

const touchStep = (kind: 'touchStart' | 'touchMove', target: Target, finger: number): Step => ({
  do: kind,
  finger,
  ...pixel(target),
});

export const touch = {
  start: (target: Target, finger = 0) => send(touchStep('touchStart', target, finger)),
  move: (target: Target, finger = 0) => send(touchStep('touchMove', target, finger)),
  end: (finger = 0) => send({ do: 'touchEnd', finger }),
  /** The system takes every finger away. Needs `can.cancelTouch`. */
  cancel: () => send({ do: 'touchCancel' }),
};

export function tap(target: Target): Promise<void> {
  return send(touchStep('touchStart', target, 0), { do: 'touchEnd', finger: 0 });
}

/** Drags with one finger. `hold` leaves it down. */
export function swipe(from: Target, to: Target, { steps = 4, hold = false } = {}): Promise<void> {
  const moves = path(from, to, steps).map((point) => touchStep('touchMove', point, 0));
  const lift: Step[] = hold ? [] : [{ do: 'touchEnd', finger: 0 }];
  return send(touchStep('touchStart', from, 0), ...moves, ...lift);
}

/** Two fingers either side of the target go from one distance apart to another. */
export function pinch(target: Target, fromGap: number, toGap: number, steps = 4): Promise<void> {
  const { x, y } = centre(target);
  const both = (kind: 'touchStart' | 'touchMove', gap: number) =>
    [-0.5, 0.5].map((side, finger) => touchStep(kind, { x: x + side * gap, y }, finger));
  const gaps = path({ x: fromGap, y }, { x: toGap, y }, steps).map((point) => point.x);
  return send(
    ...both('touchStart', fromGap),
    ...gaps.flatMap((gap) => both('touchMove', gap)),
    { do: 'touchEnd', finger: 0 },
    { do: 'touchEnd', finger: 1 },
  );
}

async function resize(viewport: Viewport): Promise<void> {
  await executeServerCommand('remote:viewport', viewport);
  await until(() => innerWidth === viewport.width && innerHeight === viewport.height);
  await frames();
}

const restoreViewport = () => resize(DEFAULT_VIEWPORT);
const restoreMedia = () => executeServerCommand('remote:media', {});

before(restoreViewport);

/** Until the end of the test. The default is 1024 × 768. */
export function setViewport(viewport: Viewport): Promise<void> {
  afterTest(restoreViewport);
  return resize(viewport);
}

/** Until the end of the test. Needs `can.emulateMedia`. */
export async function emulateMedia(media: Media): Promise<void> {
  afterTest(restoreMedia);
  await executeServerCommand('remote:media', media);
  await frames();
}

/** WebKit's driver answers only after a paint, so one pixel in the far corner keeps changing. */
async function captureScreen(): Promise<string> {
  const dot = document.body.appendChild(document.createElement('i'));
  dot.style.cssText = 'position: fixed; right: 0; bottom: 0; width: 1px; height: 1px';
  dot.animate({ background: ['#000', '#fff'] }, { duration: 200, iterations: Infinity });
  return executeServerCommand<string, never>('remote:screenshot').finally(() => dot.remove());
}

/** What the screen shows in a viewport rectangle, at one pixel for each CSS pixel. */
export async function screenshot(area: DOMRect | Element): Promise<ImageData> {
  const image = new Image();
  image.src = `data:image/png;base64,${await captureScreen()}`;
  await image.decode();
  const box = 'getBoundingClientRect' in area ? area.getBoundingClientRect() : area;
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  )!;
  context.drawImage(image, -x, -y, innerWidth, innerHeight);
  return context.getImageData(0, 0, width, height);
}
