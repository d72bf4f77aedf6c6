import type { Change, Engine } from '../../engine/game.js';
import {
  MAX_MOVES_PER_MESSAGE,
  ROOM_PROTOCOL,
  type Answer,
  type ClientEvents,
  type Entry,
  type Move,
  type Pointing,
  type RoomGame,
  type Roster,
  type ServerEvents,
  type Welcome,
} from '../../engine/room-protocol.js';
import { SharedGame } from '../../engine/shared-game.js';
import { retry } from '../../platform/retry.js';
import { Outbox } from '../outbox.js';
import { RoomClock } from './clock.js';
import type { Action, Jigsaw, JigsawTypes } from './jigsaw.js';
import type { Socket } from './libraries.js';
import { RoomError, newToken } from './server.js';

export type RoomSocket = Socket<ServerEvents, ClientEvents>;

export interface Ticket {
  room: string;
  token: string;
  name?: string;
}

export interface ConnectionListener {
  /** The status or the roster has changed. */
  changed(): void;
  dealt(game: Jigsaw, puzzle: NonNullable<Welcome['puzzle']>): void;
  /** A move has been confirmed, and the game is about to tell of it. */
  moved(change: Change<JigsawTypes>): void;
  /** The world has changed: after confirmed moves, or after one was refused. */
  followed(): void;
  /** `isFinal` means that the connection is over, unless `join` is called again. */
  refused(error: RoomError, isFinal: boolean): void;
}

/** A connection that gives no answer for this long is taken for dead, and is made again. */
const PATIENCE_MS = { join: 60_000, moves: 10_000 };
/** Well inside the server's limit on a message, unless one move alone is longer. */
const MESSAGE_LENGTH = 60_000;
/** Refusals that a later try may not meet. */
const PASSING = /^(rate|failed)$/;

/** One page's place in a room: it joins, follows, sends until answered, and joins again. No DOM. */
export class Connection {
  status: 'connecting' | 'joined' | 'offline' = 'connecting';
  you?: number;
  roster?: Roster;
  shared?: SharedGame<JigsawTypes>;
  clock?: RoomClock;
  round?: number;
  readonly #sender = newToken().slice(0, 10);
  #serial = 0;
  /** Aborts when the page joins again or the line is lost. An answer to what was asked before is then stale. */
  #line = new AbortController();
  readonly #outbox = new Outbox<Move>({
    deliver: (moves) => this.status === 'joined' && this.#deliver(moves).then(() => true),
  });
  #waiting: (() => void)[] = [];

  constructor(
    readonly socket: RoomSocket,
    readonly ticket: Ticket,
    readonly engine: Engine<JigsawTypes, Jigsaw>,
    readonly listener: ConnectionListener,
  ) {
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
  get undecided(): Move[] {
    return this.#outbox.letters;
  }

  /** Asks for all that this page has missed. */
  join(): void {
    const { socket, ticket, round, listener } = this;
    if (!socket.connected) return;
    const [sender, length] = [this.#sender, this.shared?.by.length];
    const request = { ...ticket, protocol: ROOM_PROTOCOL, sender, round, length };
    const take = (answer: Answer<Welcome>): void => {
      if ('error' in answer) listener.refused(new RoomError(answer.code, answer.error), true);
      else this.#welcomed(answer);
    };
    if (this.status === 'joined') this.status = 'connecting';
    void retry(() => this.#ask('join', [request], take), this.#renewLine());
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
    this.#renewLine();
    this.#outbox.stop();
    this.socket.off().close();
    this.status = 'offline';
    for (const done of this.#waiting.splice(0)) done();
  }

  #post(move: Partial<Move>): void {
    this.#outbox.add({ serial: ++this.#serial, seen: this.shared!.by.length, ...move });
    // A burst of moves goes in one message.
    queueMicrotask(() => this.#outbox.send());
  }

  #welcomed({ you, roster, puzzle, missed, serial, sinceMs }: Welcome): void {
    const stampedAt = performance.now() - sinceMs;
    if (puzzle) {
      try {
        this.shared = new SharedGame(this.engine, JSON.parse(puzzle.game) as RoomGame);
      } catch (error) {
        return this.listener.refused(new RoomError('protocol', (error as Error).message), true);
      }
      this.clock = new RoomClock(this.shared.game);
      this.#outbox.remove();
    }
    Object.assign(this, { you, roster, round: roster.round, status: 'joined' });
    // The name is sent once, so that a page left open does not undo a later change.
    this.ticket.name = undefined;
    this.clock!.stampedAt = stampedAt;
    if (puzzle) this.listener.dealt(this.shared!.game, puzzle);
    this.#follow(missed, serial);
    this.clock!.stampedAt = stampedAt;
    this.#outbox.send();
    this.listener.changed();
  }

  /** Plays confirmed inputs. This page's moves up to `serial`, and those among the inputs, are decided. */
  #follow(entries: Entry[], serial = 0): void {
    const { shared, clock, listener } = this;
    const played = (stamp: number, change?: Change<JigsawTypes>): void => {
      Object.assign(clock!, { stamp, stampedAt: performance.now() });
      if (change) listener.moved(change);
    };
    const last = entries.filter(([, , sender]) => sender === this.#sender).at(-1)?.[3] ?? 0;
    this.#outbox.remove((move) => move.serial <= Math.max(serial, last));
    try {
      shared!.confirm(entries, this.#sender, () => this.undecided, played);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.round = undefined;
      return this.join();
    }
    if (shared!.game.phase !== 'playing') this.#outbox.remove();
    listener.followed();
    if (!this.undecided.length) for (const done of this.#waiting.splice(0)) done();
  }

  #deliver(undecided: Move[]): Promise<void> {
    const moves: Move[] = [];
    let length = 0;
    for (const move of undecided.slice(0, MAX_MOVES_PER_MESSAGE)) {
      length += JSON.stringify(move).length;
      if (!moves.length || length < MESSAGE_LENGTH) moves.push(move);
    }
    return this.#ask<{ serial: number }>('moves', [this.round, moves], (answer) => {
      if (!('error' in answer)) {
        if (this.undecided[0]?.serial <= answer.serial) this.#follow([], answer.serial);
      } else if (/^(round|outside|removed|gone)$/.test(answer.code)) this.join();
      else {
        this.listener.refused(new RoomError(answer.code, answer.error), false);
        this.#follow([], moves.at(-1)!.serial);
      }
    });
  }

  /** Rejects for a refusal that a later try may not meet. `take` runs before any message that follows the answer. */
  #ask<T extends object>(
    event: keyof typeof PATIENCE_MS,
    details: unknown[],
    take: (answer: Answer<T>) => void,
  ): Promise<void> {
    const { signal } = this.#line;
    const socket = this.socket as Socket;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => socket.disconnect().connect(), PATIENCE_MS[event]);
      const stopWaiting = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', stopWaiting);
        resolve();
      };
      signal.addEventListener('abort', stopWaiting);
      socket.emit(event, ...details, (answer: Answer<T>) => {
        const isPassing = 'error' in answer && PASSING.test(answer.code);
        if (isPassing) reject(new Error(answer.code));
        stopWaiting();
        if (!isPassing && !signal.aborted) take(answer);
      });
    });
  }

  #renewLine(): AbortSignal {
    this.#line.abort();
    return (this.#line = new AbortController()).signal;
  }

  #lost(): void {
    this.#renewLine();
    this.status = 'offline';
    this.listener.changed();
  }
}
