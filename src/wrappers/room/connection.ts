import type { Change, Engine } from '../../engine/game.js';
import {
  ROOM_PROTOCOL,
  type Reply,
  type ClientEvents,
  type Entry,
  type JoinRequest,
  type Move,
  type Pointing,
  type RoomGame,
  type Roster,
  type ServerEvents,
  type Welcome,
} from '../../engine/room-protocol.js';
import { SharedGame } from '../../engine/shared-game.js';
import { retry } from '../../platform/retry.js';
import { RoomClock } from './clock.js';
import type { Action, Jigsaw, JigsawTypes } from './jigsaw.js';
import type { Socket } from './libraries.js';
import { RoomError } from './server.js';
import { SocketRequests } from './socket-requests.js';
import { UnsentMoves, idOf, type Letter, type MoveStore } from './unsent-moves.js';

export type RoomSocket = Socket<ServerEvents, ClientEvents>;

export interface Ticket {
  room: string;
  token: string;
  name?: string;
}

/** Why moves did not count: another move came first, the game was over, the puzzle was replaced, or an error. */
export type DropReason = 'beaten' | 'ended' | 'replaced' | RoomError;

export interface ConnectionListener {
  /** The status, the roster or the wait for an answer has changed. */
  changed(): void;
  /** The server has let the player in. */
  welcomed?(): void;
  dealt(game: Jigsaw, puzzle: NonNullable<Welcome['puzzle']>): void;
  /** A move has been confirmed, and the game is about to tell of it. */
  moved(change: Change<JigsawTypes>): void;
  /** The world has changed: after confirmed moves, or after one was refused. */
  followed(): void;
  /** Some of the player's moves will never count. */
  dropped?(count: number, reason: DropReason): void;
  /** `isFinal` means that the connection is over, unless `join` is called again. */
  refused(error: RoomError, isFinal: boolean): void;
}

/** One page's place in a room: it joins, follows, sends until answered, and joins again. No DOM. */
export class Connection {
  status: 'connecting' | 'joined' | 'offline' = 'connecting';
  you?: number;
  roster?: Roster;
  shared?: SharedGame<JigsawTypes>;
  clock?: RoomClock;
  round?: number;
  readonly unsent: UnsentMoves;
  readonly #requests: SocketRequests;
  /** Whose moves the server takes this socket's for. It is named in each join. */
  #sender?: string;
  /** Whether the game here can follow the server's. If not, the next join fetches it whole. */
  #isInStep = false;
  #waiting: (() => void)[] = [];

