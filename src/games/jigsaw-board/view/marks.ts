import { isSeated } from '../rules/sorting.js';
import { isEdge, type World } from '../rules/world.js';
import { HIDDEN, IN_STRIP, SEATED, WRONG, type Layout } from './layout.js';
import type { Strip } from './strip.js';

/** Decides which pieces the edge filter and the strip hide, and which blocks are shown as wrong. */
export class Marks {
  edgesOnly = false;
  /** Once the board has been full, wrong blocks stay outlined while the player sorts them out. */
  hasBeenFull = false;
  /** The pieces that an undo or a redo has moved, and that the filter therefore lets be seen. */
  readonly spared = new Set<number>();
  readonly #world: World;
  readonly #strip: Strip;
  readonly #isUnreadable: boolean;

  /** In a picture that `isUnreadable`, no look-alike blocks could be found. */
  constructor(world: World, strip: Strip, isUnreadable: boolean) {
    this.#world = world;
    this.#strip = strip;
    this.#isUnreadable = isUnreadable;
    this.changed();
  }

  /** Call after each move. */
  changed(): void {
    const { options, slots } = this.#world;
    this.hasBeenFull ||= options.cut === 'blocks' && !slots.includes(-1);
  }

  isFilteredOut(piece: number): boolean {
    const world = this.#world;
    const { members, tray } = world.groups[piece];
    if (!this.edgesOnly || members.length > 1 || tray !== null) return false;
    return !isEdge(world, piece) && !isSeated(world, piece) && !this.spared.has(piece);
  }

  apply({ flags }: Layout): void {
    const { groups, loose, options } = this.#world;
    // A full board that is not solved must say why: the difference may be too faint to see.
    const showsWrong =
      options.cut === 'blocks' &&
      (this.hasBeenFull || (this.#isUnreadable && loose <= 2 + groups.length / 5));
    if (!showsWrong && !this.edgesOnly && !this.#strip.isOn) return;
    groups.forEach(({ placed }, piece) => {
      if (flags[piece] & SEATED) flags[piece] |= showsWrong && !placed ? WRONG : 0;
      else if (this.isFilteredOut(piece)) flags[piece] |= HIDDEN;
      else if (this.#strip.holds(piece)) flags[piece] |= HIDDEN | IN_STRIP;
    });
  }
}
