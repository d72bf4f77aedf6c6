import type { Pointer } from '../../../../kit/view.js';
import type { Interaction } from '../interaction.js';
import type { Box, Point } from '../../rules/table.js';
import { contains, union } from '../geometry.js';
import { HIDDEN, SEATED } from '../layout.js';
import type { Gesture } from './gesture.js';

/** Selects by a box: dragged out, or tapped at two corners. */
export class Lasso {
  readonly #interaction: Interaction;
  readonly #outline = document.createElement('i');
  /** Where the first of two taps was, on the table. */
  #corner?: Point;

  constructor(interaction: Interaction) {
    this.#interaction = interaction;
    this.#outline.className = 'lasso';
  }

  /** `tapTable` takes a tap once there is a selection. */
  begin(pointer: Pointer, tapTable: () => void): Gesture {
    const interaction = this.#interaction;
    const { camera } = interaction.view;
    const start = camera.toTable(pointer.x, pointer.y);
    const boxFrom = (corner: Point): Box => {
      const at = camera.toTable(pointer.x, pointer.y);
      return union([...corner, ...corner], [...at, ...at]);
    };
    return {
      move: () => this.#show(boxFrom(start)),
      drop: () => this.#take(boxFrom(start), pointer.event.shiftKey),
      tap: () => {
        if (interaction.selection.length) tapTable();
        else if (this.#corner) this.#take(boxFrom(this.#corner), false);
        else this.#corner = start;
      },
      end: () => {
        this.#outline.remove();
        this.follow();
      },
    };
  }

  /** Keeps a tapped corner in its place, for as long as the tool is on. */
  follow(): void {
    const corner = this.#corner;
    if (corner && this.#interaction.isSelecting) this.#show([...corner, ...corner]);
    else if (corner) {
      this.#corner = undefined;
      this.#outline.remove();
    }
  }

  #show(box: Box): void {
    const { view, layer } = this.#interaction;
    const [left, top] = view.camera.toScreen(box[0], box[1]);
    const [right, bottom] = view.camera.toScreen(box[2], box[3]);
    const size = { width: `${right - left}px`, height: `${bottom - top}px` };
    Object.assign(this.#outline.style, { left: `${left}px`, top: `${top}px`, ...size });
    layer.append(this.#outline);
  }

  #take(box: Box, isAdding: boolean): void {
    const interaction = this.#interaction;
    const { layout } = interaction.view;
    const { x, y } = layout;
    const inside = layout.within(box, HIDDEN | SEATED).filter((i) => contains(box, x[i], y[i]));
    this.#corner = undefined;
    interaction.select(isAdding ? [...interaction.selection, ...inside] : inside);
  }
}
