import { clamp, type Quiz } from '../../../../kit/rules.js';
import { addDecoration, fill, icons, placeOver, viewOf } from '../../../../kit/view.js';
import type { Box, Point, PuzzleStage } from '../../../../kit/view.js';
import { isJudged, isLocked, type MatchSet } from '../../rules/match-set.js';
import type { MatchTypes } from '../../rules/questions.js';
import { fitRows, questionShare } from './fit.js';

/** A tile that is dragged this near to the top or the bottom scrolls the rows, by this much a frame. */
const EDGE_PX = 40;
const SCROLL_PX = 8;
/** A longer correction goes under the whole row. */
const SHORT_CORRECTION = 20;
/** A set with a longer text is set as prose. */
const WORDY_LENGTH = 60;

/** What the player is doing with the tiles. */
export interface Hand {
  readonly cursor: number;
  readonly picked: number;
  /** The cell whose tile is dragged, the pointer, and where on the tile it holds that. */
  readonly drag?: { cell: number; pointer: Point; grip: Point };
}

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

const addText = (parent: Element, textContent: string): HTMLElement =>
  add(parent, 'bdi', { textContent, translate: false });

const boxAmongRows = (element: HTMLElement): Box => ({
  x: element.offsetLeft,
  y: element.offsetTop,
  width: element.offsetWidth,
  height: element.offsetHeight,
});

/** A row for each question, laid out by the browser, and a tile for each answer over them. CSS does the moving. */
export class MatchBoard {
  readonly #stage: PuzzleStage<MatchTypes>;
  readonly #scroller: HTMLElement;
  readonly #rows: HTMLElement;
  #pairs: HTMLElement[] = [];
  #tiles: HTMLElement[] = [];
  /** By cell, where a tile lies among the rows. Empty until they have been fitted. */
  #slots: Box[] = [];
  #rowBoxes: Box[] = [];
  /** A card that docks changes the room for the rows, though not the surface. */
  #fittedHeight = 0;
  /** The set that the rows were written for. A swap does not change them. */
  #written?: MatchSet;

