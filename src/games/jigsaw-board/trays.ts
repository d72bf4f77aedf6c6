import type { Group, World } from './world.js';

/** The trays as the player sees them: those that hold something, and those just made. */
export class Trays {
  /** Whether their buttons are on show. */
  areShown: boolean;
  /** The one whose drawer is open. */
  open?: string;
  readonly #world: World;
  readonly #contents = new Map<string, Group[]>();
  #isOutdated = true;

  constructor(world: World) {
    this.#world = world;
    this.areShown = this.contents.size > 0;
  }

  /** Each tray's groups, in the order that they went in. An emptied tray stays. */
  get contents(): Map<string, Group[]> {
    const contents = this.#contents;
    if (this.#isOutdated) {
      this.#isOutdated = false;
      for (const name of contents.keys()) contents.set(name, []);
      const stored = this.#world.groups.filter(({ id, tray }, piece) => id === piece && tray);
      for (const group of stored.sort((a, b) => a.z - b.z)) this.add(group.tray!).push(group);
    }
    return contents;
  }

  get opened(): Group[] | undefined {
    return this.open === undefined ? undefined : this.contents.get(this.open);
  }

  changed(): void {
    this.#isOutdated = true;
  }

  add(name: string): Group[] {
    const { contents } = this;
    if (!contents.has(name)) contents.set(name, []);
    return contents.get(name)!;
  }

  remove(name: string): void {
    this.contents.delete(name);
    if (this.open === name) this.open = undefined;
  }
}
