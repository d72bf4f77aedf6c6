import type { Change } from '../../engine/game.js';
import { HINT, TIMEOUT, UNDO } from '../../engine/record.js';
import {
  HOST,
  MAX_MOVES_PER_MESSAGE,
  piecesNamed,
  type Welcome,
} from '../../engine/room-protocol.js';
import type { Overrides } from '../../host/port.js';
import type { Opening, Source } from '../../session/source.js';
import type { Connection } from './connection.js';
import type { Cursors } from './cursors.js';
import type { Jigsaw, JigsawPort, JigsawTypes } from './jigsaw.js';
import { LastMove } from './undo.js';

/** The room as the source of the element's game. Its moves are proposed to the server. */
export class Seat implements Source<Jigsaw> {
  readonly waitsFor = 'room';
  /** A win must earn no reward, since anyone can make a room of two pieces. */
  readonly isShared = true;
  /** The room's game, once its picture is known. */
  #game?: Jigsaw;
  #isTaken = false;
  #lastMove?: LastMove;
  #overrides: Overrides = {};

  constructor(
    readonly port: JigsawPort,
    readonly connection: Connection,
    readonly cursors: Cursors,
    readonly refused: (holder: number) => void,
  ) {}

  /** Whether the room's game is the one on the board. */
  get isPlaying(): boolean {
    return !!this.#game && this.port.play.live === this.#game;
  }

  get mayGetHelp(): boolean {
    const { you, roster } = this.connection;
    return you === HOST || !!roster?.allowsHelp;
  }

  get canUndo(): boolean {
    const last = this.#lastMove;
    return !!last?.wayBack.length && !last.pieces.some((piece) => this.cursors.holderOf(piece));
  }

  /** Takes the element over, and shows the room's game or waits for it. */
  take(): void {
    this.#isTaken = true;
    this.port.handTo(this, { storage: 'none', choices: null, ...this.#overrides });
    void this.port.wake();
  }

  /** Gives the element back, to go on with `game` or with its own. */
  leave(overrides: Overrides, game?: Jigsaw): void {
    this.#isTaken = false;
    this.cursors.keepOnly(() => false);
    this.port.handTo(undefined, overrides, game);
  }

  /** Empties the board until `show`. */
  wait(): void {
    this.#game = this.#lastMove = undefined;
    if (this.#isTaken) this.take();
  }

  show(game: Jigsaw, { look, src = '' }: NonNullable<Welcome['puzzle']>, photo?: Blob): void {
    this.#game = game;
    this.#lastMove = new LastMove(game);
    // An empty `src` also passes over an `<img>` inside.
    const picture = { src, image: photo ?? null, alt: look.alt ?? '' };
    this.#overrides = { ...game.options, size: null, seed: game.seed, ...look, ...picture };
    if (this.#isTaken) this.take();
  }

  /** With no game yet it never answers: `show` changes the settings, and the dealer then asks again. */
  open(): Opening<Jigsaw> | Promise<never> {
    return this.#game ? { game: this.#game } : new Promise(() => {});
  }

  act(untrusted: unknown, assisted: boolean): boolean {
    const { connection } = this;
    const action = connection.shared!.read(untrusted);
    if (!action || (assisted && !this.mayGetHelp)) return false;
    const holder = piecesNamed(action)
      .map((piece) => this.cursors.holderOf(piece))
      .find(Boolean);
    if (holder && !assisted) {
      this.refused(holder);
      return false;
    }
    return this.#lastMove!.note(action, () => connection.act(action, assisted));
  }

  send(code: string): boolean {
    if (code === HINT && this.mayGetHelp) {
      this.connection.send(HINT);
      return true;
    }
    if (code !== UNDO || !this.canUndo) return false;
    const isUndone = this.#lastMove!.wayBack.every((action) => this.act(action, false));
    this.#lastMove!.forget();
    return isUndone;
  }

  clockMs(): number {
    const { clock, undecided } = this.connection;
    // The next puzzle's clock is here a moment before its game is on the board.
    if (clock!.game !== this.#game) return 0;
    if (clock!.isOutOfTime && !undecided.some(({ code }) => code === TIMEOUT))
      this.connection.send(TIMEOUT);
    return clock!.shownMs;
  }

  /** A solver may run one message ahead of the server, and waits for it at the end. */
  decided(): Promise<void> | undefined {
    const { connection } = this;
    const { rules, world } = this.#game!;
    if (connection.undecided.length >= MAX_MOVES_PER_MESSAGE || rules.isSolved(world))
      return connection.decided();
  }

  /** A move has been confirmed. */
  moved({ action, player, isShown }: Change<JigsawTypes>): void {
    if (!isShown) this.#lastMove?.touched(action!);
    if (this.isPlaying && action!.type !== 'turn') this.cursors.putDown(player!);
  }
}
