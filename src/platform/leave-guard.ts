import type { LitElement } from 'lit';
import { viewOf, whileConnected } from './lifetime.js';

/** Less progress than this is not worth asking about. */
const LEAST_MOVES = 10;
const LEAST_MS = 120_000;
/** `form.submit()` shows only in its data being read, and the page then leaves at once. */
const SENDING_MS = 1000;

export function isRealProgress({ moves, timeMs }: { moves: number; timeMs: number }): boolean {
  return moves >= LEAST_MOVES || (moves > 0 && timeMs >= LEAST_MS);
}

/** Makes the browser ask before the page is left with unsaved progress, unless a form is sending that progress. */
export class LeaveGuard {
  /** The moves that would be lost, and how many there were when the form was last sent. */
  #moves = 0;
  #sentMoves = 0;
  #readAt = -Infinity;
  readonly #element: LitElement;

  constructor(element: LitElement) {
    this.#element = element;
    whileConnected(element, (listen, view) => {
      const sending = ({ type, target }: Event): void => {
        const controls = [...((target as HTMLFormElement).elements ?? [])];
        if (!controls.some((control) => control.contains(element))) return;
        if (type === 'submit') this.#sentMoves = this.#moves;
        else this.#readAt = performance.now();
      };
      for (const type of ['submit', 'formdata'])
        listen(element.getRootNode(), type, sending, { capture: true });
      this.protect(this.#moves);
      return () => view.removeEventListener('beforeunload', this.#ask);
    });
  }

  /** With 0, the page is left freely. The listener is then removed, since it keeps a page out of Firefox's back cache. */
  protect(moves: number): void {
    const view = viewOf(this.#element);
    if (moves !== this.#moves) this.#sentMoves = 0;
    this.#moves = moves;
    if (moves && this.#element.isConnected) view.addEventListener('beforeunload', this.#ask);
    else view.removeEventListener('beforeunload', this.#ask);
  }

  readonly #ask = (event: BeforeUnloadEvent): void => {
    if (this.#sentMoves || performance.now() - this.#readAt < SENDING_MS) return;
    event.preventDefault();
    // Chromium before 119 goes by this alone.
    event.returnValue = true;
  };
}
