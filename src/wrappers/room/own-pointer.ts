import { MAX_HELD, POINT_MS, type Pointing } from '../../engine/room-protocol.js';
import type { Connection } from './connection.js';
import type { JigsawPort } from './jigsaw.js';

const EVENTS = ['pointermove', 'pointerdown', 'pointerup', 'pointercancel', 'keydown', 'focusout'];

/** Tells the room where this player points and what they hold. At rest it has no timer. */
export class OwnPointer {
  #pointer?: PointerEvent;
  #told: Pointing = [];
  #toldAt = 0;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #life = new AbortController();

  constructor(
    readonly port: JigsawPort,
    readonly connection: Connection,
  ) {
    const options = { capture: true, signal: this.#life.signal };
    const board = port.board.surface.element;
    const note = (event: Event): void => {
      if (event.type.startsWith('pointer')) this.#pointer = event as PointerEvent;
      if (event.type === 'pointerleave') this.#pointer = undefined;
      // The game has yet to hear the event, and a pick-up must be told at once.
      if (event.type !== 'pointermove' || !this.#timer) this.#schedule(0);
    };
    for (const type of EVENTS) port.element.addEventListener(type, note, options);
    board.addEventListener('pointerleave', note, { signal: this.#life.signal });
  }

  /** Call after joining again: the server has forgotten. */
  repeat(): void {
    this.#told = [];
    this.#schedule(0);
  }

  close(): void {
    this.#life.abort();
    clearTimeout(this.#timer);
  }

  get #pointing(): Pointing {
    const { table, surface } = this.port.board;
    if (!table || !this.port.play.playing) return [];
    const [x, y, ...held] =
      table.hand ?? (this.#pointer ? table.toCells(surface.toLocal(this.#pointer)) : []);
    if (!Number.isFinite(x! + y!)) return [];
    return [+x!.toFixed(2), +y!.toFixed(2), ...[...new Set(held)].slice(0, MAX_HELD)];
  }

  #schedule(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#tell(), delayMs);
  }

  #tell(): void {
    const { connection } = this;
    const pointing = this.#pointing;
    const isHolding = pointing.length > 2;
    const isNewHold = isHolding && pointing[2] !== this.#told[2];
    const waitMs = this.#toldAt + POINT_MS - performance.now();
    // If the others saw the hand empty before its move arrived, the piece would glide back.
    const isLanding = !isHolding && this.#told.length > 2 && !!connection.undecided.length;
    this.#timer = undefined;
    if (isLanding) return this.#schedule(POINT_MS);
    if (!isNewHold && waitMs > 0) return this.#schedule(waitMs);
    if (`${pointing}` !== `${this.#told}`) {
      connection.point((this.#told = pointing));
      this.#toldAt = performance.now();
    }
    // A held piece also moves when the table pans under it.
    if (isHolding) this.#schedule(POINT_MS);
  }
}
