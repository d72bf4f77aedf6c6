/** A longer gap between frames is a stall, and is not made up for. */
const STALL_MS = 250;
const WORK_BUDGET_MS = 12;

/** Turns frames at any rate into steps at a fixed pace. */
export class Ticker {
  /** How far the next step has come, from 0 to 1: draw that far between the last two. */
  blend = 1;
  #last?: number;

  /** Forgets the last frame, so that a pause counts for nothing. */
  rest(): void {
    this.#last = undefined;
  }

  /** The time since the last frame. */
  elapsed(frameTime: number): number {
    const gap = frameTime - (this.#last ?? frameTime);
    this.#last = frameTime;
    return gap > STALL_MS ? 0 : gap;
  }

  /** Takes the steps that are due. `step` returns whether to go on. */
  advance(frameTime: number, stepMs: () => number, step: () => boolean): void {
    const deadline = performance.now() + WORK_BUDGET_MS;
    let dueMs = this.blend * stepMs() + this.elapsed(frameTime);
    while (dueMs >= stepMs()) {
      dueMs -= stepMs();
      if (!step()) {
        this.blend = 1;
        return;
      }
      if (performance.now() > deadline) dueMs %= stepMs();
    }
    this.blend = dueMs / stepMs();
  }
}
