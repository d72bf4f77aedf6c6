import type { FastifyBaseLogger } from 'fastify';
import { POINT_MS } from '../../../src/engine/room-protocol.js';
import { Refusal } from '../refusal.js';
import { newToken } from '../tokens.js';
import type { ProcessEvents } from './audience.js';
import { Room, type RoomServices } from './room.js';
import { Turns } from './turns.js';

/** How often the open rooms are compared with the database, in case a message was lost. */
const REVIEW_MS = 4000;
const SWEEP_MS = 60_000;
const SWEEPER = { id: 'expired', client: '', creator: '' };
const ROOMS_PER_QUERY = 500;

/** The rooms that someone is in through this process. No other is in memory. */
export class OpenRooms {
  readonly #rooms = new Map<string, Room>();
  readonly #process = newToken();
  readonly #timers: NodeJS.Timeout[];
  readonly #sweeps = new Turns();
  #isClosed = false;

  /** `isShared` says whether other processes may be serving the same rooms. */
  constructor(
    readonly services: RoomServices,
    readonly isShared: boolean,
    readonly log: FastifyBaseLogger,
  ) {
    const { io, pace } = services;
    this.#timers = [
      setInterval(() => this.#tick(), POINT_MS),
      setInterval(() => this.#review().catch(this.#failed), REVIEW_MS),
      setInterval(() => this.#sweep().catch(this.#failed), SWEEP_MS),
    ];
    this.#sweep().catch(this.#failed);
    io.on('changed', (id) => {
      // Every process plays a costly move, so its pace must allow for all their rooms.
      pace.noteMove(id);
      this.#rooms.get(id)?.refresh().catch(this.#failed);
    });
    io.on('pointed', (id, points) => {
      const room = this.#rooms.get(id);
      for (const [player, since, pointing] of points) room?.presence.point(player, pointing, since);
    });
    io.on('here', (process, lists, asks) => {
      const shared = lists.flatMap(([id, players]) => {
        const room = this.#rooms.get(id);
        if (room?.presence.heard(process, players)) room.isRosterStale = true;
        return room ?? [];
      });
      if (asks) this.announce(shared);
    });
  }

  open(id: string): Room {
    if (!this.#rooms.has(id)) this.#rooms.set(id, new Room(id, this.services));
    return this.#rooms.get(id)!;
  }

  /** Tells every process that a room has changed in the database. */
  async changed(id: string): Promise<void> {
    this.tell('changed', id);
    // The change is stored, so a failure here only waits for the next review.
    await this.#rooms.get(id)?.refresh().catch(this.#failed);
  }

  tell<Name extends keyof ProcessEvents>(
    name: Name,
    ...details: Parameters<ProcessEvents[Name]>
  ): void {
    if (this.isShared) this.services.io.serverSideEmit(name, ...(details as never));
  }

  /** Tells the other processes who is here. */
  announce(rooms: Room[], asks = false): void {
    const lists = rooms.map(({ id, audience }): [string, number[]] => [id, audience.players]);
    if (lists.length) this.tell('here', this.#process, lists, asks);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#timers.forEach(clearInterval);
    this.services.pace.end();
    await this.#sweeps.take('', async () => {});
    for (const room of this.#rooms.values()) {
      await room.settled();
      await room.checkpoint().catch(this.#failed);
    }
  }

  readonly #failed = (error: Error): void => {
    if (!(error instanceof Refusal)) this.log.error(error, 'A room could not be kept up');
  };

  /** Cursors go out in one message for each room, so that their cost grows slowly with players. */
  #tick(): void {
    for (const room of this.#rooms.values()) {
      const { id, presence, audience } = room;
      if (presence.expire()) room.isRosterStale = true;
      const { all, own } = presence.takeChanges();
      if (own.length && presence.playersElsewhere.length) this.tell('pointed', id, own);
      if (room.isIdle) room.checkpoint().catch(this.#failed);
      if (room.isIdle) this.#rooms.delete(id);
      if (!audience.seats.size) continue;
      if (room.isRosterStale) audience.all.emit('roster', room.roster);
      room.isRosterStale = false;
      const points = all.map(([player, , pointing]): [number] => [player, ...(pointing as [])]);
      if (points.length) audience.all.emit('points', points);
    }
  }

  /** Deletes the expired rooms, one at a time. */
  async #sweep(): Promise<void> {
    const { store, pace } = this.services;
    await this.#sweeps.take('', async () => {
      for (const row of await store.expired())
        if (!this.#isClosed) await pace.run(SWEEPER, () => store.delete(row));
    });
  }

  async #review(): Promise<void> {
    const rooms = [...this.#rooms.values()];
    this.announce(rooms);
    while (rooms.length) {
      const some = rooms.splice(0, ROOMS_PER_QUERY);
      const rows = await this.services.store.rows(some.map(({ id }) => id));
      const byId = new Map(rows.map((row) => [row.id, row]));
      await Promise.all(some.map((room) => room.refresh(byId.get(room.id))));
    }
  }
}
