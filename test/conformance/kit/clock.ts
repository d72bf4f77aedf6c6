/**
 * Stands between the games and the browser's frames, from import on. Frames normally pass straight
 * through. Once held, time stands still, and moves only as the test says.
 */
import { afterTest } from '../../support/wait.js';

const realFrame = requestAnimationFrame;
const realNow = performance.now.bind(performance);
const pending = new Map<number, FrameRequestCallback>();
let lastId = 0;
let offset = 0;
let heldAt: number | undefined;
let isScheduled = false;

function flush(time: number): void {
  for (const [id, callback] of [...pending]) {
    if (!pending.delete(id)) continue;
    clock.callbacks++;
    try {
      callback(time);
    } catch (error) {
      reportError(error);
    }
  }
}

function schedule(): void {
  if (isScheduled) return;
  isScheduled = true;
  realFrame((time) => {
    isScheduled = false;
    if (heldAt === undefined) flush(time + offset);
  });
}

performance.now = () => heldAt ?? realNow() + offset;
window.cancelAnimationFrame = (id) => void pending.delete(id);
window.requestAnimationFrame = (callback) => {
  pending.set(++lastId, callback);
  schedule();
  return lastId;
};

export const clock = {
  /** How many animation callbacks have run. */
  callbacks: 0,

  /** Whether nothing waits for a frame. */
  get isIdle(): boolean {
    return pending.size === 0;
  },

  get isHeld(): boolean {
    return heldAt !== undefined;
  },

  hold(): void {
    heldAt = performance.now();
    afterTest(clock.release);
  },

  release(): void {
    offset = performance.now() - realNow();
    heldAt = undefined;
    schedule();
  },

  /** One frame, this long after the last. */
  async frame(ms = 1000 / 60): Promise<void> {
    flush((heldAt! += ms));
    // Lit renders in microtasks.
    for (let turn = 0; turn < 8; turn++) await undefined;
  },

  /** So many milliseconds on a screen of this refresh rate. */
  async run(ms: number, hertz = 60): Promise<void> {
    for (let left = Math.round((ms * hertz) / 1000); left > 0; left--)
      await clock.frame(1000 / hertz);
  },
};
