import { looksOf, type LookOf, type Puzzle } from '../../../kit/rules.js';
import { findAlike, type PuzzleStatus } from '../../../kit/view.js';
import { isRight } from '../rules/board.js';
import type { TileTypes } from '../rules/index.js';

/** How much more two tiles may differ than look-alikes, and still be mistaken for each other. */
const NEAR_LENIENCY = 4;

/** Decides when the wrong tiles are numbered: once the eye alone may no longer tell which they are. */
export class WrongMarks {
  areShown = false;
  /** How the tiles look to a careless eye; null where the pixels cannot be read. */
  #nearLookOf?: LookOf | null;

  recut(): void {
    this.#nearLookOf = undefined;
  }

  update(game: Puzzle<TileTypes>, status: PuzzleStatus): void {
    this.areShown = !game.world.words && this.#areNeeded(game, status);
  }

  #areNeeded({ world, options, moves }: Puzzle<TileTypes>, status: PuzzleStatus): boolean {
    if (world.numbered || !moves) return world.numbered;
    const { tiles } = world;
    if (this.#nearLookOf === undefined) {
      const near = findAlike(status.canvas, options, options.rotate, NEAR_LENIENCY);
      this.#nearLookOf = near ? looksOf(tiles.length, near) : null;
    }
    const lookOf = this.#nearLookOf;
    if (!lookOf) return world.wrong <= Math.max(2, tiles.length / 4) || moves > 1.5 * world.par;
    const asSeen = { ...world, lookOf };
    return this.areShown || tiles.every((_, cell) => isRight(asSeen, cell));
  }
}
