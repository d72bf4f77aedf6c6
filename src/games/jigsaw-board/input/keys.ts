import { ARROW_KEYS, keyOf } from '../../../controllers/keys.js';
import { STEPS } from '../../../core/grid.js';
import { clamp } from '../../../core/numbers.js';
import type { Desk } from '../desk.js';
import { isSeated } from '../sorting.js';
import type { Point } from '../table.js';
import { HIDDEN } from '../view/layout.js';
import { centreOf } from '../world.js';

const NEXT_KEYS: Record<string, number | undefined> = { n: 1, pagedown: 1, b: -1, pageup: -1 };
/** How many cells Shift with an arrow carries a piece, and how many pixels it pans. */
const STRIDE = 5;
const PAN_PX = 120;

/** A cursor that goes from piece to piece, and carries one from cell to cell. */
export class KeyInput {
  readonly #desk: Desk;
  /** Where the carried piece is, or the last one was put down, in cells. */
  #at: Point = [0.5, 0.5];

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  /** One piece of each group that can be picked up: the open tray's, else loose ones first. */
  get choices(): number[] {
    const { world, view, trays } = this.#desk;
    if (trays.opened?.length) return trays.opened.map(({ id }) => id);
    const { flags } = view.layout;
    return world.order
      .filter((piece) => world.groups[piece].id === piece && !(flags[piece] & HIDDEN))
      .filter((piece) => !this.#desk.isLocked(piece))
      .sort((a, b) => +isSeated(world, a) - +isSeated(world, b));
  }

  /** Shows the cursor, on a piece that can be picked up. */
  wake(reveals = true): void {
    const { choices } = this;
    const piece = this.#desk.world.groups[this.#desk.cursor ?? -1]?.id;
    this.#point(choices.includes(piece) ? piece : choices[0], reveals);
  }

  sleep(): void {
    const desk = this.#desk;
    if (desk.view.air.hand?.byKeys) desk.view.release();
    if (desk.cursor !== undefined) this.#point(undefined);
  }

  down(event: KeyboardEvent): boolean {
    const { shiftKey, repeat } = event;
    const desk = this.#desk;
    const { view, host, cursor } = desk;
    const { hand } = view.air;
    const key = keyOf(event);
    const direction = ARROW_KEYS[event.key];
    const step = direction && STEPS[direction];
    const tray = [...desk.trays.contents.keys()][+key - 1];
    const piece = hand?.sprite.pivot ?? cursor ?? desk.selection[0];
    const isActivation = key === 'enter' || key === ' ';
    if (key === 'escape' && (hand || desk.selection.length)) {
      if (hand) view.release();
      else desk.select([]);
      host.say(host.t('jigsaw.putBack'));
    } else if (key === 'r' && piece !== undefined) {
      desk.turn(piece);
    } else if (tray !== undefined && piece !== undefined) {
      desk.store(desk.partyOf(piece), tray);
      if (cursor !== undefined) this.wake();
    } else if (step && hand?.byKeys) {
      const stride = shiftKey ? STRIDE : 1;
      this.#carryTo([this.#at[0] + step[0] * stride, this.#at[1] + step[1] * stride]);
    } else if (step && (shiftKey || hand)) {
      view.camera.pan(-step[0] * PAN_PX, -step[1] * PAN_PX);
      host.requestFrame();
    } else if (!step && !isActivation && !NEXT_KEYS[key] && key !== 'x') {
      return false;
    } else if (hand) {
      if (isActivation && hand.byKeys && !repeat) this.#putDown(hand.sprite.pivot);
    } else if (cursor === undefined || !this.choices.includes(desk.world.groups[cursor].id)) {
      this.wake();
    } else if (key === 'x') {
      desk.toggle(cursor);
    } else if (isActivation) {
      if (!repeat) this.#pickUp(cursor);
    } else if (step && !desk.trays.opened?.length) {
      this.#point(this.#nearest(cursor, step));
    } else {
      const { choices } = this;
      const index = choices.indexOf(desk.world.groups[cursor].id);
      this.#point(
        choices.at((index + (step ? step[0] + step[1] : NEXT_KEYS[key]!)) % choices.length),
      );
    }
    return true;
  }

  #point(piece: number | undefined, reveals = true): void {
    const desk = this.#desk;
    desk.cursor = piece;
    desk.refresh();
    if (piece === undefined) return;
    if (reveals) desk.reveal(piece);
    desk.host.say(`${desk.speech.piece(piece)}.`);
  }

  /** The closest choice in a direction, where straying sideways counts double. */
  #nearest(from: number, [dx, dy]: readonly number[]): number {
    const { x, y } = this.#desk.view.layout;
    let best = from;
    let least = Infinity;
    for (const piece of this.choices) {
      const [across, down] = [x[piece] - x[from], y[piece] - y[from]];
      const ahead = across * dx + down * dy;
      const cost = ahead + 2 * Math.abs(across * dy - down * dx);
      if (ahead > 0.4 && cost < least) [best, least] = [piece, cost];
    }
    return best;
  }

  #pickUp(piece: number): void {
    const desk = this.#desk;
    const { world, host } = desk;
    desk.pickUp(piece, true);
    host.say(host.t('jigsaw.holding'));
    // One piece goes straight to where the last was put down; a selection stays where it is.
    const [x, y] = this.#at;
    const onBoard: Point = [
      clamp(Math.floor(x), 0, world.cols - 1) + 0.5,
      clamp(Math.floor(y), 0, world.rows - 1) + 0.5,
    ];
    this.#carryTo(desk.partyOf(piece).length > 1 ? centreOf(world, piece) : onBoard);
  }

  #carryTo(to: Point): void {
    const desk = this.#desk;
    const { view, host } = desk;
    this.#at = desk.world.table.confine(...to);
    const [x, y] = (view.air.hand!.at = desk.fromCells(this.#at));
    view.camera.reveal([x - 0.5, y - 0.5, x + 0.5, y + 0.5]);
    host.say(`${desk.speech.spot(this.#at)}.`);
    host.requestFrame();
  }

  #putDown(piece: number): void {
    const desk = this.#desk;
    desk.moveTo(piece, this.#at);
    const { world } = desk;
    if (!isSeated(world, piece) || !world.loose) return;
    const next = this.choices.find((other) => !isSeated(world, other));
    this.#point(next ?? this.choices.find((other) => !world.groups[other].placed));
  }
}
