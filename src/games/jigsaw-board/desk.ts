import type { Note } from '../../controllers/sound.js';
import type { Translate } from '../../controllers/text.js';
import type { Change } from '../../core/game.js';
import type { Puzzle } from '../../core/puzzle.js';
import type { JigsawAction, JigsawTypes } from './rules.js';
import { isSeated } from './sorting.js';
import { PICK_UP, REFUSED, soundOf } from './sounds.js';
import { Speech } from './speech.js';
import type { Point } from './table.js';
import { Trays } from './trays.js';
import { union } from './view/camera.js';
import { Drawer } from './view/drawer.js';
import { HIDDEN, Layout, POINTED, SEATED, SELECTED, WRONG } from './view/layout.js';
import { Painter } from './view/painter.js';
import { TableView, type Stage } from './view/view.js';
import { centreOf, isEdge, type World } from './world.js';

/** What a desk asks of the element. */
export interface Host extends Omit<Stage, 'mark'> {
  readonly t: Translate;
  act(action: JigsawAction): boolean;
  say(text: string): void;
  play(notes: Note[]): void;
  /** Something that the tools show has changed. */
  refresh(): void;
  /** Resolves once the tools show it. */
  rendered(): Promise<unknown>;
}

/** The least size at which a piece that is pointed out can be made out, in CSS pixels. */
const LEGIBLE_PX = 28;
const SOUND_GAP_MS = 50;

/** One game as the player handles it: what is held, selected, pointed at and filtered out. */
export class Desk {
  readonly world: World;
  readonly host: Host;
  readonly view: TableView;
  readonly drawer: Drawer;
  readonly trays: Trays;
  readonly speech: Speech;
  /** One piece of each selected group. */
  selection: number[] = [];
  /** The piece under the keyboard's cursor, while that shows. */
  cursor?: number;
  edgesOnly = false;
  /** Whether a drag on the table selects, where it would pan. */
  isSelecting = false;
  #hinted?: number;
  #soundedAt = 0;
  readonly #game: Puzzle<JigsawTypes>;
  readonly #isUnreadable: boolean;

