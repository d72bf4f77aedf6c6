import type { InputHandlers, Point, Pointer } from '../../../../kit/view.js';
import type { Interaction } from '../interaction.js';
import type { JigsawStage } from '../stage.js';
import { KeyInput } from './keys.js';
import { PointerInput } from './pointer.js';

/** Brings pointers and keys to the game that shows. The keys' cursor comes and goes with the focus. */
export class TableInput implements InputHandlers {
  readonly allButtons = true;
  pointers!: PointerInput;
  keys!: KeyInput;
  #interaction?: Interaction;
  readonly #stage: JigsawStage;
  readonly #offersTrays: () => boolean;

  constructor(stage: JigsawStage, offersTrays: () => boolean) {
    this.#stage = stage;
    this.#offersTrays = offersTrays;
    const board = stage.surface.element;
    stage.life.whileConnected((listen) => {
      listen(board, 'focus', () => this.#showCursorIfFocused());
      // The Tab that brings the focus here goes down somewhere else.
      listen(
        board,
        'keyup',
        ({ key }: KeyboardEvent) => key === 'Tab' && this.#showCursorIfFocused(),
      );
      listen(board, 'blur', () => this.keys?.hideCursor());
    });
  }

  follow(interaction: Interaction): void {
    this.#interaction = interaction;
    this.pointers = new PointerInput(interaction, (point) => this.#trayAt(point));
    this.keys = new KeyInput(interaction);
  }

  phaseChanged(): void {
    if (this.#stage.play.phase === 'playing') this.#showCursorIfFocused();
    else this.keys.hideCursor();
  }

  pointerDown(pointer: Pointer): void {
    this.keys.hideCursor();
    this.pointers.down(pointer);
  }

  readonly pointerMove = (pointer: Pointer): void => this.pointers.move(pointer);
  readonly pointerUp = (pointer: Pointer): void => this.pointers.up(pointer);
  readonly pointerCancel = (pointer: Pointer): void => this.pointers.cancel(pointer);
  readonly hover = (point?: Point): void => this.pointers?.hover(point);
  readonly wheel: InputHandlers['wheel'] = (event, point) => this.pointers.wheel(event, point);
  readonly keyDown = (event: KeyboardEvent): boolean => this.keys.down(event, this.#offersTrays());

  #showCursorIfFocused(): void {
    const { play, surface } = this.#stage;
    const isWanted = play.acceptsInput && this.#interaction!.cursor === undefined;
    if (isWanted && surface.element.matches('.keyed:focus')) this.keys.showCursor(false);
  }

  #trayAt(point: Point): string | undefined {
    const { surface } = this.#stage;
    const { x, y } = surface.toClient({ ...point, width: 0, height: 0 });
    const target = (surface.element.getRootNode() as ShadowRoot).elementFromPoint(x, y);
    return target?.closest<HTMLElement>('[data-tray]')?.dataset.tray;
  }
}
