import { DAY_MS } from '../time.js';
import type { RoomCommands } from './commands.js';
import { Places, type Place } from './places.js';
import type { RoomServer } from './server.js';
import { dropOldMoves } from './stored-moves.js';
import { countMoves } from './unsent-moves.js';

/** Only its server knows whether a room has expired, since other players keep it alive too. */
const RECHECK_MS = 30 * DAY_MS;
const MAX_RECHECKS = 10;

/** A place, with the moves that wait to be sent to its room. */
export interface Listed extends Place {
  unsent: number;
  isKept: boolean;
}

/** The rooms that the page's player has made or joined, on the page's server. */
export class RoomList {
  readonly #places: Places;

  constructor(
    readonly room: RoomCommands,
    readonly server: RoomServer,
  ) {
    this.#places = new Places(server.url);
  }

  get entries(): Listed[] {
    return this.#places.listFor(this.room.host.player).map((place) => this.#withMoves(place));
  }

  /** Shows the list at once, and takes out what the server no longer has. */
  open(): void {
    this.room.openPanel({ kind: 'rooms' });
    dropOldMoves();
    void this.#check(this.entries);
  }

  /** Keeps storage from filling with old rooms. One with unsent moves waits until its player can be told. */
  tidy(): void {
    dropOldMoves();
    const isDue = ({ visitedAt = 0, checkedAt = 0, unsent }: Listed): boolean =>
      !unsent && Math.max(visitedAt, checkedAt) < Date.now() - RECHECK_MS;
    const due = this.#places.all.map((place) => this.#withMoves(place)).filter(isDue);
    void this.#check(due.slice(0, MAX_RECHECKS));
  }

  /** Deletes a room of the player's own from the server. */
  delete({ room, token }: Place): void {
    const work = async (): Promise<void> => {
      await this.server.request('DELETE', `/${room}`, token).catch((error: { code: string }) => {
        if (error.code !== 'gone') throw error;
      });
      for (const place of this.#places.all)
        if (place.room === room) this.#places.forget(room, place.token);
      this.room.changed();
    };
    this.room.attempt(work).catch(() => {});
  }

  #withMoves(place: Place): Listed {
    const store = this.#places.movesOf(place.room, place.token);
    return { ...place, unsent: countMoves(store.read()), isKept: store.isLasting };
  }

  async #check(entries: Listed[]): Promise<void> {
    let lostMoves = 0;
    const check = async ({ room, token, unsent }: Listed): Promise<void> => {
      const role = await this.server.roleIn(room, token);
      if (role === 'gone') {
        this.#places.forget(room, token);
        lostMoves += unsent;
      } else if (role && this.#places.has(room, token))
        this.#places.note(room, token, { isHost: role === 'host', checkedAt: Date.now() });
      this.room.changed();
    };
    await Promise.all(entries.map(check));
    if (lostMoves) this.room.problem.set('gone', lostMoves);
  }
}
