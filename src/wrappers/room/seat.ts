import type { Change } from '../../engine/game.js';
import { HINT, TIMEOUT, UNDO } from '../../engine/record.js';
import {
  HOST,
  MAX_MOVES_PER_MESSAGE,
  piecesNamed,
  type Welcome,
} from '../../engine/room-protocol.js';
import type { Referee } from '../../session/referee.js';
import type { Connection } from './connection.js';
import type { Cursors } from './cursors.js';
import type { Jigsaw, JigsawPort, JigsawTypes } from './jigsaw.js';
import { LastMove } from './undo.js';

/** While it is the referee, the element plays the room's game, and its moves go to the server. */
export class Seat implements Referee {
  /** Anyone can bring a link to a room of two pieces to a page with a reward. */
  readonly isFriendly = true;
  /** The room's game, once its picture is known. */
  game?: Jigsaw;
  #lastMove?: LastMove;
  #overrides: Record<string, unknown> = {};

  constructor(
    readonly port: JigsawPort,
    readonly connection: Connection,
    readonly cursors: Cursors,
    readonly refused: (holder: number) => void,
  ) {}

  /** Whether the room's game is the one on the board. */
  get isPlaying(): boolean {
    return !!this.game && this.port.session.live === this.game;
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
    const { port } = this;
    const { session } = port;
    session.referee = this;
    port.override({ storageKey: null, choices: null, ...this.#overrides });
    port.laziness.wake();
    if (!this.isPlaying) session.suspend('loading');
    port.properties.settle();
    this.deal();
  }

  /** Empties the board until `show`. */
  wait(): void {
    this.game = this.#lastMove = undefined;
    if (this.port.session.referee === this) this.take();
  }

  show(game: Jigsaw, { look, src = '' }: NonNullable<Welcome['puzzle']>, photo?: Blob): void {
    this.game = game;
    this.#lastMove = new LastMove(game);
    // An empty `src` also passes over an `<img>` inside.
    const picture = { src, image: photo ?? null, alt: look.alt ?? '' };
    this.#overrides = { ...game.options, size: null, seed: game.seed, ...look, ...picture };
    if (this.port.session.referee === this) this.take();
  }

  deal(): boolean {
    const { session, dealer } = this.port;
    if (!this.game || this.isPlaying || !dealer.canDeal) return true;
    session.open(this.game);
    session.resume();
    return true;
  }

  act(untrusted: unknown, assisted: boolean): boolean {
    const { connection, port } = this;
    const action = this.isPlaying ? connection.shared!.read(untrusted) : undefined;
    if (!action || (assisted && !this.mayGetHelp)) return false;
    const holder = piecesNamed(action)
      .map((piece) => this.cursors.holderOf(piece))
      .find(Boolean);
    if (holder && !assisted) {
      this.refused(holder);
      return false;
    }
    const change = this.#lastMove!.note(action, () => connection.act(action, assisted));
    if (!change) return false;
    port.runner.view.changed!(change, this.game!);
    port.stateChanged();
    return true;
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
    const { shared } = this.connection;
    if (!this.isPlaying) return 0;
    const isAsked = (): boolean => shared!.undecided.some(({ code }) => code === TIMEOUT);
    if (shared!.isOutOfTime && !isAsked()) this.connection.send(TIMEOUT);
    return shared!.clockMs;
  }

  /** A solver may run one message ahead of the server, and waits for it at the end. */
  settled(): Promise<void> | undefined {
    const { connection } = this;
    const { undecided, game } = connection.shared!;
    if (undecided.length >= MAX_MOVES_PER_MESSAGE || game.rules.isSolved(game.world))
      return connection.settled();
  }

  /** Tells the element of a confirmed move, as if its game had just made it. */
  moved(change: Change<JigsawTypes>): void {
    const { action, player, isShown } = change;
    if (!isShown) this.#lastMove?.touched(action!);
    if (!this.isPlaying) return;
    if (action!.type !== 'turn') this.cursors.putDown(player!);
    this.port.session.closeReplay();
    this.game!.onChange!(change);
  }

  followed(): void {
    const { session, runner } = this.port;
    if (!this.isPlaying || session.replay) return;
    runner.view.table!.sync();
    session.syncClock();
    this.port.stateChanged();
  }
}
