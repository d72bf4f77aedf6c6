import type { Timer } from '../../../kit/view.js';

/** The timed look at the picture. It counts down only while the player can see it. */
export class Preview {
  secondsLeft = 0;
  readonly #timer: Timer;
  readonly #ticked: () => void;

  constructor(timer: Timer, ticked: () => void) {
    this.#timer = timer;
    this.#ticked = ticked;
  }

  reset(seconds: number): void {
    this.secondsLeft = seconds;
    this.count(false);
  }

  count(isSeen: boolean): void {
    if (!isSeen) return this.#timer.clear();
    if (this.#timer.isSet || !this.secondsLeft) return;
    const next = Math.ceil(this.secondsLeft) - 1;
    this.#timer.set((this.secondsLeft - next) * 1000, () => {
      this.secondsLeft = next;
      this.count(true);
      this.#ticked();
    });
  }
}
