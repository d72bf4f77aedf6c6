import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { ElementEvents, Part } from '../features/part.js';
import type { Optional } from '../platform/optional.js';
import { tellAll } from '../session/events.js';

/** Makes its part, or parts, once the settings need it and its code is here. Until then it keeps the part's place. */
type Deferred<P> = (
  need: <Value>(code: Optional<Value>) => Value | undefined,
) => P | P[] | undefined;

export type Row<G extends Game = Game> = Part<GameTypes, G> | Deferred<Part<GameTypes, G>>;

export function whenNeeded<Value, P>(
  isNeeded: () => unknown,
  code: Optional<Value>,
  create: (value: Value) => P | P[],
): Deferred<P> {
  return (need) => {
    const value = isNeeded() ? need(code) : undefined;
    return value ? create(value) : undefined;
  };
}

/** An element's parts, in the order in which they hear each event and present. */
export class Parts<G extends Game = Game> {
  /** Those that have been made. The list is replaced, and never changed. */
  all: readonly Part<GameTypes, G>[] = [];
  #rows: Row<G>[] = [];

  /** Their fields of the element's `state`. */
  get state(): Record<string, unknown> {
    return Object.assign({}, ...this.all.map((part) => part.state?.())) as Record<string, unknown>;
  }

  add(...rows: Row<G>[]): void {
    this.#set([...this.#rows, ...rows]);
  }

  remove(part: Part<GameTypes, G>): void {
    this.#set(this.#rows.filter((row) => row !== part));
  }

  /** Makes the deferred parts that the present settings need. */
  complete(need: Parameters<Deferred<unknown>>[0]): void {
    this.#set(this.#rows.flatMap((row) => (typeof row === 'function' && row(need)) || row));
  }

  tell<Type extends keyof ElementEvents>(
    type: Type,
    ...details: Parameters<ElementEvents[Type]>
  ): void {
    tellAll(this.all, type, details);
  }

  #set(rows: Row<G>[]): void {
    this.#rows = rows;
    this.all = rows.filter((row): row is Part<GameTypes, G> => typeof row !== 'function');
  }
}