  /** In a picture that `isUnreadable`, no look-alike blocks could be found. */
  constructor(
    game: Puzzle<JigsawTypes>,
    picture: HTMLCanvasElement,
    isUnreadable: boolean,
    host: Host,
  ) {
    const world = (this.world = game.world);
    const painter = new Painter(world, game.seed, picture, host.look);
    this.#game = game;
    this.#isUnreadable = isUnreadable;
    this.host = host;
    this.trays = new Trays(world);
    this.speech = new Speech(world, host.t);
    this.view = new TableView(world, painter, { ...host, mark: (layout) => this.#mark(layout) });
    this.drawer = new Drawer(host.surface, () => this.trays.opened);
    host.layer.append(this.drawer.canvas);
  }

  /** Whether a piece can no longer be picked up. */
  isLocked(piece: number): boolean {
    return this.world.groups[piece].placed && this.world.options.cut !== 'blocks';
  }

  isSelected(piece: number): boolean {
    const { groups } = this.world;
    return this.selection.some((other) => groups[other] === groups[piece]);
  }

  /** What moves when a piece does: the whole selection if it is part of that, one piece a group. */
  partyOf(piece: number): number[] {
    return this.selection.length > 1 && this.isSelected(piece) ? this.selection : [piece];
  }

  select(pieces: number[]): void {
    const { world } = this;
    if (!pieces.length && !this.selection.length) return;
    const byGroup = new Map(pieces.map((piece) => [world.groups[piece], piece]));
    // A block can leave its slot only by itself.
    this.selection = [...byGroup.values()].filter(
      (piece) => byGroup.size < 2 || !isSeated(world, piece),
    );
    const count = this.#membersOf(this.selection).length;
    if (count) this.host.say(this.host.t('jigsaw.selected', { count }));
    this.refresh();
  }

  toggle(piece: number): void {
    const { groups } = this.world;
    const others = this.selection.filter((other) => groups[other] !== groups[piece]);
    this.select(this.isSelected(piece) ? others : [...others, piece]);
  }

  toggleEdges(): void {
    this.edgesOnly = !this.edgesOnly;
    this.selection = this.selection.filter((piece) => !this.#isFilteredOut(piece));
  }

  pickUp(piece: number, byKeys: boolean): void {
    if (!this.isSelected(piece)) this.select([]);
    this.view.lift(this.#membersOf(this.partyOf(piece)), piece, byKeys);
    this.host.play(PICK_UP);
  }

  /** Moves a piece and its party so that it lies at a point, in cells. */
  moveTo(piece: number, [x, y]: Point): boolean {
    const pieces = this.partyOf(piece);
    const from = centreOf(this.world, piece);
    this.view.release();
    if (pieces.length > 1)
      return this.host.act({ type: 'shift', pieces, dx: x - from[0], dy: y - from[1] });
    if (this.host.act({ type: 'drop', piece, x, y })) return true;
    this.host.play(REFUSED);
    this.host.say(this.host.t('jigsaw.refused'));
    return false;
  }

  store(pieces: number[], name: string | null): void {
    this.view.release();
    this.host.act({ type: 'tray', pieces, name });
  }

  turn(piece: number): void {
    if (this.partyOf(piece).length < 2) this.host.act({ type: 'turn', piece });
  }

  openTray(name?: string): void {
    this.trays.open = name;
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

  /** Brings a piece into view: in its drawer, or on the table at a size that can be made out. */
  reveal(piece: number): void {
    const group = this.world.groups[piece];
    if (group.tray === null)
      return this.view.camera.reveal(this.view.layout.boxOf([piece]), LEGIBLE_PX);
    this.trays.areShown = true;
    this.openTray(group.tray);
    this.drawer.reveal(group);
  }

  showHint(action: JigsawAction & { piece: number }): void {
    const { view } = this;
    const { piece } = action;
    this.#hinted = piece;
    this.edgesOnly &&= isEdge(this.world, piece);
    this.refresh();
    this.reveal(piece);
    if (action.type === 'drop') {
      const target = new Layout(this.world);
      [target.x[piece], target.y[piece]] = this.fromCells([action.x, action.y]);
      const box = target.boxOf([piece]);
      const isOnTable = this.world.groups[piece].tray === null;
      view.camera.reveal(isOnTable ? union(box, view.layout.boxOf([piece])) : box);
      view.showHint({ piece, target });
    } else view.showHint({ piece });
    this.host.say(this.speech.hint(action));
  }

  changed(change: Change<JigsawTypes>): void {
    const { effect, history } = change;
    const action = change.action!;
    const { view, host, world } = this;
    const { progress } = this.#game;
    const held = view.air.hand?.sprite;
    const isIntact =
      held &&
      !this.isLocked(held.pivot) &&
      world.groups[held.pivot].members.length === held.pieces.length;
    if (held && (history || !isIntact)) view.release();
    if (
      history ||
      effect?.joined.length ||
      effect?.seated ||
      !['shift', 'turn'].includes(action.type)
    ) {
      this.selection = [];
    }
    const isSnap =
      !history &&
      effect &&
      'piece' in action &&
      (effect.joined.length || this.isLocked(action.piece));
    this.#hinted = undefined;
    this.trays.changed();
    // Pieces must never go where the player cannot see them.
    if ('piece' in action && this.#isFilteredOut(action.piece)) this.edgesOnly = false;
    this.trays.areShown ||= action.type === 'tray' && action.name !== null;
    view.showHint();
    view.flash(isSnap ? [action.piece, ...effect.joined] : []);
    view.changed();
    if (!history) host.say(this.speech.move(action, effect, progress));
    // A burst of moves, as in a replay, is answered once.
    if (performance.now() < this.#soundedAt + SOUND_GAP_MS) return;
    this.#soundedAt = performance.now();
    host.play(soundOf(action, history ? undefined : effect, progress));
  }

  /** Call after changing a selection, a filter or a tray. */
  refresh(): void {
    this.view.changed();
    this.host.refresh();
  }

  /** Returns whether it needs another frame. */
  draw(now: number): boolean {
    const isMoving = this.view.draw(now);
    this.drawer.draw(this.view.painter, this.view.layout);
    return isMoving;
  }

  #membersOf(pieces: number[]): number[] {
    return pieces.flatMap((piece) => this.world.groups[piece].members);
  }

  #isFilteredOut(piece: number): boolean {
    const { world } = this;
    const isSingle = world.groups[piece].members.length < 2;
    return this.edgesOnly && isSingle && !isEdge(world, piece) && !isSeated(world, piece);
  }

  #mark({ flags }: Layout): void {
    const { world } = this;
    const { groups, loose, slots } = world;
    // A full board that is not solved must say why: the difference may be too faint to see.
    const showsWrong =
      world.options.cut === 'blocks' &&
      (!slots.includes(-1) || (this.#isUnreadable && loose <= 2 + groups.length / 5));
    if (showsWrong || this.edgesOnly) {
      groups.forEach(({ placed }, piece) => {
        if (flags[piece] & SEATED) flags[piece] |= showsWrong && !placed ? WRONG : 0;
        else if (this.#isFilteredOut(piece)) flags[piece] |= HIDDEN;
      });
    }
    for (const piece of this.#membersOf(this.selection)) flags[piece] |= SELECTED;
    for (const pointed of [this.cursor, this.#hinted]) {
      if (pointed === undefined || this.isLocked(pointed)) continue;
      for (const piece of groups[pointed].members) flags[piece] |= POINTED;
    }
  }
}
