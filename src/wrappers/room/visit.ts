import { HOST, type RoomPlayer, type Welcome } from '../../engine/room-protocol.js';
import { retry } from '../../platform/retry.js';
import type { Translate } from '../../platform/text.js';
import { Announcer } from './announcer.js';
import { Connection, type ConnectionListener, type RoomSocket, type Ticket } from './connection.js';
import { Cursors } from './cursors.js';
import type { Identity } from './identity.js';
import { colorOf, type Jigsaw, type JigsawPort } from './jigsaw.js';
import { openSocket } from './open-socket.js';
import { OwnPointer } from './own-pointer.js';
import { packPuzzle } from './puzzle-upload.js';
import { Seat } from './seat.js';
import { RoomError, type RoomServer } from './server.js';
import type { RoomMember } from './types.js';

/** The players' joins are shown, and told to the page, at most this often. */
const TALLY_MS = 250;

export interface VisitOwner {
  readonly t: Translate;
  changed(): void;
  /** The server has let the player in, for the first time or again. */
  welcomed(isNewPuzzle: boolean): void;
  refused(error: RoomError, isFinal: boolean): void;
}

/** A stay in one room, from joining to leaving: it joins the connection to the jigsaw. */
export class Visit {
  readonly ticket: Ticket;
  readonly connection: Connection;
  readonly cursors: Cursors;
  readonly seat: Seat;
  readonly announcer: Announcer;
  /** Whether the host is at the game's own start screen, to pick the next puzzle. */
  isChoosing = false;
  /** What this page has just sent, and so need not fetch or lose: its photo and its camera. */
  sent?: { photo?: Blob; view?: object; round: number };
  readonly #pointer: OwnPointer;
  /** The player's own game, to come back to where no save holds it. */
  readonly ownGame?: Jigsaw;
  #here?: Set<number>;
  /** The puzzle that the player saw last, on an earlier visit too. */
  #seenRound?: number;
  /** Ends the tries to fetch a photo. */
  #fetching?: AbortController;
  #tallyTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly port: JigsawPort,
    readonly server: RoomServer,
    readonly identity: Identity,
    readonly owner: VisitOwner,
    ownGame?: Jigsaw,
  ) {
    const { play } = port;
    const ticket = (this.ticket = identity.ticket);
    this.ownGame = ownGame ?? (!play.isKept && play.live?.moves ? play.live : undefined);
    this.#seenRound = identity.place.round;
    const listener = this.#listener();
    const socket = openSocket(server, listener.refused) as RoomSocket;
    const store = identity.places.movesOf(ticket.room, ticket.token);
    this.cursors = new Cursors(port, (player) => this.nameOf(player));
    this.announcer = new Announcer(port, owner.t, () => this.seat.isPlaying);
    this.connection = new Connection(socket, ticket, play.engine, listener, store);
    this.seat = new Seat(port, this.connection, this.cursors, (holder) => this.#taken(holder));
    this.#pointer = new OwnPointer(port, this.connection);
    socket.on('points', (points) => {
      if (!this.seat.isPlaying || play.isReplay) return;
      for (const [player, ...pointing] of points)
        if (player !== this.connection.you) this.cursors.point(player, pointing);
    });
    socket.on('taken', () => {
      port.board.table?.letGo();
      this.#taken();
    });
  }

  get isHost(): boolean {
    return this.connection.you === HOST;
  }

  /** Everyone who has been in the room. */
  get players(): (RoomMember & RoomPlayer)[] {
    const { roster, shared } = this.connection;
    return (roster?.players ?? []).map((player) => ({
      ...player,
      color: colorOf(player.id),
      joins: Math.max(0, shared!.joins.get(player.id) ?? 0),
    }));
  }

  nameOf(player: number): string {
    return this.connection.roster?.players[player - 1]?.name ?? '';
  }

  /** A request about this room, with the player's token. */
  request<T>(method: string, path: string, body?: object): Promise<T> {
    return this.server.request(method, `/${this.ticket.room}${path}`, this.ticket.token, body);
  }

  /** A phone that wakes, or finds a network, need not wait for the next try. */
  wake(): void {
    const { socket } = this.connection;
    if (!socket.connected) socket.disconnect().connect();
    this.announcer.tellNews();
  }

  /** Gives the host the game's own start screen, while the others play on. */
  chooseNext(): void {
    this.isChoosing = true;
    this.seat.leave({ storage: 'none', autostart: false });
    this.owner.changed();
  }

  stopChoosing(): void {
    this.isChoosing = false;
    this.seat.take();
    this.owner.changed();
  }

  /** Makes the game on the board the room's next puzzle. */
  async shareNext(): Promise<void> {
    const { upload, photo } = await packPuzzle(this.port);
    this.sent = { photo, round: this.connection.round! + 1 };
    await this.server.upload('PUT', `/${this.ticket.room}/puzzle`, this.ticket.token, upload);
  }

  close(): void {
    this.#fetching?.abort();
    clearTimeout(this.#tallyTimer);
    this.connection.close();
    this.#pointer.close();
    this.seat.leave({}, this.ownGame);
    this.cursors.close();
  }

  #listener(): ConnectionListener {
    const { owner } = this;
    return {
      changed: () => this.#changed(),
      welcomed: () => this.#welcomed(),
      dealt: (game, puzzle) => void this.#dealt(game, puzzle),
      moved: (change): void => {
        this.seat.moved(change);
        if (change.player !== this.connection.you)
          this.announcer.progress(this.nameOf(change.player!), change);
      },
      followed: (): void => {
        this.#tallyTimer ??= setTimeout(() => {
          this.#tallyTimer = undefined;
          owner.changed();
        }, TALLY_MS);
      },
      dropped: (count, reason) => this.announcer.overtaken(reason, count),
      refused: (error, isFinal) => owner.refused(error, isFinal),
    };
  }

  #welcomed(): void {
    const { connection, identity, owner } = this;
    if (!identity.welcomed(connection)) return owner.refused(new RoomError('hostLink'), true);
    const { round } = connection;
    const isNewPuzzle = round !== (this.#seenRound ?? round);
    this.#seenRound = round;
    if (isNewPuzzle && this.sent?.round !== round) this.announcer.overtaken('replaced');
    owner.welcomed(isNewPuzzle);
  }

  async #dealt(game: Jigsaw, puzzle: NonNullable<Welcome['puzzle']>): Promise<void> {
    const { connection, seat } = this;
    const sent = this.sent?.round === connection.round ? this.sent : undefined;
    let photo = puzzle.hasPhoto ? sent?.photo : undefined;
    this.cursors.keepOnly(() => false);
    game.view = sent?.view;
    this.#fetching?.abort();
    if (puzzle.hasPhoto && !photo) {
      const { signal } = (this.#fetching = new AbortController());
      seat.wait();
      photo = await retry(() => this.request<Blob>('GET', '/photo'), signal);
      if (signal.aborted) return;
    }
    seat.show(game, puzzle, photo);
    if (this.isChoosing && sent) this.stopChoosing();
  }

  #changed(): void {
    const { port, owner } = this;
    const { status, roster, you } = this.connection;
    const players = status === 'joined' ? roster!.players.filter(({ isHere }) => isHere) : [];
    const [before, here] = [this.#here, new Set(players.map(({ id }) => id))];
    this.#here = status === 'joined' ? here : undefined;
    this.cursors.keepOnly((player) => here.has(player));
    if (this.#here && !before) this.#pointer.repeat();
    // In full screen the room's own bar is out of sight.
    if (!before !== !this.#here && port.board.isFullscreen) port.notify(owner.t(`room.${status}`));
    if (this.#here && before) {
      const others = roster!.players.filter(({ id }) => id !== you);
      this.announcer.attendance(others, before, here);
    }
    port.refresh();
    owner.changed();
  }

  #taken(holder?: number): void {
    const { t } = this.owner;
    this.port.notify(holder ? t('room.heldBy', { name: this.nameOf(holder) }) : t('room.taken'));
  }
}
