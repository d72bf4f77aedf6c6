import { STEPS, clamp } from '../../../../kit/rules.js';
import { ARROW_KEYS, keyOf } from '../../../../kit/view.js';
import { LEGIBLE_PX, type Interaction } from '../interaction.js';
import { isSeated } from '../../rules/sorting.js';
import type { Point } from '../../rules/table.js';
import { KEYBOARD, type Hand } from '../drag-layer.js';
import { HIDDEN, IN_STRIP } from '../layout.js';
import { centreOf } from '../../rules/world.js';

const NEXT_KEYS: Record<string, number | undefined> = { n: 1, pagedown: 1, b: -1, pageup: -1 };
/** How many cells Shift with an arrow carries a piece, and how many pixels it pans. */
const STRIDE = 5;
const PAN_PX = 120;

/** A cursor that goes from piece to piece, and carries one from cell to cell. */
export class KeyInput {
  readonly #interaction: Interaction;
  /** Where the carried piece is, or the last one was put down, in cells. */
  #at: Point = [0.5, 0.5];

  constructor(interaction: Interaction) {
    this.#interaction = interaction;
  }

  /** One piece of each group that can be picked up: the open tray's, else loose ones first. */
  get choices(): number[] {
    const { world, view, trays } = this.#interaction;
    const isFree = (piece: number): boolean =>
      !this.#interaction.isLocked(piece) && !view.isHeld(piece);
    if (trays.opened?.length) return trays.opened.map(({ id }) => id).filter(isFree);
    const { flags } = view.layout;
    return world.order
      .filter(
        (piece) =>
          world.groups[piece].id === piece && (flags[piece] & (HIDDEN | IN_STRIP)) !== HIDDEN,
      )
      .filter(isFree)
      .sort((a, b) => +isSeated(world, a) - +isSeated(world, b));
  }

  /** Shows the cursor, on a piece that can be picked up. */
  showCursor(reveals = true): void {
    const { choices } = this;
    const piece = this.#interaction.world.groups[this.#interaction.cursor ?? -1]?.id;
    this.#point(choices.includes(piece) ? piece : choices[0], reveals);
  }

  hideCursor(): void {
    const interaction = this.#interaction;
    interaction.view.release(interaction.view.dragLayer.hands.get(KEYBOARD));
    if (interaction.cursor !== undefined) this.#point(undefined);
  }

  /** With `makesTrays`, a number key makes its tray if that is not there yet. */
  down(event: KeyboardEvent, makesTrays: boolean): boolean {
    const { shiftKey, repeat } = event;
    const interaction = this.#interaction;
    const { view, stage, cursor } = interaction;
    const hand = view.dragLayer.own.at(-1);
    const isCarrying = hand?.holder === KEYBOARD;
    const key = keyOf(event);
    const direction = ARROW_KEYS[event.key];
    const step = direction && STEPS[direction];
    const tray = /^[1-9]$/.test(key) ? this.#tray(+key, makesTrays) : undefined;
    const piece = hand?.sprite.pivot ?? cursor ?? interaction.selection[0];
    const isActivation = key === 'enter' || key === ' ';
    if (key === 'escape' && (hand || interaction.selection.length)) {
      if (hand) view.releaseOwn();
      else interaction.select([]);
      interaction.say(stage.t('jigsaw.putBack'));
    } else if (key === 'r' && piece !== undefined) {
      interaction.turn(piece);
    } else if (tray !== undefined && piece === undefined) {
      interaction.trays.areShown = true;
      interaction.openTray(tray === interaction.trays.open ? undefined : tray);
    } else if (tray !== undefined) {
      interaction.store(hand?.carried ?? interaction.movesWith(piece), tray, hand);
      if (cursor !== undefined) this.showCursor();
    } else if (step && isCarrying) {
      const stride = shiftKey ? STRIDE : 1;
      this.#carryTo([this.#at[0] + step[0] * stride, this.#at[1] + step[1] * stride]);
    } else if (step && (shiftKey || hand)) {
      view.camera.pan(-step[0] * PAN_PX, -step[1] * PAN_PX);
      stage.redraw();
    } else if (!step && !isActivation && !NEXT_KEYS[key] && key !== 'x') {
      return false;
    } else if (hand) {
      if (isActivation && isCarrying && !repeat) this.#putDown(hand);
    } else if (
      cursor === undefined ||
      !this.choices.includes(interaction.world.groups[cursor].id)
    ) {
      this.showCursor();
    } else if (key === 'x') {
      interaction.toggle(cursor);
    } else if (isActivation) {
      if (!repeat) this.#pickUp(cursor);
    } else if (step && !interaction.drawer.groups?.length) {
      this.#point(this.#nearest(cursor, step));
    } else {
      const { choices } = this;
      const index = choices.indexOf(interaction.world.groups[cursor].id);
      this.#point(
        choices.at((index + (step ? step[0] + step[1] : NEXT_KEYS[key]!)) % choices.length),
      );
    }
    return true;
  }

  /** The name of the tray that a number key stands for. Those before it are made too. */
  #tray(place: number, makes: boolean): string | undefined {
    const { trays, stage } = this.#interaction;
    for (let next = trays.contents.size + 1; makes && next <= place; next++) {
      trays.add(trays.freeName((number) => stage.t('jigsaw.tray', { number }), next));
    }
    return trays.names[place - 1];
  }

  #point(piece: number | undefined, reveals = true): void {
    const interaction = this.#interaction;
    interaction.cursor = piece;
    interaction.refresh();
    if (piece === undefined) return;
    if (reveals) interaction.reveal(piece, interaction.strip.isOn ? 0 : LEGIBLE_PX);
    interaction.say(`${interaction.speech.piece(piece)}.`);
  }

  /** The closest choice in a direction, where straying sideways counts double. */
  #nearest(from: number, [dx, dy]: readonly number[]): number {
    const { x, y } = this.#interaction.view.layout;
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
    const interaction = this.#interaction;
    const { world, stage } = interaction;
    const { carried } = interaction.pickUp(piece, KEYBOARD);
    const staysPut = carried.length > 1 && carried.every((other) => interaction.isOnTable(other));
    interaction.say(stage.t('jigsaw.holding'));
    // One piece goes straight to where the last was put down; a selection stays where it is.
    const [x, y] = this.#at;
    const onBoard: Point = [
      clamp(Math.floor(x), 0, world.cols - 1) + 0.5,
      clamp(Math.floor(y), 0, world.rows - 1) + 0.5,
    ];
    this.#carryTo(staysPut ? centreOf(world, piece) : onBoard);
  }

  #carryTo(to: Point): void {
    const interaction = this.#interaction;
    const { view, stage } = interaction;
    this.#at = interaction.world.table.confine(...to);
    const [x, y] = (view.dragLayer.hands.get(KEYBOARD)!.at = interaction.fromCells(this.#at));
    view.camera.reveal([x - 0.5, y - 0.5, x + 0.5, y + 0.5]);
    interaction.say(`${interaction.speech.spot(this.#at)}.`);
    stage.redraw();
  }

  #putDown(hand: Hand): void {
    const interaction = this.#interaction;
    const piece = hand.sprite.pivot;
    interaction.moveTo(piece, this.#at, hand);
    const { world } = interaction;
    if (!isSeated(world, piece) || !world.loose) return;
    const next = this.choices.find((other) => !isSeated(world, other));
    this.#point(next ?? this.choices.find((other) => !world.groups[other].placed));
  }
}