  constructor(stage: PuzzleStage<MatchTypes>) {
    const { element } = stage.surface;
    this.#stage = stage;
    const scroller = (this.#scroller = addDecoration(element, 'matching'));
    this.#rows = add(scroller, 'div', { className: 'pairs' });
    // A browser would give the focus to what scrolls, but the keys are the board's.
    scroller.tabIndex = -1;
    scroller.onfocus = (): void => element.focus({ preventScroll: true });
    scroller.onscroll = (): void => stage.redraw();
    // A phone shows no scroll bar, so an arrow says that rows follow.
    const arrow = add(scroller, 'div', { className: 'rows-below', textContent: '↓' });
    arrow.onpointerdown = (event): void => event.stopPropagation();
    arrow.onclick = (): void => scroller.scrollBy(0, 0.7 * scroller.clientHeight);
    scroller.remove();
    stage.life.whileConnected((_, view) => {
      const observer = new view.ResizeObserver(() => stage.redraw());
      observer.observe(scroller);
      return () => observer.disconnect();
    });
  }

  /** Takes its place on the surface, for a new game. */
  open(): void {
    this.#stage.surface.element.append(this.#scroller);
    this.#written = undefined;
  }

  close(): void {
    this.#scroller.remove();
  }

  /** The size, the language or the author's pictures may be others. */
  invalidate(): void {
    this.#slots = [];
  }

  /** Makes the elements show this set. Returns false in a hidden game, where nothing can be measured. */
  layOut(set: MatchSet, quiz: Quiz): boolean {
    const written = this.#written;
    const isNewSet = set.questions !== written?.questions;
    const isFitted = this.#slots.length && this.#fittedHeight === this.#scroller.offsetHeight;
    if (!isNewSet && set.judged === written.judged && isFitted) return true;
    if (!this.#scroller.offsetWidth) return false;
    const scrollTop = isNewSet ? 0 : this.#scroller.scrollTop;
    if (isNewSet) {
      this.#rows.replaceChildren();
      this.#tiles = [];
    }
    this.#written = set;
    this.#writeRows(set, quiz);
    this.#fit(set, quiz);
    for (const [cell, tile] of set.tiles.entries()) placeOver(this.#tiles[tile], this.#slots[cell]);
    // The tiles take their places at once, and only later moves glide.
    void this.#rows.offsetHeight;
    this.#rows.classList.add('placed');
    this.#scroller.scrollTop = scrollTop;
    return true;
  }

  /** Returns whether it is scrolling, and so needs another frame. */
  draw(set: MatchSet, { cursor, picked, drag }: Hand): boolean {
    const scroller = this.#scroller;
    const { phase, acceptsInput } = this.#stage.play;
    const isScrolling = !!drag && this.#scrollToward(drag.pointer);
    const target = drag ? this.cellAt(drag.pointer) : -1;
    scroller.classList.toggle('face-down', phase === 'ready');
    scroller.classList.toggle('more', this.#roomBelow > 4);
    set.tiles.forEach((tile, cell) => {
      const element = this.#tiles[tile];
      const isDragged = drag?.cell === cell;
      const isRight = isLocked(set, cell);
      const isWrong = !isRight && isJudged(set, cell);
      placeOver(element, isDragged ? this.#draggedBox(drag) : this.#slots[cell]);
      const flags = {
        dragged: isDragged,
        lifted: isDragged || cell === picked,
        right: isRight,
        wrong: isWrong,
      };
      for (const [name, isOn] of Object.entries(flags)) element.classList.toggle(name, isOn);
      element.part.toggle('home', isRight);
      const badge = element.querySelector('i')!;
      fill(badge, isRight || isWrong ? icons.icon(isRight ? icons.CHECK : icons.CLOSE) : '');
      const { classList } = this.#pairs[cell];
      classList.toggle('at-cursor', cell === cursor && acceptsInput);
      classList.toggle('aimed-at', cell === target && !isDragged && !isRight);
    });
    return isScrolling;
  }

  /** Where a cell's tile lies on the surface. */
  boxOf(cell: number): Box | undefined {
    const slot = this.#slots[cell] as Box | undefined;
    const { x, y } = this.#origin;
    return slot && { ...slot, x: slot.x + x, y: slot.y + y };
  }

  /** The cell whose row is under a point, or -1. A question is as good a place for a tile as its slot. */
  cellAt(point: Point): number {
    const origin = this.#origin;
    const [x, y] = [point.x - origin.x, point.y - origin.y];
    const isInSight = point.y >= 0 && point.y <= this.#scroller.clientHeight;
    if (!isInSight || x < 0 || x > this.#rows.offsetWidth) return -1;
    // The gap between two rows belongs to them.
    return this.#rowBoxes.findIndex((row) => y >= row.y - 4 && y <= row.y + row.height + 4);
  }

  /** Scrolls a cell's row into sight, and never the page. */
  reveal(cell: number): void {
    const row = this.#rowBoxes.at(cell);
    if (!row) return;
    const top = this.#origin.y + row.y;
    const below = top + row.height + 8 - this.#scroller.clientHeight;
    this.#scroller.scrollTop += Math.min(top - 8, Math.max(0, below));
  }

  /** The rows' corner, on the surface. */
  get #origin(): Point {
    const { offsetLeft, offsetTop } = this.#rows;
    const { clientLeft, scrollTop } = this.#scroller;
    return { x: offsetLeft + clientLeft, y: offsetTop - scrollTop };
  }

  get #roomBelow(): number {
    const { clientHeight, scrollTop } = this.#scroller;
    return this.#rows.offsetHeight - clientHeight - scrollTop;
  }

  #writeRows(set: MatchSet, { list }: Quiz): void {
    const { play, t } = this.#stage;
    for (const pair of this.#pairs) pair.remove();
    this.#pairs = set.tiles.map((_, cell) => {
      const isSpare = cell >= set.questions.length;
      const pair = add(this.#rows, 'div', { className: isSpare ? 'pair spare' : 'pair' });
      const asked = add(pair, 'div', { className: 'asked' });
      add(pair, 'div', { className: 'slot' });
      if (isSpare) {
        add(asked, 'small', { textContent: t('match.spare') });
        return pair;
      }
      const { text, right } = list[set.questions[cell]];
      const src = play.questions?.pictureOf(text);
      if (src) add(asked, 'img', { src, alt: text, draggable: false });
      else addText(asked, text);
      pair.classList.toggle('done', isLocked(set, cell));
      if (set.judged[cell]?.isRight === false) {
        const correction = add(right.length > SHORT_CORRECTION ? pair : asked, 'div', {
          className: 'correction',
        });
        add(correction, 'small', { textContent: t('match.rightAnswer') });
        addText(correction, right);
      }
      return pair;
    });
    for (const text of set.answers.slice(this.#tiles.length)) {
      const tile = add(this.#rows, 'div', { className: 'answer' });
      tile.part.add('tile');
      addText(tile, text);
      add(tile, 'i');
      this.#tiles.push(tile);
    }
  }

  #fit(set: MatchSet, { list }: Quiz): void {
    const [scroller, rows] = [this.#scroller, this.#rows];
    const { element } = this.#stage.surface;
    const asked = set.questions.map((index) => list[index].text);
    const isWordy = [...asked, ...set.answers].some(({ length }) => length > WORDY_LENGTH);
    rows.classList.toggle('wordy', isWordy);
    scroller.dir = viewOf(element).getComputedStyle(element.parentElement!).direction;
    rows.classList.remove('placed');
    rows.style.setProperty('--_share', `${100 * questionShare(asked, set.answers)}%`);
    scroller.style.setProperty('--_cells', `${set.tiles.length}`);
    const slots = this.#pairs.map((pair) => pair.querySelector<HTMLElement>('.slot')!);
    fitRows({ scroller, rows, slot: slots[0], tiles: this.#tiles });
    this.#fittedHeight = scroller.offsetHeight;
    this.#slots = slots.map(boxAmongRows);
    this.#rowBoxes = this.#pairs.map(boxAmongRows);
  }

  /** It stays among the rows, which would else grow with it. */
  #draggedBox({ cell, pointer, grip }: NonNullable<Hand['drag']>): Box {
    const { width, height } = this.#slots[cell];
    const { offsetWidth, offsetHeight } = this.#rows;
    const origin = this.#origin;
    const x = clamp(pointer.x - grip.x - origin.x, 0, offsetWidth - width);
    const y = clamp(pointer.y - grip.y - origin.y, 0, offsetHeight - height);
    return { x, y, width, height };
  }

  #scrollToward({ y }: Point): boolean {
    const scroller = this.#scroller;
    const goesUp = y < EDGE_PX && scroller.scrollTop > 0;
    const goesDown = y > scroller.clientHeight - EDGE_PX && this.#roomBelow > 1;
    if (goesUp || goesDown) scroller.scrollTop += goesUp ? -SCROLL_PX : SCROLL_PX;
    return goesUp || goesDown;
  }
}
