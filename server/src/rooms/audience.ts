import type { Server, Socket } from 'socket.io';
import type { ClientEvents, ServerEvents } from '../../../src/engine/room-protocol.js';
import type { Point } from './presence.js';

/** What the processes tell each other. All that matters is in the database, so any may be lost. */
export interface ProcessEvents {
  changed(room: string): void;
  pointed(room: string, points: Point[]): void;
  /** Who is in each room through one process. With `asks`, the others answer in kind. */
  here(process: string, rooms: [room: string, players: number[]][], asks: boolean): void;
}

export type RoomServer = Server<ClientEvents, ServerEvents, ProcessEvents>;
export type RoomSocket = Socket<ClientEvents, ServerEvents, ProcessEvents>;

export interface Seat {
  player: number;
  sender: string;
}

/** The pages that are in one room through this process. */
export class Audience {
  readonly seats = new Map<RoomSocket, Seat>();

  constructor(
    readonly io: RoomServer,
    readonly room: string,
  ) {}

  get players(): number[] {
    return [...new Set([...this.seats.values()].map(({ player }) => player))];
  }

  /** Each process tells its own pages, so that they hear the moves in the database's order. */
  get all(): ReturnType<RoomServer['to']> {
    return this.io.local.to(this.room);
  }

  socketsOf(player?: number): RoomSocket[] {
    const isWanted = ([, seat]: [RoomSocket, Seat]): boolean => !player || seat.player === player;
    return [...this.seats].filter(isWanted).map(([socket]) => socket);
  }

  add(socket: RoomSocket, seat: Seat): void {
    this.seats.set(socket, seat);
    void socket.join(this.room);
  }

  /** Sends one player away, or all. */
  dismiss(code: 'removed' | 'gone', player?: number): void {
    for (const socket of this.socketsOf(player)) {
      socket.emit('ended', code);
      socket.disconnect(true);
    }
  }
}
