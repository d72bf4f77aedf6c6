import type { Change, Puzzle } from '../../../kit/rules.js';
import type { PuzzleStatus } from '../../../kit/view.js';
import { cellUnder, slotOf } from '../rules/blocks.js';
import type { JigsawAction, JigsawTypes } from '../rules/index.js';
import { isSeated } from '../rules/sorting.js';
import { REACH, type Box, type Point } from '../rules/table.js';
import { centreOf, type World } from '../rules/world.js';
import { dealtBox } from './arrangement.js';
import { union } from './geometry.js';
import type { Hand, Holder } from './drag-layer.js';
import { Drawer } from './drawer.js';
import { Layout, POINTED, SELECTED } from './layout.js';
import { LOUPE_CELL_PX } from './loupe.js';
import { Marks } from './marks.js';
import { Painter } from './painter.js';
import { boxesOf, uncover } from './sight.js';
import { PICK_UP, REFUSED, soundOf } from './sounds.js';
import { Speech } from './speech.js';
import type { JigsawStage } from './stage.js';
import { Strip } from './strip.js';
import { TableView } from './table-view.js';
import { Trays } from './trays.js';

/** The least size at which a piece that is pointed out can be made out, in CSS pixels. */
export const LEGIBLE_PX = 28;
const SOUND_GAP_MS = 50;
/** With this many hands on the table, other players' joins no longer gleam. */
const CROWD = 8;

/** The pieces that an action names, one for each group. A sort has too many to follow. */
function piecesOf(action: JigsawAction): number[] {
  if (action.type === 'sort' || action.type === 'tidy') return [];
  return 'piece' in action ? [action.piece] : action.pieces;
}

/** One game as the player handles it: what is held, selected and pointed at. */
export class Interaction {
  readonly world: World;
  readonly view: TableView;
  readonly drawer: Drawer;
  readonly strip: Strip;
  readonly marks: Marks;
  readonly trays: Trays;
  readonly speech: Speech;
  /** Whether the picture's pixels cannot be read. */
  readonly isUnreadable: boolean;
  /** The box that the pieces were dealt in. */
  readonly dealtBox: Box;
  /** One piece of each selected group. */
  selection: number[] = [];
  /** The piece under the keyboard's cursor, while that shows. */
  cursor?: number;
  /** Whether a drag on the table selects, where it would pan. */
  isSelecting = false;
  #hinted?: number;
  #soundedAt = 0;
  readonly #game: Puzzle<JigsawTypes>;

  constructor(
    game: Puzzle<JigsawTypes>,
    readonly stage: JigsawStage,
    readonly status: PuzzleStatus,
    readonly context: CanvasRenderingContext2D,
    readonly layer: HTMLElement,
    readonly sortByColor: () => void,
  ) {
    const world = (this.world = game.world);
    const painter = new Painter(world, game.seed, status.canvas, () => stage.look);
    const strip = (this.strip = new Strip(world));
    this.#game = game;
    this.isUnreadable = status.picture?.readable === false;
    this.dealtBox = dealtBox(world);
    this.marks = new Marks(world, strip, this.isUnreadable);
    this.trays = new Trays(world);
    this.speech = new Speech(world, stage.t, strip);
    this.view = new TableView(world, painter, {
      stage,
      context,
      layer,
      mark: (layout) => this.#mark(layout),
      // A full board must leave somewhere to put a wrong block.
      spareRoom: () => (world.options.cut === 'blocks' && !strip.isOn ? this.dealtBox : undefined),
    });
    this.drawer = new Drawer(
      world,
      stage.surface,
      () => this.trays.opened ?? (strip.isOn ? strip.groupsIn(this.view.layout) : undefined),
      this.trays,
    );
    layer.append(this.drawer.canvas);
  }

  /** The boxes of the element that the tools and the reference window hide. */
  get covers(): Box[] {
    return boxesOf(this.stage.surface.element, '.bar, .reference');
  }

  say(text: string): void {
    if (!this.status.isSolving) this.stage.say(text);
  }

  /** Whether a piece can no longer be picked up. */
  isLocked(piece: number): boolean {
    return this.world.groups[piece].placed && this.world.options.cut !== 'blocks';
  }

  /** Whether a piece is neither in a tray nor in the strip. */
  isOnTable(piece: number): boolean {
    return this.world.groups[piece].tray === null && !this.strip.holds(piece);
  }

  isSelected(piece: number): boolean {
    const { groups } = this.world;
    return this.selection.some((other) => groups[other] === groups[piece]);
  }

  /** What moves when a piece does: the whole selection if it is part of that, one piece a group. */
  movesWith(piece: number): number[] {
    return this.selection.length > 1 && this.isSelected(piece) ? this.selection : [piece];
  }

  select(pieces: number[]): void {
    const { world } = this;
    if (!pieces.length && !this.selection.length) return;
    const free = pieces.filter((piece) => !this.view.isHeld(piece));
    const byGroup = new Map(free.map((piece) => [world.groups[piece], piece]));
    // A block can leave its slot only by itself.
    this.selection = [...byGroup.values()].filter(
      (piece) => byGroup.size < 2 || !isSeated(world, piece),
    );
    const count = this.#membersOf(this.selection).length;
    if (count) this.say(this.stage.t('jigsaw.selected', { count }));
    this.refresh();
  }

