import { HOST } from '../../engine/room-protocol.js';
import type { Connection, Ticket } from './connection.js';
import { hostTokens } from './location.js';
import type { PageName, Place, Places } from './places.js';
import { newToken } from './server.js';

/** Who comes in, if not the page's usual player: the holder of a token, or someone new. */
export type Arrival = { token: string } | { name: string };

/** Who this page is in one room, and what the browser remembers of that. */
export class Identity {
  readonly ticket: Ticket;
  /** A host's link or a new player takes the usual player's place only once the server has let them in. */
  trial?: 'hostLink' | 'newcomer';
  #player: PageName;

  constructor(
    readonly places: Places,
    room: string,
    player: PageName,
    arrival?: Arrival,
  ) {
    this.#player = player;
    const hostToken = hostTokens.read(room);
    if (arrival && 'name' in arrival) {
      this.trial = 'newcomer';
      this.ticket = { room, token: newToken(), name: arrival.name };
    } else if (!arrival && hostToken) {
      this.trial = 'hostLink';
      this.ticket = { room, token: hostToken };
    } else {
      const known = arrival?.token ?? places.tokenOf(room, player);
      this.ticket = { room, token: known ?? newToken() };
      if (!known) places.note(room, this.ticket.token, { isOutside: true });
      places.assign(room, player, this.ticket.token);
      // The page's name is given once, so that it does not undo the player's own correction.
      const { name, player: given } = this.place;
      if (player && (!name || given !== player)) this.ticket.name = player;
    }
  }

  get place(): Place {
    return this.places.find(this.ticket.room, this.ticket.token);
  }

  /** The other players that this page has been in the room. */
  get others(): Place[] {
    const isOther = ({ room, token }: Place): boolean =>
      room === this.ticket.room && token !== this.ticket.token;
    return this.places.listFor(this.#player).filter(isOther);
  }

  /** The page has named its player. Returns false, and changes nothing, if that is someone else. */
  rename(name: string): boolean {
    const { places, ticket } = this;
    const own = places.tokenOf(ticket.room, name);
    // A page may name its player only after it has come in, with the token of whoever came last.
    const isTaken = !this.#player && places.playersOf(ticket.room, ticket.token).some(Boolean);
    if (!this.trial && (own ? own !== ticket.token : isTaken)) return false;
    this.#player = name;
    // With a name, the server would take a wrong host's token for a new guest's.
    if (this.trial !== 'hostLink') ticket.name = name;
    if (!this.trial) places.assign(ticket.room, name, ticket.token);
    return true;
  }

  /** The server has let the player in. Returns false if a host's link was not the host's. */
  welcomed({ you, roster, round, shared }: Connection): boolean {
    const { room, token } = this.ticket;
    if (this.trial === 'hostLink' && you !== HOST) return false;
    if (this.trial) this.places.assign(room, this.#player, token);
    this.endTrial();
    this.places.note(room, token, {
      player: this.#player ?? this.place.player ?? null,
      name: roster!.players[you! - 1].name,
      isHost: you === HOST,
      isOutside: undefined,
      round,
      pieces: shared!.game.world.groups.length,
      visitedAt: Date.now(),
    });
    return true;
  }

  endTrial(): void {
    if (this.trial === 'hostLink') hostTokens.forget(this.ticket.room);
    this.trial = undefined;
  }

  /** The room is gone, or the player has been removed from it. */
  ended(code: string): void {
    const { room, token } = this.ticket;
    if (code === 'gone') return this.places.forget(room, token);
    // The token stays, so that the same link does not let them in again.
    this.places.note(room, token, { isOutside: true });
    this.places.movesOf(room, token).change(() => []);
  }
}
