import type { JigsawAction } from '../rules/index.js';
import type { Group, World } from '../rules/world.js';

/** The trays as the player sees them, in the order that keys 1 to 9 count them, empty ones too. */
export class Trays {
  /** Whether their buttons are on show. */
  areShown: boolean;
  /** The one whose drawer is open. */
  open?: string;
  /** How far each is scrolled, in pixels. The strip has no name. */
  readonly scrolls = new Map<string | undefined, number>();
  /** For each sort that can be undone, the trays that it made. Its undo removes only those. */
  madeBySorts: string[][] = [];
  readonly #world: World;
  /** Every name there has been, so that a tray which an undo refills is back in its place. */
  #order = new Set<string>();
  /** The trays that stay when they are empty. */
  #kept = new Set<string>();
  /** The trays of a game that was restored without its view. A sort may have made any of them. */
  #ofUnknownOrigin: string[];
  #contents?: Map<string, Group[]>;

  constructor(world: World) {
    this.#world = world;
    this.#ofUnknownOrigin = this.names;
    this.areShown = this.contents.size > 0;
  }

  /** Each tray's groups, in the order that they went in. */
  get contents(): Map<string, Group[]> {
    if (this.#contents) return this.#contents;
    const stored = this.#world.groups.filter(({ id, tray }, piece) => id === piece && tray);
    for (const { tray } of stored.sort((a, b) => a.z - b.z)) this.#keep(tray!);
    const names = [...this.#order].filter((name) => this.#kept.has(name));
    const contents = new Map(names.map((name) => [name, [] as Group[]]));
    for (const group of stored) contents.get(group.tray!)!.push(group);
    return (this.#contents = contents);
  }

  get names(): string[] {
    return [...this.contents.keys()];
  }

  get opened(): Group[] | undefined {
    return this.open === undefined ? undefined : this.contents.get(this.open);
  }

  /** That of the open tray, or else of the strip. */
  get scroll(): number {
    return this.scrolls.get(this.open) ?? 0;
  }

  set scroll(pixels: number) {
    this.scrolls.set(this.open, pixels);
  }

  changed(action: JigsawAction, history?: 'undo' | 'redo'): void {
    this.#contents = undefined;
    if (action.type === 'sort' && history === 'undo') {
      const made = this.madeBySorts.pop() ?? this.#ofUnknownOrigin;
      for (const name of action.names) if (made.includes(name)) this.remove(name);
      this.areShown &&= this.contents.size > 0;
    } else if (action.type === 'sort') {
      this.madeBySorts.push(action.names.filter((name) => !this.#kept.has(name)));
      for (const name of action.names) this.#keep(name);
      this.areShown = true;
    } else if (action.type === 'tray' && action.name !== null) {
      this.#keep(action.name);
      this.areShown = true;
    }
  }

  /** Another player's new tray is put on show. */
  sync(): void {
    const { size } = this.#kept;
    this.#contents = undefined;
    if (this.contents.size > size) this.areShown = true;
  }

  /** A tray that is made anew goes last, even if one of its name was removed before. */
  add(name: string): void {
    if (!this.contents.has(name)) this.#order.delete(name);
    // It is the player's own from now on, whatever made one of that name before.
    const isOther = (other: string): boolean => other !== name;
    this.madeBySorts = this.madeBySorts.map((made) => made.filter(isOther));
    this.#ofUnknownOrigin = this.#ofUnknownOrigin.filter(isOther);
    this.#keep(name);
    this.#contents = undefined;
  }

  /** A tray that holds something stays all the same. */
  remove(name: string): void {
    this.#kept.delete(name);
    this.scrolls.delete(name);
    this.#contents = undefined;
    if (this.open === name) this.open = undefined;
  }

  /** Makes these the trays, in this order, before any others that hold something. */
  restore(names: string[]): void {
    this.#order = new Set(names);
    this.#kept = new Set(names);
    this.#ofUnknownOrigin = [];
    this.#contents = undefined;
  }

  /** The first of `nameFor(1)`, `nameFor(2)` and so on, from `first`, that no tray has. */
  freeName(nameFor: (number: number) => string, first = 1): string {
    let number = first;
    // An author's wording may leave the number out.
    while (this.contents.has(nameFor(number)) && number < first + 999) number++;
    return nameFor(number);
  }

  #keep(name: string): void {
    this.#order.add(name);
    this.#kept.add(name);
  }
}
