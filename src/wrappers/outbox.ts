import { retry } from '../platform/retry.js';

/** The way to a server. */
interface Route<Letter> {
  /**
   * Hands over one or more letters, the oldest first, and removes those that are answered for good.
   * Gives false where nothing more can go before the next `send`. Rejects where a later try may succeed.
   */
  deliver(letters: Letter[]): Promise<boolean> | boolean;
  /** Makes a change to the stored letters too. Another tab may have added some. */
  store?(change: (stored: Letter[]) => Letter[]): void;
  /** A try has failed, and another will follow. */
  delayed?(): void;
  /** Between two tries, where the usual half a minute is too long. */
  longestWaitMs?: number;
}

/** Whatever must reach a server. It is stored first, and sent until the other side has it. */
export class Outbox<Letter> {
  /** Those that are not answered yet, the oldest first. */
  letters: Letter[] = [];
  #isSending = false;
  #tries?: AbortController;

  constructor(readonly route: Route<Letter>) {}

  add(letter: Letter): void {
    this.#change((letters) => [...letters, letter]);
  }

  remove(isAnswered = (_: Letter): boolean => true): void {
    this.#change((letters) => letters.filter((letter) => !isAnswered(letter)));
  }

  /** Tries at once. One delivery is under way at a time, which keeps the letters in order. */
  send(): void {
    if (this.#isSending) return;
    this.stop();
    const { signal } = (this.#tries = new AbortController());
    void retry(() => this.#deliverAll(), signal, this.route.longestWaitMs);
  }

  /** Tries no more until the next `send`. */
  stop(): void {
    this.#tries?.abort();
  }

  #change(change: (letters: Letter[]) => Letter[]): void {
    this.letters = change(this.letters);
    this.route.store?.(change);
  }

  async #deliverAll(): Promise<void> {
    this.#isSending = true;
    try {
      while (this.letters.length) {
        const delivery = this.route.deliver(this.letters);
        // A refusal that comes at once must leave the way free for a `send` in the same task.
        if (!(delivery instanceof Promise ? await delivery : delivery)) break;
      }
    } catch (error) {
      this.route.delayed?.();
      throw error;
    } finally {
      this.#isSending = false;
    }
  }
}
