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
import type { Action, Jigsaw, JigsawTypes } from './jigsaw.js';
import type { Socket } from './libraries.js';
import { RoomError, newToken } from './server.js';
import { SharedGame } from './shared-game.js';

export type RoomSocket = Socket<ServerEvents, ClientEvents>;

export interface Ticket {
  room: string;
  token: string;
  name?: string;
}

export interface ConnectionListener {
  /** The status or the roster has changed. */
  changed(): void;
  dealt(shared: SharedGame, puzzle: NonNullable<Welcome['puzzle']>): void;
  /** A move has been confirmed. */
  moved(change: Change<JigsawTypes>): void;
  /** The world has changed: after confirmed moves, or after one was refused. */
  followed(): void;
  /** `isFinal` means that the connection is over, unless `join` is called again. */
  refused(error: RoomError, isFinal: boolean): void;
}

const RETRY_MS = 1000;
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
  shared?: SharedGame;
  round?: number;
  readonly #sender = newToken().slice(0, 10);
  #serial = 0;
  /** The request that awaits an answer or a retry. The answer to any other is stale. */
  #asking?: object;
  #timer?: ReturnType<typeof setTimeout>;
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

  /** Asks for all that this page has missed. */
  join(): void {
    const { socket, ticket, round, listener } = this;
    if (!socket.connected) return;
    const [sender, length] = [this.#sender, this.shared?.by.length];
    const request = { ...ticket, protocol: ROOM_PROTOCOL, sender, round, length };
    if (this.status === 'joined') this.status = 'connecting';
    const answered = this.#ask<Welcome>(PATIENCE_MS.join, (answer) => {
      if (!('error' in answer)) this.#welcomed(answer);
      else if (PASSING.test(answer.code)) this.#later(() => this.join());
      else listener.refused(new RoomError(answer.code, answer.error), true);
    });
    socket.emit('join', request, answered);
  }

  /** Shows a move at once, and sends it. Undefined if it is illegal. */
  act(action: Action, assisted?: boolean): Change<JigsawTypes> | undefined {
    const change = this.shared!.propose(++this.#serial, action, assisted);
    queueMicrotask(() => this.#flush());
    return change;
  }

  send(code: string): void {
    this.shared!.proposeInput(++this.#serial, code);
    this.#flush();
  }

  point(pointing: Pointing): void {
    if (this.status === 'joined') this.socket.emit('point', pointing);
  }

  /** While moves are undecided, a promise that resolves once none is. */
  settled(): Promise<void> | undefined {
    if (this.shared?.undecided.length) return new Promise((done) => this.#waiting.push(done));
  }

  close(): void {
    this.socket.off().close();
    this.#stopWaiting();
    this.status = 'offline';
    for (const done of this.#waiting.splice(0)) done();
  }

  #welcomed({ you, roster, puzzle, missed, serial, sinceMs }: Welcome): void {
    try {
      if (puzzle) this.shared = new SharedGame(this.engine, JSON.parse(puzzle.game) as RoomGame);
    } catch (error) {
      return this.listener.refused(new RoomError('protocol', (error as Error).message), true);
    }
    Object.assign(this, { you, roster, round: roster.round, status: 'joined' });
    // The name is sent once, so that a page left open does not undo a later change.
    this.ticket.name = undefined;
    this.shared!.sinceMs = sinceMs;
    if (puzzle) this.listener.dealt(this.shared!, puzzle);
    this.#follow(missed, serial);
    this.shared!.sinceMs = sinceMs;
    this.listener.changed();
  }

  #follow(entries: Entry[], serial = 0): void {
    const { shared, listener } = this;
    try {
      shared!.follow(entries, this.#sender, serial, (change) => listener.moved(change));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.round = undefined;
      return this.join();
    }
    listener.followed();
    if (!shared!.undecided.length) for (const done of this.#waiting.splice(0)) done();
    this.#flush();
  }

  /** One message of moves is under way at a time, which keeps them in order. */
  #flush(): void {
    if (this.status !== 'joined' || this.#asking) return;
    const moves: Move[] = [];
    let length = 0;
    for (const move of this.shared!.undecided.slice(0, MAX_MOVES_PER_MESSAGE)) {
      length += JSON.stringify(move).length;
      if (!moves.length || length < MESSAGE_LENGTH) moves.push(move);
    }
    if (!moves.length) return;
    const answered = this.#ask<{ serial: number }>(PATIENCE_MS.moves, (answer) => {
      if (!('error' in answer)) {
        const isOpen = this.shared!.undecided[0]?.serial <= answer.serial;
        if (isOpen) this.#follow([], answer.serial);
        else this.#flush();
      } else if (PASSING.test(answer.code)) this.#later(() => this.#flush());
      else if (/^(round|outside|removed|gone)$/.test(answer.code)) this.join();
      else {
        this.listener.refused(new RoomError(answer.code, answer.error), false);
        this.#follow([], moves.at(-1)!.serial);
      }
    });
    this.socket.emit('moves', this.round!, moves, answered);
  }

  #ask<T>(patienceMs: number, take: (answer: Answer<T>) => void): (answer: Answer<T>) => void {
    const asking = this.#later(() => this.socket.disconnect().connect(), patienceMs);
    return (answer) => {
      if (asking !== this.#asking) return;
      this.#stopWaiting();
      take(answer);
    };
  }

  #later(run: () => void, delayMs = RETRY_MS): object {
    this.#stopWaiting();
    this.#timer = setTimeout(() => {
      this.#stopWaiting();
      run();
    }, delayMs);
    return (this.#asking = {});
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#asking = undefined;
  }

  #lost(): void {
    this.#stopWaiting();
    this.status = 'offline';
    this.listener.changed();
  }
}
