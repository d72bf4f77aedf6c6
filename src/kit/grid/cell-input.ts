import { neighbor } from '../../engine/grid.js';
import type { InputHandlers } from '../../host/definition.js';
import type { PuzzleStage } from '../../host/puzzle/definition.js';
import { directionOf, keyOf } from '../../platform/keys.js';
import type { Pointer } from '../../platform/pointer.js';
import type { GridBoard, GridTypes } from './board.js';

/** All the input of a game whose move is one cell: a tap, or a cursor with Enter or Space. B reads the board. */
export class CellInput<T extends GridTypes> implements InputHandlers {
  cursor = 0;

  /** `describe` is what a screen reader hears of the cell that the cursor reaches. */
  constructor(
    readonly stage: PuzzleStage<T>,
    readonly grid: GridBoard<T>,
    readonly choose: (cell: number) => unknown,
    readonly describe: (cell: number) => string,
  ) {
    stage.add({ shown: () => (this.cursor = 0) });
  }

  pointerUp(pointer: Pointer): void {
    const cell = this.grid.layout.cellAt(pointer.start);
    if (cell >= 0) this.choose((this.cursor = cell));
  }

  keyDown(event: KeyboardEvent): boolean {
    const direction = directionOf(event.code);
    if (direction) {
      const next = neighbor(this.grid.layout, this.cursor, direction);
      if (next >= 0) this.cursor = next;
      this.stage.say(this.describe(this.cursor));
      this.stage.redraw();
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) this.choose(this.cursor);
    } else if (keyOf(event) === 'b') this.grid.readAloud();
    else return false;
    return true;
  }
}
