const MAX_STEPS = 500;

/** Undo and redo, over values that never change in place. */
export class History<Value> {
  readonly #past: Value[] = [];
  #future: Value[] = [];
  #typingIn?: string;

  constructor(public present: Value) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** A run of typing in one field is one step. */
  push(next: Value, typingIn?: string): void {
    if (!typingIn || typingIn !== this.#typingIn) this.#past.push(this.present);
    if (this.#past.length > MAX_STEPS) this.#past.shift();
    [this.present, this.#future, this.#typingIn] = [next, [], typingIn];
  }

  endTyping(): void {
    this.#typingIn = undefined;
  }

  /** Changes every step alike, for what no undo may take back. */
  rewrite(change: (value: Value) => Value): void {
    for (const steps of [this.#past, this.#future])
      steps.forEach((value, at) => (steps[at] = change(value)));
    this.present = change(this.present);
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: Value[], to: Value[]): void {
    to.push(this.present);
    [this.present, this.#typingIn] = [from.pop()!, undefined];
  }
}