  constructor(
    readonly socket: RoomSocket,
    readonly ticket: Ticket,
    readonly engine: Engine<JigsawTypes, Jigsaw>,
    readonly listener: ConnectionListener,
    store?: MoveStore,
  ) {
    const deliver = (): Promise<boolean> | boolean =>
      this.status === 'joined' && this.#deliver().then(() => true);
    this.unsent = new UnsentMoves(deliver, () => listener.changed(), store);
    this.#requests = new SocketRequests(socket as Socket);
    socket.on('connect', () => this.join());
    socket.on('connect_error', () => this.#lost());
    socket.on('disconnect', () => this.#lost());
    socket.on('ended', (code) => listener.refused(new RoomError(code), true));
    socket.on('roster', (roster) => {
      if (this.status !== 'joined') return;
      if (roster.round !== this.round) return this.join();
      this.roster = roster;
      listener.changed();
    });
    socket.on('entries', (round, from, entries) => {
      if (this.status !== 'joined') return;
      const length = this.shared!.by.length;
      if (round !== this.round || from > length) this.join();
      else this.#follow(entries.slice(length - from));
    });
  }

  /** This player's moves that the server has not decided yet. */
  get undecided(): Letter[] {
    return this.unsent.outbox.letters;
  }

  /** Asks for all that this page has missed. */
  join(): void {
    const { socket, ticket, listener } = this;
    if (!socket.connected) return;
    const request: JoinRequest = {
      ...ticket,
      ...(this.#isInStep && { round: this.round, length: this.shared!.by.length }),
      protocol: ROOM_PROTOCOL,
      sender: (this.#sender = this.unsent.nextSender),
      undecided: this.undecided[0]?.serial,
    };
    const take = (answer: Reply<Welcome>): void => {
      if ('error' in answer) listener.refused(new RoomError(answer.code, answer.error), true);
      else this.#welcomed(answer);
    };
    if (this.status === 'joined') this.status = 'connecting';
    void retry(() => this.#requests.ask('join', [request], take), this.#requests.withdraw());
  }

  /** Shows a move at once, and sends it. Returns whether it looks legal. */
  act(action: Action, assisted?: boolean): boolean {
    const isLegal = this.shared!.propose(action);
    if (isLegal) this.#post({ action, ...(assisted && { assisted }) });
    return isLegal;
  }

  /** Asks for a hint to be charged, or for the time limit to end the game. */
  send(code: string): void {
    this.#post({ code });
  }

  point(pointing: Pointing): void {
    if (this.status === 'joined') this.socket.emit('point', pointing);
  }

  /** While moves are undecided, a promise that resolves once none is. */
  decided(): Promise<void> | undefined {
    if (this.undecided.length) return new Promise((done) => this.#waiting.push(done));
  }

  close(): void {
    this.#requests.withdraw();
    this.unsent.stop();
    this.socket.off().close();
    this.status = 'offline';
    for (const done of this.#waiting.splice(0)) done();
  }

  #post(move: Partial<Move>): void {
    this.unsent.add({ seen: this.shared!.by.length, ...move }, this.round!);
    if (this.status !== 'joined') this.listener.changed();
  }

  #welcomed({ you, roster, puzzle, missed, serial, stored, sinceMs }: Welcome): void {
    const { listener } = this;
    const stampedAt = performance.now() - sinceMs;
    if (puzzle) {
      try {
        this.shared = new SharedGame(this.engine, JSON.parse(puzzle.game) as RoomGame);
      } catch (error) {
        return listener.refused(new RoomError('protocol', (error as Error).message), true);
      }
      this.clock = new RoomClock(this.shared.game);
    }
    Object.assign(this, { you, roster, round: roster.round, status: 'joined' });
    this.#isInStep = true;
    // The name is sent once, so that a page left open does not undo a later change.
    this.ticket.name = undefined;
    listener.welcomed?.();
    if (this.status !== 'joined') return;
    this.#drop('replaced', ({ round }) => round !== this.round);
    // A server that does not say which it has stored is taken to have stored them all.
    this.unsent.remove(
      (letter) => this.#isUpTo(serial, letter) && (stored?.includes(letter.serial) ?? true),
    );
    this.clock!.stampedAt = stampedAt;
    if (puzzle) listener.dealt(this.shared!.game, puzzle);
    this.#follow(missed, serial);
    this.clock!.stampedAt = stampedAt;
    this.unsent.outbox.send();
    listener.changed();
  }

  /** Plays confirmed inputs. The sender's moves up to `serial` are decided: any that was in no entry is refused. */
  #follow(entries: Entry[], serial = 0): void {
    const { shared, clock, listener, unsent } = this;
    const played = (stamp: number, change?: Change<JigsawTypes>): void => {
      Object.assign(clock!, { stamp, stampedAt: performance.now() });
      if (change) listener.moved(change);
    };
    const stored = new Set(entries.map(([, , sender, serial]) => idOf({ sender, serial })));
    const last = entries.filter(([, , sender]) => sender === this.#sender).at(-1)?.[3] ?? 0;
    unsent.remove((letter) => stored.has(idOf(letter)));
    this.#drop('beaten', (letter) => this.#isUpTo(Math.max(serial, last), letter));
    try {
      shared!.confirm(entries, unsent.sender, () => this.undecided, played);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#isInStep = false;
      return this.join();
    }
    if (shared!.game.phase !== 'playing')
      this.#drop('ended', (letter) => this.#isUpTo(Infinity, letter));
    listener.followed();
    if (!this.undecided.length) for (const done of this.#waiting.splice(0)) done();
    if (unsent.nextSender !== this.#sender) this.join();
  }

  #deliver(): Promise<void> {
    const moves = this.unsent.nextMessage;
    return this.#requests.ask<{ serial: number }>('moves', [this.round, moves], (answer) => {
      if (!('error' in answer)) {
        const [oldest] = this.undecided;
        if (oldest && this.#isUpTo(answer.serial, oldest)) this.#follow([], answer.serial);
      } else if (/^(round|outside|removed|gone)$/.test(answer.code)) this.join();
      else {
        const error = new RoomError(answer.code, answer.error);
        this.#drop(error, (letter) => this.#isUpTo(moves.at(-1)!.serial, letter));
        this.#follow([]);
        this.listener.refused(error, false);
      }
    });
  }

  #isUpTo(serial: number, letter: Letter): boolean {
    return letter.sender === this.#sender && letter.serial <= serial;
  }

  #drop(reason: DropReason, isDropped: (letter: Letter) => boolean): void {
    const count = this.unsent.remove(isDropped);
    if (count) this.listener.dropped?.(count, reason);
  }

  #lost(): void {
    this.#requests.withdraw();
    this.status = 'offline';
    this.listener.changed();
  }
}
