import type { GameTypes } from './rules.js';

/** A move that has been made. Only the latest is ever undone; a redo applies the action anew. */
export interface Applied<T extends GameTypes> {
  /** How many moves it counts as. The default is 1. */
  cost?: number;
  /** How many pieces it touched, where that can be many: `verify` bounds the sum. */
  work?: number;
  effect?: T['effect'];
  /** Set where the player can undo neither it nor the moves before it. A replay still can. */
  isFinal?: boolean;
  /** Puts the world back exactly as it was. */
  undo(): void;
}

export interface MadeMove<T extends GameTypes> {
  action: T['action'];
  applied: Applied<T>;
}

/** A move with all that came before it. */
interface Link<T extends GameTypes> extends MadeMove<T> {
  previous?: Link<T>;
  size: number;
}

/** The moves that can be undone. They are linked, so that a bookmark need copy none of them. */
export class MoveStack<T extends GameTypes> {
  #top?: Link<T>;

  get size(): number {
    return this.#top?.size ?? 0;
  }

  push(action: T['action'], applied: Applied<T>): void {
    this.#top = { action, applied, previous: this.#top, size: this.size + 1 };
  }

  /** Takes the latest move back. */
  undo(): MadeMove<T> {
    const move = this.#top!;
    move.applied.undo();
    this.#top = move.previous;
    return move;
  }

  /** Returns a function that undoes the moves made after now, and applies anew those undone. */
  bookmark(apply: (action: T['action']) => Applied<T>): () => void {
    const top = this.#top;
    return () => {
      const undone: Link<T>[] = [];
      for (let link = top; link !== this.#top;) {
        if (link && link.size > this.size) {
          undone.push(link);
          link = link.previous;
        } else this.undo();
      }
      for (const link of undone.reverse()) link.applied = apply(link.action);
      this.#top = top;
    };
  }
}
