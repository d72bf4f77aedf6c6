import type { Arcade, ArcadeTypes } from '../../engine/arcade.js';
import type { Part } from '../../features/part.js';
import { Timer } from '../../platform/lifetime.js';
import type { Host } from '../host.js';
import type { ArcadeView } from './definition.js';

type Board = ArcadeTypes['options'];

/** A phone that is turned goes through several sizes. */
const SETTLE_MS = 120;
/** How much nearer another board must be to be dealt, so that a scroll bar or a font changes nothing. */
const WORTH_A_DEAL = 0.1;

/** Where the rules leave the board to the element's shape, chooses it, and again while the start screen shows. */
export class Fit implements Part<ArcadeTypes, Arcade> {
  /** The board that was last chosen here. A save's or a wrapper's is left alone. */
  #board?: Board;
  /** The surface's size when the board was last found to suit it. */
  #checkedSize = '';
  readonly #timer: Timer;
  readonly #host: Host<Arcade>;
  readonly #view: ArcadeView;

  constructor(host: Host<Arcade>, view: ArcadeView) {
    this.#host = host;
    this.#view = view;
    this.#timer = new Timer(host.element);
  }

  /** The options for a new deal, if the shape decides them. */
  choose(): Board | undefined {
    this.#checkedSize = '';
    return (this.#board = this.#nearest());
  }

  restyled(): void {
    if (this.#isOpen && this.#size !== this.#checkedSize)
      this.#timer.set(SETTLE_MS, () => this.#follow());
  }

  get #isOpen(): boolean {
    const { session, element } = this.#host;
    const isAtStart = session.phase === 'ready' && element.screens !== 'none';
    return isAtStart && session.live!.options === this.#board;
  }

  get #size(): string {
    const { width, height } = this.#host.surface;
    return `${width} ${height}`;
  }

  #follow(): void {
    if (!this.#isOpen || this.#size === this.#checkedSize) return;
    const { dealer, frame } = this.#host;
    const board = this.#board!;
    const nearest = this.#nearest() ?? board;
    if (this.#misfit(board) - this.#misfit(nearest) > WORTH_A_DEAL) return dealer.newGame();
    frame.setAspect(this.#view.aspect(board));
    this.#checkedSize = this.#size;
  }

  #nearest(): Board | undefined {
    const { rules, frame, surface } = this.#host;
    const boards = rules.fitted();
    if (boards.length < 2) return;
    // Without a height of its own the element follows its board, so it is asked for the tallest.
    const tallest = Math.min(...boards.map((board) => this.#view.aspect(board)));
    const panel = this.#panelToCome(boards[0]) / (surface.width || Infinity);
    frame.setAspect(panel ? 1 / (1 / tallest + panel) : tallest);
    return boards.sort((a, b) => this.#misfit(a) - this.#misfit(b))[0];
  }

  #misfit(board: Board): number {
    const { width, height } = this.#host.surface;
    const left = Math.max(height - this.#panelToCome(board), height / 2);
    return Math.abs(Math.log(this.#view.aspect(board) / (width / left || 1)));
  }

  /** The usual height of the panel of questions, which shows only once play begins. */
  #panelToCome(board: Board): number {
    const { session, surface, frame } = this.#host;
    const isShown = session.live?.quiz && /playing|paused/.test(session.phase);
    if (isShown || !('questions' in board)) return 0;
    return frame.emPx * (surface.width < 34 * frame.emPx ? 9 : 6);
  }
}