  toggle(piece: number): void {
    const { groups } = this.world;
    const others = this.selection.filter((other) => groups[other] !== groups[piece]);
    this.select(this.isSelected(piece) ? others : [...others, piece]);
  }

  toggleEdges(): void {
    const { marks } = this;
    marks.edgesOnly = !marks.edgesOnly;
    marks.spared.clear();
    this.selection = this.selection.filter((piece) => !marks.isFilteredOut(piece));
  }

  pickUp(piece: number, holder: Holder): Hand {
    if (!this.isSelected(piece)) this.select([]);
    this.stage.sound.play(PICK_UP);
    return this.lift(piece, holder, this.movesWith(piece), LOUPE_CELL_PX);
  }

  lift(piece: number, holder: Holder, carried: number[], leastPx = 0): Hand {
    // Pieces in a tray or the strip have no places on the table to keep while they are carried.
    const shown = carried.every((other) => this.isOnTable(other)) ? carried : [piece];
    return this.view.lift(holder, carried, piece, this.#membersOf(shown), leastPx);
  }

  /** Moves a piece, and what moves with it, to a point in cells. `hand` is what held them. */
  moveTo(piece: number, [x, y]: Point, hand?: Hand): void {
    const { world, stage } = this;
    const pieces = hand?.carried ?? this.movesWith(piece);
    const from = centreOf(world, piece);
    this.view.release(hand);
    if (pieces.length < 2) {
      if (!stage.act({ type: 'drop', piece, x, y })) this.#meetFullSlot(piece, [x, y]);
    } else if (pieces.every((other) => this.isOnTable(other))) {
      stage.act({ type: 'shift', pieces, dx: x - from[0], dy: y - from[1] });
    } else stage.act({ type: 'gather', pieces, x, y });
  }

  store(pieces: number[], name: string, hand?: Hand): void {
    const [piece] = pieces;
    this.view.release(hand);
    // The rules put no block from a slot straight into a tray.
    if (isSeated(this.world, piece)) this.moveTo(piece, this.strip.freeSpot());
    this.stage.act({ type: 'tray', pieces, name });
  }

  /** Puts pieces in the open tray or, with none open, back in the strip. */
  putInDrawer(pieces: number[], hand?: Hand): void {
    const { world, stage, strip, trays } = this;
    if (trays.open !== undefined) return this.store(pieces, trays.open, hand);
    const singles = pieces.filter((piece) => world.groups[piece].members.length < 2);
    this.view.release(hand);
    if (singles.length < pieces.length) this.#refuse('jigsaw.singlesOnly');
    for (const piece of singles.filter((piece) => !strip.holds(piece))) {
      const [x, y] = strip.freeSpot();
      stage.act({ type: 'drop', piece, x, y });
      if (singles.length === 1) this.reveal(piece);
    }
  }

  turn(piece: number): void {
    if (this.movesWith(piece).length < 2) this.stage.act({ type: 'turn', piece });
  }

  openTray(name?: string): void {
    const { trays, drawer } = this;
    if (name !== trays.open) drawer.speed = 0;
    trays.open = name;
    this.refresh();
  }

  /** From the table's own units to cells, and back. */
  toCells([x, y]: Point): Point {
    const { cell } = this.world.table;
    return [x / cell[0], y / cell[1]];
  }

  fromCells([x, y]: Point): Point {
    const { cell } = this.world.table;
    return [x * cell[0], y * cell[1]];
  }

  /** Brings a piece into view: in its drawer, or on the table at `leastPx` to a cell or more. */
  reveal(piece: number, leastPx = 0): void {
    const { view, world } = this;
    const group = world.groups[piece];
    if (this.isOnTable(piece)) {
      const { camera, layout } = view;
      camera.reveal(this.#bodyOf(piece, layout), leastPx);
      return uncover(camera, [layout.x[piece], layout.y[piece]], this.covers);
    }
    this.trays.areShown ||= group.tray !== null;
    this.openTray(group.tray ?? undefined);
    this.drawer.reveal(group);
  }

  showHint(action: JigsawAction & { piece: number }): void {
    const { view, marks } = this;
    const { piece } = action;
    this.#hinted = piece;
    marks.edgesOnly &&= !marks.isFilteredOut(piece);
    this.refresh();
    this.reveal(piece, this.strip.isOn ? 0 : LEGIBLE_PX);
    if (action.type !== 'drop') view.showHint({ piece });
    else if (!this.strip.takes([action.x, action.y])) {
      const target = new Layout(this.world);
      [target.x[piece], target.y[piece]] = this.fromCells([action.x, action.y]);
      const from = this.isOnTable(piece) ? this.#bodyOf(piece, view.layout) : undefined;
      view.camera.reveal(union(from, this.#bodyOf(piece, target)));
      view.showHint({ piece, target });
    }
    this.say(this.speech.hint(action));
  }

  hideHint(): void {
    this.#hinted = undefined;
    this.view.showHint();
    this.view.changed();
  }

  changed({ action, effect, history, player, isShown }: Change<JigsawTypes>): void {
    if (!action || isShown) return;
    const moved = piecesOf(action);
    // A hint outlasts the moves that other players make with other pieces.
    if (!player || this.#touchesHint([...moved, ...(effect?.joined ?? [])])) this.hideHint();
    // Another player's move makes no sound, and changes neither the selection nor the filter.
    if (player)
      return this.view.flash(this.view.dragLayer.hands.size < CROWD ? (effect?.joined ?? []) : []);
    const { view, stage, marks } = this;
    const { progress } = this.#game;
    for (const hand of view.dragLayer.hands.values()) {
      if (history || !this.#isIntact(hand)) view.release(hand);
    }
    const hasJoined = !history && !!effect?.joined.length;
    const keepsSelection = ['shift', 'turn', 'gather'].includes(action.type) && !effect?.seated;
    if (history || hasJoined || !keepsSelection) this.selection = [];
    this.trays.changed(action, history);
    marks.changed();
    // Pieces must never go where the player cannot see them.
    for (const piece of moved.filter((piece) => marks.isFilteredOut(piece))) {
      if (history) marks.spared.add(piece);
      else marks.edgesOnly = false;
    }
    const isSnap = hasJoined || (!history && 'piece' in action && this.isLocked(action.piece));
    view.flash(isSnap ? [...moved, ...(effect?.joined ?? [])] : []);
    view.changed();
    if (!history) this.say(this.speech.move(action, effect, progress));
    else if (moved.length) this.reveal(moved[0]);
    // A burst of moves, as in a replay, makes one sound.
    if (performance.now() < this.#soundedAt + SOUND_GAP_MS) return;
    this.#soundedAt = performance.now();
    stage.sound.play(
      soundOf(action, history ? undefined : effect, progress),
      isSnap ? 'score' : 'move',
    );
  }

  /** Catches up with a world that others have changed. */
  sync(): void {
    const { view, trays } = this;
    for (const hand of view.dragLayer.hands.values()) if (!this.#isIntact(hand)) view.release(hand);
    this.selection = this.selection.filter((piece) => !this.isLocked(piece) && !view.isHeld(piece));
    if (this.#hinted !== undefined && this.isLocked(this.#hinted)) this.hideHint();
    trays.sync();
    this.marks.changed();
    this.refresh();
  }

  /** Call after changing a selection, a filter or a tray. */
  refresh(): void {
    this.view.changed();
    void this.stage.refresh();
  }

  /** Returns whether it needs another frame. */
  draw(now: number, isFirst: boolean): boolean {
    const { view } = this;
    const isMoving = view.draw(now);
    // Behind a start screen the strip waits for the second frame, which keeps the first short.
    if (isFirst && view.dragLayer.shows('picture')) {
      this.drawer.canvas.hidden = true;
      return true;
    }
    return this.drawer.draw(now, view.painter, view.layout, this.stage.look) || isMoving;
  }

  /** A block from another slot changes places with the one there. Any other is refused. */
  #meetFullSlot(piece: number, at: Point): void {
    const { world, view } = this;
    const other = world.slots[cellUnder(world, ...at)] ?? -1;
    if (other < 0) return;
    if (slotOf(world, piece) >= 0 && !view.isHeld(other)) {
      this.stage.act({ type: 'swap', piece, other });
    } else {
      view.flash([other]);
      this.#refuse('jigsaw.refused');
    }
  }

  #refuse(key: string): void {
    this.stage.sound.play(REFUSED);
    this.stage.notify(this.stage.t(key));
  }

  /** Whether what a hand holds is still as it was picked up. */
  #isIntact({ carried, sprite }: Hand): boolean {
    const isWhole = (pieces: number[]): boolean =>
      this.#membersOf(pieces).length === sprite.pieces.length;
    return (
      !carried.some((piece) => this.isLocked(piece)) &&
      (isWhole(carried) || isWhole([sprite.pivot]))
    );
  }

  #touchesHint(pieces: number[]): boolean {
    const { groups } = this.world;
    return pieces.some((piece) => groups[piece] === groups[this.#hinted!]);
  }

  #bodyOf(piece: number, layout: Layout): Box {
    return layout.boxOf([piece], -REACH[this.world.options.cut]);
  }

  #membersOf(pieces: number[]): number[] {
    return pieces.flatMap((piece) => this.world.groups[piece].members);
  }

  #mark(layout: Layout): void {
    const { flags } = layout;
    this.marks.apply(layout);
    // Once the game is over there is nothing to point at.
    if (this.#game.phase !== 'playing') return;
    for (const piece of this.#membersOf(this.selection)) flags[piece] |= SELECTED;
    for (const pointed of [this.cursor, this.#hinted]) {
      if (pointed === undefined || this.isLocked(pointed)) continue;
      for (const piece of this.world.groups[pointed].members) flags[piece] |= POINTED;
    }
  }
}
