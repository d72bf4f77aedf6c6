import type { Change } from '../../engine/game.js';
import { HOST, type RoomPlayer, type Welcome } from '../../engine/room-protocol.js';
import { retry } from '../../platform/retry.js';
import type { Translate } from '../../platform/text.js';
import { Connection, type RoomSocket, type Ticket } from './connection.js';
import { Cursors } from './cursors.js';
import { colorOf, type Jigsaw, type JigsawPort, type JigsawTypes } from './jigsaw.js';
import { OwnPointer } from './own-pointer.js';
import { packPuzzle } from './puzzle-upload.js';
import { Seat } from './seat.js';
import { RoomError, type RoomServer } from './server.js';
import type { RoomMember } from './types.js';

/** The players' joins are shown, and told to the page, no oftener than this. */
const TALLY_MS = 250;
/** In a larger room, comings and goings would drown out the game for a screen reader. */
const MAX_ANNOUNCED = 12;
const ANNOUNCE_MS = 15_000;

export interface VisitOwner {
  readonly t: Translate;
  changed(): void;
  refused(error: RoomError, isFinal: boolean): void;
}

/** A stay in one room, from joining to leaving: it joins the connection to the jigsaw. */
export class Visit {
  readonly connection: Connection;
  readonly cursors: Cursors;
  readonly seat: Seat;
  /** Whether the host is at the game's own start screen, to pick the next puzzle. */
  isChoosing = false;
  /** What this page has just sent, and so need not fetch or lose: its photo and its camera. */
  sent?: { photo?: Blob; view?: object; round: number };
  readonly #pointer: OwnPointer;
  /** The player's own game, to come back to where no save holds it. */
  readonly #ownGame?: Jigsaw;
  #here?: Set<number>;
  #announcedAt = -Infinity;
  #isClosed = false;
  /** Ends the tries to fetch a photo. */
  #fetching?: AbortController;
  #tallyTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly port: JigsawPort,
    readonly server: RoomServer,
    readonly ticket: Ticket,
    readonly owner: VisitOwner,
  ) {
    const { play } = port;
    this.#ownGame = !play.isKept && play.live?.moves ? play.live : undefined;
    const socket = server.connect() as RoomSocket;
    this.cursors = new Cursors(port, (player) => this.nameOf(player));
    this.connection = new Connection(socket, ticket, play.engine, {
      changed: () => this.#changed(),
      dealt: (game, puzzle) => void this.#dealt(game, puzzle),
      moved: (change): void => {
        this.seat.moved(change);
        this.#announce(change);
      },
      followed: (): void => {
        this.#tallyTimer ??= setTimeout(() => {
          this.#tallyTimer = undefined;
          owner.changed();
        }, TALLY_MS);
      },
      refused: (error, isFinal) => owner.refused(error, isFinal),
    });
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
    // A socket is not told why it was refused, and a request is.
    socket.once('connect_error', () =>
      server.terms().catch((error: RoomError) => {
        if (!this.#isClosed && /^(origin|missing)$/.test(error.code)) owner.refused(error, true);
      }),
    );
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
    await this.request('PUT', '/puzzle', upload);
  }

  close(): void {
    this.#isClosed = true;
    this.#fetching?.abort();
    clearTimeout(this.#tallyTimer);
    this.connection.close();
    this.#pointer.close();
    this.seat.leave({}, this.#ownGame);
    this.cursors.close();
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
    if (this.#here && before && here.size <= MAX_ANNOUNCED) {
      for (const { id, name } of roster!.players) {
        if (id !== you && here.has(id) !== before.has(id))
          port.say(owner.t(here.has(id) ? 'room.came' : 'room.left', { name }));
      }
    }
    port.refresh();
    owner.changed();
  }

  /** Tells a screen reader now and then how the others get on. */
  #announce({ player, effect }: Change<JigsawTypes>): void {
    const isDue = performance.now() > this.#announcedAt + ANNOUNCE_MS;
    const { playing } = this.port.play;
    if (!isDue || !playing || !this.seat.isPlaying) return;
    if (player === this.connection.you || !effect?.joined.length) return;
    this.#announcedAt = performance.now();
    const percent = Math.floor(playing.progress * 100);
    this.port.say(this.owner.t('room.progress', { name: this.nameOf(player!), percent }));
  }

  #taken(holder?: number): void {
    const { t } = this.owner;
    this.port.notify(holder ? t('room.heldBy', { name: this.nameOf(holder) }) : t('room.taken'));
  }
}
